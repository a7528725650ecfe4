package main

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// measureWrites counts what the API server is asked to write, from one quiet spell to the next, for a batch of Services.
func measureWrites(ctx context.Context, r *rig) ([]row, error) {
	before, err := r.awaitQuiet(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := r.createMany(ctx, "app", r.size.services, atZero); err != nil {
		return nil, err
	}
	after, err := r.awaitQuiet(ctx)
	if err != nil {
		return nil, err
	}
	services, err := r.Kube.CoreV1().Services(r.namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	addresses := 0
	for _, service := range services.Items {
		if ip := service.Spec.ClusterIP; ip != "" && ip != corev1.ClusterIPNone {
			addresses++
		}
	}

	made, n := after.since(before), float64(r.size.services)
	rows := []row{{
		what: fmt.Sprintf("API writes for each of %d Services", r.size.services), figure: fmt.Sprintf("%.2f", made.total()/n),
		target: "≤ 40", verdict: judge(made.total() <= 40*n),
	}}
	return append(append(rows, made.details(n)...),
		detail("of all these, refused", fmt.Sprintf("%.2f", made.refused/n), ""),
		row{what: "Cluster IPs that they take", figure: fmt.Sprint(addresses), target: "0", verdict: judge(addresses == 0)},
	), nil
}
