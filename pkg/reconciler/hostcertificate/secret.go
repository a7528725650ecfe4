package hostcertificate

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/serving/certificates"
)

const (
	issuanceKey = "issuance.json"

	// retention is how long a certificate that we ordered outlasts its last user. A Service that is deleted and created
	// again gets it back, where Let's Encrypt would issue it only five times in a week.
	retention = 7 * 24 * time.Hour
)

// stored is a host's Secret in the system namespace. An order is kept here and not in a status, so that it is written
// in one compare-and-swap with its key, its challenge, and in the end its certificate.
type stored struct {
	secret *corev1.Secret
	content
	// leaf is nil unless chain and key are fit to serve.
	leaf *x509.Certificate
}

type content struct {
	manifest   certsecret.Manifest
	issuance   issuance
	chain, key []byte
}

// issuance is the part of a Secret that gateways do not read.
type issuance struct {
	// Directory is the authority that issued the certificate. It is "" for a copy of cert-manager's.
	Directory string `json:"directory,omitempty"`
	// Source identifies the state of cert-manager's Certificate at which its Secret was copied.
	Source string `json:"source,omitempty"`

	Order *placedOrder `json:"order,omitempty"`
}

type placedOrder struct {
	Directory string      `json:"directory"`
	URL       string      `json:"url"`
	Placed    metav1.Time `json:"placed"`
	// Key is the private key of the certificate to come.
	Key []byte `json:"key"`
}

func decode(secret *corev1.Secret, host string) *stored {
	s := &stored{secret: secret, content: content{chain: secret.Data[corev1.TLSCertKey], key: secret.Data[corev1.TLSPrivateKeyKey]}}
	s.manifest, _ = certsecret.Read(secret)
	_ = json.Unmarshal(secret.Data[issuanceKey], &s.issuance) // What cannot be read is done again.
	if leaf, err := certificates.CheckPair(s.chain, s.key, host); err == nil {
		s.leaf = leaf
	} else {
		s.chain, s.key, s.issuance.Source = nil, nil, ""
	}
	return s
}

// load returns the host's Secret, ready for use. It is nil with an error.
func (r *reconciler) load(ctx context.Context, certificate *v1alpha1.HostCertificate) (*stored, error) {
	namespace, host := certificate.Namespace, certificate.Spec.Host
	secret, err := r.secrets.Get(certsecret.Name(namespace, host))
	if err != nil {
		client := r.kube.CoreV1().Secrets(system.Namespace())
		secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace()}}
		certsecret.Write(secret, certsecret.Manifest{Namespace: namespace, Host: host, Version: 1})
		if secret, err = client.Create(ctx, secret, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
			secret, err = client.Get(ctx, certsecret.Name(namespace, host), metav1.GetOptions{})
		}
		if err != nil {
			return nil, fmt.Errorf("create the gateways' Secret: %w", err)
		}
	}
	s := decode(secret, host)
	if s.manifest.Retired != nil || s.manifest.Host == "" {
		err := r.save(ctx, s, func(c *content) {
			// A manifest that was damaged has lost its version, and gateways may still report that one.
			c.manifest = certsecret.Manifest{Namespace: namespace, Host: host, Version: max(c.manifest.Version, time.Now().UnixMilli())}
		})
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// save writes a change as a compare-and-swap. Only if that succeeds does it change s.
func (r *reconciler) save(ctx context.Context, s *stored, change func(*content)) error {
	next, secret := s.content, s.secret.DeepCopy()
	change(&next)
	next.manifest.Version++

	state, _ := json.Marshal(next.issuance) // Strings and bytes always marshal.
	secret.Data = map[string][]byte{issuanceKey: state}
	if len(next.chain) > 0 {
		secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey] = next.chain, next.key
	}
	certsecret.Write(secret, next.manifest)
	secret, err := r.kube.CoreV1().Secrets(secret.Namespace).Update(ctx, secret, metav1.UpdateOptions{})
	if err != nil {
		return fmt.Errorf("update the gateways' Secret: %w", err)
	}
	*s = *decode(secret, next.manifest.Host)
	return nil
}

// answer makes gateways answer this challenge for the host, and no other.
func (r *reconciler) answer(ctx context.Context, s *stored, challenge certsecret.Challenge) error {
	if slices.Contains(s.manifest.Challenges, challenge) {
		return nil
	}
	return r.save(ctx, s, func(c *content) { c.manifest.Challenges = []certsecret.Challenge{challenge} })
}

func (c *content) dropOrder() { c.issuance.Order, c.manifest.Challenges = nil, nil }

// ObserveDeletion retires the Secret of a HostCertificate that is gone, and deletes it when its retention is over.
func (r *reconciler) ObserveDeletion(ctx context.Context, key types.NamespacedName) error {
	found := r.secretsByCertificate.Get(key.String())
	if len(found) == 0 {
		return nil
	}
	manifest, _ := certsecret.Read(found[0])
	s := decode(found[0], manifest.Host)
	worthKeeping := s.issuance.Order != nil || s.issuance.Directory != "" && certificates.ValidAt(s.leaf, time.Now())
	if worthKeeping && manifest.Retired != nil && time.Since(manifest.Retired.Time) < retention {
		return reconcile.Result(nil, retention-time.Since(manifest.Retired.Time))
	}

	_, err := r.client.CertificatesV1alpha1().HostCertificates(key.Namespace).Get(ctx, key.Name, metav1.GetOptions{})
	switch {
	case !apierrors.IsNotFound(err):
		return err // If it exists, the cache is behind.
	case worthKeeping && manifest.Retired == nil:
		return ignoreConflict(r.save(ctx, s, func(c *content) { c.manifest.Retired = new(metav1.Now()) }))
	}
	err = r.kube.CoreV1().Secrets(s.secret.Namespace).Delete(ctx, s.secret.Name, child.IfUnchanged(s.secret))
	if err = ignoreConflict(err); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete the gateways' Secret: %w", err)
	}
	return nil
}
