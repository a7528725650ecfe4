package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// +genclient
// +genreconciler
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=rt,categories=all;knative;serving
// +kubebuilder:metadata:labels="knative.dev/crd-install=true";"duck.knative.dev/addressable=true"
// +kubebuilder:printcolumn:name="URL",type=string,JSONPath=".status.url"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"

// Route gives Revisions a URL and splits its traffic among them.
type Route struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec RouteSpec `json:"spec,omitempty"`
	// +optional
	Status RouteStatus `json:"status,omitempty"`
}

// RouteSpec says where traffic should go.
type RouteSpec struct {
	// Traffic lists the targets. Their percents add up to 100.
	// +optional
	Traffic []TrafficTarget `json:"traffic,omitempty"`
}

// TrafficTarget is one share of a Route's traffic.
type TrafficTarget struct {
	// Tag gives this target a host of its own.
	// +optional
	Tag string `json:"tag,omitempty"`

	// RevisionName pins the target to one Revision.
	// +optional
	RevisionName string `json:"revisionName,omitempty"`

	// ConfigurationName makes the target follow that Configuration's latest ready Revision.
	// +optional
	ConfigurationName string `json:"configurationName,omitempty"`

	// LatestRevision is true when the target is not pinned.
	// +optional
	LatestRevision *bool `json:"latestRevision,omitempty"`

	// Percent is the target's share of the requests to the Route's main host.
	// +optional
	Percent *int64 `json:"percent,omitempty"`

	// URL is the tag's address. It appears in status only.
	// +optional
	URL *apis.URL `json:"url,omitempty"`
}

// RouteStatusFields is the part of a Route's status that a Service repeats.
type RouteStatusFields struct {
	// URL is the main address.
	// +optional
	URL *apis.URL `json:"url,omitempty"`

	// Address is the address inside the cluster.
	// +optional
	Address *duckv1.Addressable `json:"address,omitempty"`

	// Traffic is where requests go now. During a rollout one target of the spec has an entry for
	// each Revision involved, and its tag's host splits requests in the ratio of their percents.
	// +optional
	Traffic []TrafficTarget `json:"traffic,omitempty"`
}

// RouteStatus is the observed state of a Route.
type RouteStatus struct {
	duckv1.Status     `json:",inline"`
	RouteStatusFields `json:",inline"`

	// Routing, with Traffic, is what gateways serve. It is absent until the targets are first ready.
	// +optional
	Routing *Routing `json:"routing,omitempty"`

	// Rollouts has an entry for each Configuration that the Route follows.
	// +optional
	Rollouts []Rollout `json:"rollouts,omitempty"`

	// Rejections lists the Revisions that were rolled back and not tried again. It outlasts their rollouts.
	// +optional
	Rejections []Rejection `json:"rejections,omitempty"`

	// FailedRevision names the Revision that makes AllTrafficAssigned False, if a single one does.
	// +optional
	FailedRevision string `json:"failedRevision,omitempty"`
}

// Rejection records that a rollout fell back from a Revision.
type Rejection struct {
	RevisionName string `json:"revisionName"`

	// Stable is the Revision that got the traffic back.
	// +optional
	Stable string `json:"stable,omitempty"`

	// Message says why.
	// +optional
	Message string `json:"message,omitempty"`

	// Attempt identifies the rollout annotations of that time. The newest Revision is tried again when they change.
	// +optional
	Attempt string `json:"attempt,omitempty"`
}

// Routing tells gateways which requests belong to a Route.
type Routing struct {
	// Version rises with each change to Routing or to Traffic. Gateways report the one they serve.
	Version int64 `json:"version"`

	// +optional
	Hosts []Host `json:"hosts,omitempty"`

	// Policy is present if not everyone may call the Route at any rate.
	// +optional
	Policy *RoutingPolicy `json:"policy,omitempty"`

	// Revisions holds the UID of each Revision in Traffic, as a name can be used again.
	// +optional
	Revisions map[string]types.UID `json:"revisions,omitempty"`

	// TagHeader lets the Knative-Serving-Tag header choose a tag on the main host.
	// +optional
	TagHeader bool `json:"tagHeader,omitempty"`

	// RedirectToHTTPS answers plain HTTP on the public listener with a redirect.
	// +optional
	RedirectToHTTPS bool `json:"redirectToHTTPS,omitempty"`
}

// RoutingPolicy is what gateways need, beside a Route's annotations, to enforce its policy.
type RoutingPolicy struct {
	// Hosts takes the place of Routing's own, so that a gateway which knows no policies serves none of them.
	Hosts []Host `json:"hosts"`

	// Digest changes with the annotations, and so raises Version.
	// +optional
	Digest string `json:"digest,omitempty"`

	// DefaultAllowFrom is the admin's setting for cluster-local hosts.
	// +optional
	DefaultAllowFrom string `json:"defaultAllowFrom,omitempty"`

	// AuthService and AuthAddress are set if auth-url names a plain core Service: its name, and where it is dialled.
	// +optional
	AuthService string `json:"authService,omitempty"`
	// +optional
	AuthAddress string `json:"authAddress,omitempty"`
}

// Host is a claim on one host name.
type Host struct {
	// Name is in lower case, with no port and no trailing dot.
	Name string `json:"name"`

	// Tag is empty for a main host.
	// +optional
	Tag string `json:"tag,omitempty"`

	// Public hosts are served by both listeners, the others by the internal one alone.
	// +optional
	Public bool `json:"public,omitempty"`

	// AwaitsCertificate holds back the redirect to HTTPS on this host, until every gateway has its certificate.
	// +optional
	AwaitsCertificate bool `json:"awaitsCertificate,omitempty"`

	// Since is when the claim was made. Of two claims on one name the older holds.
	Since metav1.MicroTime `json:"since"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// RouteList is a list of Routes.
type RouteList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Route `json:"items"`
}
