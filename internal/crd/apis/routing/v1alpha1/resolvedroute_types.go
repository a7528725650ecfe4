package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ResolvedRoute is an HTTPRoute of the same name, with its hosts granted and its references looked up.
// Gateways report its generation as the version that they serve.
type ResolvedRoute struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ResolvedRouteSpec `json:"spec"`
}

// ResolvedRouteSpec says which requests belong to an HTTPRoute, and what becomes of them.
type ResolvedRouteSpec struct {
	// Created is when the HTTPRoute was. Of two matches that are otherwise equal the older holds.
	Created metav1.Time `json:"created"`

	Hosts []Host `json:"hosts"`

	// +optional
	Rules []Rule `json:"rules,omitempty"`
}

// Host is a claim on a host name.
type Host struct {
	// Name may start with "*." for any subdomain, or be "*" for any host.
	Name string `json:"name"`

	// HTTP and HTTPS are the listeners that the route is attached to.
	// +optional
	HTTP bool `json:"http,omitempty"`
	// +optional
	HTTPS bool `json:"https,omitempty"`

	// Delegated means that a Gateway other than the shared one gave the host, and no ClusterDomainClaim.
	// +optional
	Delegated bool `json:"delegated,omitempty"`

	// RedirectToHTTPS answers plain HTTP on the public listener with a redirect.
	// +optional
	RedirectToHTTPS bool `json:"redirectToHTTPS,omitempty"`

	// Since is when the claim was made.
	Since metav1.MicroTime `json:"since"`
}

// Rule is one of an HTTPRoute's rules. With neither a redirect nor a backend, its requests fail.
type Rule struct {
	Matches []Match `json:"matches"`

	// +optional
	Redirect *Redirect `json:"redirect,omitempty"`
	// +optional
	Rewrite *Rewrite `json:"rewrite,omitempty"`

	HeaderEdits `json:",inline"`

	// +optional
	Backends []Backend `json:"backends,omitempty"`

	// Timeout bounds a request. With 0, only a Revision's own timeouts do.
	// +optional
	Timeout *metav1.Duration `json:"timeout,omitempty"`
}

// Match is met by a request that meets all of its parts.
type Match struct {
	Path string `json:"path"`

	// Exact means that Path is the whole path, and not its first segments.
	// +optional
	Exact bool `json:"exact,omitempty"`

	// +optional
	Method string `json:"method,omitempty"`
	// +optional
	Headers []Pair `json:"headers,omitempty"`
	// +optional
	Query []Pair `json:"query,omitempty"`
}

// Pair is a header, with its name in canonical form, or a query parameter.
type Pair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Rewrite replaces parts of a URL.
type Rewrite struct {
	// +optional
	Host string `json:"host,omitempty"`

	// Path replaces the whole path, and Prefix the part that was matched.
	// +optional
	Path *string `json:"path,omitempty"`
	// +optional
	Prefix *string `json:"prefix,omitempty"`
}

// Redirect sends the client to its own URL, with the given parts replaced.
type Redirect struct {
	Rewrite `json:",inline"`

	// +optional
	Scheme string `json:"scheme,omitempty"`
	// +optional
	Port int32 `json:"port,omitempty"`

	Status int32 `json:"status"`
}

// HeaderEdits change a request and its response.
type HeaderEdits struct {
	// +optional
	Request *HeaderEdit `json:"request,omitempty"`
	// +optional
	Response *HeaderEdit `json:"response,omitempty"`
}

// HeaderEdit changes headers, whose names are in canonical form.
type HeaderEdit struct {
	// +optional
	Set []Pair `json:"set,omitempty"`
	// +optional
	Add []Pair `json:"add,omitempty"`
	// +optional
	Remove []string `json:"remove,omitempty"`
}

// Backend is one share of a rule's requests.
type Backend struct {
	Weight int32 `json:"weight"`

	// Invalid means that the reference leads nowhere, or may not be followed. Its share of the requests fails.
	// +optional
	Invalid bool `json:"invalid,omitempty"`

	// Host is the cluster-local host of a Route, or of one of its tags.
	// +optional
	Host string `json:"host,omitempty"`

	// Addresses are those of a plain core Service, each with its port.
	// +optional
	Addresses []string `json:"addresses,omitempty"`
	// H2C means that they speak HTTP/2 with no TLS.
	// +optional
	H2C bool `json:"h2c,omitempty"`

	HeaderEdits `json:",inline"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ResolvedRouteList is a list of ResolvedRoutes.
type ResolvedRouteList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ResolvedRoute `json:"items"`
}
