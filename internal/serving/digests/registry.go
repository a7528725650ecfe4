package digests

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	kubeauth "github.com/google/go-containerregistry/pkg/authn/kubernetes"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes"
)

const (
	// connectionsPerRegistry keeps a burst of Revisions from flooding one registry. Other registries are not affected.
	connectionsPerRegistry = 16
	maxAnswer              = 400

	serviceAccountDir = "/var/run/secrets/kubernetes.io/serviceaccount"
)

type transportKey struct{}

// WithTransport makes Resolvers reach registries through rt.
func WithTransport(ctx context.Context, rt http.RoundTripper) context.Context {
	return context.WithValue(ctx, transportKey{}, rt)
}

type registry struct {
	kube      kubernetes.Interface
	transport http.RoundTripper
}

func newRegistry(ctx context.Context, kube kubernetes.Interface) *registry {
	rt, given := ctx.Value(transportKey{}).(http.RoundTripper)
	if !given {
		limited := remote.DefaultTransport.(*http.Transport).Clone()
		limited.MaxConnsPerHost = connectionsPerRegistry
		limited.TLSClientConfig = &tls.Config{RootCAs: trustedRoots(serviceAccountDir), MinVersion: tls.VersionTLS12}
		rt = limited
	}
	return &registry{kube: kube, transport: rt}
}

// trustedRoots returns the system's CAs, which SSL_CERT_DIR can add to, and the cluster's. A registry inside the
// cluster often has its certificate from those. service-ca.crt is OpenShift's.
func trustedRoots(dir string) *x509.CertPool {
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	for _, file := range []string{"ca.crt", "service-ca.crt"} {
		if bundle, err := os.ReadFile(filepath.Join(dir, file)); err == nil {
			roots.AppendCertsFromPEM(bundle)
		}
	}
	return roots
}

// known returns an image's entry in a Result if no registry has to be asked for it.
func known(image string, request Request) (digest string, _ bool) {
	ref, err := name.ParseReference(image)
	if err != nil {
		return "", false
	}
	skipped := isSkipped(ref, request.Skip)
	if _, pinned := ref.(name.Digest); pinned {
		return image, skipped || !request.Verify
	}
	return "", skipped
}

func isSkipped(ref name.Reference, skip sets.Set[string]) bool {
	return skip.Has(strings.ToLower(ref.Context().RegistryStr()))
}

func withoutAsking(request Request) (digests []string, all bool) {
	for _, image := range request.Images {
		digest, ok := known(image, request)
		if !ok {
			return nil, false
		}
		digests = append(digests, digest)
	}
	return digests, true
}

func (r *registry) resolve(ctx context.Context, request Request, login credentials) Result {
	var digests []string
	var denied Result
	for _, image := range request.Images {
		digest, ok := known(image, request)
		if !ok {
			var err error
			if digest, err = r.head(ctx, image, login.keychain); err != nil {
				failed := Result{Failure: fmt.Sprintf("%s: %s%s", image, stableText(err), login.absent), Denied: isDenial(err), refused: isRefusal(err)}
				if !failed.Denied {
					failed.Missing = hasStatus(err, http.StatusNotFound)
					return failed
				}
				denied = failed
			}
		}
		digests = append(digests, digest)
	}
	if request.Verify && denied.Denied {
		return denied
	}
	return Result{Digests: digests}
}

func (r *registry) head(ctx context.Context, image string, keychain authn.Keychain) (string, error) {
	ref, err := name.ParseReference(image)
	if err != nil {
		return "", err
	}
	descriptor, err := remote.Head(ref, remote.WithContext(ctx), remote.WithTransport(r.transport),
		remote.WithAuthFromKeychain(keychain), remote.WithUserAgent("ebbtide"))
	if err != nil {
		return "", err
	}
	return ref.Context().Name() + "@" + descriptor.Digest.String(), nil
}

type credentials struct {
	keychain authn.Keychain
	// absent names the Secrets that do not exist, for the error message.
	absent string
	// version changes whenever one of the Secrets does.
	version string
}

// credentials gathers what the kubelet would. Like the kubelet it skips Secrets that do not exist.
func (r *registry) credentials(ctx context.Context, namespace string, request Request) (found credentials, err error) {
	names := slices.Clone(request.PullSecrets)
	accountName := cmp.Or(request.ServiceAccount, "default")
	switch account, err := r.kube.CoreV1().ServiceAccounts(namespace).Get(ctx, accountName, metav1.GetOptions{}); {
	case apierrors.IsNotFound(err):
		found.absent += fmt.Sprintf("; ServiceAccount %q does not exist", accountName)
	case err != nil:
		return found, err
	default:
		for _, ref := range account.ImagePullSecrets {
			names = append(names, ref.Name)
		}
	}

	var secrets []corev1.Secret
	for _, secretName := range names {
		if secretName == "" {
			continue // Helm charts often render an empty name, and Kubernetes allows them.
		}
		switch secret, err := r.kube.CoreV1().Secrets(namespace).Get(ctx, secretName, metav1.GetOptions{}); {
		case apierrors.IsNotFound(err), len(validation.IsDNS1123Subdomain(secretName)) > 0: // The client refuses to ask for some such names.
			found.absent += fmt.Sprintf("; pull Secret %q does not exist", secretName)
		case err != nil:
			return found, err
		default:
			secrets = append(secrets, *secret)
			found.version += secret.Name + "@" + secret.ResourceVersion + " "
		}
	}
	found.keychain, err = kubeauth.NewFromPullSecrets(ctx, secrets)
	return found, err
}

// isDenial reports whether a registry will not deal with us, which says nothing of the image. A node may have an
// identity, a CA, a client certificate or permission to use plain HTTP that we lack.
func isDenial(err error) bool {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, answered := errors.AsType[*transport.Error](err)
	failure, _ := errors.AsType[*net.OpError](err)
	alerted := failure != nil && failure.Op == "remote error" // How crypto/tls reports the server's alert.
	return untrusted || alerted || hasStatus(err, http.StatusUnauthorized, http.StatusForbidden) || !answered && errors.Is(err, http.ErrSchemeMismatch)
}

func hasStatus(err error, codes ...int) bool {
	answer, answered := errors.AsType[*transport.Error](err)
	return answered && slices.Contains(codes, answer.StatusCode)
}

func isRefusal(err error) bool {
	answer, answered := errors.AsType[*transport.Error](err)
	return answered && answer.StatusCode < http.StatusInternalServerError
}

var localAddress = regexp.MustCompile(`\S+:\d+->`)

// stableText returns an error's text without what differs from one attempt to the next, since each new
// message is a status write.
func stableText(err error) string {
	text := localAddress.ReplaceAllString(err.Error(), "")
	text = strings.TrimSuffix(text, " (HEAD responses have no body, use GET for details)") // Advice for the library's caller.
	return text[:min(len(text), maxAnswer)]
}
