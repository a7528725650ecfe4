package child

import (
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MetadataPatch returns a merge patch of labels and annotations, in which nil removes a key.
// It conflicts if obj has changed since it was read.
func MetadataPatch(obj metav1.Object, labels, annotations map[string]*string) []byte {
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion,omitempty"`
		Labels          map[string]*string `json:"labels,omitempty"`
		Annotations     map[string]*string `json:"annotations,omitempty"`
	}
	// Maps of strings always marshal.
	patch, _ := json.Marshal(map[string]metadata{"metadata": {obj.GetResourceVersion(), labels, annotations}})
	return patch
}

// IfUnchanged returns the options of a deletion that conflicts if obj has changed since it was read.
func IfUnchanged(obj metav1.Object) metav1.DeleteOptions {
	return metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: new(obj.GetUID()), ResourceVersion: new(obj.GetResourceVersion())}}
}
