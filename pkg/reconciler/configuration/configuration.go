package configuration

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"knative.dev/pkg/apis"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/configuration/resources"
)

const reasonRevisionFailed = "RevisionFailed"

type reconciler struct {
	client          servingclient.ServingV1Interface
	revisions       listers.RevisionLister
	byConfiguration watch.Index[*v1.Revision]
}

func (r *reconciler) ReconcileKind(ctx context.Context, configuration *v1.Configuration) pkgreconciler.Event {
	conditions.ResetIfStale(configuration)

	parent := child.ParentOf(configuration, r.client.Configurations(configuration.Namespace)).Adopting(keys.Configuration)
	revisions := r.byConfiguration.Get(watch.Key(configuration.Namespace, configuration.Name))
	revisions = slices.DeleteFunc(revisions, func(revision *v1.Revision) bool { return !parent.Claims(revision) })
	if offset := generationOffset(configuration, revisions); offset != configuration.Status.GenerationOffset {
		// It is stored before it is used, so that no later pass numbers this template differently.
		configuration.Status.GenerationOffset = offset
		conditions.Set(configuration, apis.ConditionReady, conditions.Pending())
		return nil
	}

	latest, verdict, err := r.syncRevision(ctx, parent, configuration)
	if latest != nil {
		configuration.Status.LatestCreatedRevisionName = latest.Name
	}
	configuration.Status.LatestReadyRevisionName = r.latestReady(configuration, latest, revisions)
	conditions.Set(configuration, apis.ConditionReady, verdict)

	// syncRevision has adopted the latest.
	others := slices.DeleteFunc(revisions, func(revision *v1.Revision) bool { return revision.Name == resources.RevisionName(configuration) })
	return errors.Join(err, r.adopt(ctx, parent, configuration, others))
}

// syncRevision returns the Revision of the present template, if there is one, and the Configuration's verdict.
func (r *reconciler) syncRevision(ctx context.Context, parent child.Parent, configuration *v1.Configuration) (*v1.Revision, conditions.Verdict, error) {
	ns := configuration.Namespace
	want := resources.MakeRevision(configuration, time.Now())
	revision, err := child.Sync(ctx, parent, r.revisions.Revisions(ns), r.client.Revisions(ns), want, ofService(configuration))
	if err != nil {
		verdict := conditions.OfChild(err)
		if verdict.IsFalse() {
			verdict.Reason = reasonRevisionFailed
		}
		if errors.As(err, new(*child.NotOwnedError)) {
			err = nil // No retry is needed: we watch the Revision that holds the name.
		}
		return nil, verdict, err
	}

	restored := isRestored(revision, configuration)
	switch ready := conditions.Ready(revision); {
	case restored && configuration.Spec.Template.Name == "" && !matchesTemplate(revision, configuration):
		return nil, conditions.Pending(), nil // It has only just arrived. Its watch event will move the offset past it.
	case (restored || routed.Generation(revision) != routed.Generation(want)) && !equality.Semantic.DeepEqual(revision.Spec, want.Spec):
		return nil, conditions.False(reasonRevisionFailed,
			"Revision %q exists already, with another spec. Choose another name in spec.template.metadata.name.", revision.Name), nil
	case revision.DeletionTimestamp != nil:
		return revision, conditions.Unknown("RevisionDeleted", "Revision %q is being deleted, and will then be made again.", revision.Name), nil
	case ready.IsFalse():
		return revision, conditions.False(reasonRevisionFailed, "%s", health.Summary(revision)), nil
	case !ready.IsTrue():
		// A problem's reason puts this ahead of the Route's verdict in the Service's Ready.
		reason := cmp.Or(health.ProblemOf(revision).Reason, conditions.ReasonWaiting)
		return revision, conditions.Unknown(reason, "%s", health.Summary(revision)), nil
	}
	return revision, conditions.True(), nil
}

// latestReady only moves to newer Revisions. So an old Revision that recovers late does not take over, and
// one that fails after it was Ready stays the latest ready. It moves back only if the template names an old one.
func (r *reconciler) latestReady(configuration *v1.Configuration, latest *v1.Revision, revisions []*v1.Revision) string {
	if latest != nil && latest.DeletionTimestamp == nil && conditions.Ready(latest).IsTrue() {
		return latest.Name
	}
	name := configuration.Status.LatestReadyRevisionName
	if latest != nil && latest.Name == name {
		return name
	}

	var highest int64
	if current, err := r.revisions.Revisions(configuration.Namespace).Get(name); err == nil {
		if current.Name != resources.NameAt(configuration, routed.Generation(current)) {
			// Generations do not order Revisions that the user names, as a name can be used again.
			return name
		}
		highest = routed.Generation(current)
	}
	for _, revision := range revisions {
		if routed.Generation(revision) > highest && (!isRestored(revision, configuration) || matchesTemplate(revision, configuration)) &&
			revision.DeletionTimestamp == nil && conditions.Ready(revision).IsTrue() {
			name, highest = revision.Name, routed.Generation(revision)
		}
	}
	return name
}
