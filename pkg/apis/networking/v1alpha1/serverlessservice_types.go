package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// +genclient
// +genreconciler
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=sks,categories=knative-internal;networking
// +kubebuilder:metadata:labels="knative.dev/crd-install=true"
// +kubebuilder:printcolumn:name="Mode",type=string,JSONPath=".spec.mode"
// +kubebuilder:printcolumn:name="Activators",type=integer,JSONPath=".spec.numActivators"
// +kubebuilder:printcolumn:name="ServiceName",type=string,JSONPath=".status.serviceName"
// +kubebuilder:printcolumn:name="PrivateServiceName",type=string,JSONPath=".status.privateServiceName"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"

// ServerlessService is all that gateways need to know of the Revision of the same name.
// Its pods are those in its namespace that share its serving.knative.dev/revisionUID label.
type ServerlessService struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec ServerlessServiceSpec `json:"spec,omitempty"`
	// +optional
	Status ServerlessServiceStatus `json:"status,omitempty"`
}

// ProtocolType is what gateways speak to a pod.
type ProtocolType string

// The known protocols.
const (
	ProtocolHTTP1 ProtocolType = "http1"
	ProtocolH2C   ProtocolType = "h2c"
)

// ServerlessServiceSpec says how to reach a Revision's pods and what they may be sent.
type ServerlessServiceSpec struct {
	// ObjectRef is the Deployment, in the same namespace.
	ObjectRef corev1.ObjectReference `json:"objectRef"`

	// +optional
	ProtocolType ProtocolType `json:"protocolType,omitempty"`

	// Port is where the pods take requests.
	// +optional
	Port int32 `json:"port,omitempty"`

	// ContainerConcurrency is the most requests that one pod has open. 0 means no limit.
	// +optional
	ContainerConcurrency int64 `json:"containerConcurrency,omitempty"`

	// TimeoutSeconds bounds a request from its arrival to the end of its response.
	// +optional
	TimeoutSeconds int64 `json:"timeoutSeconds,omitempty"`

	// ResponseStartTimeoutSeconds bounds the wait for the response's headers. 0 means no limit.
	// +optional
	ResponseStartTimeoutSeconds int64 `json:"responseStartTimeoutSeconds,omitempty"`

	// IdleTimeoutSeconds bounds the silence between two writes of a response. 0 means no limit.
	// +optional
	IdleTimeoutSeconds int64 `json:"idleTimeoutSeconds,omitempty"`

	// FullDuplex lets an HTTP/1 app answer while it still reads the request.
	// +optional
	FullDuplex bool `json:"fullDuplex,omitempty"`

	// Probe is the readiness probe, with a numeric port, that gateways run on a new pod so as to use
	// it before the kubelet reports. It is absent where only the kubelet can judge the pod.
	// +optional
	Probe *corev1.Probe `json:"probe,omitempty"`
}

// ServerlessServiceStatus is the observed state of a ServerlessService.
type ServerlessServiceStatus struct {
	duckv1.Status `json:",inline"`

	// ServiceName equals PrivateServiceName: a Revision has one core Service.
	// +optional
	ServiceName string `json:"serviceName,omitempty"`

	// PrivateServiceName is the headless Service that lists the pods.
	// +optional
	PrivateServiceName string `json:"privateServiceName,omitempty"`

	// Slots says which gateway may send requests to the pods. It is present where
	// containerConcurrency is limited, from when there is a first pod.
	// +optional
	Slots *Slots `json:"slots,omitempty"`
}

// Slots gives one gateway the right to fill a limited Revision's pods. The others forward to it.
type Slots struct {
	// Epoch rises with each change of Owner.
	Epoch int64 `json:"epoch"`

	// Owner is absent while there is no pod to fill or no gateway to do it.
	// +optional
	Owner *Gateway `json:"owner,omitempty"`

	// Former lists earlier owners that may still have requests open. The owner fills only the slots
	// that they have given up.
	// +optional
	Former []FormerOwner `json:"former,omitempty"`

	// Retired lists the UIDs of pods that may still be working for a gateway that was lost.
	// They get no more requests, and are replaced.
	// +optional
	Retired []types.UID `json:"retired,omitempty"`
}

// Gateway identifies one run of a gateway process.
type Gateway struct {
	// Name is the name of its pod.
	Name string `json:"name"`

	// ID is new with each start of the process.
	ID string `json:"id"`

	// ReportAddress is the host and port where its reports are read.
	ReportAddress string `json:"reportAddress"`

	// ForwardAddress is the host and port where it takes requests from other gateways.
	ForwardAddress string `json:"forwardAddress"`
}

// FormerOwner is a gateway that has to give up its slots.
type FormerOwner struct {
	Gateway `json:",inline"`

	// Until is when it stopped being the owner.
	Until metav1.Time `json:"until"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ServerlessServiceList is a list of ServerlessServices.
type ServerlessServiceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ServerlessService `json:"items"`
}
