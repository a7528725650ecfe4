// Package report is how controllers learn what gateways see: the messages, the stream that carries
// them, and the Ledger in which each controller replica adds them up.
package report

import (
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// Interval is how often a gateway reports when nothing urgent happens.
const Interval = time.Second

// Report is a gateway's state, or the part of it that has changed since its last Report. An entry
// with a zero value removes that entry. Fields are only ever added, so that adjacent releases
// understand each other.
type Report struct {
	// Full means that entries which are left out do not exist. A stream's first Report is full.
	Full bool `json:"full,omitempty"`

	// Routes holds the routing version served of each Route and DomainMapping. A Route counts as
	// served once the gateway also knows the ServerlessService of each of its targets.
	Routes map[types.UID]int64 `json:"routes,omitempty"`

	// Revisions is keyed by the Revision's UID.
	Revisions map[types.UID]Revision `json:"revisions,omitempty"`

	// Pods holds the pods that have requests open or carry a drain mark.
	Pods map[types.UID]Pod `json:"pods,omitempty"`
}

// Revision is what a gateway sees of one Revision. A request that one gateway forwards to another
// is counted by one of them.
type Revision struct {
	Load

	// Held is how many requests wait because the Revision has no pod in service.
	// A rise from zero is reported at once.
	Held int `json:"held,omitempty"`

	// Reached means that the gateway has found one of the present pods to answer.
	// A change is reported at once.
	Reached bool `json:"reached,omitempty"`
}

// Load is a Revision's traffic over the last Interval.
type Load struct {
	// Concurrency is the time-weighted mean of requests open, waiting ones included.
	Concurrency float64 `json:"concurrency,omitempty"`

	// Requests is how many arrived, a second.
	Requests float64 `json:"requests,omitempty"`

	// Responses is how many were answered, a second, and Errors how many of those with a 5xx.
	Responses float64 `json:"responses,omitempty"`
	Errors    float64 `json:"errors,omitempty"`
}

// Pod is what a gateway sees of one pod.
type Pod struct {
	// InFlight is how many requests the gateway has open on the pod.
	InFlight int `json:"inFlight,omitempty"`

	// Drained is the pod's drain mark, once the gateway has stopped picking the pod and has nothing
	// open on it. It is reported at once.
	Drained string `json:"drained,omitempty"`
}
