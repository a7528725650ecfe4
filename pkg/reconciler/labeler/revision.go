package labeler

import (
	"context"
	"fmt"
	"slices"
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
	routes := routesAnnotation(l.routesOf(revision))
	was := revision.Labels[keys.RoutingState]
	state := was
	if routes != nil {
		state = keys.RoutingStateActive
	} else if was == keys.RoutingStateActive {
		state = keys.RoutingStateReserve
	}
	rejected := l.whyRejected(revision)
	marked := ptr.Deref(rejected, "") == revision.Annotations[keys.Rejected]
	if state == was && marked && ptr.Deref(routes, "") == revision.Annotations[keys.Routes] {
		return nil
	}

	labels, annotations := map[string]*string{}, map[string]*string{keys.Routes: routes}
	if !marked {
		annotations[keys.Rejected] = rejected
	}
	if state != was {
		labels[keys.RoutingState] = &state
		annotations[keys.RoutingStateModified] = ptr.To(time.Now().UTC().Format(time.RFC3339))
	}
	patch := child.MetadataPatch(revision, labels, annotations)
	_, err := l.client.Revisions(revision.Namespace).Patch(ctx, revision.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("label as %s: %w", state, err)
	}
	return nil
}

func (l *revisionLabeler) routesOf(revision *v1.Revision) []string {
	configuration, err := l.configurations.Configurations(revision.Namespace).Get(revision.Labels[keys.Configuration])
	latest := err == nil && (routed.IsNewest(revision, configuration) || revision.Name == configuration.Status.LatestReadyRevisionName)

	var routes []string
	for _, route := range l.index.Concerning(revision) {
		if leadsTo(route, revision, latest) {
			routes = append(routes, route.Name)
		}
	}
	for _, name := range routesOn(revision) {
		if l.keeps(name, revision) {
			routes = append(routes, name)
		}
	}
	return routes
}

// whyRejected returns the Rejected annotation that a Revision should have, or nil. The annotation outlasts the
// Route that rejected it, and goes only when a rollout takes the Revision up again.
func (l *revisionLabeler) whyRejected(revision *v1.Revision) *string {
	why := revision.Annotations[keys.Rejected]
	var reasons []string
	for _, route := range l.index.Concerning(revision) {
		state := routed.RolloutOf(route, revision.Labels[keys.Configuration])
		if rejection := routed.RejectionOf(route, revision.Name); rejection != nil {
			reasons = append(reasons, rejection.Message)
		} else if state != nil && (state.Stable == revision.Name || state.Candidate == revision.Name && state.Phase != v1.RolloutRolledBack) {
			why = ""
		}
	}
	if len(reasons) > 0 {
		why = slices.Min(reasons) // Routes come in no fixed order.
	}
	if why == "" {
		return nil
	}
	return &why
}

func leadsTo(route *v1.Route, revision *v1.Revision, latest bool) bool {
	configuration := revision.Labels[keys.Configuration]
	rollout := routed.RolloutOf(route, configuration)
	return routed.Pins(route, revision.Name) ||
		latest && routed.Follows(route, configuration) ||
		rollout != nil && rollout.Phase == v1.RolloutProgressing && rollout.Candidate == revision.Name ||
		routed.Serves(route, revision.Name)
}

// keeps reports whether a Route stays in the annotation although it does not lead to the Revision.
func (l *revisionLabeler) keeps(name string, revision *v1.Revision) bool {
	route, err := l.routes.Routes(revision.Namespace).Get(name)
	if err != nil {
		// A Service's Route is about to be made.
		return name == revision.Labels[keys.Service]
	}
	// Gateways may still be sending requests here until the Route has settled.
	return revision.Status.FirstReadyTime != nil && conditions.Ready(route).Status == corev1.ConditionUnknown
}
