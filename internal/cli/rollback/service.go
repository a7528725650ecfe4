// Package rollback takes a Service or a RolloutGroup back to what it ran before.
package rollback

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Latest is the Options.To that undoes a rollback: traffic follows the latest ready Revision again.
const Latest = "@latest"

// Options adjust a rollback.
type Options struct {
	// To names a Service's Revision. Empty means the previous ready one.
	To     string
	DryRun bool
}

// Change is one object's part in a rollback. Its JSON form is a public promise.
type Change struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	// To is a Revision, Latest, or a StatefulSet's ControllerRevision.
	To string `json:"to"`
	// Fields are those of a StatefulSet's template that change.
	Fields []string `json:"fields,omitempty"`
}

// Service sends all of a Service's traffic to one Revision. The template stays as it is.
func Service(ctx context.Context, client cluster.Client, service *v1.Service, options Options) (Change, error) {
	to := options.To
	if to != Latest {
		revisions, err := client.Revisions(ctx, service)
		if err != nil {
			return Change{}, err
		}
		if to == "" {
			to, err = previous(service, revisions)
		} else {
			err = checkChoice(service, revisions, to)
		}
		if err != nil {
			return Change{}, err
		}
	}
	patch, err := guardedPatch(service, "/spec/traffic", allTo(to, service.Spec.Traffic))
	if err == nil {
		_, err = client.Ebbtide.ServingV1().Services(service.Namespace).Patch(ctx, service.Name, types.JSONPatchType, patch, options.patchOptions())
	}
	if err != nil {
		return Change{}, fmt.Errorf("the Service was left as it is; if it has changed meanwhile, run this again: %w", err)
	}
	return Change{Kind: cluster.KindService, Name: service.Name, To: to}, nil
}

// previous returns the newest ready Revision before the newest that the spec asks traffic for. So a
// failed or half-done rollout goes back to where it began, and each further rollback one step more.
func previous(service *v1.Service, newestFirst []v1.Revision) (string, error) {
	if !conditions.Observed(service) {
		return "", fmt.Errorf("the latest change to %q is still being applied: try again, or choose a Revision with --to", service.Name)
	}
	from := slices.IndexFunc(newestFirst, func(revision v1.Revision) bool {
		return slices.ContainsFunc(service.Spec.Traffic, func(target v1.TrafficTarget) bool {
			followed := target.RevisionName == "" && revision.Name == service.Status.LatestCreatedRevisionName
			return ptr.Deref(target.Percent, 0) > 0 && (followed || target.RevisionName == revision.Name)
		})
	})
	for i := from + 1; i < len(newestFirst); i++ {
		if revision := &newestFirst[i]; isUsable(revision) {
			return revision.Name, nil
		}
	}
	return "", fmt.Errorf("there is no earlier ready Revision of %q to go back to: deploy a corrected template", service.Name)
}

func checkChoice(service *v1.Service, revisions []v1.Revision, name string) error {
	i := slices.IndexFunc(revisions, func(revision v1.Revision) bool { return revision.Name == name })
	switch {
	case i < 0:
		return fmt.Errorf("--to: %q is no Revision of %q; its ready ones are %v, and %s follows the newest", name, service.Name, Choices(revisions), Latest)
	case !isUsable(&revisions[i]):
		return fmt.Errorf("--to: Revision %q is not ready; the ready ones are %v", name, Choices(revisions))
	}
	return nil
}

// Choices names the Revisions that traffic can go back to.
func Choices(revisions []v1.Revision) []string {
	var names []string
	for i := range revisions {
		if isUsable(&revisions[i]) {
			names = append(names, revisions[i].Name)
		}
	}
	return names
}

func isUsable(revision *v1.Revision) bool {
	return revision.DeletionTimestamp == nil && conditions.Ready(revision).IsTrue()
}

// allTo keeps each tag, with no share, so that its URL goes on working.
func allTo(to string, traffic []v1.TrafficTarget) []v1.TrafficTarget {
	targets := []v1.TrafficTarget{{LatestRevision: new(to == Latest), Percent: new(int64(100))}}
	if to != Latest {
		targets[0].RevisionName = to
	}
	for _, target := range traffic {
		if target.Tag != "" {
			target.Percent = new(int64(0))
			targets = append(targets, target)
		}
	}
	return targets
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

func (o Options) patchOptions() metav1.PatchOptions {
	options := metav1.PatchOptions{FieldManager: cluster.FieldManager}
	if o.DryRun {
		options.DryRun = []string{metav1.DryRunAll}
	}
	return options
}
