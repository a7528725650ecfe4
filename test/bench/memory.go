package main

import (
	"context"
	"fmt"

	"ebbtide.dev/serving/test/internal/harness"
)

// measureMemory reads the system pods after they have brought up one Service and been left alone.
func measureMemory(ctx context.Context, r *rig) ([]row, error) {
	service, err := r.createReady(ctx, "app", harness.WithScale(1, 1))
	if err != nil {
		return nil, err
	}
	pod, err := r.readyPod(ctx, harness.OfService(service.Name))
	if err != nil {
		return nil, err
	}
	if _, err := firstByte(ctx, r.gatewayAddress(), harness.InternalHost(service)); err != nil {
		return nil, err
	}
	if err := pause(ctx, r.size.idle); err != nil {
		return nil, err
	}
	each, err := memoryOf(r.system)
	if err != nil {
		return nil, err
	}

	var all, serving memory
	var details []row
	for i, p := range r.system {
		all = all.plus(each[i])
		if p.app != "zones" {
			serving = serving.plus(each[i])
		}
		details = append(details, detail(p.pod, each[i].String(), ""))
	}
	added := len(pod.Spec.InitContainers) + len(pod.Spec.Containers) - len(service.Spec.Template.Spec.Containers)
	rows := []row{
		{what: fmt.Sprintf("Memory at rest, all %d system pods", len(r.system)), figure: all.String(), target: "≤ 150 MiB", verdict: judge(all.workingSet <= 150*1024)},
		detail("Serving alone", serving.String(), ""),
	}
	return append(append(rows, details...),
		row{what: "Containers added to a user's pod", figure: fmt.Sprint(added), target: "0", verdict: judge(added == 0)}), nil
}

func (m memory) String() string {
	return fmt.Sprintf("%.1f MiB (PSS %.0f, RSS %.0f)", m.workingSet/1024, m.pss/1024, m.rss/1024)
}
