package labeler

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
)

type revisionLabeler struct {
	client         servingclient.ServingV1Interface
	configurations listers.ConfigurationLister
	routes         listers.RouteLister
	index          routed.Routes
}

func (l *revisionLabeler) ReconcileKind(ctx context.Context, revision *v1.Revision) reconciler.Event {
	marks := marksValue(l.marks(revision))
	was := revision.Labels[keys.RoutingState]
	state := was
	if marks != nil {
		state = keys.RoutingStateActive
	} else if was == keys.RoutingStateActive {
		state = keys.RoutingStateReserve
	}
	if state == was && ptr.Deref(marks, "") == revision.Annotations[keys.Routes] {
		return nil
	}

	labels, annotations := map[string]*string{}, map[string]*string{keys.Routes: marks}
	if state != was {
		labels[keys.RoutingState] = &state
		annotations[keys.RoutingStateModified] = ptr.To(time.Now().UTC().Format(time.RFC3339))
	}
	patch := child.MetadataPatch(revision, labels, annotations)
	_, err := l.client.Revisions(revision.Namespace).Patch(ctx, revision.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("mark as %s: %w", state, err)
	}
	return nil
}

func (l *revisionLabeler) marks(revision *v1.Revision) []string {
	configuration, err := l.configurations.Configurations(revision.Namespace).Get(revision.Labels[keys.Configuration])
	latest := err == nil && (routed.IsNewest(revision, configuration) || revision.Name == configuration.Status.LatestReadyRevisionName)

	var marks []string
	for _, route := range l.index.Concerning(revision) {
		if leadsTo(route, revision, latest) {
			marks = append(marks, route.Name)
		}
	}
	for _, name := range marksOn(revision) {
		if l.keeps(name, revision) {
			marks = append(marks, name)
		}
	}
	return marks
}

func leadsTo(route *v1.Route, revision *v1.Revision, latest bool) bool {
	configuration := revision.Labels[keys.Configuration]
	rollout := routed.RolloutOf(route, configuration)
	return routed.Pins(route, revision.Name) ||
		latest && routed.Follows(route, configuration) ||
		rollout != nil && rollout.Phase == v1.RolloutProgressing && rollout.Candidate == revision.Name ||
		routed.Serves(route, revision.Name)
}

// keeps reports whether a mark stays although its Route does not lead to the Revision.
func (l *revisionLabeler) keeps(mark string, revision *v1.Revision) bool {
	route, err := l.routes.Routes(revision.Namespace).Get(mark)
	if err != nil {
		// A Service's Route is about to be made.
		return mark == revision.Labels[keys.Service]
	}
	// Gateways may still be sending requests here until the Route has settled.
	return revision.Status.FirstReadyTime != nil && conditions.Ready(route).Status == corev1.ConditionUnknown
}
