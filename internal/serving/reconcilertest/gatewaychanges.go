package reconcilertest

import (
	"context"
	"testing"
	"testing/synctest"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"

	"ebbtide.dev/serving/internal/protocol/report"
)

// GatewayChange is a row of a test of what a controller enqueues when the gateways change.
type GatewayChange struct {
	Name    string
	Objects []runtime.Object
	// Before and After are as for Hear.
	Before, After map[string]*report.Report
	WantPass      bool
}

// Alike returns gateways of these names, which all report the same.
func Alike(r report.Report, names ...string) map[string]*report.Report {
	reports := map[string]*report.Report{}
	for _, name := range names {
		reports[name] = &r
	}
	return reports
}

// Serving returns the Report of a gateway that enforces policies, and serves version 1 of an object.
func Serving(uid types.UID) report.Report {
	return report.Report{Self: report.Self{Policies: true}, Routes: map[types.UID]int64{uid: 1}}
}

// RunGatewayChanges checks for each row whether the change enqueues anything.
func RunGatewayChanges(t *testing.T, rows []GatewayChange, newController injection.ControllerConstructor) {
	t.Helper()
	for _, row := range rows {
		t.Run(row.Name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, impl, _ := Start(t, newController, row.Objects...)
				hearAndDrain(ctx, impl, row.Before)
				if got := hearAndDrain(ctx, impl, row.After); got != row.WantPass {
					t.Errorf("A key was enqueued: %v, want %v", got, row.WantPass)
				}
			})
		})
	}
}

func hearAndDrain(ctx context.Context, impl *controller.Impl, reports map[string]*report.Report) (enqueued bool) {
	Hear(ctx, reports)
	queue := impl.WorkQueue()
	for synctest.Wait(); queue.Len() > 0; synctest.Wait() {
		key, _ := queue.Get()
		queue.Done(key)
		enqueued = true
	}
	return enqueued
}
