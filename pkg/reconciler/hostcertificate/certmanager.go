package hostcertificate

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/optional"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/acme"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/certmanager"
	"ebbtide.dev/serving/internal/serving/orders"
)

const (
	// knativesClassKey is an annotation of every Certificate that Knative made.
	knativesClassKey = annotations.NetworkingPrefix + "certificate.class"

	// secretPoll is how often a Secret is read that does not hold what its Certificate says. Otherwise it is read only
	// when the Certificate changes, since watching it would take a connection for each, or a cache of every Secret.
	secretPoll = 10 * time.Second
)

type certManager struct {
	certificates            *optional.Informer[certmanager.Certificate, *certmanager.Certificate]
	issuers, clusterIssuers *optional.Informer[certmanager.Issuer, *certmanager.Issuer]
	certificatesByHost      watch.Index[*certmanager.Certificate]
	challengesByHost        watch.Index[*certmanager.Challenge]
}

// askCertManager keeps a Certificate for the host, and a copy of its Secret. The copy serves on whatever becomes of them.
func (r *reconciler) askCertManager(ctx context.Context, p pass) (progress, error) {
	cfg := config.FromContext(ctx).CertManager
	cert := r.certManager.find(p)
	switch {
	case cert == nil && p.covered != nil:
		return *p.covered, nil
	case !r.certManager.certificates.Installed():
		return progress{verdict: conditions.False(reasonIssuerUnavailable, "cert-manager is not installed. An admin can install it, "+
			"or set certificate-class in %s to %s.", config.NetworkName, config.ClassACME)}, nil
	case cert == nil:
		return r.createCertificate(ctx, p, cfg)
	}

	adoptErr := r.adopt(ctx, p, cert, cfg.Issuer)
	unusable, copyErr := r.copySecret(ctx, p, cert)
	result := progress{verdict: r.certManager.explain(p, cert)}
	if unusable != nil && result.verdict.IsTrue() {
		result = progress{conditions.False(reasonIssuanceFailed, "Secret %q of Certificate %q cannot be used: %v. It is used as soon as it is mended.",
			cert.Spec.SecretName, cert.Name, unusable), secretPoll}
	}
	return result, errors.Join(adoptErr, copyErr)
}

// find returns our own Certificate, or else one that Knative made for the host, or nil.
func (c *certManager) find(p pass) (found *certmanager.Certificate) {
	for _, cert := range c.certificatesByHost.Get(watch.Key(p.Namespace, p.Spec.Host)) {
		owner := metav1.GetControllerOf(cert)
		ofKnative := cert.Annotations[knativesClassKey] != "" && (owner == nil || strings.HasPrefix(owner.APIVersion, "networking.internal.knative.dev/"))
		restored := cert.Name == p.Name && owner == nil
		switch {
		case cert.DeletionTimestamp != nil:
		case metav1.IsControlledBy(cert, p):
			return cert
		case (ofKnative || restored) && (found == nil || !isReady(found) && isReady(cert)):
			found = cert
		}
	}
	return found
}

func isReady(cert *certmanager.Certificate) bool {
	return cert.Status.Conditions.Get("Ready").Status == metav1.ConditionTrue
}

