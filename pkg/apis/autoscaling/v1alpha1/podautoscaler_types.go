package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// +genclient
// +genreconciler:class=autoscaling.knative.dev/class
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=kpa;pa,categories=knative-internal;autoscaling
// +kubebuilder:metadata:labels="knative.dev/crd-install=true"
// +kubebuilder:printcolumn:name="DesiredScale",type=integer,JSONPath=".status.desiredScale"
// +kubebuilder:printcolumn:name="ActualScale",type=integer,JSONPath=".status.actualScale"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"

// PodAutoscaler decides how many pods a Revision runs. Its annotations hold the user's settings.
type PodAutoscaler struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec PodAutoscalerSpec `json:"spec,omitempty"`
	// +optional
	Status PodAutoscalerStatus `json:"status,omitempty"`
}

// ReachabilityType says whether a Route leads to a Revision. Empty means not known yet.
type ReachabilityType string

// The known reachabilities.
const (
	ReachabilityReachable   ReachabilityType = "Reachable"
	ReachabilityUnreachable ReachabilityType = "Unreachable"
)

// PodAutoscalerSpec says what to scale, and within which limits.
type PodAutoscalerSpec struct {
	// ContainerConcurrency is the most requests that one pod has open. 0 means no limit.
	// +optional
	ContainerConcurrency int64 `json:"containerConcurrency,omitempty"`

	// ScaleTargetRef is the Deployment, in the same namespace.
	ScaleTargetRef corev1.ObjectReference `json:"scaleTargetRef"`

	// Reachability is Unreachable once no Route leads here; min-scale then no longer holds.
	// +optional
	Reachability ReachabilityType `json:"reachability,omitempty"`

	// +optional
	ProtocolType networkingv1alpha1.ProtocolType `json:"protocolType,omitempty"`

	// MinPods is a lower bound besides min-scale, from a rollout or from the Service's own floor.
	// +optional
	MinPods int32 `json:"minPods,omitempty"`

	// MaxPods is the pod quota, from a rollout or a failure. It overrides every lower bound.
	// +optional
	MaxPods *int32 `json:"maxPods,omitempty"`

	// NoSurge means that a pod's replacement may start only once the pod is removed. It is set under Recreate.
	// +optional
	NoSurge bool `json:"noSurge,omitempty"`
}

// PodAutoscalerStatus is the observed state of a PodAutoscaler.
type PodAutoscalerStatus struct {
	duckv1.Status `json:",inline"`

	// ServiceName is the core Service that lists the pods.
	// +optional
	ServiceName string `json:"serviceName,omitempty"`

	// MetricsServiceName is the core Service through which a scraper finds the pods.
	// +optional
	MetricsServiceName string `json:"metricsServiceName,omitempty"`

	// DesiredScale is the number of pods wanted.
	// +optional
	DesiredScale *int32 `json:"desiredScale,omitempty"`

	// ActualScale is the number of ready pods.
	// +optional
	ActualScale *int32 `json:"actualScale,omitempty"`

	// UnhealthyPods lists the pods that gateways have ejected, and those on a lost node.
	// +optional
	UnhealthyPods []UnhealthyPod `json:"unhealthyPods,omitempty"`

	// Replacements counts the replacements of unhealthy pods that were begun.
	// +optional
	Replacements int32 `json:"replacements,omitempty"`

	// LastReplacementTime is when the latest of them began. It limits their rate.
	// +optional
	LastReplacementTime *metav1.Time `json:"lastReplacementTime,omitempty"`
}

// PodFault is why a pod is unhealthy.
type PodFault string

// The known faults. Gateways report all but the last.
const (
	PodFaultErrors      PodFault = "Errors"
	PodFaultHanging     PodFault = "Hanging"
	PodFaultUnreachable PodFault = "Unreachable"
	PodFaultNodeLost    PodFault = "NodeLost"
)

// UnhealthyPod is a pod that its ReplicaSet counts, but that cannot serve.
type UnhealthyPod struct {
	Name string `json:"name"`

	// +optional
	Node string `json:"node,omitempty"`

	// Reason is Errors, Hanging, Unreachable or NodeLost.
	Reason PodFault `json:"reason"`

	// Since is when the pod was first found unhealthy.
	Since metav1.Time `json:"since"`

	// ReplacingSince is when its replacement began, if it has.
	// +optional
	ReplacingSince *metav1.Time `json:"replacingSince,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// PodAutoscalerList is a list of PodAutoscalers.
type PodAutoscalerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []PodAutoscaler `json:"items"`
}
