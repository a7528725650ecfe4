package gc

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

type observed struct {
	configuration *v1.Configuration
	revisions     []*v1.Revision
	// named holds the Revisions that a Route or the Service mentions.
	named sets.Set[string]
}

// notePins adds the Revisions that the Service names. Just after a rollback, the Route does not name them yet.
func (o observed) notePins(service *v1.Service) {
	o.named.Insert(service.Spec.Template.Name)
	for _, target := range service.Spec.Traffic {
		o.named.Insert(target.RevisionName)
	}
}

func (o observed) isCandidate(revision *v1.Revision) bool {
	return revision.Labels[keys.RoutingState] == keys.RoutingStateReserve &&
		revision.DeletionTimestamp == nil &&
		metav1.IsControlledBy(revision, o.configuration) &&
		!annotations.NoGC(revision.Annotations) &&
		!o.named.Has(revision.Name) &&
		!routed.IsNewest(revision, o.configuration) &&
		revision.Name != o.configuration.Spec.Template.Name &&
		revision.Name != o.configuration.Status.LatestReadyRevisionName
}

// choose returns the Revisions to delete, oldest first, and when time alone will add another, or 0.
func choose(seen observed, policy *config.GC, now time.Time) (expired []*v1.Revision, recheck time.Duration) {
	candidates := slices.DeleteFunc(slices.Clone(seen.revisions), func(r *v1.Revision) bool { return !seen.isCandidate(r) })
	slices.SortFunc(candidates, func(a, b *v1.Revision) int {
		return cmp.Or(lastActive(a).Compare(lastActive(b)), cmp.Compare(routed.Generation(a), routed.Generation(b)))
	})
	isDue := func(at time.Time) bool {
		recheck = requeue.Soonest(recheck, at.Sub(now))
		return !at.After(now)
	}

	var kept []*v1.Revision
	for _, revision := range candidates {
		if at, ever := staleAt(revision, policy); ever && len(candidates)-len(expired) > int(policy.MinNonActive) && isDue(at) {
			expired = append(expired, revision)
		} else {
			kept = append(kept, revision)
		}
	}
	if policy.MaxNonActive != config.Disabled {
		expired = append(expired, kept[:max(0, len(kept)-int(policy.MaxNonActive))]...)
	}
	expired = slices.DeleteFunc(expired, func(r *v1.Revision) bool { return !isDue(idleAt(r)) })
	return expired, recheck
}

// staleAt returns when a Revision has outlived every retention that is enabled, if any is.
func staleAt(revision *v1.Revision, policy *config.GC) (at time.Time, ever bool) {
	if policy.RetainSinceCreate != config.Disabled {
		at, ever = revision.CreationTimestamp.Add(policy.RetainSinceCreate), true
	}
	if policy.RetainSinceLastActive != config.Disabled {
		if idle := lastActive(revision).Add(policy.RetainSinceLastActive); !ever || idle.After(at) {
			at, ever = idle, true
		}
	}
	return at, ever
}

// idleAt returns when the last request that a Revision was sent must have ended.
func idleAt(revision *v1.Revision) time.Time {
	if ptr.Deref(revision.Status.ActualReplicas, 0) == 0 {
		return time.Time{}
	}
	return lastActive(revision).Add(time.Duration(ptr.Deref(revision.Spec.TimeoutSeconds, 0)) * time.Second)
}

func lastActive(revision *v1.Revision) time.Time {
	if at, err := time.Parse(time.RFC3339, revision.Annotations[keys.RoutingStateModified]); err == nil {
		return at
	}
	return revision.CreationTimestamp.Time
}
