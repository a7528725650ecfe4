package rollback

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/serving/health"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Service sends all of a Service's traffic to one Revision. The template stays as it is.
func Service(ctx context.Context, client cluster.Client, service *v1.Service, options Options) (Change, error) {
	to, warning := options.To, ""
	if to != Latest {
		revisions, err := client.Revisions(ctx, service)
		if err != nil {
			return Change{}, err
		}
		if to == "" {
			to, err = previous(service, revisions)
		} else {
			warning, err = checkChoice(service, revisions, to)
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
		return Change{}, options.patchFailed(cluster.KindService, service.Name, err)
	}
	return Change{Kind: cluster.KindService, Name: service.Name, To: to, Warning: warning}, nil
}

// previous finds the newest Revision that the spec gives traffic to, and chooses among the Choices older than
// that. It prefers the one with the most traffic, and then the newest. So a canary, or a failed or unfinished
// rollout, returns to the Revision that it started from. Each further rollback goes one more step back.
func previous(service *v1.Service, newestFirst []v1.Revision) (string, error) {
	if !conditions.Observed(service) {
		return "", fmt.Errorf("the latest change to %q is still being applied: try again, or choose a Revision with --to", service.Name)
	}
	latest := service.Status.LatestCreatedRevisionName
	from := slices.IndexFunc(newestFirst, func(revision v1.Revision) bool {
		return slices.ContainsFunc(service.Spec.Traffic, func(target v1.TrafficTarget) bool {
			return ptr.Deref(target.Percent, 0) > 0 && cmp.Or(target.RevisionName, latest) == revision.Name
		})
	})
	// If the latest Revision is ready but the Configuration is not, the newest template has no Revision yet. Counting
	// back from the latest Revision would go one step too far.
	if from >= 0 && newestFirst[from].Name == latest && isUsable(&newestFirst[from]) &&
		!conditions.Get(service, v1.ServiceConditionConfigurationsReady).IsTrue() {
		return "", fmt.Errorf("the latest template of %q has no Revision yet: try again, or choose a Revision with --to", service.Name)
	}
	earlier := Choices(newestFirst[from+1:])
	if len(earlier) == 0 {
		return "", fmt.Errorf("there is no earlier ready Revision of %q that was not rejected: deploy a corrected template, or choose a Revision with --to", service.Name)
	}
	return slices.MaxFunc(earlier, func(a, b string) int {
		return cmp.Compare(cluster.TrafficOf(service, a), cluster.TrafficOf(service, b))
	}), nil
}

func checkChoice(service *v1.Service, revisions []v1.Revision, name string) (warning string, _ error) {
	i := slices.IndexFunc(revisions, func(revision v1.Revision) bool { return revision.Name == name })
	switch {
	case i < 0:
		return "", fmt.Errorf("--to: %q is no Revision of %q; its ready ones are %v, and %s follows the newest", name, service.Name, Choices(revisions), Latest)
	case !isUsable(&revisions[i]) && !isUntried(service, &revisions[i]):
		return "", fmt.Errorf("--to: Revision %q is not ready; the ready ones are %v", name, Choices(revisions))
	}
	return cluster.ExplainRejection(&revisions[i]), nil
}

// isUntried reports whether an old Revision is not ready only because it has had no pod, as after a restore
// from a backup. A pin starts it, and the traffic moves once it is ready.
func isUntried(service *v1.Service, revision *v1.Revision) bool {
	ready := conditions.Ready(revision)
	return revision.DeletionTimestamp == nil && revision.Name != service.Status.LatestCreatedRevisionName && !ready.IsFalse() &&
		(ready.Reason == health.ReasonSuperseded || ready.Reason == health.ReasonAwaitingRollout)
}

// Choices names the Revisions that traffic can go back to: those that are ready and were not rejected.
func Choices(revisions []v1.Revision) []string {
	var names []string
	for i := range revisions {
		if isUsable(&revisions[i]) && revisions[i].Annotations[keys.Rejected] == "" {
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
