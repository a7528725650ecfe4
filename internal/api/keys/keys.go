// Package keys names the labels, annotations and objects that more than one package reads or writes.
package keys

// Labels that tie an object to those it was made for.
const (
	Service                 = "serving.knative.dev/service"
	ServiceUID              = "serving.knative.dev/serviceUID"
	Configuration           = "serving.knative.dev/configuration"
	ConfigurationGeneration = "serving.knative.dev/configurationGeneration"
	ConfigurationUID        = "serving.knative.dev/configurationUID"
	Revision                = "serving.knative.dev/revision"
	RevisionUID             = "serving.knative.dev/revisionUID"
	Route                   = "serving.knative.dev/route"
)

// RoutingState is the label that says whether a Route leads to a Revision.
const (
	RoutingState = "serving.knative.dev/routingState"

	RoutingStatePending = "pending"
	RoutingStateActive  = "active"
	RoutingStateReserve = "reserve"
)

// Visibility is the label that keeps a Route, or one of its hosts, inside the cluster.
const (
	Visibility = "networking.knative.dev/visibility"

	VisibilityClusterLocal = "cluster-local"
)

// Annotations that Ebbtide writes on Knative's kinds.
const (
	Creator              = "serving.knative.dev/creator"
	LastModifier         = "serving.knative.dev/lastModifier"
	Routes               = "serving.knative.dev/routes"
	RoutingStateModified = "serving.knative.dev/routingStateModified"

	// AwaitsRollout is on a Revision that may start no pod before its Route's rollout says so.
	AwaitsRollout = "internal.ebbtide.dev/awaits-rollout"
	// Rejected is on a Revision that a rollout fell back from, and says why. Unlike a status, it is in a backup.
	Rejected = "internal.ebbtide.dev/rejected"
	// LastLogs is on such a Revision too. Its first line is pod/container, and the rest are that container's last lines.
	LastLogs = "internal.ebbtide.dev/last-logs"
	// AcceptingQuota is on a PodAutoscaler whose maxPods is about to rise. Meanwhile its Route grants no
	// quota to another Revision.
	AcceptingQuota = "internal.ebbtide.dev/claims-room"
)

// Drain is the annotation that requests a pod's drain. Its value identifies the drain request. Gateways stop
// choosing the pod, and report that value once they have no request in flight on it.
const Drain = "internal.ebbtide.dev/drain"

// Replace is the annotation that asks the KPA to replace a healthy pod. Its value is the time of asking, in RFC 3339.
const Replace = "internal.ebbtide.dev/replace"

// FullCPU is on a pod whose CPU requests may be lowered for standby. It holds what they were: millicores by container, as JSON.
const FullCPU = "internal.ebbtide.dev/full-cpu"

// What `kubectl ebb migrate` puts on objects while it takes over from Knative.
const (
	// KnativeServes is the annotation that keeps a Route's core Service pointed at Knative's ingress.
	KnativeServes = "internal.ebbtide.dev/knative-serves"
	// Bridge is the label on a core Service that Knative's ingress sends to, and whose Endpoints must be the gateways.
	Bridge = "internal.ebbtide.dev/bridge"
	// RewriteTemplate is the annotation that asks for Ebbtide's pod template on a Deployment that Knative made.
	RewriteTemplate = "internal.ebbtide.dev/rewrite-template"
)

// InternalGateway is the Service, in the system namespace, of the gateways' in-cluster listener.
const InternalGateway = "gateway-internal"

// PublicGateway is the Service, in the system namespace, of the gateways' public listeners.
const PublicGateway = "gateway"

// The names by which Gateway API knows Ebbtide.
const (
	// SharedGateway names the GatewayClass that Ebbtide makes, and the Gateway in the system namespace.
	SharedGateway     = "ebbtide"
	GatewayController = "ebbtide.dev/gateway"
	// HTTPRouteReady is the condition that says that all of an HTTPRoute answers, at every gateway.
	HTTPRouteReady = "ebbtide.dev/Ready"
)

// GatewayPods selects the gateways' pods, in the system namespace.
const GatewayPods = "app=gateway"

// Wildcard is the annotation by which a ClusterDomainClaim also gives its namespace the wildcard under its name.
const Wildcard = "ebbtide.dev/wildcard"

// MadeForHTTPRoute is the label on a ClusterDomainClaim that goes when no HTTPRoute needs it.
const MadeForHTTPRoute = "internal.ebbtide.dev/made-for-httproute"

// Gateway is the annotation on a copy of a TLS Secret that names its Gateway, as namespace/name.
const Gateway = "internal.ebbtide.dev/gateway"

// DomainMapping is the annotation on a copy of a TLS Secret that names its DomainMapping, as namespace/name.
const DomainMapping = "internal.ebbtide.dev/domain-mapping"

// Class is the annotation that says which autoscaler scales a Revision.
const (
	Class = "autoscaling.knative.dev/class"

	ClassKPA = "kpa.autoscaling.knative.dev"
	ClassHPA = "hpa.autoscaling.knative.dev"
)
