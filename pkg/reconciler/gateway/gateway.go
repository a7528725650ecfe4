package gateway

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	"ebbtide.dev/serving/internal/serving/hosts"
)

type reconciler struct {
	gatewayapi.Caches
	kube       kubernetes.Interface
	services   corelisters.ServiceNamespaceLister
	copies     watch.Index[*corev1.Secret]
	namespaces reconcile.Namespaces
	settings   *live.Store
	tracker    *objectwatch.Tracker
	reports    *report.Aggregator
}

func (r *reconciler) reconcile(ctx context.Context, key types.NamespacedName, _ *gwv1.Gateway) error {
	certs := &listenerSecrets{reconciler: r, pass: r.tracker.Begin(key), have: r.copies.Get(key.String())}
	defer certs.pass.End()
	gateway, class := r.Gateway(key)
	if gateway == nil {
		return certs.deleteUnused(ctx)
	}

	next, generation := gateway.DeepCopy(), gateway.Generation
	accepted := gatewayapi.CheckGateway(gateway, class, r.settings.Load().Network)
	running := hosts.Served(r.reports, "", 0, true) // With no version to wait for, this asks only whether a gateway runs.
	addresses, addressed := r.addresses()

	next.Status.Listeners, next.Status.Addresses = nil, nil
	var refused, programmed []conditions.Verdict
	if accepted.IsTrue() {
		next.Status.Addresses = addresses
		attached := r.countAttached(gateway)
		for _, listener := range gateway.Spec.Listeners {
			status, listenerAccepted, listenerProgrammed := listenerStatus(ctx, gateway, listener, certs, running)
			status.AttachedRoutes = attached[listener.Name]
			next.Status.Listeners = append(next.Status.Listeners, status)
			if !listenerAccepted.IsTrue() {
				refused = append(refused, listenerAccepted)
			} else {
				programmed = append(programmed, listenerProgrammed)
			}
		}
	}
	if len(refused) > 0 {
		accepted = conditions.TrueBecause(string(gwv1.GatewayReasonListenersNotValid), "%s", refused[0].Message)
		if len(programmed) == 0 {
			accepted.Status = corev1.ConditionFalse
		}
	}
	gatewayapi.SetCondition(&next.Status.Conditions, gwv1.GatewayConditionAccepted, generation, accepted)
	gatewayapi.SetCondition(&next.Status.Conditions, gwv1.GatewayConditionProgrammed, generation,
		conditions.Worst(append(programmed, invalidUnless(accepted), addressed)...))

	err := errors.Join(certs.err, certs.deleteUnused(ctx))
	if !equality.Semantic.DeepEqual(gateway.Status, next.Status) {
		if writeErr := r.Gateways.UpdateStatus(ctx, next); writeErr != nil && !apierrors.IsConflict(writeErr) && !apierrors.IsNotFound(writeErr) {
			err = errors.Join(err, fmt.Errorf("update status: %w", writeErr))
		}
	}
	return reconcile.Result(err, certs.recheck)
}

func listenerStatus(ctx context.Context, gateway *gwv1.Gateway, listener gwv1.Listener, certs *listenerSecrets, running conditions.Verdict) (
	status gwv1.ListenerStatus, accepted, programmed conditions.Verdict,
) {
	status = gwv1.ListenerStatus{Name: listener.Name, SupportedKinds: []gwv1.RouteGroupKind{}}
	if i := slices.IndexFunc(gateway.Status.Listeners, func(s gwv1.ListenerStatus) bool { return s.Name == listener.Name }); i >= 0 {
		status.Conditions = slices.Clone(gateway.Status.Listeners[i].Conditions)
	}
	takesRoutes, kinds := gatewayapi.CheckKinds(listener)
	usable := kinds
	if takesRoutes {
		status.SupportedKinds, usable = []gwv1.RouteGroupKind{{Group: new(gwv1.Group(gwv1.GroupName)), Kind: gatewayapi.KindHTTPRoute}}, conditions.True()
	}

	accepted = gatewayapi.CheckListener(listener)
	resolved, served := conditions.True(), conditions.True()
	if accepted.IsTrue() && listener.TLS != nil {
		resolved, served = certs.sync(ctx, gateway, listener.TLS.CertificateRefs)
	}
	programmed = conditions.Worst(invalidUnless(conditions.Worst(accepted, resolved, usable)), running, served)
	gatewayapi.SetCondition(&status.Conditions, gwv1.ListenerConditionAccepted, gateway.Generation, accepted)
	gatewayapi.SetCondition(&status.Conditions, gwv1.ListenerConditionResolvedRefs, gateway.Generation, conditions.Worst(resolved, kinds))
	gatewayapi.SetCondition(&status.Conditions, gwv1.ListenerConditionProgrammed, gateway.Generation, programmed)
	return status, accepted, programmed
}

// invalidUnless gives another condition's failure the reason that Programmed has for it.
func invalidUnless(verdict conditions.Verdict) conditions.Verdict {
	if verdict.IsFalse() {
		verdict.Reason = string(gwv1.GatewayReasonInvalid)
	}
	return verdict
}

// countAttached counts, for each listener, the routes that are attached to it and accepted.
func (r *reconciler) countAttached(gateway *gwv1.Gateway) map[gwv1.SectionName]int32 {
	counts := map[gwv1.SectionName]int32{}
	for _, route := range r.RoutesOf(gateway) {
		var listeners []gwv1.SectionName
		for _, parent := range route.Status.Parents {
			name, isGateway := gatewayapi.GatewayOf(route, parent.ParentRef)
			if isGateway && name.Namespace == gateway.Namespace && name.Name == gateway.Name && parent.ControllerName == keys.GatewayController &&
				meta.IsStatusConditionTrue(parent.Conditions, string(gwv1.RouteConditionAccepted)) {
				listeners = append(listeners, gatewayapi.Attach(route, parent.ParentRef, gateway, r.namespaces.Labels(route.Namespace)).Listeners...)
			}
		}
		slices.Sort(listeners)
		for _, listener := range slices.Compact(listeners) {
			counts[listener]++
		}
	}
	return counts
}

// addresses returns those of the load balancer, or the cluster IP of a Service that asks for none.
func (r *reconciler) addresses() (addresses []gwv1.GatewayStatusAddress, _ conditions.Verdict) {
	const maxAddresses = 16 // The CRD's limit.
	add := func(kind gwv1.AddressType, value string) {
		if value != "" && len(addresses) < maxAddresses {
			addresses = append(addresses, gwv1.GatewayStatusAddress{Type: &kind, Value: value})
		}
	}
	if service, err := r.services.Get(keys.PublicGateway); err == nil {
		for _, ingress := range service.Status.LoadBalancer.Ingress {
			add(gwv1.IPAddressType, ingress.IP)
			add(gwv1.HostnameAddressType, ingress.Hostname)
		}
		if service.Spec.Type != corev1.ServiceTypeLoadBalancer && !hosts.IsHeadless(service) {
			add(gwv1.IPAddressType, service.Spec.ClusterIP)
		}
	}
	if len(addresses) == 0 {
		return nil, gatewayapi.Refuse(gwv1.GatewayReasonAddressNotAssigned, "The Service %q in Ebbtide's namespace has no address yet.", keys.PublicGateway)
	}
	return addresses, conditions.True()
}
