package route

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

const (
	reasonRevisionMissing      = "RevisionMissing"
	reasonRevisionNotOwned     = "RevisionNotOwned"
	reasonConfigurationMissing = "ConfigurationMissing"
	reasonRolledBack           = "RolledBack"
)

type reconciler struct {
	kube   kubernetes.Interface
	client versioned.Interface

	configurations  listers.ConfigurationLister
	revisions       listers.RevisionLister
	services        corelisters.ServiceLister
	routes          routed.Routes
	routeLister     listers.RouteLister
	servicesByRoute watch.Index[*corev1.Service]
	byConfiguration byConfiguration
	nodes           nodes.Cache
	claims          *hosts.Claims
	certificates    *certificates.Provisioner

	reports *report.Aggregator
	history autoscaler.History
	// leadingSince is when this replica last became a leader.
	leadingSince atomic.Pointer[time.Time]
}

func (r *reconciler) ReconcileKind(ctx context.Context, route *v1.Route) pkgreconciler.Event {
	conditions.ResetIfStale(route)
	before := route.Status.DeepCopy()
	namer := resources.Namer{Config: config.FromContext(ctx), Route: route, Private: r.privateServices(route)}

	traffic := r.assignTraffic(ctx, route, namer)
	named := r.publish(route, namer, before)
	secured, secureErr := r.secure(ctx, route, namer, before.Routing)
	guarded := r.publishPolicy(route, namer.Config.Network)
	raiseVersion(&route.Status, before)
	r.recordRejections(route, before.Rollouts)
	servicesVerdict, servicesErr := r.syncServices(ctx, route, namer)

	assigned := worst(finding{Verdict: named}, traffic.finding)
	route.Status.FailedRevision = ""
	if assigned.IsFalse() {
		route.Status.FailedRevision = assigned.revision
	}
	conditions.Set(route, v1.RouteConditionAllTrafficAssigned, assigned.Verdict)
	conditions.Set(route, v1.RouteConditionIngressReady, conditions.Worst(servicesVerdict, guarded, r.rolloutVerdict(route), r.served(route, before)))
	conditions.Set(route, v1.RouteConditionCertificateProvisioned, secured.Verdict())
	recordRollouts(ctx, route, before.Rollouts)

	if servicesVerdict.Reason == conditions.ReasonNotOwned {
		traffic.recheck = requeue.Soonest(traffic.recheck, nameConflictPoll)
	}
	return reconcile.Result(errors.Join(traffic.err, servicesErr, secureErr), traffic.recheck, secured.Recheck)
}

// publish names the Route and its tags, and says what gateways are to serve.
func (r *reconciler) publish(route *v1.Route, namer resources.Namer, before *v1.RouteStatus) conditions.Verdict {
	routing := &v1.Routing{
		TagHeader:       namer.Config.Features.TagHeaderRouting,
		RedirectToHTTPS: annotations.HTTPProtocol(route.Annotations, namer.Config.Network) == config.HTTPRedirected,
	}
	all := map[string]resources.Names{}
	for _, tag := range resources.Tags(route.Status.Traffic) {
		names, err := namer.Names(tag)
		if err != nil {
			route.Status.Traffic, route.Status.Rollouts = before.Traffic, before.Rollouts
			return namingFailed(err)
		}
		all[tag] = names
		routing.Hosts = append(routing.Hosts, names.Hosts...)
	}

	route.Status.URL, route.Status.Address = all[""].URL, &duckv1.Addressable{URL: all[""].InCluster}
	if len(route.Status.Traffic) == 0 {
		return conditions.True()
	}
	routing.Revisions = map[string]types.UID{}
	for i := range route.Status.Traffic {
		target := &route.Status.Traffic[i]
		if target.Tag != "" {
			target.URL = all[target.Tag].URL
		}
		if revision, err := r.revision(route, target.RevisionName); err == nil {
			routing.Revisions[revision.Name] = revision.UID
		}
	}

	since := map[string]metav1.MicroTime{}
	if before.Routing != nil {
		routing.Version = before.Routing.Version
		for _, host := range hostclaim.HostsOf(before.Routing) {
			since[host.Name] = host.Since
		}
	}
	now := metav1.NewMicroTime(time.Now().Truncate(time.Microsecond))
	for i, host := range routing.Hosts {
		if _, claimed := since[host.Name]; !claimed {
			since[host.Name] = now
		}
		routing.Hosts[i].Since = since[host.Name]
	}
	route.Status.Routing = routing
	return conditions.True()
}

// raiseVersion gives gateways a new version if what they serve has changed.
func raiseVersion(status, before *v1.RouteStatus) {
	if status.Routing != nil && (!equality.Semantic.DeepEqual(status.Routing, before.Routing) || !equality.Semantic.DeepEqual(status.Traffic, before.Traffic)) {
		status.Routing.Version++
	}
}

func namingFailed(err error) conditions.Verdict {
	return conditions.False(routed.ReasonErrorConfig, "No valid host name: %v. Shorten the name or tag, or mend the templates in %s.", err, config.NetworkName)
}

func (r *reconciler) served(route *v1.Route, before *v1.RouteStatus) conditions.Verdict {
	routing := route.Status.Routing
	if routing == nil {
		return conditions.Unknown(hosts.ReasonIngressNotConfigured, "There is nothing to route to yet.")
	}
	confirmed := before.Routing != nil && before.Routing.Version == routing.Version &&
		before.GetCondition(v1.RouteConditionIngressReady).IsTrue()
	return conditions.Worst(r.claims.Verdict(hostclaim.OfRoute(route)), hosts.Served(r.reports, route.UID, routing.Version, confirmed))
}
