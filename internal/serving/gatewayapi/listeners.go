package gatewayapi

import (
	"maps"
	"slices"

	"k8s.io/utils/ptr"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// AutomaticCertificates is the TLS option of a listener that names no certificate. Gateway API asks for one or the other.
const AutomaticCertificates = "ebbtide.dev/certificates"

// ports are those of the gateways' Service.
var ports = map[gwv1.ProtocolType]gwv1.PortNumber{gwv1.HTTPProtocolType: 80, gwv1.HTTPSProtocolType: 443}

// CheckClass says whether one of our classes is accepted.
func CheckClass(class *gwv1.GatewayClass) conditions.Verdict {
	if class.Spec.ParametersRef != nil {
		return Refuse(gwv1.GatewayClassReasonInvalidParameters, "GatewayClass %q has a spec.parametersRef, and Ebbtide takes no parameters. Remove it.", class.Name)
	}
	return conditions.True()
}

// CheckGateway says whether a Gateway is accepted, apart from its listeners.
func CheckGateway(gateway *gwv1.Gateway, class *gwv1.GatewayClass, cfg *config.Network) conditions.Verdict {
	spec, infrastructure := gateway.Spec, ptr.Deref(gateway.Spec.Infrastructure, gwv1.GatewayInfrastructure{})
	unsupported := func(field string) conditions.Verdict {
		return Refuse(gwv1.GatewayReasonInvalid, "Ebbtide does not support %s. Remove it.", field)
	}
	switch {
	case !IsShared(gateway) && !cfg.OtherGateways:
		return Refuse(gwv1.GatewayReasonInvalid, "Only the Gateway %q in Ebbtide's namespace is served. Attach routes to that one, "+
			"or have an admin set other-gateways in %s.", keys.SharedGateway, config.NetworkName)
	case infrastructure.ParametersRef != nil:
		return Refuse(gwv1.GatewayReasonInvalidParameters, "Ebbtide takes no parameters. Remove spec.infrastructure.parametersRef.")
	case len(spec.Addresses) > 0:
		return Refuse(gwv1.GatewayReasonUnsupportedAddress, "Every Gateway has the address of the Service %q. Remove spec.addresses.", keys.PublicGateway)
	case len(infrastructure.Labels)+len(infrastructure.Annotations) > 0:
		return unsupported("spec.infrastructure")
	case spec.TLS != nil:
		return unsupported("spec.tls")
	case spec.AllowedListeners != nil && spec.AllowedListeners.Namespaces != nil &&
		ptr.Deref(spec.AllowedListeners.Namespaces.From, gwv1.NamespacesFromNone) != gwv1.NamespacesFromNone:
		return unsupported("spec.allowedListeners")
	case spec.DefaultScope == gwv1.GatewayDefaultScopeAll:
		return unsupported("spec.defaultScope")
	}
	return CheckClass(class)
}

// CheckListener says whether a listener is accepted.
func CheckListener(listener gwv1.Listener) conditions.Verdict {
	port, supported := ports[listener.Protocol]
	if !supported {
		return Refuse(gwv1.ListenerReasonUnsupportedProtocol, "Listener %q has the protocol %s. Use HTTP or HTTPS.", listener.Name, listener.Protocol)
	}
	if listener.Port != port {
		return Refuse(gwv1.ListenerReasonPortUnavailable, "Listener %q has the port %d. %s is served on %d.", listener.Name, listener.Port, listener.Protocol, port)
	}
	options := ptr.Deref(listener.TLS, gwv1.ListenerTLSConfig{}).Options
	for _, option := range slices.Sorted(maps.Keys(options)) {
		if option != AutomaticCertificates {
			return Refuse(gwv1.ListenerReasonUnsupportedValue, "Listener %q has the TLS option %s, which Ebbtide does not know. Remove it.", listener.Name, option)
		}
	}
	return conditions.True()
}

// CheckKinds says whether HTTPRoutes may attach to a listener, and whether it names no other kind.
func CheckKinds(listener gwv1.Listener) (takesHTTPRoutes bool, _ conditions.Verdict) {
	kinds, verdict := ptr.Deref(listener.AllowedRoutes, gwv1.AllowedRoutes{}).Kinds, conditions.True()
	takesHTTPRoutes = len(kinds) == 0
	for _, kind := range kinds {
		if ptr.Deref(kind.Group, gwv1.GroupName) == gwv1.GroupName && kind.Kind == KindHTTPRoute {
			takesHTTPRoutes = true
		} else {
			verdict = Refuse(gwv1.ListenerReasonInvalidRouteKinds, "Listener %q allows the kind %s. Ebbtide serves only HTTPRoutes.", listener.Name, kind.Kind)
		}
	}
	return takesHTTPRoutes && ports[listener.Protocol] != 0, verdict
}
