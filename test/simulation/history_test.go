package simulation

import (
	"fmt"
	"reflect"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// history is every write, action and fault of a run. Entries are formatted only if it is printed.
type history []entry

type entry struct {
	at            time.Duration
	actor, format string
	args          []any
}

// note adds to the history, which ends at the first violation.
func (w *world) note(actor, format string, args ...any) {
	if w.violation == "" {
		w.history = append(w.history, entry{time.Since(w.began), actor, format, args})
	}
}

func (c change) String() string {
	return fmt.Sprintf("%-8s %s %s %s", c.what, reflect.TypeOf(c.obj).Elem().Name(), c.obj.GetName(), describe(c.obj))
}

func (h history) String() string {
	var out strings.Builder
	for _, e := range h {
		fmt.Fprintf(&out, "%8.3f %-14s %s\n", e.at.Seconds(), e.actor, fmt.Sprintf(e.format, e.args...))
	}
	return out.String()
}

func describe(obj object) string {
	var text string
	switch o := obj.(type) {
	case *v1.Service:
		text = describeTemplate(o.Spec.Template.Annotations, o.Spec.Template.Spec) + describeTraffic(o.Spec.Traffic)
		text += fmt.Sprint(" ", o.Annotations)
	case *v1.Configuration:
		text = fmt.Sprintf("created=%s ready=%s", o.Status.LatestCreatedRevisionName, o.Status.LatestReadyRevisionName)
	case *v1.Revision:
		text = fmt.Sprintf("%s %s pods=%d/%d", describeTemplate(o.Annotations, o.Spec), o.Labels[keys.RoutingState],
			count(o.Status.ActualReplicas), count(o.Status.DesiredReplicas))
	case *v1.Route:
		text = fmt.Sprintf("v%d%s", ptr.Deref(o.Status.Routing, v1.Routing{}).Version, describeTraffic(o.Status.Traffic))
		for _, r := range o.Status.Rollouts {
			text += fmt.Sprintf(" {%s %s→%s size=%d exclusive=%t admitted=%d", r.Phase, r.Stable, r.Candidate, r.Size, r.Exclusive, r.Admitted)
			for _, each := range r.Revisions {
				text += fmt.Sprintf(" %s:%d%%,%d..%d", each.Name, each.Percent, each.MinPods, count(each.MaxPods))
			}
			text += "}"
		}
	case *autoscalingv1alpha1.PodAutoscaler:
		text = fmt.Sprintf("%s %d..%d pods=%d/%d", o.Spec.Reachability, o.Spec.MinPods, count(o.Spec.MaxPods), count(o.Status.ActualScale), count(o.Status.DesiredScale))
		for _, pod := range o.Status.UnhealthyPods {
			text += fmt.Sprintf(" {%s %s replacing=%t}", pod.Name, pod.Reason, pod.ReplacingSince != nil)
		}
	case *appsv1.Deployment:
		text = fmt.Sprintf("gen=%d/%d pods=%d/%d refused=%t", o.Status.ObservedGeneration, o.Generation, o.Status.Replicas, *o.Spec.Replicas, len(o.Status.Conditions) > 0)
	case *corev1.Pod:
		text = describePod(o)
	case *corev1.Node:
		text = fmt.Sprint(o.Status.Conditions)
	case *networkingv1alpha1.ServerlessService:
		if slots := o.Status.Slots; slots != nil {
			text = fmt.Sprintf("owner=%s former=%v retired=%v", ownerID(o), slots.Former, slots.Retired)
		}
	case *discoveryv1.EndpointSlice:
		for _, endpoint := range o.Endpoints {
			text += fmt.Sprintf("ready=%t ", *endpoint.Conditions.Ready)
		}
	}
	if o, ok := obj.(duckv1.KRShaped); ok {
		ready := conditions.Get(o, apis.ConditionReady)
		text += fmt.Sprintf(" %s gen=%d/%d Ready=%s %s %.90s", o.GetUID(), o.GetStatus().ObservedGeneration, o.GetGeneration(), ready.Status, ready.Reason, ready.Message)
	}
	return text
}

func describeTemplate(meta map[string]string, spec v1.RevisionSpec) string {
	return fmt.Sprintf("#%s(%s,min=%s,concurrency=%d)", meta[templateKey], imageOfRevision(spec), meta[annotations.MinScaleKey], *spec.ContainerConcurrency)
}

func describeTraffic(traffic []v1.TrafficTarget) (text string) {
	for _, target := range traffic {
		name := target.RevisionName
		if *target.LatestRevision {
			name += "(latest)"
		}
		text += fmt.Sprintf(" %s=%d%%%s", name, *target.Percent, target.Tag)
	}
	return text
}

func describePod(pod *corev1.Pod) string {
	text := [...]string{"unscheduled", "pending", "running", "ready"}[progress(pod)] + " " + pod.Spec.NodeName
	if waiting := containerOf(pod).State.Waiting; waiting != nil {
		text += " " + waiting.Reason
	}
	if pod.Annotations[keys.Drain] != "" {
		text += " draining"
	}
	if reported := containerOf(pod).Resources; pod.Generation > 1 && reported != nil {
		text += fmt.Sprintf(" cpu=%v/%dm", reported.Requests.Cpu(), requestedBy(pod))
	}
	if deletionCost(pod) < 0 {
		text += " removing"
	}
	if pod.DeletionTimestamp != nil {
		text += " terminating"
	}
	return text
}

// count returns -1 for a number that is not set.
func count(n *int32) int32 { return ptr.Deref(n, -1) }
