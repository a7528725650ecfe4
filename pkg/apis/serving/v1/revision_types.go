package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// +genclient
// +genreconciler
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=rev,categories=all;knative;serving
// +kubebuilder:metadata:labels="knative.dev/crd-install=true"
// +kubebuilder:printcolumn:name="Config Name",type=string,JSONPath=".metadata.labels['serving\\.knative\\.dev/configuration']"
// +kubebuilder:printcolumn:name="Generation",type=string,JSONPath=".metadata.labels['serving\\.knative\\.dev/configurationGeneration']"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Actual Replicas",type=integer,JSONPath=".status.actualReplicas"
// +kubebuilder:printcolumn:name="Desired Replicas",type=integer,JSONPath=".status.desiredReplicas"
// +kubebuilder:printcolumn:name="Rejected",type=string,JSONPath=".metadata.annotations['internal\\.ebbtide\\.dev/rejected']"

// Revision is one immutable version of a Configuration's template.
type Revision struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec RevisionSpec `json:"spec,omitempty"`
	// +optional
	Status RevisionStatus `json:"status,omitempty"`
}

// RevisionTemplateSpec is what a Revision is made from.
type RevisionTemplateSpec struct {
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec RevisionSpec `json:"spec,omitempty"`
}

// RevisionSpec describes the pods of a Revision and the requests they take.
type RevisionSpec struct {
	corev1.PodSpec `json:",inline"`

	// ContainerConcurrency is the most requests that one pod has open. 0 means no limit.
	// +optional
	ContainerConcurrency *int64 `json:"containerConcurrency,omitempty"`

	// TimeoutSeconds bounds a request from its arrival to the end of its response.
	// +optional
	TimeoutSeconds *int64 `json:"timeoutSeconds,omitempty"`

	// ResponseStartTimeoutSeconds bounds the wait for the response's headers. 0 means no limit.
	// +optional
	ResponseStartTimeoutSeconds *int64 `json:"responseStartTimeoutSeconds,omitempty"`

	// IdleTimeoutSeconds bounds the silence between two writes of a response. 0 means no limit.
	// +optional
	IdleTimeoutSeconds *int64 `json:"idleTimeoutSeconds,omitempty"`
}

// RevisionStatus is the observed state of a Revision.
type RevisionStatus struct {
	duckv1.Status `json:",inline"`

	// LogURL is where this Revision's logs can be read.
	// +optional
	LogURL string `json:"logUrl,omitempty"`

	// ContainerStatuses holds the image digest of each container, in the spec's order.
	// +optional
	ContainerStatuses []ContainerStatus `json:"containerStatuses,omitempty"`

	// InitContainerStatuses holds the image digest of each init container, in the spec's order.
	// +optional
	InitContainerStatuses []ContainerStatus `json:"initContainerStatuses,omitempty"`

	// ActualReplicas is the number of ready pods.
	// +optional
	ActualReplicas *int32 `json:"actualReplicas,omitempty"`

	// DesiredReplicas is the number of pods that the autoscaler wants.
	// +optional
	DesiredReplicas *int32 `json:"desiredReplicas,omitempty"`

	// FirstReadyTime is when the Revision first turned Ready.
	// +optional
	FirstReadyTime *metav1.Time `json:"firstReadyTime,omitempty"`

	// WaitingSince is when the present wait for pods began. The progress deadline runs from it.
	// +optional
	WaitingSince *metav1.Time `json:"waitingSince,omitempty"`

	// GaveUpAfter is the value of ebbtide.dev/give-up-after that ended the wait.
	// +optional
	GaveUpAfter *metav1.Duration `json:"gaveUpAfter,omitempty"`

	// Problem is what keeps the Revision from serving or, while it is Ready, from having all the pods it wants.
	// +optional
	Problem *RevisionProblem `json:"problem,omitempty"`
}

// RevisionProblem is the cause that a Revision's Ready condition reports.
type RevisionProblem struct {
	// Reason names the cause. It stays the same when the Ready condition's reason changes at a deadline.
	Reason string `json:"reason"`

	// Message describes the cause. The Ready condition's message adds what happens next.
	Message string `json:"message"`
}

// ContainerStatus records the image that a container runs.
type ContainerStatus struct {
	// +optional
	Name string `json:"name,omitempty"`

	// ImageDigest is empty for a registry whose tags are not resolved.
	// +optional
	ImageDigest string `json:"imageDigest,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// RevisionList is a list of Revisions.
type RevisionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Revision `json:"items"`
}
