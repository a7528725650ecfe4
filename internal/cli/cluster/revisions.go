package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Revisions lists a Service's Revisions, newest first.
func (c Client) Revisions(ctx context.Context, service *v1.Service) ([]v1.Revision, error) {
	list, err := c.Ebbtide.ServingV1().Revisions(service.Namespace).List(ctx, OfService(service))
	if err != nil {
		return nil, fmt.Errorf("list the Revisions of %q: %w", service.Name, err)
	}
	slices.SortFunc(list.Items, func(a, b v1.Revision) int { return cmp.Compare(generation(&b), generation(&a)) })
	return list.Items, nil
}

// OfService selects what was made for a Service.
func OfService(service *v1.Service) metav1.ListOptions {
	return metav1.ListOptions{LabelSelector: keys.Service + "=" + service.Name}
}

// TrafficOf returns the percentage of a Service's traffic that a Revision has now.
func TrafficOf(service *v1.Service, revision string) (percent int64) {
	for _, target := range service.Status.Traffic {
		if target.RevisionName == revision {
			percent += ptr.Deref(target.Percent, 0)
		}
	}
	return percent
}

// HeldBack returns a Service's newest Revision if the spec pins all the traffic to others, and otherwise "".
func HeldBack(service *v1.Service) string {
	newest := service.Status.LatestCreatedRevisionName
	leadsThere := func(t v1.TrafficTarget) bool {
		return ptr.Deref(t.Percent, 0) > 0 && cmp.Or(t.RevisionName, newest) == newest
	}
	if !conditions.Observed(service) || len(service.Spec.Traffic) == 0 || slices.ContainsFunc(service.Spec.Traffic, leadsThere) {
		return ""
	}
	return newest
}

// ExplainPin says that a Revision is held back, and how to end that.
func (c Client) ExplainPin(service, revision string) string {
	return fmt.Sprintf("Revision %s is held back by a pin: it is the newest, but spec.traffic gives it no share. To follow the newest again, run: %s",
		revision, c.Command(c.Namespace, "ebb rollback ksvc/%s --to @latest", service))
}

// ExplainRejection says why a rollout fell back from a Revision, or is "" if none did.
func ExplainRejection(revision *v1.Revision) string {
	if why := revision.Annotations[keys.Rejected]; why != "" {
		return fmt.Sprintf("Revision %s was rejected by a rollout. %s", revision.Name, why)
	}
	return ""
}

// LastLogs returns the lines that a rejected Revision has kept, and the pod and container that wrote them.
func LastLogs(revision *v1.Revision) (pod, container string, lines []string) {
	source, text, _ := strings.Cut(revision.Annotations[keys.LastLogs], "\n")
	if pod, container, _ = strings.Cut(source, "/"); text != "" {
		lines = strings.Split(text, "\n")
	}
	return pod, container, lines
}

func generation(revision *v1.Revision) int64 {
	n, _ := strconv.ParseInt(revision.Labels[keys.ConfigurationGeneration], 10, 64) // Without the label it counts as the oldest.
	return n
}
