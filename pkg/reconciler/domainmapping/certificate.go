package domainmapping

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/pkg/reconciler/domainmapping/resources"
)

const reasonExternallyProvided = "CertificateExternallyProvided"

type certificate struct {
	verdict conditions.Verdict
	// copyName is the Secret in the system namespace that gateways should use, if any.
	copyName string
	scheme   string
	redirect bool
	recheck  time.Duration
}

// syncCertificate uses the Secret that the mapping names, or else has a certificate ordered.
func (r *reconciler) syncCertificate(ctx context.Context, pass *objectwatch.Pass, mapping *v1beta1.DomainMapping, mayServe bool) (certificate, error) {
	if mapping.Spec.TLS != nil {
		cert, err := r.copySecret(ctx, pass, mapping, mayServe)
		cert.scheme = "https"
		cert.redirect = annotations.HTTPProtocol(mapping.Annotations, config.FromContext(ctx).Network) == config.HTTPRedirected
		if copyInUse(mapping) == "" && mayServe {
			return cert, err // A certificate that was ordered earlier serves until the copy does.
		}
		_, releaseErr := r.certificates.Sync(ctx, mapping)
		return cert, errors.Join(err, releaseErr)
	}

	stored := mapping.Status.Routing
	held := mayServe && stored != nil && r.hostClaims.Verdict(hostclaim.OfDomainMapping(mapping)).IsTrue()
	result, err := r.certificates.Sync(ctx, mapping, certificates.Host{Name: mapping.Name, Held: held})
	return certificate{
		verdict: result.Verdict(), scheme: result.Scheme(mapping.Name), recheck: result.Recheck,
		redirect: result.Redirects(mapping.Name, stored != nil && stored.RedirectToHTTPS),
	}, errors.Join(err, r.deleteCopy(ctx, nameOf(mapping), mapping.UID))
}

// copySecret keeps a copy of the mapping's Secret where gateways can read it. While the Secret is
// missing or invalid, as after a failed renewal, the last good copy stays in use.
func (r *reconciler) copySecret(ctx context.Context, pass *objectwatch.Pass, mapping *v1beta1.DomainMapping, mayServe bool) (certificate, error) {
	if !mayServe {
		return certificate{verdict: conditions.Unknown(conditions.ReasonWaiting, "The certificate is read once the host is claimed.")}, r.deleteCopy(ctx, nameOf(mapping), mapping.UID)
	}

	cert, name := certificate{copyName: copyInUse(mapping)}, mapping.Spec.TLS.SecretName
	key := objectwatch.Key{Kind: "Secret", Namespace: mapping.Namespace, Name: name}
	secret, err := objectwatch.Get[corev1.Secret](pass, key, r.kube.CoreV1().Secrets(mapping.Namespace))
	if err != nil {
		cert.verdict = conditions.Unknown(certificates.ReasonNotReady, "Could not read Secret %q: %v. Trying again.", name, err)
		return cert, fmt.Errorf("watch Secret %q: %w", name, err)
	}
	if cert.verdict, cert.recheck = checkSecret(secret, name, mapping.Name, time.Now()); !cert.verdict.IsTrue() {
		if _, err := r.copies.Get(cert.copyName); err != nil {
			cert.copyName = "" // There is no copy, and gateways would wait for one.
			return cert, r.deleteCopy(ctx, nameOf(mapping), mapping.UID)
		}
		cert.verdict.Message += " Meanwhile the last good certificate is served."
		return cert, nil
	}

	want := resources.MakeCertificateCopy(nameOf(mapping), secret)
	if err := r.writeCopy(ctx, want); err != nil {
		err = fmt.Errorf("copy Secret %q for the gateways: %w", name, err)
		if !child.IsStaleCache(err) || cert.copyName == "" {
			cert.verdict = conditions.OfChild(err)
		}
		return cert, err
	}
	cert.copyName = want.Name
	return cert, nil
}

// checkSecret says whether a Secret can serve a host, and how soon the certificate starts or expires, or 0.
func checkSecret(secret *corev1.Secret, name, host string, now time.Time) (conditions.Verdict, time.Duration) {
	if secret == nil {
		return conditions.Unknown(certificates.ReasonNotReady, "Secret %q does not exist. It is used as soon as it does.", name), 0
	}
	invalid := func(err error) conditions.Verdict {
		return conditions.False(certificates.ReasonFailed, "Secret %q cannot be used: %v. It is used as soon as it is mended.", name, err)
	}

	leaf, err := certificates.CheckPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey], host)
	switch {
	case err != nil:
		return invalid(err), 0
	case now.Before(leaf.NotBefore):
		from := leaf.NotBefore
		return conditions.Unknown(certificates.ReasonNotReady, "The certificate in Secret %q is used from %s, when it becomes valid.",
			name, from.Format(time.RFC3339)), from.Sub(now)
	case !now.Before(leaf.NotAfter):
		return invalid(fmt.Errorf("its certificate expired at %s", leaf.NotAfter.Format(time.RFC3339))), 0
	}
	return conditions.TrueBecause(reasonExternallyProvided, "The certificate in Secret %q is served.", name), leaf.NotAfter.Sub(now)
}

func (r *reconciler) writeCopy(ctx context.Context, want *corev1.Secret) error {
	secrets := r.kube.CoreV1().Secrets(system.Namespace())
	have, err := r.copies.Get(want.Name)
	if apierrors.IsNotFound(err) {
		if _, err = secrets.Create(ctx, want, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
			return err
		}
		have, err = secrets.Get(ctx, want.Name, metav1.GetOptions{})
	}
	if err != nil {
		return err
	}
	next := have.DeepCopy()
	next.Annotations, next.Data = kmap.Union(have.Annotations, want.Annotations), want.Data
	if !equality.Semantic.DeepEqual(have, next) {
		_, err = secrets.Update(ctx, next, metav1.UpdateOptions{})
	}
	return err
}

// deleteCopy removes a mapping's copy once its stored status no longer sends gateways to it.
// If the API server has a mapping of that name with another UID, the cache is stale and the copy may be that one's.
func (r *reconciler) deleteCopy(ctx context.Context, mapping types.NamespacedName, uid types.UID) error {
	secret, _ := r.copies.Get(resources.CertificateCopyName(mapping))
	if secret == nil {
		return nil
	}
	fresh, err := r.getLive(ctx, mapping)
	if err == nil && (fresh == nil || fresh.UID == uid && copyInUse(fresh) == "") {
		err = r.kube.CoreV1().Secrets(secret.Namespace).Delete(ctx, secret.Name, child.IfUnchanged(secret))
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete the gateways' copy of the certificate: %w", err)
	}
	return nil
}

func copyInUse(mapping *v1beta1.DomainMapping) string {
	if mapping.Status.Routing == nil {
		return ""
	}
	return mapping.Status.Routing.Certificate
}
