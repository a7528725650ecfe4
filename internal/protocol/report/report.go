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

	// Routes holds the version served of each Route, DomainMapping and ResolvedRoute, and of each Secret of
	// package certsecret. A Route counts as served once the gateway also knows the ServerlessService of each
	// of its targets, and can enforce its policy.
	Routes map[types.UID]int64 `json:"routes,omitempty"`

	// Revisions is keyed by the Revision's UID.
	Revisions map[types.UID]Revision `json:"revisions,omitempty"`

	// Pods holds the pods that are in use or were lately, are drained, or seem unhealthy.
	Pods map[types.UID]Pod `json:"pods,omitempty"`
}

// Self is what a gateway says about itself.
type Self struct {
	// ID is new with each start of the process.
	ID string `json:"id"`

	Phase Phase `json:"phase"`

	// ForwardPort is where the gateway takes requests from other gateways, and queries for recent requests.
	ForwardPort int `json:"forwardPort"`

	// Policies means that the gateway's release enforces policies. One that does not serves no Route that has one.
	Policies bool `json:"policies,omitempty"`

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
	// PhaseLeft is in a gateway's last Report. It has no request open, and will send no more to any pod.
	PhaseLeft Phase = "Left"
)

// Revision is what a gateway sees of one Revision. A request that one gateway forwards to another
// is counted by one of them.
type Revision struct {
	Load

	// Held is how many requests wait because the Revision has no pod in service.
	// A rise from zero is reported at once.
	Held int `json:"held,omitempty"`

	// Awaited is how many requests on the Revision's pods a rollout should let end before it holds new ones.
	// That is all of them, until the gateway sees that the Revision is leaving. From then on it is those that
	// were open at that moment, less the streams whose grace period is over.
	Awaited int `json:"awaited,omitempty"`

	// Reached means that the gateway has found one of the present pods to answer.
	// A change is reported at once.
	Reached bool `json:"reached,omitempty"`

	// Yielded is set by a former owner of the Revision's slots. It is the latest epoch that the gateway has
	// seen in which it is not the owner. It sends no new requests, so its InFlight counts can only fall.
	Yielded int64 `json:"yielded,omitempty"`

	// Released means that the former owner has nothing left in flight.
	Released bool `json:"released,omitempty"`
}

// Load is a Revision's traffic over the last Interval.
type Load struct {
	// Concurrency is the time-weighted mean of requests open, waiting ones included.
	Concurrency float64 `json:"concurrency,omitempty"`

	// Requests is how many arrived per second.
	Requests float64 `json:"requests,omitempty"`

	// Responses is how many were answered per second, and Errors how many of those with a 5xx, or with a
	// gRPC status that stands for one.
	Responses float64 `json:"responses,omitempty"`
	Errors    float64 `json:"errors,omitempty"`
}

// Pod is what a gateway sees of one pod.
type Pod struct {
	// InFlight is how many requests the gateway has open on the pod.
	InFlight int `json:"inFlight,omitempty"`

	// Used is for pods with a concurrency limit. The slot owner reports it before it sends the pod a request,
	// and clears it once the pod has been idle for a while. If the owner crashes, it tells the controller
	// which pods may still be working.
	Used bool `json:"used,omitempty"`

	// Drained repeats the value of the pod's drain request, once the gateway has stopped choosing the pod and
	// has no request open on it. It is reported at once.
	Drained string `json:"drained,omitempty"`

	// Ejected is why the gateway has taken the pod out of service. It stays set through trial requests,
	// until the pod has recovered. A change is reported at once.
	Ejected Ejection `json:"ejected,omitempty"`

	// Suspected means that the pod seems to fail or hang, but the gateway is not yet sure enough to eject
	// it. That is a reason to remove it first in a scale-down, and none to replace it.
	Suspected bool `json:"suspected,omitempty"`

	// Succeeding means that the pod has answered this gateway without failure in the last 10 s or so.
	Succeeding bool `json:"succeeding,omitempty"`
}

// Ejection is why a gateway has taken a pod out of service. It is empty if the gateway has not.
type Ejection string

// The reasons for an ejection.
const (
	// EjectedErrors means that the pod fails requests, while its peers do not.
	EjectedErrors Ejection = "Errors"
	// EjectedHanging means that the pod leaves requests unanswered, while its peers answer.
	EjectedHanging Ejection = "Hanging"
	// EjectedUnreachable means that the gateway had reached the pod, and can no longer connect to it.
	EjectedUnreachable Ejection = "Unreachable"
)
