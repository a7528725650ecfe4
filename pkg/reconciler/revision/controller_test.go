package revision

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/protocol/report"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

func TestGatewayChanges(t *testing.T) {
	revision := func(verdict conditions.Verdict, ready, wanted int32) []runtime.Object {
		r := rt.Judged(rt.Revision(1), verdict)
		r.Status.ActualReplicas, r.Status.DesiredReplicas = &ready, &wanted
		if wanted == 0 {
			return []runtime.Object{r}
		}
		return []runtime.Object{r, pod(corev1.ContainerState{})}
	}
	yes := conditions.True()
	reaching := &report.Report{Revisions: map[types.UID]report.Revision{"app-00001-uid": {Reached: true}}}
	// In each row the gateway "b" goes. It has reported nothing of the Revision, so no sum changes.
	row := func(name string, objects []runtime.Object, a *report.Report, wantPass bool) rt.GatewayChange {
		return rt.GatewayChange{
			Name: name, Objects: objects, WantPass: wantPass,
			Before: map[string]*report.Report{"a": a, "b": nil}, After: map[string]*report.Report{"a": a},
		}
	}
	rt.RunGatewayChanges(t, []rt.GatewayChange{
		row("at zero", revision(yes, 0, 0), &report.Report{}, false),
		row("ready and reached", revision(yes, 1, 1), reaching, false),
		row("ready, but now known to be reached by none", revision(yes, 1, 1), &report.Report{}, true),
		row("ready, but short of pods", revision(yes, 1, 2), reaching, true),
		row("waiting to be reached by all", revision(conditions.Pending(), 1, 1), reaching, true),
		row("with a pod that is not counted yet", revision(conditions.Pending(), 0, 1), reaching, true),
	}, NewController)
}
