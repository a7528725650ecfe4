// Package certificates gets certificates for the public hosts of any kind of object. Its Provisioner keeps a
// HostCertificate for each host, and says what that means for the object's URLs, redirects and status. The reconciler of
// HostCertificates does the rest.
package certificates

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	"ebbtide.dev/serving/internal/crd/client/injection/client"
	certificateinformer "ebbtide.dev/serving/internal/crd/client/injection/informers/certificates/v1alpha1/hostcertificate"
	listers "ebbtide.dev/serving/internal/crd/client/listers/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
)

// Provisioner serves the reconciler of one kind.
type Provisioner struct {
	kind       schema.GroupVersionKind
	client     versioned.Interface
	lister     listers.HostCertificateLister
	byOwner    watch.Index[*v1alpha1.HostCertificate]
	admins     Admins
	namespaces reconcile.Namespaces
}

// NewProvisioner watches all that Sync reads. It calls enqueue for the one object that a change concerns, and
// enqueueAll if that may be any. The caller must itself reconcile again when the settings change.
func NewProvisioner(ctx context.Context, kind schema.GroupVersionKind, enqueue func(types.NamespacedName), enqueueAll func()) *Provisioner {
	informer := certificateinformer.Get(ctx)
	p := &Provisioner{
		kind: kind, client: client.Get(ctx), lister: informer.Lister(), namespaces: reconcile.NamespacesFrom(ctx),
		admins: NewAdmins(ctx, func(*corev1.Secret) { enqueueAll() }),
		byOwner: watch.NewIndex(informer, "owner", func(c *v1alpha1.HostCertificate) (uids []string) {
			for _, owner := range c.OwnerReferences {
				uids = append(uids, string(owner.UID))
			}
			return uids
		}),
	}
	enqueueOwners := func(owners sets.Set[types.NamespacedName]) {
		for owner := range owners {
			enqueue(owner)
		}
	}
	// Adding a handler fails only once the informer has stopped.
	_, _ = informer.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(obj any) { enqueueOwners(p.ownersOf(obj)) },
		DeleteFunc: func(obj any) { enqueueOwners(p.ownersOf(obj)) },
		UpdateFunc: func(before, after any) {
			// A wildcard can have a thousand owners, and one more is no news to the others.
			a, b := before.(*v1alpha1.HostCertificate), after.(*v1alpha1.HostCertificate)
			if len(a.OwnerReferences) < len(b.OwnerReferences) && a.Spec == b.Spec && equality.Semantic.DeepEqual(a.Status, b.Status) {
				enqueueOwners(p.ownersOf(a).SymmetricDifference(p.ownersOf(b)))
			} else {
				enqueueOwners(p.ownersOf(a).Union(p.ownersOf(b)))
			}
		},
	})
	p.namespaces.OnLabelChange(func(namespace string) {
		found, _ := p.lister.HostCertificates(namespace).List(labels.Everything()) // A cache never fails.
		for _, certificate := range found {
			enqueueOwners(p.ownersOf(certificate))
		}
	})
	return p
}

func (p *Provisioner) ownersOf(obj any) sets.Set[types.NamespacedName] {
	if tombstone, ok := obj.(cache.DeletedFinalStateUnknown); ok {
		obj = tombstone.Obj
	}
	certificate, owners := obj.(*v1alpha1.HostCertificate), sets.New[types.NamespacedName]()
	for _, owner := range certificate.OwnerReferences {
		if owner.Kind == p.kind.Kind {
			owners.Insert(types.NamespacedName{Namespace: certificate.Namespace, Name: owner.Name})
		}
	}
	return owners
}

// Host is one of an object's public hosts.
type Host struct {
	// Name is normalized, and is no wildcard.
	Name string
	// Held means that gateways give the host to the object's namespace. No certificate is got before that, since its key
	// could be used against whoever has the host.
	Held bool
}

// Sync makes owner an owner of a HostCertificate for each host that it holds, and of no other. The settings in ctx and
// the owner's annotations say whether it gets certificates at all. The Result is good even with an error.
func (p *Provisioner) Sync(ctx context.Context, owner metav1.Object, hosts ...Host) (Result, error) {
	cfg := config.FromContext(ctx)
	class := annotations.CertificateClass(owner.GetAnnotations(), cfg.Network)
	result := Result{
		issuing:       class != "",
		redirect:      annotations.HTTPProtocol(owner.GetAnnotations(), cfg.Network) == config.HTTPRedirected,
		defaultScheme: cfg.Network.DefaultExternalScheme,
	}
	owned, wanted := p.byOwner.Get(string(owner.GetUID())), map[string]conditions.Verdict{}

	var errs []error
	for _, host := range hosts {
		state := hostState{name: host.Name}
		switch {
		case !result.issuing && (!result.redirect || cfg.Gateway.BelievesScheme()):
			state.verdict = conditions.True()
		case !result.issuing:
			state.verdict, result.Recheck = p.admins.verdict(host.Name, time.Now(), result.Recheck)
		case !host.Held:
			state.verdict = conditions.Unknown(conditions.ReasonWaiting, "It is ordered once the host is served.")
		default:
			name := p.nameToCertify(cfg, class, owner.GetNamespace(), host.Name)
			if _, done := wanted[name]; !done {
				verdict, err := p.own(ctx, owner, name, class)
				wanted[name], errs = verdict, append(errs, err)
			}
			state.verdict = wanted[name]
			// When a wildcard takes over from a host's own certificate, or the other way, the old one serves until then.
			for _, old := range owned {
				if covers := old.Spec.Host == host.Name || old.Spec.Host == certsecret.Wildcard(host.Name); covers && !state.verdict.IsTrue() && verdictOf(old).IsTrue() {
					state.verdict, wanted[old.Spec.Host] = verdictOf(old), verdictOf(old)
				}
			}
		}
		result.hosts = append(result.hosts, state)
	}

	for _, certificate := range owned {
		if _, keep := wanted[certificate.Spec.Host]; !keep {
			errs = append(errs, p.release(ctx, owner, certificate))
		}
	}
	return result, errors.Join(errs...)
}