func (r *reconciler) createCertificate(ctx context.Context, p pass, cfg *config.CertManager) (progress, error) {
	if other := r.certManager.certificates.Get(p.Namespace, p.Name); other != nil {
		owner := metav1.GetControllerOf(other)
		if other.DeletionTimestamp != nil || owner != nil && owner.Name == p.Name && owner.UID != p.UID {
			return issuing(fmt.Sprintf("Waiting for the earlier Certificate %q to be removed.", p.Name), 0), nil
		}
		return progress{verdict: conditions.False(certificates.ReasonNotOwned,
			"Certificate %q belongs to something else or was edited, and was left unchanged. Delete it if it is unused.", p.Name)}, nil
	}
	issuer, problem := r.certManager.issuer(p.Namespace, cfg.Issuer)
	if issuer == nil && !problem.IsTrue() {
		return progress{verdict: problem}, nil // Without the issuer, we cannot tell whether a quota applies.
	}

	// A host that was counted lately has left its Secret behind, and cert-manager will order nothing.
	order := orders.Order{Namespace: p.Namespace, Host: p.Spec.Host}
	if issuer != nil && issuer.Spec.ACME.Server != "" && !r.ledgers.cached(issuer.Spec.ACME.Server).Counts(order, time.Now()) {
		wait := r.ledgers.cached(issuer.Spec.ACME.Server).Check(order, cfg.Quota, time.Now())
		if wait == nil {
			var err error
			if wait, err = r.ledgers.reserve(ctx, issuer.Spec.ACME.Server, order, cfg.Quota); err != nil {
				return progress{}, err
			}
		}
		if wait != nil && wait.Quota != "" {
			return waiting(wait, config.CertManagerName), nil
		}
	}

	cert := &certmanager.Certificate{
		TypeMeta:   metav1.TypeMeta{APIVersion: certmanager.Version.String(), Kind: "Certificate"},
		ObjectMeta: metav1.ObjectMeta{Namespace: p.Namespace, Name: p.Name, OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(p)}},
		Spec:       certmanager.CertificateSpec{DNSNames: []string{p.Spec.Host}, SecretName: p.Name, IssuerRef: cfg.Issuer},
	}
	if len(p.Spec.Host) <= acme.MaxCommonName {
		cert.Spec.CommonName = p.Spec.Host
	}
	if err := r.certManager.certificates.Create(ctx, cert); err != nil && !apierrors.IsAlreadyExists(err) {
		return progress{}, fmt.Errorf("create Certificate %q: %w", cert.Name, err)
	}
	return progress{verdict: r.certManager.explain(p, cert)}, nil
}

// adopt changes only the owner and, if the settings name another, the issuer. Any other change would have cert-manager
// order again. A Certificate that Knative still owns is left alone, so that a migration can be undone.
func (r *reconciler) adopt(ctx context.Context, p pass, cert *certmanager.Certificate, issuer config.IssuerRef) error {
	owner := metav1.GetControllerOf(cert)
	if sameIssuer := withDefaults(cert.Spec.IssuerRef) == issuer; owner != nil && (sameIssuer || owner.UID != p.UID) {
		return nil
	}
	metadata := map[string]any{"resourceVersion": cert.ResourceVersion}
	patch := map[string]any{"metadata": metadata}
	if owner == nil {
		metadata["ownerReferences"] = append(slices.Clone(cert.OwnerReferences), *kmeta.NewControllerRef(p))
	}
	if withDefaults(cert.Spec.IssuerRef) != issuer {
		patch["spec"] = map[string]any{"issuerRef": issuer}
	}
	data, _ := json.Marshal(patch) // Strings always marshal.
	if _, err := r.certManager.certificates.Client(p.Namespace).Patch(ctx, cert.Name, types.MergePatchType, data, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("update Certificate %q: %w", cert.Name, err)
	}
	return nil
}

// withDefaults fills in a reference as cert-manager does.
func withDefaults(ref config.IssuerRef) config.IssuerRef {
	return config.IssuerRef{Group: cmp.Or(ref.Group, config.CertManagerGroup), Kind: cmp.Or(ref.Kind, "Issuer"), Name: ref.Name}
}

