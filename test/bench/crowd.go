package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// measureCrowd compares a cluster without Services to one with many, all at zero pods.
func measureCrowd(ctx context.Context, r *rig) ([]row, error) {
	replacedAlone, err := r.replaceGateway(ctx)
	if err != nil {
		return nil, err
	}
	alone, err := r.timeToReady(ctx, "alone")
	if err != nil {
		return nil, err
	}
	if _, err := r.createMany(ctx, "crowd", r.size.crowd, atZero); err != nil {
		return nil, err
	}
	before, err := r.awaitQuiet(ctx)
	if err != nil {
		return nil, err
	}
	if err := pause(ctx, r.size.idle); err != nil {
		return nil, err
	}
	after, err := r.countWrites(ctx)
	if err != nil {
		return nil, err
	}
	growth, err := r.growth()
	if err != nil {
		return nil, err
	}
	replacedAmong, err := r.replaceGateway(ctx)
	if err != nil {
		return nil, err
	}
	among, err := r.timeToReady(ctx, "among")
	if err != nil {
		return nil, err
	}

	ratio, idle := median(among)/median(alone), after.since(before)
	rows := []row{
		{
			what: fmt.Sprintf("Time to Ready among %d Services", r.size.crowd), figure: fmt.Sprintf("%.0f ms", median(among)), baseline: fmt.Sprintf("%.0f ms", median(alone)),
			ratio: times(ratio), target: "≤ 1.5×", verdict: judge(ratio <= 1.5),
		},
		detail("lowest and highest", spread("%.0f ms", among), spread("%.0f ms", alone)),
		{what: fmt.Sprintf("API writes in %v of idling", r.size.idle), figure: fmt.Sprint(idle.total()), target: "0", verdict: judge(idle.total() == 0)},
	}
	rows = append(append(rows, idle.details(1)...), detail("not counted: Leases", fmt.Sprint(idle.leases), ""))
	return slices.Concat(rows, growth, replacementRows(replacedAmong, replacedAlone, r.size.crowd)), nil
}

// growth says how much the processes' working sets have risen for each Service of the crowd.
func (r *rig) growth() ([]row, error) {
	loaded, err := memoryOf(r.system)
	if err != nil {
		return nil, err
	}
	var most, serving float64
	var details []row
	for i, p := range r.system {
		kib := (loaded[i].workingSet - r.unloaded[p.pod].workingSet) / float64(r.size.crowd)
		most = max(most, kib)
		if p.app != "zones" {
			serving += kib
		}
		details = append(details, detail(p.pod, fmt.Sprintf("%.1f KiB", kib), ""))
	}
	return append([]row{
		{what: "Memory for a Service, most in a process", figure: fmt.Sprintf("%.1f KiB", most), target: "≤ 100 KiB", verdict: judge(most <= 100)},
		{what: "Memory for a Service, in all of Serving", figure: fmt.Sprintf("%.1f KiB", serving), target: "≤ 100 KiB", verdict: judge(serving <= 100)},
	}, details...), nil
}

// timeToReady creates Services with a pod, one at a time, and returns how many milliseconds each took to be Ready.
func (r *rig) timeToReady(ctx context.Context, prefix string) (took []float64, _ error) {
	for i := range r.size.samples {
		start := time.Now()
		service, err := r.createReady(ctx, fmt.Sprintf("%s-%d", prefix, i), harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"))
		if err != nil {
			return nil, err
		}
		took = append(took, milliseconds(time.Since(start)))
		if err := r.services().Delete(ctx, service.Name, metav1.DeleteOptions{}); err != nil {
			return nil, err
		}
		if err := r.awaitNoPods(ctx); err != nil {
			return nil, err
		}
		if err := pause(ctx, betweenTrials); err != nil {
			return nil, err
		}
	}
	return took, nil
}