// nameToCertify returns the namespace's wildcard if it gets one that covers the host, and otherwise the host.
func (p *Provisioner) nameToCertify(cfg *config.Config, class config.CertificateClass, namespace, host string) string {
	if class == config.ClassCertManager && cfg.Network.Certificates.GetsWildcard(p.namespaces.Labels(namespace)) {
		for _, domain := range cfg.Domain.Wildcards {
			if wildcard := cfg.Network.Wildcard(namespace, domain); wildcard != "" && wildcard == certsecret.Wildcard(host) {
				return wildcard
			}
		}
	}
	return host
}

// Name returns the name of a host's HostCertificate. The hash tells a wildcard from a host called "wildcard".
func Name(host string) string {
	sum := sha256.Sum256([]byte(host))
	readable := strings.Replace(host, "*", "wildcard", 1)
	return fmt.Sprintf("%s-%x", strings.TrimRight(readable[:min(len(readable), 200)], ".-"), sum[:4])
}

func (p *Provisioner) own(ctx context.Context, owner metav1.Object, host string, class config.CertificateClass) (conditions.Verdict, error) {
	client := p.client.CertificatesV1alpha1().HostCertificates(owner.GetNamespace())
	ref := metav1.OwnerReference{APIVersion: p.kind.GroupVersion().String(), Kind: p.kind.Kind, Name: owner.GetName(), UID: owner.GetUID()}

	have, err := p.lister.HostCertificates(owner.GetNamespace()).Get(Name(host))
	if err != nil {
		have = &v1alpha1.HostCertificate{
			ObjectMeta: metav1.ObjectMeta{Namespace: owner.GetNamespace(), Name: Name(host), OwnerReferences: []metav1.OwnerReference{ref}},
			Spec:       v1alpha1.HostCertificateSpec{Host: host, Class: string(class)},
		}
		if _, err = client.Create(ctx, have, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
			have, err = client.Get(ctx, have.Name, metav1.GetOptions{})
		}
		if err != nil {
			err = fmt.Errorf("create HostCertificate %q: %w", Name(host), err)
			return conditions.OfChild(err), err
		}
	}

	next := have.DeepCopy()
	if !slices.ContainsFunc(next.OwnerReferences, isRefTo(owner)) {
		next.OwnerReferences = append(next.OwnerReferences, ref)
	}
	// Owners that share a host may disagree on the class, and must not take turns.
	if next.OwnerReferences[0].UID == owner.GetUID() {
		next.Spec.Class = string(class)
	}
	if next.Spec != have.Spec || len(next.OwnerReferences) != len(have.OwnerReferences) {
		if _, err := client.Update(ctx, next, metav1.UpdateOptions{}); err != nil {
			return verdictOf(have), fmt.Errorf("update HostCertificate %q: %w", have.Name, err)
		}
	}
	return verdictOf(have), nil
}

// release leaves the deletion of a HostCertificate that has no owner left to its own reconciler.
func (p *Provisioner) release(ctx context.Context, owner metav1.Object, certificate *v1alpha1.HostCertificate) error {
	next := certificate.DeepCopy()
	next.OwnerReferences = slices.DeleteFunc(next.OwnerReferences, isRefTo(owner))
	_, err := p.client.CertificatesV1alpha1().HostCertificates(next.Namespace).Update(ctx, next, metav1.UpdateOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("release HostCertificate %q: %w", next.Name, err)
	}
	return nil
}

func isRefTo(owner metav1.Object) func(metav1.OwnerReference) bool {
	return func(ref metav1.OwnerReference) bool { return ref.UID == owner.GetUID() }
}

// verdictOf goes by a status of any generation: a change of class leaves the certificate that is served as it is.
func verdictOf(certificate *v1alpha1.HostCertificate) conditions.Verdict {
	verdict := conditions.Get(certificate, apis.ConditionReady)
	switch trouble := certificate.Trouble(); {
	case verdict.IsTrue() && trouble != nil && certificate.Status.NotAfter != nil:
		return conditions.TrueBecause(ReasonRenewalFailing, "It is served, but expires at %s and has not been renewed. %s",
			certificate.Status.NotAfter.UTC().Format(time.RFC3339), trouble.Message)
	case !verdict.IsTrue() && !verdict.NamesCause():
		return conditions.Unknown(ReasonNotReady, "It has been asked for.")
	}
	return verdict
}
