package gatewayapi

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
)

// AnyHost stands for the hosts of a route and a listener that both name none.
const AnyHost = "*"

// Attachment is what an HTTPRoute gets from one parentRef.
type Attachment struct {
	Verdict   conditions.Verdict
	Listeners []gwv1.SectionName
	// Hosts have their names and listeners. Nothing has said yet that the route's namespace may have them.
	Hosts []routingv1alpha1.Host
}

// Attach finds the listeners of an accepted Gateway that a parentRef leads to. The labels are those of the route's namespace.
func Attach(route *gwv1.HTTPRoute, ref gwv1.ParentReference, gateway *gwv1.Gateway, namespaceLabels map[string]string) (a Attachment) {
	var named, allowed bool
	for _, listener := range gateway.Spec.Listeners {
		if ptr.Deref(ref.SectionName, listener.Name) != listener.Name || ptr.Deref(ref.Port, listener.Port) != listener.Port {
			continue
		}
		named = true
		if takes, _ := CheckKinds(listener); !takes || !CheckListener(listener).IsTrue() || !allows(listener, route.Namespace == gateway.Namespace, namespaceLabels) {
			continue
		}
		allowed = true
		names := intersect(string(ptr.Deref(listener.Hostname, AnyHost)), route.Spec.Hostnames)
		if len(names) > 0 {
			a.Listeners = append(a.Listeners, listener.Name)
		}
		for _, name := range names {
			secure := listener.Protocol == gwv1.HTTPSProtocolType
			a.Hosts = AddHost(a.Hosts, routingv1alpha1.Host{Name: name, HTTP: !secure, HTTPS: secure, Delegated: !IsShared(gateway)})
		}
	}
	switch {
	case !named:
		a.Verdict = Refuse(gwv1.RouteReasonNoMatchingParent, "Gateway %q has no listener with the sectionName and port of the parentRef.", gateway.Name)
	case !allowed:
		a.Verdict = Refuse(gwv1.RouteReasonNotAllowedByListeners, "No listener of Gateway %q is accepted and allows HTTPRoutes from this namespace.", gateway.Name)
	case len(a.Hosts) == 0:
		a.Verdict = Refuse(gwv1.RouteReasonNoMatchingListenerHostname, "No listener of Gateway %q has one of spec.hostnames.", gateway.Name)
	default:
		a.Verdict = conditions.True()
	}
	return a
}

// AddHost adds a host to a list, or its listeners to the entry of that name.
func AddHost(hosts []routingv1alpha1.Host, host routingv1alpha1.Host) []routingv1alpha1.Host {
	i := slices.IndexFunc(hosts, func(h routingv1alpha1.Host) bool { return h.Name == host.Name })
	if i < 0 {
		return append(hosts, host)
	}
	have := &hosts[i]
	have.HTTP, have.HTTPS, have.Delegated = have.HTTP || host.HTTP, have.HTTPS || host.HTTPS, have.Delegated && host.Delegated
	return hosts
}

func allows(listener gwv1.Listener, sameNamespace bool, namespaceLabels map[string]string) bool {
	namespaces := ptr.Deref(ptr.Deref(listener.AllowedRoutes, gwv1.AllowedRoutes{}).Namespaces, gwv1.RouteNamespaces{})
	switch ptr.Deref(namespaces.From, gwv1.NamespacesFromSame) {
	case gwv1.NamespacesFromAll:
		return true
	case gwv1.NamespacesFromSame:
		return sameNamespace
	case gwv1.NamespacesFromSelector:
		selector, err := metav1.LabelSelectorAsSelector(namespaces.Selector)
		return err == nil && selector.Matches(labels.Set(namespaceLabels))
	default:
		return false
	}
}

// intersect returns, for each of a route's hostnames that overlaps a listener's, the narrower of the two.
func intersect(listener string, hostnames []gwv1.Hostname) (names []string) {
	if len(hostnames) == 0 {
		return []string{listener}
	}
	for _, hostname := range hostnames {
		if name := string(hostname); Covers(listener, name) {
			names = append(names, name)
		} else if Covers(name, listener) {
			names = append(names, listener)
		}
	}
	return names
}

// Covers reports whether every host that inner stands for is one that outer does. Either may be a wildcard.
func Covers(outer, inner string) bool {
	suffix, wildcard := strings.CutPrefix(outer, "*")
	return outer == inner || wildcard && strings.HasSuffix(inner, suffix)
}