// copySecret gives gateways the Certificate's Secret. Unusable says why that cannot be served.
func (r *reconciler) copySecret(ctx context.Context, p pass, cert *certmanager.Certificate) (unusable, _ error) {
	source := fmt.Sprint(cert.UID, "/", cert.Status.Revision, "/", cert.Status.NotAfter)
	if p.stored.issuance.Source == source {
		return nil, nil
	}
	if cert.Status.NotAfter == "" {
		return errors.New("cert-manager has not seen a certificate in it"), nil
	}
	secret, err := r.kube.CoreV1().Secrets(p.Namespace).Get(ctx, cert.Spec.SecretName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return errors.New("it does not exist"), nil
	} else if err != nil {
		return nil, fmt.Errorf("read Secret %q: %w", cert.Spec.SecretName, err)
	}
	chain, key := secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]
	leaf, unusable := certificates.CheckPair(chain, key, p.Spec.Host)
	if unusable == nil && !certificates.ValidAt(leaf, time.Now()) {
		unusable = fmt.Errorf("its certificate is valid from %s to %s", timestamp(leaf.NotBefore), timestamp(leaf.NotAfter))
	}
	if unusable != nil {
		return unusable, nil
	}
	return nil, r.save(ctx, p.stored, func(c *content) {
		c.dropOrder()
		c.chain, c.key, c.issuance = chain, key, issuance{Source: source}
	})
}

// explain says what cert-manager is waiting for. The authority's own words are on the Challenge, and in the end on the
// Certificate.
func (c *certManager) explain(p pass, cert *certmanager.Certificate) conditions.Verdict {
	attempt := cert.Status.Conditions.Get("Issuing")
	if attempt.Status == metav1.ConditionFalse && attempt.Reason == "Failed" {
		return conditions.False(reasonIssuanceFailed, "cert-manager failed to issue Certificate %q, and will try again: %s", cert.Name, attempt.Message)
	}
	if isReady(cert) && attempt.Status != metav1.ConditionTrue {
		return conditions.True()
	}
	if _, problem := c.issuer(p.Namespace, withDefaults(cert.Spec.IssuerRef)); !problem.IsTrue() {
		return problem
	}
	says := cmp.Or(attempt.Message, cert.Status.Conditions.Get("Ready").Message, "It has not begun")
	for _, challenge := range c.challengesByHost.Get(watch.Key(p.Namespace, strings.TrimPrefix(p.Spec.Host, "*."))) {
		says = cmp.Or(challenge.Status.Reason, says)
	}
	return issuing(fmt.Sprintf("Waiting for cert-manager to issue Certificate %q: %s.", cert.Name, strings.TrimSuffix(says, ".")), 0).verdict
}

// issuer returns one of cert-manager's own issuers, and what is wrong with it. For an external issuer it returns nil and True.
func (c *certManager) issuer(namespace string, ref config.IssuerRef) (*certmanager.Issuer, conditions.Verdict) {
	if ref.Group != config.CertManagerGroup {
		return nil, conditions.True()
	}
	issuer := c.clusterIssuers.Get("", ref.Name)
	if ref.Kind == "Issuer" {
		issuer = c.issuers.Get(namespace, ref.Name)
	}
	if issuer == nil {
		return nil, conditions.False(reasonIssuerUnavailable, "%s %q does not exist. An admin can create it, or name another in issuerRef in %s.",
			ref.Kind, ref.Name, config.CertManagerName)
	}
	if ready := issuer.Status.Conditions.Get("Ready"); ready.Status == metav1.ConditionFalse {
		return issuer, conditions.Unknown(reasonIssuerUnavailable, "%s %q is not ready: %s", ref.Kind, ref.Name, ready.Message)
	}
	return issuer, conditions.True()
}

// dismissCertManager deletes our Certificate after a change to the built-in issuer.
func (r *reconciler) dismissCertManager(ctx context.Context, p pass) error {
	cert := r.certManager.find(p)
	if cert == nil || !metav1.IsControlledBy(cert, p) {
		return nil
	}
	fresh, err := r.client.CertificatesV1alpha1().HostCertificates(p.Namespace).Get(ctx, p.Name, metav1.GetOptions{})
	if err == nil && fresh.Spec == p.Spec {
		err = r.certManager.certificates.Client(p.Namespace).Delete(ctx, cert.Name, *metav1.NewPreconditionDeleteOptions(string(cert.UID)))
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete Certificate %q: %w", cert.Name, err)
	}
	return nil
}
