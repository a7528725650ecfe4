package gateway

import (
	"context"
	"crypto/sha256"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/system"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	"ebbtide.dev/serving/internal/serving/hosts"
)

// listenerSecrets is one pass over the Secrets that a Gateway's listeners name. Each is copied to where gateways look for
// an admin's certificates, so it is offered for the hosts that it names.
type listenerSecrets struct {
	*reconciler
	pass *objectwatch.Pass
	have []*corev1.Secret

	// results holds the verdicts on each copy that is wanted, since listeners often share a Secret.
	results map[string]copyResult
	recheck time.Duration
	err     error
}

// copyResult says whether a Secret can be used, and whether every gateway has its copy.
type copyResult struct{ resolved, served conditions.Verdict }

func copyName(owner string, source types.NamespacedName) string {
	sum := sha256.Sum256([]byte(owner + "/" + source.String()))
	return fmt.Sprintf("%s-listener-%x", certsecret.Default, sum[:16])
}

func ownerOfCopy(secret *corev1.Secret) (types.NamespacedName, bool) {
	name, err := cache.ParseObjectName(secret.Annotations[keys.Gateway])
	return name.AsNamespacedName(), err == nil && name.Name != ""
}

func gatewayOfCopy(secret *corev1.Secret) []string {
	if name, ok := ownerOfCopy(secret); ok {
		return []string{name.String()}
	}
	return nil
}

// sync says whether the references can be used, and whether every gateway has their certificates.
func (c *listenerSecrets) sync(ctx context.Context, gateway *gwv1.Gateway, refs []gwv1.SecretObjectReference) (resolved, served conditions.Verdict) {
	resolved, served = conditions.True(), conditions.True()
	from := gwv1.ReferenceGrantFrom{Group: gwv1.GroupName, Kind: gatewayapi.KindGateway, Namespace: gwv1.Namespace(gateway.Namespace)}
	for _, ref := range refs {
		source := types.NamespacedName{Namespace: gatewayapi.NamespaceOf(ref.Namespace, gateway), Name: string(ref.Name)}
		group, kind := ptr.Deref(ref.Group, ""), ptr.Deref(ref.Kind, "Secret")
		switch {
		case source.Namespace != gateway.Namespace && !gatewayapi.Permits(c.Grants.List(source.Namespace), from, group, kind, ref.Name):
			resolved = conditions.Worst(resolved, gatewayapi.Refuse(gwv1.ListenerReasonRefNotPermitted,
				"No ReferenceGrant in namespace %q lets this Gateway use %s %q.", source.Namespace, kind, source.Name))
		case group != "" || kind != "Secret":
			resolved = conditions.Worst(resolved, gatewayapi.Refuse(gwv1.ListenerReasonInvalidCertificateRef,
				"A certificateRef has the group %q and the kind %s. Name a Secret.", group, kind))
		default:
			owner := cache.MetaObjectToName(gateway).String()
			name := copyName(owner, source)
			if c.results == nil {
				c.results = map[string]copyResult{}
			}
			if _, done := c.results[name]; !done {
				usable, loaded := c.syncCopy(ctx, name, owner, source)
				c.results[name] = copyResult{resolved: usable, served: loaded}
			}
			resolved, served = conditions.Worst(resolved, c.results[name].resolved), conditions.Worst(served, c.results[name].served)
		}
	}
	return resolved, served
}

// syncCopy leaves the last good copy in use while the Secret is missing or invalid, as after a failed renewal.
func (c *listenerSecrets) syncCopy(ctx context.Context, name, owner string, source types.NamespacedName) (resolved, served conditions.Verdict) {
	key := objectwatch.Key{Kind: "Secret", Namespace: source.Namespace, Name: source.Name}
	secret, err := objectwatch.Get[corev1.Secret](c.pass, key, c.kube.CoreV1().Secrets(source.Namespace))
	if err != nil {
		c.err = errors.Join(c.err, fmt.Errorf("watch Secret %q: %w", source, err))
		return conditions.Unknown(string(gwv1.ListenerReasonPending), "Could not read Secret %q: %v. Trying again.", source, err), conditions.True()
	}
	leaf, err := c.check(secret, time.Now())
	if err != nil {
		return gatewayapi.Refuse(gwv1.ListenerReasonInvalidCertificateRef, "Secret %q cannot be used: %v. It is used as soon as it is mended.", source, err), conditions.True()
	}

	stored := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: name, Annotations: map[string]string{keys.Gateway: owner}},
		Type:       corev1.SecretTypeTLS,
	}
	data := map[string][]byte{corev1.TLSCertKey: secret.Data[corev1.TLSCertKey], corev1.TLSPrivateKeyKey: secret.Data[corev1.TLSPrivateKeyKey]}
	secrets := c.kube.CoreV1().Secrets(system.Namespace())
	if i := slices.IndexFunc(c.have, func(s *corev1.Secret) bool { return s.Name == name }); i < 0 {
		stored.Data = data
		_, err = secrets.Create(ctx, stored, metav1.CreateOptions{})
	} else if stored = c.have[i].DeepCopy(); !equality.Semantic.DeepEqual(stored.Data, data) {
		stored.Data = data
		_, err = secrets.Update(ctx, stored, metav1.UpdateOptions{})
	} else {
		return conditions.True(), hosts.Served(c.reports, stored.UID, leaf.NotAfter.Unix(), false)
	}
	if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
		err = fmt.Errorf("copy Secret %q for the gateways: %w", source, err)
		c.err = errors.Join(c.err, err)
		return conditions.True(), conditions.OfChild(err)
	}
	return conditions.True(), conditions.Unknown(string(gwv1.ListenerReasonPending), "Waiting for every gateway to have the certificate.")
}

func (c *listenerSecrets) check(secret *corev1.Secret, now time.Time) (*x509.Certificate, error) {
	if secret == nil {
		return nil, errors.New("it does not exist")
	}
	leaf, err := certificates.ParsePair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return nil, err
	}
	c.recheck = requeue.Soonest(c.recheck, leaf.NotBefore.Sub(now), leaf.NotAfter.Sub(now))
	if !certificates.ValidAt(leaf, now) {
		return nil, fmt.Errorf("its certificate is valid only from %s to %s", leaf.NotBefore.Format(time.RFC3339), leaf.NotAfter.Format(time.RFC3339))
	}
	return leaf, nil
}

// deleteUnused deletes the copies that this pass has not asked for. A mistake is mended by the next pass, since the
// originals remain.
func (c *listenerSecrets) deleteUnused(ctx context.Context) (err error) {
	for _, secret := range c.have {
		if _, wanted := c.results[secret.Name]; wanted {
			continue
		}
		deleteErr := c.kube.CoreV1().Secrets(secret.Namespace).Delete(ctx, secret.Name, *metav1.NewPreconditionDeleteOptions(string(secret.UID)))
		if deleteErr != nil && !apierrors.IsNotFound(deleteErr) {
			err = errors.Join(err, fmt.Errorf("delete Secret %q: %w", secret.Name, deleteErr))
		}
	}
	return err
}
