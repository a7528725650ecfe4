// Package rollback takes a Service or a RolloutGroup back to what it ran before.
package rollback

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
)

// Latest is the Options.To that undoes a rollback: traffic follows the latest ready Revision again.
const Latest = "@latest"

// Options adjust a rollback.
type Options struct {
	// To names a Service's Revision. Empty means the previous ready one.
	To     string
	DryRun bool
}

func (o Options) patchOptions() metav1.PatchOptions {
	options := metav1.PatchOptions{FieldManager: cluster.FieldManager}
	if o.DryRun {
		options.DryRun = []string{metav1.DryRunAll}
	}
	return options
}

// Change is what a rollback does to one object. Its JSON form must stay compatible.
type Change struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	// To is a Revision, Latest, or a StatefulSet's ControllerRevision.
	To string `json:"to"`
	// Fields are those of a StatefulSet's template that change.
	Fields []string `json:"fields,omitempty"`
	// Warning says that To was rejected, and why.
	Warning string `json:"warning,omitempty"`
}

// guardedPatch sets one field, unless the spec has changed since obj was read. A resourceVersion would
// also fail on each status write, of which a rollout has many.
func guardedPatch(obj metav1.Object, path string, value any) ([]byte, error) {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	return json.Marshal([]operation{{"test", "/metadata/uid", obj.GetUID()}, {"test", "/metadata/generation", obj.GetGeneration()}, {"add", path, value}})
}

// patchFailed tells the user whether a failed patch may have been stored. That matters because repeating a stored
// rollback would go one step further back. Only a refusal proves that nothing was stored.
func (o Options) patchFailed(kind, name string, err error) error {
	var answer apierrors.APIStatus
	switch {
	case apierrors.IsInvalid(err): // The API server's answer to a guard that fails.
		return fmt.Errorf("%s %s was left as it is; if it has changed meanwhile, run this again: %w", kind, name, err)
	case o.DryRun, errors.As(err, &answer) && answer.Status().Code < http.StatusInternalServerError:
		return fmt.Errorf("%s %s was left as it is: %w", kind, name, err)
	}
	return fmt.Errorf("%s %s may have been changed, so look at it before you run this again: %w", kind, name, err)
}
