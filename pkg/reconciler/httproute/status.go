package httproute

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
)

// findings are what holds for all of a route's parents.
type findings struct {
	backends *backends
	// problems has an entry for each rule that cannot be served.
	problems []string
	// served covers the certificates, and whether every gateway has the route.
	served conditions.Verdict
}

// updateStatus replaces our entries, and leaves those of other controllers as they are.
func (p *pass) updateStatus(ctx context.Context, parents []parent, want *routingv1alpha1.ResolvedRoute, found findings) error {
	next := p.route.DeepCopy()
	// An entry keeps its place, so that two controllers do not take turns at sorting the list.
	entries := slices.DeleteFunc(append([]gwv1.RouteParentStatus{}, next.Status.Parents...), func(entry gwv1.RouteParentStatus) bool {
		return entry.ControllerName == keys.GatewayController && !slices.ContainsFunc(parents, func(ours parent) bool { return isEntryOf(entry, ours) })
	})
	for _, ours := range parents {
		i := slices.IndexFunc(entries, func(entry gwv1.RouteParentStatus) bool { return isEntryOf(entry, ours) })
		if i < 0 {
			i, entries = len(entries), append(entries, gwv1.RouteParentStatus{ParentRef: ours.ref, ControllerName: keys.GatewayController})
		}
		p.judge(&entries[i], ours, want, found)
	}
	if next.Status.Parents = entries; equality.Semantic.DeepEqual(p.route.Status, next.Status) {
		return nil
	}
	if err := p.Routes.UpdateStatus(ctx, next); err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return fmt.Errorf("update status: %w", err)
	}
	return nil
}

func isEntryOf(entry gwv1.RouteParentStatus, ours parent) bool {
	return entry.ControllerName == keys.GatewayController && equality.Semantic.DeepEqual(entry.ParentRef, ours.ref)
}

// judge sets the conditions of one parent. A route is Accepted if some of it is served, and Ready if all of it answers.
func (p *pass) judge(entry *gwv1.RouteParentStatus, ours parent, want *routingv1alpha1.ResolvedRoute, found findings) {
	everyHost, anyHost := conditions.Worst(ours.denied...), false
	for _, host := range ours.granted {
		held := p.held(want, host)
		everyHost, anyHost = conditions.Worst(everyHost, held), anyHost || held.IsTrue()
	}
	everyRule := conditions.True()
	if len(found.problems) > 0 {
		everyRule = gatewayapi.Refuse(gwv1.RouteReasonUnsupportedValue, "%s", strings.Join(found.problems, " "))
	}

	accepted := ours.attached
	if !anyHost {
		accepted = conditions.Worst(accepted, everyHost)
	}
	if len(found.problems) == len(p.route.Spec.Rules) {
		accepted = conditions.Worst(accepted, everyRule)
	}
	generation := p.route.Generation
	gatewayapi.SetCondition(&entry.Conditions, gwv1.RouteConditionAccepted, generation, accepted)
	gatewayapi.SetCondition(&entry.Conditions, gwv1.RouteConditionResolvedRefs, generation, found.backends.refs)
	if accepted.IsTrue() && !everyRule.IsTrue() {
		gatewayapi.SetCondition(&entry.Conditions, gwv1.RouteConditionPartiallyInvalid, generation,
			conditions.TrueBecause(everyRule.Reason, "Dropped Rule: %s", everyRule.Message))
	} else {
		meta.RemoveStatusCondition(&entry.Conditions, string(gwv1.RouteConditionPartiallyInvalid))
	}
	ready := conditions.Worst(accepted, everyHost, everyRule, found.backends.refs, found.backends.ready, found.served)
	if ready.IsTrue() {
		ready = found.served // It may have a remark on a certificate.
	}
	gatewayapi.SetCondition(&entry.Conditions, keys.HTTPRouteReady, generation, ready)
}

// wasReady reports whether every gateway was found to serve the route as it is stored now.
func wasReady(route *gwv1.HTTPRoute) bool {
	return slices.ContainsFunc(route.Status.Parents, func(entry gwv1.RouteParentStatus) bool {
		ready := meta.FindStatusCondition(entry.Conditions, keys.HTTPRouteReady)
		return ready != nil && ready.Status == "True" && ready.ObservedGeneration == route.Generation
	})
}
