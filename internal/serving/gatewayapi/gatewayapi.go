// Package gatewayapi decides what Gateway API's objects mean: which Gateways and listeners are served, which hosts an
// HTTPRoute gets from them, and what gateways are to do for its rules.
//
// Every Gateway is served by the same gateway pods, at the same address. The shared one is open to all tenants, and
// gives a host only with its ClusterDomainClaim. Any other is an admin's, and gives the hosts that nothing else has.
package gatewayapi

import (
	"cmp"
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/system"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
)

// The kinds, as references name them.
const (
	KindGateway   = "Gateway"
	KindHTTPRoute = "HTTPRoute"
)

// IsShared reports whether a Gateway is the one that Ebbtide makes.
func IsShared(gateway *gwv1.Gateway) bool {
	return gateway.Namespace == system.Namespace() && gateway.Name == keys.SharedGateway
}

// IsOurs reports whether Ebbtide serves a class, which may be nil.
func IsOurs(class *gwv1.GatewayClass) bool {
	return class != nil && class.Spec.ControllerName == keys.GatewayController
}

// GatewayOf returns the Gateway that a route's parentRef names, and false if it names another kind.
func GatewayOf(route *gwv1.HTTPRoute, ref gwv1.ParentReference) (types.NamespacedName, bool) {
	return types.NamespacedName{Namespace: NamespaceOf(ref.Namespace, route), Name: string(ref.Name)},
		ptr.Deref(ref.Group, gwv1.GroupName) == gwv1.GroupName && ptr.Deref(ref.Kind, KindGateway) == KindGateway
}

// NamespaceOf returns the namespace of a reference in an object.
func NamespaceOf(given *gwv1.Namespace, in metav1.Object) string {
	return cmp.Or(string(ptr.Deref(given, "")), in.GetNamespace())
}

// Permits reports whether one of a namespace's grants lets an object of Gateway API refer to an object there.
func Permits(grants []*gwv1.ReferenceGrant, from gwv1.ReferenceGrantFrom, group gwv1.Group, kind gwv1.Kind, name gwv1.ObjectName) bool {
	return slices.ContainsFunc(grants, func(grant *gwv1.ReferenceGrant) bool {
		return slices.Contains(grant.Spec.From, from) && slices.ContainsFunc(grant.Spec.To, func(to gwv1.ReferenceGrantTo) bool {
			return to.Group == group && to.Kind == kind && ptr.Deref(to.Name, name) == name
		})
	})
}

// Refuse is conditions.False for one of Gateway API's reasons.
func Refuse[R ~string](reason R, format string, args ...any) conditions.Verdict {
	return conditions.False(string(reason), format, args...)
}

// SetCondition records a verdict on a generation. A True one with no reason gets its type for one, as Gateway API has it.
func SetCondition[T ~string](list *[]metav1.Condition, condition T, generation int64, verdict conditions.Verdict) {
	const maxMessage = 4096
	message := []rune(verdict.Message)
	if verdict.IsTrue() {
		verdict.Reason = cmp.Or(verdict.Reason, path.Base(string(condition)))
	}
	meta.SetStatusCondition(list, metav1.Condition{
		Type: string(condition), Status: metav1.ConditionStatus(verdict.Status), ObservedGeneration: generation,
		Reason: cmp.Or(verdict.Reason, string(gwv1.RouteReasonPending)), Message: string(message[:min(len(message), maxMessage)]),
	})
}
