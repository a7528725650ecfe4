// Package status lists Services, the other ways in to them, and RolloutGroups, with their traffic, pods and rollout progress.
package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Row is one object. Its JSON form must stay compatible.
type Row struct {
	Kind       string                 `json:"kind"`
	Namespace  string                 `json:"namespace"`
	Name       string                 `json:"name"`
	Ready      corev1.ConditionStatus `json:"ready"`
	Reason     string                 `json:"reason,omitempty"`
	Message    string                 `json:"message,omitempty"`
	URL        string                 `json:"url,omitempty"`
	ReadyPods  int32                  `json:"readyPods"`
	WantedPods int32                  `json:"wantedPods"`
	Traffic    []Share                `json:"traffic,omitempty"`
	// Backends are what a DomainMapping or an HTTPRoute leads to, as KIND/NAME.
	Backends []string `json:"backends,omitempty"`
	// Rollout describes the progress of an unfinished rollout.
	Rollout string `json:"rollout,omitempty"`
	// HeldBack names the newest Revision if a pin keeps all the traffic from it.
	HeldBack string `json:"heldBack,omitempty"`
	// Unsettled means that the newest Revision's rollout is not over, so it can still fall back.
	Unsettled bool `json:"unsettled,omitempty"`
}

// Share is a Revision's part of the traffic.
type Share struct {
	Revision string   `json:"revision"`
	Percent  int64    `json:"percent"`
	Tags     []string `json:"tags,omitempty"`
}

// Traffic sums targets by Revision.
func Traffic(targets []v1.TrafficTarget) []Share {
	var shares []Share
	for _, target := range targets {
		i := slices.IndexFunc(shares, func(s Share) bool { return s.Revision == target.RevisionName })
		if i < 0 {
			i, shares = len(shares), append(shares, Share{Revision: target.RevisionName})
		}
		shares[i].Percent += ptr.Deref(target.Percent, 0)
		if target.Tag != "" {
			shares[i].Tags = append(shares[i].Tags, target.Tag)
		}
	}
	return shares
}

// Shares puts traffic into words.
func Shares(shares []Share) string {
	var words []string
	for _, share := range shares {
		word := fmt.Sprintf("%d%% %s", share.Percent, share.Revision)
		if len(share.Tags) > 0 {
			word += " (" + strings.Join(share.Tags, ", ") + ")"
		}
		words = append(words, word)
	}
	return strings.Join(words, ", ")
}

// objects are what rows are made from.
type objects struct {
	services  []*v1.Service
	routes    []*v1.Route
	revisions []*v1.Revision
	groups    []*v1alpha1.RolloutGroup
	entrances []*unstructured.Unstructured
}

func (o objects) rows(q Query) []Row {
	rollouts := map[types.NamespacedName][]v1.Rollout{}
	for _, route := range o.routes {
		rollouts[types.NamespacedName{Namespace: route.Namespace, Name: route.Labels[keys.Service]}] = route.Status.Rollouts
	}
	revisions := map[types.NamespacedName][]*v1.Revision{}
	for _, revision := range o.revisions {
		key := types.NamespacedName{Namespace: revision.Namespace, Name: revision.Labels[keys.Service]}
		revisions[key] = append(revisions[key], revision)
	}

	rows := []Row{}
	for _, service := range o.services {
		key := types.NamespacedName{Namespace: service.Namespace, Name: service.Name}
		rows = append(rows, serviceRow(service, rollouts[key], revisions[key]))
	}
	for _, group := range o.groups {
		rows = append(rows, groupRow(group))
	}
	rows = append(rows, entranceRows(o.entrances, q.own.FieldSelector != "")...)
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(b.Kind, a.Kind), cmp.Compare(a.Name, b.Name))
	})
	return rows
}

func newRow(kind string, obj duckv1.KRShaped) Row {
	ready := conditions.Ready(obj)
	return Row{Kind: kind, Namespace: obj.GetNamespace(), Name: obj.GetName(), Ready: ready.Status, Reason: ready.Reason, Message: ready.Message}
}

func serviceRow(service *v1.Service, rollouts []v1.Rollout, revisions []*v1.Revision) Row {
	row := newRow(cluster.KindService, service)
	row.URL, row.Traffic = service.Status.URL.String(), Traffic(service.Status.Traffic)
	pods := map[string]string{}
	for _, revision := range revisions {
		ready, wanted := ptr.Deref(revision.Status.ActualReplicas, 0), max(0, ptr.Deref(revision.Status.DesiredReplicas, 0))
		row.ReadyPods, row.WantedPods = row.ReadyPods+ready, row.WantedPods+wanted
		pods[revision.Name] = fmt.Sprintf(", %d/%d pods", ready, wanted)
	}
	if created := service.Status.LatestCreatedRevisionName; created != service.Status.LatestReadyRevisionName {
		row.Rollout = "Waiting for " + created + pods[created]
	}
	for _, rollout := range rollouts {
		switch rollout.Phase {
		case v1.RolloutProgressing:
			row.Rollout = "Progressing to " + rollout.Candidate + pods[rollout.Candidate]
		case v1.RolloutSettling:
			row.Rollout = cmp.Or(row.Rollout, "Settling on "+rollout.Candidate)
		case v1.RolloutRolledBack:
			if rollout.Candidate == service.Status.LatestCreatedRevisionName {
				row.Rollout = "Rolled back from " + rollout.Candidate
			}
		case v1.RolloutComplete:
		}
	}
	if row.HeldBack = cluster.HeldBack(service); row.HeldBack == "" {
		row.Unsettled = row.Ready != corev1.ConditionFalse && !isSettled(service, rollouts)
	} else if row.Rollout == "" {
		row.Rollout = row.HeldBack + " held back by a pin"
	} else {
		row.Rollout += ", held back by a pin"
	}
	return row
}

// isSettled asks for a Route that agrees with its Service, since a watch may see either one change first.
func isSettled(service *v1.Service, rollouts []v1.Rollout) bool {
	follows := slices.ContainsFunc(service.Spec.Traffic, func(t v1.TrafficTarget) bool { return t.RevisionName == "" })
	return !follows || slices.ContainsFunc(rollouts, func(r v1.Rollout) bool {
		return r.Phase == v1.RolloutComplete && r.Stable == service.Status.LatestCreatedRevisionName
	})
}

func groupRow(group *v1alpha1.RolloutGroup) Row {
	row := newRow(cluster.KindGroup, group)
	row.ReadyPods, row.WantedPods = group.Status.ReadyReplicas, group.Status.Replicas
	if i := slices.IndexFunc(group.Status.Zones, func(z v1alpha1.ZoneStatus) bool { return z.UpdatedReplicas < z.Replicas }); i >= 0 {
		row.Rollout = fmt.Sprintf("%d/%d updated, at %s", group.Status.UpdatedReplicas, group.Status.Replicas, group.Status.Zones[i].Name)
	}
	return row
}
