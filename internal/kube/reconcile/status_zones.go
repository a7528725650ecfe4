package reconcile

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	zonesv1alpha1 "ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	zonesclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/zones/v1alpha1"
)

type zones struct {
	zonesclient.ZonesV1alpha1Interface
	swaps
}

func (c clientset) ZonesV1alpha1() zonesclient.ZonesV1alpha1Interface {
	return zones{c.Interface.ZonesV1alpha1(), c.swaps}
}

type rolloutGroups struct {
	zonesclient.RolloutGroupInterface
	swaps
}

func (g zones) RolloutGroups(ns string) zonesclient.RolloutGroupInterface {
	return rolloutGroups{g.ZonesV1alpha1Interface.RolloutGroups(ns), g.swaps}
}

func (c rolloutGroups) UpdateStatus(ctx context.Context, obj *zonesv1alpha1.RolloutGroup, opts metav1.UpdateOptions) (*zonesv1alpha1.RolloutGroup, error) {
	return swap(ctx, c.swaps, obj, opts, c.RolloutGroupInterface.UpdateStatus)
}
