// Package routed answers what the Routes of a namespace mean for one Revision: whether they lead to
// it, and which pod quota they give it.
package routed

import (
	"context"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
)

// Routes finds Routes by what they refer to.
type Routes struct {
	lister                      listers.RouteLister
	byRevision, byConfiguration watch.Index[*v1.Route]
}

// NewRoutes indexes the Routes.
func NewRoutes(ctx context.Context) Routes {
	routes := routeinformer.Get(ctx)
	return Routes{
		lister:          routes.Lister(),
		byRevision:      watch.NewIndex(routes, "revision", func(r *v1.Route) []string { return scoped(r, namedOrRejected(r)) }),
		byConfiguration: watch.NewIndex(routes, "configuration", func(r *v1.Route) []string { return scoped(r, Followed(r)) }),
	}
}

func scoped(route *v1.Route, names []string) []string {
	for i, name := range names {
		names[i] = watch.Key(route.Namespace, name)
	}
	return names
}

// Following returns the Routes that follow a Configuration.
func (r Routes) Following(namespace, configuration string) []*v1.Route {
	return r.byConfiguration.Get(watch.Key(namespace, configuration))
}

// Concerning returns the Routes that name a Revision, have rejected it, or follow its Configuration.
func (r Routes) Concerning(revision *v1.Revision) []*v1.Route {
	routes := r.byRevision.Get(watch.Key(revision.Namespace, revision.Name))
	for _, route := range r.Following(revision.Namespace, revision.Labels[keys.Configuration]) {
		if !slices.ContainsFunc(routes, func(other *v1.Route) bool { return other.Name == route.Name }) {
			routes = append(routes, route)
		}
	}
	return slices.DeleteFunc(routes, func(route *v1.Route) bool { return Namesake(route, revision) })
}

// Namesake reports whether a Route and a Configuration or Revision belong to two Services of one name.
// One of those was deleted, and what it left must not be taken for the other's.
func Namesake(route *v1.Route, obj metav1.Object) bool {
	owner, labels := metav1.GetControllerOfNoCopy(route), obj.GetLabels()
	return owner != nil && route.Labels[keys.Service] == owner.Name && labels[keys.Service] == owner.Name &&
		labels[keys.ServiceUID] != "" && labels[keys.ServiceUID] != string(owner.UID)
}

// WatchRevisions calls wake for each Revision that a change to a Route or a Configuration may affect.
func WatchRevisions(ctx context.Context, wake func(namespace string, revisions ...string)) {
	byConfiguration := watch.ByLabel[*v1.Revision](revisioninformer.Get(ctx), keys.Configuration)
	wakeAllOf := func(namespace, configuration string) {
		for _, revision := range byConfiguration.Get(watch.Key(namespace, configuration)) {
			wake(namespace, revision.Name)
		}
	}
	watch.Each(configurationinformer.Get(ctx), func(c *v1.Configuration) { wakeAllOf(c.Namespace, c.Name) })
	watch.Each(routeinformer.Get(ctx), func(route *v1.Route) {
		wake(route.Namespace, namedOrRejected(route)...)
		for _, configuration := range Followed(route) {
			wakeAllOf(route.Namespace, configuration)
		}
		if service := route.Labels[keys.Service]; service != "" {
			wakeAllOf(route.Namespace, service)
		}
	})
}

// Named returns the Revisions that a Route's traffic or rollouts mention.
func Named(route *v1.Route) []string {
	var names []string
	for _, target := range slices.Concat(route.Spec.Traffic, route.Status.Traffic) {
		names = append(names, target.RevisionName)
	}
	for _, rollout := range route.Status.Rollouts {
		names = append(names, rollout.Stable, rollout.Candidate)
		for _, revision := range rollout.Revisions {
			names = append(names, revision.Name)
		}
	}
	return distinct(names)
}

func namedOrRejected(route *v1.Route) []string {
	names := Named(route)
	for _, rejection := range route.Status.Rejections {
		names = append(names, rejection.RevisionName)
	}
	return distinct(names)
}

// Followed returns the Configurations that a Route follows, or still has a rollout of.
func Followed(route *v1.Route) []string {
	var names []string
	for _, target := range route.Spec.Traffic {
		names = append(names, target.ConfigurationName)
	}
	for _, rollout := range route.Status.Rollouts {
		names = append(names, rollout.ConfigurationName)
	}
	return distinct(names)
}

func distinct(names []string) []string {
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

// Generation returns a Revision's number, or 0: the generation of the Configuration that it was made from, plus its offset.
func Generation(revision *v1.Revision) int64 {
	generation, _ := strconv.ParseInt(revision.Labels[keys.ConfigurationGeneration], 10, 64)
	return generation
}

// IsNewest reports whether a Revision is its Configuration's latest, even before the status says so.
func IsNewest(revision *v1.Revision, configuration *v1.Configuration) bool {
	return revision.Name == configuration.Status.LatestCreatedRevisionName || Generation(revision) >= configuration.Generation+configuration.Status.GenerationOffset
}

// Pins reports whether a Route's spec names a Revision.
func Pins(route *v1.Route, revision string) bool {
	return slices.ContainsFunc(route.Spec.Traffic, func(t v1.TrafficTarget) bool { return t.RevisionName == revision })
}

// Serves reports whether a Revision is in a Route's status.traffic.
func Serves(route *v1.Route, revision string) bool {
	return slices.ContainsFunc(route.Status.Traffic, func(t v1.TrafficTarget) bool { return t.RevisionName == revision })
}

// Follows reports whether a Route's spec follows a Configuration.
func Follows(route *v1.Route, configuration string) bool {
	return configuration != "" &&
		slices.ContainsFunc(route.Spec.Traffic, func(t v1.TrafficTarget) bool { return t.ConfigurationName == configuration })
}

// RolloutOf returns a Route's rollout of a Configuration, or nil.
func RolloutOf(route *v1.Route, configuration string) *v1.Rollout {
	for i := range route.Status.Rollouts {
		if rollout := &route.Status.Rollouts[i]; rollout.ConfigurationName == configuration {
			return rollout
		}
	}
	return nil
}

// RejectionOf returns a Route's record of falling back from a Revision, or nil.
func RejectionOf(route *v1.Route, revision string) *v1.Rejection {
	for i := range route.Status.Rejections {
		if rejection := &route.Status.Rejections[i]; rejection.RevisionName == revision {
			return rejection
		}
	}
	return nil
}

// ReasonRolloutInProgress means that a Route serves, but not yet as its spec says.
const ReasonRolloutInProgress = "RolloutInProgress"

// ReasonErrorConfig means that a Route, or one of its tags, has no valid host name.
const ReasonErrorConfig = "ErrorConfig"
