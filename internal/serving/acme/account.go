// Package acme talks to a certificate authority, one short step at a time. It stores only the account's key. All else
// that must outlast the process is the caller's.
package acme

import (
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mholt/acmez/v3/acme"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/version"
)

const (
	accountKey = "account.key"

	// Recheck is how long the outcome of a contact with the authority stands for all hosts. So an authority that is
	// down gets one call in that time, however many certificates are due.
	Recheck = 5 * time.Second
	// refusedRecheck is the same for an authority that has refused the account.
	refusedRecheck = 25 * time.Second
)

// Accounts opens the account that the settings ask for.
type Accounts struct {
	// Client and Lister are for the Secrets of the system namespace.
	Client corev1client.SecretInterface
	Lister corelisters.SecretNamespaceLister

	mu       sync.Mutex
	settings settings
	client   *acme.Client
	// contactSent means that the authority has been told these settings' email.
	contactSent bool
	// The outcome of the last contact, and until when it stands.
	authority *authority
	err       error
	until     time.Time
}

type settings struct {
	directory, email, caBundle string
	binding                    acme.EAB
}

// Open returns an Authority that has just answered, and that knows the account. It registers one if need be.
func (a *Accounts) Open(ctx context.Context, cfg *config.ACME) (Authority, error) {
	binding, err := a.binding(cfg.ExternalAccountSecret)
	if err != nil {
		return nil, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if wanted := (settings{cfg.Directory, cfg.Email, cfg.CABundle, binding}); wanted != a.settings {
		if a.client != nil {
			a.client.HTTPClient.CloseIdleConnections()
		}
		a.settings, a.contactSent, a.until = wanted, false, time.Time{}
		// A reconciler does its own waiting, so the library is given no time to poll.
		a.client = &acme.Client{Directory: cfg.Directory, HTTPClient: newHTTPClient(cfg.CABundle), UserAgent: "ebbtide/" + version.Get(), PollTimeout: 1}
	}
	if time.Now().After(a.until) {
		a.authority, a.err = a.logIn(ctx)
		a.until = time.Now().Add(Recheck)
		if failure, ok := errors.AsType[*Error](a.err); ok {
			if failure.Refused {
				a.until = time.Now().Add(refusedRecheck)
			}
			if failure.RetryAfter.After(a.until) {
				a.until = failure.RetryAfter
			}
		}
	}
	if a.err != nil {
		return nil, a.err
	}
	return a.authority, nil
}

func (a *Accounts) logIn(ctx context.Context) (*authority, error) {
	key, err := a.key(ctx, a.settings.directory)
	if err != nil {
		return nil, err
	}
	var contact []string
	if a.settings.email != "" {
		contact = []string{"mailto:" + a.settings.email}
	}

	var account acme.Account
	err = call(ctx, func(ctx context.Context) (err error) {
		account, err = a.client.GetAccount(ctx, acme.Account{PrivateKey: key})
		if problem, ok := errors.AsType[acme.Problem](err); ok && problem.Type == acme.ProblemTypeAccountDoesNotExist {
			account = acme.Account{PrivateKey: key, Contact: contact, TermsOfServiceAgreed: true}
			if a.settings.binding != (acme.EAB{}) {
				if err := account.SetExternalAccountBinding(ctx, a.client, a.settings.binding); err != nil {
					return err
				}
			}
			account, err = a.client.NewAccount(ctx, account)
		} else if err == nil && !a.contactSent && len(contact) > 0 && !slices.Equal(account.Contact, contact) {
			_, err = a.client.UpdateAccount(ctx, acme.Account{PrivateKey: key, Location: account.Location, Contact: contact})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	a.contactSent = true
	return &authority{a.client, account}, nil
}

// binding reads the Secret for external account binding. Its errors quote nothing of it.
func (a *Accounts) binding(name string) (acme.EAB, error) {
	if name == "" {
		return acme.EAB{}, nil
	}
	unusable := func(why string) (acme.EAB, error) {
		return acme.EAB{}, &Error{Refused: true, Message: fmt.Sprintf("Secret %q, which external-account-secret names, %s", name, why)}
	}
	secret, err := a.Lister.Get(name)
	if err != nil {
		return unusable("does not exist")
	}
	// Authorities hand the key out in either alphabet of base64, with or without padding.
	encoded := strings.NewReplacer("+", "-", "/", "_", "=", "").Replace(config.Clean(string(secret.Data["hmac-key"])))
	binding := acme.EAB{KeyID: config.Clean(string(secret.Data["key-id"])), MACKey: encoded}
	if _, err := base64.RawURLEncoding.DecodeString(encoded); err != nil || binding.KeyID == "" || encoded == "" {
		return unusable("needs the keys key-id and hmac-key, the latter in base64 as the authority gave it")
	}
	return binding, nil
}

// key returns the account's key for a directory. It is stored before it is used.
func (a *Accounts) key(ctx context.Context, directory string) (crypto.Signer, error) {
	sum := sha256.Sum256([]byte(directory))
	name := fmt.Sprintf("acme-account-%x", sum[:8])
	secret, err := a.Lister.Get(name)
	if err != nil {
		secret, err = a.Client.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Data:       map[string][]byte{accountKey: NewKey(), "directory": []byte(directory)},
		}, metav1.CreateOptions{})
	}
	if apierrors.IsAlreadyExists(err) {
		secret, err = a.Client.Get(ctx, name, metav1.GetOptions{})
	}
	if err != nil {
		return nil, fmt.Errorf("store the account's key: %w", err)
	}
	key, err := parseKey(secret.Data[accountKey])
	if err != nil {
		return nil, &Error{Refused: true, Message: fmt.Sprintf("Secret %q holds no key; delete it to get a new account", name)}
	}
	return key, nil
}

// NewKey returns a new ECDSA P-256 key in PEM.
func NewKey() []byte {
	// Neither call fails for this curve.
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	der, _ := x509.MarshalPKCS8PrivateKey(key)
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
}

func parseKey(data []byte) (crypto.Signer, error) {
	if block, _ := pem.Decode(data); block != nil {
		key, _ := x509.ParsePKCS8PrivateKey(block.Bytes)
		if signer, ok := key.(crypto.Signer); ok {
			return signer, nil
		}
	}
	return nil, errors.New("the stored key is not in PKCS #8")
}
