// Package report is how controllers learn what gateways see: the messages, the stream that carries
// them, and the Aggregator in which each controller replica adds them up.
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

	// Self is present in a full Report, and when it has changed.
	Self Self `json:"self,omitzero"`

	// Routes holds the routing version served of each Route and DomainMapping. A Route counts as
	// served once the gateway also knows the ServerlessService of each of its targets.
	Routes map[types.UID]int64 `json:"routes,omitempty"`

	// Revisions is keyed by the Revision's UID.
	Revisions map[types.UID]Revision `json:"revisions,omitempty"`

	// Pods holds the pods that are in use or carry a drain mark.
	Pods map[types.UID]Pod `json:"pods,omitempty"`
}

// Self is what a gateway says about itself.
type Self struct {
	// ID is new with each start of the process.
	ID string `json:"id"`

	Phase Phase `json:"phase"`

	// ForwardPort is where the gateway takes requests from other gateways.
	ForwardPort int `json:"forwardPort"`

	// Address is where the Report was read from. The reader fills it in.
	Address string `json:"-"`
}

// Phase is a stage in a gateway's life.
type Phase string

// The phases, in order.
const (
	PhaseStarting Phase = "Starting"
	PhaseServing  Phase = "Serving"
	PhaseLeaving  Phase = "Leaving"
	// PhaseLeft is a gateway's last word: it has nothing open and will send no pod anything more.
	PhaseLeft Phase = "Left"
)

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

	// Yielded is set by a former owner of the Revision's slots. It is the latest epoch of which it
	// knows that it is not the owner: from then on, what it has in flight on the pods only falls.
	Yielded int64 `json:"yielded,omitempty"`

	// Released means that the former owner has nothing left in flight.
	Released bool `json:"released,omitempty"`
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

	// Used is reported by the owner of a limited pod before it sends the pod a request, and stays
	// until the pod has been idle for a while. It says which pods may have work if the owner crashes.
	Used bool `json:"used,omitempty"`

	// Drained is the pod's drain mark, once the gateway has stopped picking the pod and has nothing
	// open on it. It is reported at once.
	Drained string `json:"drained,omitempty"`
}
