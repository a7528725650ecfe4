package domainmapping

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/events"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	networkinglisters "ebbtide.dev/serving/pkg/client/listers/networking/v1alpha1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
)

const reasonDeleting = "Deleting"

type reconciler struct {
	kube    kubernetes.Interface
	client  versioned.Interface
	dynamic dynamic.Interface

	domainClaims networkinglisters.ClusterDomainClaimLister
	copies       corelisters.SecretNamespaceLister
	services     corelisters.ServiceLister
	kservices    listers.ServiceLister
	routes       listers.RouteLister
	routesByHost watch.Index[*v1.Route]

	tracker      *objectwatch.Tracker
	hostClaims   *hosts.Claims
	certificates *certificates.Provisioner
	reports      *report.Aggregator
}

func (r *reconciler) ReconcileKind(ctx context.Context, mapping *v1beta1.DomainMapping) pkgreconciler.Event {
	wasReady := conditions.Get(mapping, apis.ConditionReady)
	conditions.ResetIfStale(mapping)
	network, before := config.FromContext(ctx).Network, mapping.Status.Routing
	pass := r.tracker.Begin(nameOf(mapping))
	defer pass.End()

	claimed, claimErr := r.claim(ctx, pass, mapping, network)
	// If the claim cannot be checked, a host that is being served stays served.
	mayServe := claimed.IsTrue() || claimErr != nil && before != nil
	resolved, resolveErr := r.resolve(pass, mapping)
	target := resolved.target
	if !resolved.verdict.IsTrue() {
		target = r.lastTarget(pass, mapping)
	}
	cert, certErr := r.syncCertificate(ctx, pass, mapping, mayServe)

	mapping.Status.Routing = nil
	if mayServe && target.host != "" {
		mapping.Status.Routing = nextRouting(before, time.Now(), v1beta1.Routing{
			Target:          target.host,
			ClusterIP:       target.clusterIP,
			Certificate:     cert.copyName,
			RedirectToHTTPS: cert.redirect,
		})
	}
	mapping.Status.URL = &apis.URL{Scheme: cert.scheme, Host: mapping.Name}
	mapping.Status.Address = &duckv1.Addressable{URL: mapping.Status.URL}

	conditions.Set(mapping, v1beta1.DomainMappingConditionDomainClaimed, claimed)
	conditions.Set(mapping, v1beta1.DomainMappingConditionReferenceResolved, resolved.verdict)
	conditions.Set(mapping, v1beta1.DomainMappingConditionCertificateProvisioned, cert.verdict)
	conditions.Set(mapping, v1beta1.DomainMappingConditionIngressReady, r.served(mapping, before, wasReady))
	events.ReadyChanged(ctx, mapping, wasReady)
	return reconcile.Result(errors.Join(claimErr, resolveErr, certErr), resolved.recheck, cert.recheck)
}

// FinalizeKind withdraws the routing first. Another finalizer may keep the mapping for any length of
// time, and meanwhile it must not keep the host from the next namespace that claims it.
func (r *reconciler) FinalizeKind(ctx context.Context, mapping *v1beta1.DomainMapping) pkgreconciler.Event {
	r.tracker.Forget(nameOf(mapping))
	if mapping.Status.Routing != nil {
		mapping.Status.Routing = nil
		conditions.Set(mapping, v1beta1.DomainMappingConditionIngressReady,
			conditions.False(reasonDeleting, "It is being deleted, and its host is no longer served."))
		// A pass that removes the finalizer does not store status. So keep the finalizer for now; the
		// status write triggers the next pass.
		return controller.NewSkipKey(nameOf(mapping).String())
	}
	_, err := r.certificates.Sync(ctx, mapping)
	return errors.Join(err, r.deleteCopy(ctx, nameOf(mapping), mapping.UID), r.release(ctx, mapping, config.FromContext(ctx).Network))
}

// ObserveKind runs on the replicas that do not lead, which need no watches of their own.
func (r *reconciler) ObserveKind(_ context.Context, mapping *v1beta1.DomainMapping) pkgreconciler.Event {
	r.tracker.Forget(nameOf(mapping))
	return nil
}

func (r *reconciler) ObserveDeletion(ctx context.Context, mapping types.NamespacedName) error {
	r.tracker.Forget(mapping)
	return r.deleteCopy(ctx, mapping, "")
}

// nextRouting gives want a version and the age of its claim.
func nextRouting(before *v1beta1.Routing, now time.Time, want v1beta1.Routing) *v1beta1.Routing {
	if before == nil {
		// A gateway may still report the version of routing that was withdrawn, so do not start again at 1.
		want.Version, want.Since = now.UnixMilli(), metav1.NewMicroTime(now.Truncate(time.Microsecond))
		return &want
	}
	want.Version, want.Since = before.Version, before.Since
	if !equality.Semantic.DeepEqual(&want, before) {
		want.Version++
	}
	return &want
}

func (r *reconciler) served(mapping *v1beta1.DomainMapping, before *v1beta1.Routing, wasReady conditions.Verdict) conditions.Verdict {
	routing := mapping.Status.Routing
	if routing == nil {
		// Another condition has the cause. ReasonWaiting names none, so Ready shows that condition.
		return conditions.Unknown(conditions.ReasonWaiting, "There is nothing to route yet.")
	}
	confirmed := before != nil && before.Version == routing.Version && wasReady.IsTrue()
	return conditions.Worst(
		r.hostClaims.Verdict(hostclaim.OfDomainMapping(mapping)),
		hosts.Served(r.reports, mapping.UID, routing.Version, confirmed),
	)
}

// getLive reads from the API server. It returns nil for a mapping that is gone or being deleted.
func (r *reconciler) getLive(ctx context.Context, name types.NamespacedName) (*v1beta1.DomainMapping, error) {
	mapping, err := r.client.ServingV1beta1().DomainMappings(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || err == nil && mapping.DeletionTimestamp != nil {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return mapping, nil
}

func nameOf(mapping *v1beta1.DomainMapping) types.NamespacedName {
	return types.NamespacedName{Namespace: mapping.Namespace, Name: mapping.Name}
}
