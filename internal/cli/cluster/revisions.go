package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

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

func generation(revision *v1.Revision) int64 {
	n, _ := strconv.ParseInt(revision.Labels[keys.ConfigurationGeneration], 10, 64) // Without the label it counts as the oldest.
	return n
}
