// +groupName=activity.ebbtide.dev
// +versionName=v1alpha1

// Package activity is how a tenant learns what gateways have lately seen of its Routes.
//
// The tenant creates an ActivityReview as a dry run. So the API server authorizes it for that namespace, and nothing is
// stored. The controller's webhook asks every gateway, and puts their answers in the status.
package activity

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kind is the ActivityReview's.
const Kind = "ActivityReview"

// Resource is that of ActivityReviews.
var Resource = schema.GroupVersionResource{Group: "activity.ebbtide.dev", Version: "v1alpha1", Resource: "activityreviews"}

// Path is where a gateway takes a Query, on its listener for gateways. It answers with a Status.
const Path = "/activity"

// PeriodSeconds is the time that a Summary covers.
const PeriodSeconds = 5

// MaxRequests is the most requests in a Status.
const MaxRequests = 1000

// ActivityReview asks the gateways about the Routes of its namespace. It can be created only as a dry run.
type ActivityReview struct { //nolint:revive // A CRD takes its kind from this name.
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec Spec `json:"spec"`
	// +optional
	Status Status `json:"status"`
}

// Spec is the question.
type Spec struct {
	// Route asks for the recent requests of one Route, or of the Service of that name. With none, all Routes are summarized.
	// +optional
	Route string `json:"route,omitempty"`

	// After leaves out the requests that an earlier review has returned. It is that one's cursor.
	// +optional
	After map[string]int64 `json:"after,omitempty"`
}

// Query is a Spec as a gateway gets it.
type Query struct {
	Namespace string `json:"namespace"`
	Spec      `json:",inline"`
}

// Status is the answer. Fields are only ever added, so that adjacent releases understand each other.
type Status struct {
	// Summaries has the Routes that had a request in the last period, or hold one now, by name.
	// +optional
	Summaries []Summary `json:"summaries,omitempty"`

	// Requests are in the order in which they ended.
	// +optional
	Requests []Request `json:"requests,omitempty"`
	// Skipped counts the requests since the cursor that are not in Requests, because later ones have pushed them out.
	// +optional
	Skipped int64 `json:"skipped,omitempty"`
	// Cursor has an entry for each gateway.
	// +optional
	Cursor map[string]int64 `json:"cursor,omitempty"`

	// SilentGateways counts those that did not answer, so their requests are missing.
	// +optional
	SilentGateways int32 `json:"silentGateways,omitempty"`
}

// Summary is a Route's traffic in the last whole period of 5 s.
type Summary struct {
	Route string `json:"route"`

	// Requests counts those that ended, and Errors those with a 5xx or a gRPC status that stands for one.
	Requests int64 `json:"requests"`
	Errors   int64 `json:"errors"`

	// Held is how many requests wait now, for a first pod or for room on one.
	Held int64 `json:"held"`

	// MedianMicros and P99Micros are of the requests' whole time, and up to 19% too high.
	// +optional
	MedianMicros int64 `json:"medianMicros,omitempty"`
	// +optional
	P99Micros int64 `json:"p99Micros,omitempty"`

	// Latencies is what a gateway gives in their place.
	// +optional
	Latencies []int64 `json:"latencies,omitempty"`
}

// Request is one that has ended. It has no header, query or address.
type Request struct {
	Ended  metav1.MicroTime `json:"ended"`
	Method string           `json:"method"`
	// Path is cut at about 90 bytes, and at a semicolon.
	Path string `json:"path"`

	// Status is that which a gRPC status counts as, or 499 if the client left first.
	Status int32 `json:"status"`
	// Reason is the gateway's, if it answered itself or the answer broke off.
	// +optional
	Reason string `json:"reason,omitempty"`

	// +optional
	Revision string `json:"revision,omitempty"`
	// +optional
	Pod string `json:"pod,omitempty"`

	// HeldMicros is the wait for a pod, or for room on one. AppMicros is from then to the end of the pod's answer.
	HeldMicros int64 `json:"heldMicros"`
	AppMicros  int64 `json:"appMicros"`
}
