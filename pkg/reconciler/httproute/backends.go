package httproute

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	reasonBackendNotReady = "BackendNotReady"

	// maxAddresses keeps a ResolvedRoute small. A Service with more pods needs a cluster IP for all of them to be used.
	maxAddresses = 100
)

// backends follows a route's backendRefs, and gathers what it finds.
type backends struct {
	*pass
	// refs says whether all of them lead somewhere, and ready whether what they lead to can answer.
	refs, ready conditions.Verdict
}

func newBackends(p *pass) *backends {
	return &backends{pass: p, refs: conditions.True(), ready: conditions.True()}
}

func (b *backends) invalid(reason gwv1.RouteConditionReason, format string, args ...any) routingv1alpha1.Backend {
	b.refs = conditions.Worst(b.refs, gatewayapi.Refuse(reason, format, args...))
	return routingv1alpha1.Backend{Invalid: true}
}

func (b *backends) resolve(ref gwv1.BackendObjectReference) routingv1alpha1.Backend {
	group, kind := ptr.Deref(ref.Group, ""), ptr.Deref(ref.Kind, "Service")
	namespace, name := gatewayapi.NamespaceOf(ref.Namespace, b.route), string(ref.Name)
	knative := string(group) == v1.SchemeGroupVersion.Group && (kind == "Service" || kind == "Route")
	if !knative && (group != "" || kind != "Service") {
		return b.invalid(gwv1.RouteReasonInvalidKind, "Backend %q has the group %q and the kind %s. Name a core Service, or a Service or Route of %s.",
			name, group, kind, v1.SchemeGroupVersion.Group)
	}
	if namespace != b.route.Namespace {
		b.reads.Note(grantsKey(namespace))
		from := gwv1.ReferenceGrantFrom{Group: gwv1.GroupName, Kind: gatewayapi.KindHTTPRoute, Namespace: gwv1.Namespace(b.route.Namespace)}
		if !gatewayapi.Permits(b.Grants.List(namespace), from, group, kind, ref.Name) {
			return b.invalid(gwv1.RouteReasonRefNotPermitted, "No ReferenceGrant in namespace %q lets this namespace's HTTPRoutes use %s %q.", namespace, kind, name)
		}
	}

	b.reads.Note(nameKey(namespace, name))
	port := ptr.Deref(ref.Port, 80)
	if knative {
		return b.toRoute(namespace, name, name, port)
	}
	service, err := b.services.Services(namespace).Get(name)
	switch {
	case err != nil:
		return b.invalid(gwv1.RouteReasonBackendNotFound, "Core Service %q does not exist. It is used as soon as it does.", name)
	case service.Labels[keys.Route] != "":
		// This is how a tag is named, and what a backendRef leads to if it leaves out the group.
		b.reads.Note(nameKey(namespace, service.Labels[keys.Route]))
		return b.toRoute(namespace, service.Labels[keys.Route], name, port)
	}
	return b.toPlainService(service, port)
}

// toRoute leads to a Route by the name of one of its core Services.
func (b *backends) toRoute(namespace, name, service string, port int32) routingv1alpha1.Backend {
	route, err := b.routes.Routes(namespace).Get(name)
	switch {
	case err != nil:
		return b.invalid(gwv1.RouteReasonBackendNotFound, "There is no Knative Service or Route %q. It is used as soon as there is.", name)
	case port != 80:
		return b.invalid(gwv1.RouteReasonBackendNotFound, "%q has no port %d. Use 80, whichever port its container has.", service, port)
	}
	// Its public host and its certificate are of no use here, and during a rollout it serves all the while.
	ready := conditions.Get(route, v1.RouteConditionAllTrafficAssigned)
	if ingress := conditions.Get(route, v1.RouteConditionIngressReady); ingress.Reason != routed.ReasonRolloutInProgress && ingress.Reason != hosts.ReasonHostTaken {
		ready = conditions.Worst(ready, ingress)
	}
	if !ready.IsTrue() {
		b.ready = conditions.Worst(b.ready, conditions.Verdict{
			Status: ready.Status, Reason: reasonBackendNotReady, Message: fmt.Sprintf("Backend %q is not ready. %s", name, ready.Message),
		})
	}
	return routingv1alpha1.Backend{Host: service + "." + namespace + ".svc"}
}

func (b *backends) toPlainService(service *corev1.Service, number int32) (backend routingv1alpha1.Backend) {
	if problem := hosts.WhyNotDial(service, number, hosts.Allow{Headless: true, NoSelector: b.cfg.Network.SelectorlessBackends}); problem != "" {
		if len(service.Spec.Selector) == 0 && service.Spec.Type != corev1.ServiceTypeExternalName && !b.cfg.Network.SelectorlessBackends {
			problem += ", or have an admin set selectorless-backends in " + config.NetworkName
		}
		return b.invalid(gwv1.RouteReasonBackendNotFound, "Core Service %q %s.", service.Name, problem)
	}
	port := hosts.TCPPort(service, number)
	switch protocol := ptr.Deref(port.AppProtocol, "http"); protocol {
	case "http", "HTTP", "kubernetes.io/ws":
	case "kubernetes.io/h2c", "grpc":
		backend.H2C = true
	default:
		return b.invalid(gwv1.RouteReasonUnsupportedProtocol, "Port %d of core Service %q has the appProtocol %q. Use http, kubernetes.io/ws or kubernetes.io/h2c.",
			number, service.Name, protocol)
	}

	// These also say whether a Service with a cluster IP can answer.
	endpoints := b.endpoints(service, port.Name)
	if backend.Addresses = endpoints; !hosts.IsHeadless(service) {
		backend.Addresses = []string{net.JoinHostPort(service.Spec.ClusterIP, strconv.Itoa(int(number)))}
	}
	if len(endpoints) == 0 {
		b.ready = conditions.Worst(b.ready, conditions.False(reasonBackendNotReady, "Core Service %q has no ready endpoint.", service.Name))
	}
	return backend
}

// endpoints returns the ready addresses of a Service's port, in the Service's first IP family.
func (b *backends) endpoints(service *corev1.Service, portName string) (addresses []string) {
	key := objectwatch.Key{Kind: "EndpointSlice", Namespace: service.Namespace, Name: service.Name}
	found, err := objectwatch.Labelled[discoveryv1.EndpointSlice](b.reads, key, discoveryv1.LabelServiceName, b.kube.DiscoveryV1().EndpointSlices(service.Namespace))
	if err != nil {
		b.err, b.endpointsUnknown = errors.Join(b.err, fmt.Errorf("watch the EndpointSlices of %q: %w", service.Name, err)), true
	}
	for _, slice := range found {
		i := slices.IndexFunc(slice.Ports, func(p discoveryv1.EndpointPort) bool { return ptr.Deref(p.Name, "") == portName && p.Port != nil })
		if i < 0 || len(service.Spec.IPFamilies) > 0 && string(slice.AddressType) != string(service.Spec.IPFamilies[0]) {
			continue
		}
		for _, endpoint := range slice.Endpoints {
			if ptr.Deref(endpoint.Conditions.Ready, true) && len(endpoint.Addresses) > 0 {
				addresses = append(addresses, net.JoinHostPort(endpoint.Addresses[0], strconv.Itoa(int(*slice.Ports[i].Port))))
			}
		}
	}
	slices.Sort(addresses)
	addresses = slices.Compact(addresses)
	return addresses[:min(len(addresses), maxAddresses)]
}
