package kpa

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/protocol/report"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
)

// Time stands still here and nothing else changes, so each step is seen only through the watch on the
// kind that it writes.
func TestEveryChangeToThePrivateServiceAndItsSlicesIsSeen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, impl, _ := rt.Start(t, NewController, newPA("4"), newSKS(), newDeployment(4), newSlice("first", 0, 1))
		rt.Hear(ctx, map[string]*report.Report{"one": {}})
		runCtx, stop := context.WithCancel(ctx)
		defer stop()
		go func() { _ = impl.Run(runCtx) }() // It fails only to elect a leader.

		services, slices := fakekube.Get(ctx).CoreV1().Services(rt.Namespace), fakekube.Get(ctx).DiscoveryV1().EndpointSlices(rt.Namespace)
		written := func(_ runtime.Object, err error) error { return err }
		create, update, remove := metav1.CreateOptions{}, metav1.UpdateOptions{}, metav1.DeleteOptions{}
		disowned := privateService()
		disowned.OwnerReferences = nil

		type state struct {
			ready               int32
			listed, initialized bool
		}
		for _, step := range []struct {
			name  string
			write func() error
			want  state
		}{
			{"start", func() error { return nil }, state{0, false, false}},
			{"Service added", func() error { return written(services.Create(ctx, privateService(), create)) }, state{1, true, false}},
			{"slice updated", func() error { return written(slices.Update(ctx, newSlice("first", 0, 3), update)) }, state{3, true, false}},
			{"a pod listed twice", func() error { return written(slices.Create(ctx, newSlice("twice", 2, 3), create)) }, state{3, true, false}},
			{"slice added", func() error { return written(slices.Create(ctx, newSlice("second", 3, 4), create)) }, state{4, true, true}},
			{"slice deleted", func() error { return slices.Delete(ctx, "second", remove) }, state{3, true, true}},
			{"Service updated", func() error { return written(services.Update(ctx, disowned, update)) }, state{3, false, true}},
			{"Service restored", func() error { return written(services.Update(ctx, privateService(), update)) }, state{3, true, true}},
			{"Service deleted", func() error { return services.Delete(ctx, "rev-private", remove) }, state{3, false, true}},
		} {
			if err := step.write(); err != nil {
				t.Fatalf("%s: %v", step.name, err)
			}
			synctest.Wait()
			pa := stored(ctx, t)
			got := state{ptr.Deref(pa.Status.ActualScale, -1), conditions.Get(pa, conditionSKSReady).IsTrue(), conditions.Get(pa, conditionInitialized).IsTrue()}
			if got != step.want {
				t.Fatalf("%s: got %+v, want %+v", step.name, got, step.want)
			}
		}
	})
}

func TestAReplicaThatDoesNotLeadWakesARevision(t *testing.T) {
	for name, tc := range map[string]struct {
		maxPods *int32
		want    int32
	}{
		"with no quota":                   {nil, 1},
		"unless a new quota forbids that": {ptr.To[int32](0), 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, impl, stopInformers := rt.Start(t, NewController, world(running(newPA("0"), 0, 0, idle))...)
				stopInformers()
				pa := stored(ctx, t)
				pa.Spec.MaxPods = tc.maxPods
				if _, err := fakeclient.Get(ctx).AutoscalingV1alpha1().PodAutoscalers(rt.Namespace).Update(ctx, pa, metav1.UpdateOptions{}); err != nil {
					t.Fatal(err)
				}
				rt.Hear(ctx, map[string]*report.Report{"one": {Revisions: map[types.UID]report.Revision{"revision": {Held: 1}}}})

				if err := impl.Reconciler.Reconcile(ctx, "ns/rev"); err != nil {
					t.Fatal("Reconcile() =", err)
				}
				deployment, err := fakekube.Get(ctx).AppsV1().Deployments(rt.Namespace).Get(ctx, "rev-deployment", metav1.GetOptions{})
				if err != nil || *deployment.Spec.Replicas != tc.want {
					t.Errorf("replicas = %d, %v; want %d", *deployment.Spec.Replicas, err, tc.want)
				}
			})
		})
	}
}

func TestAReplicaThatDoesNotLeadLetsTheLeaderWakeFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, impl, _ := rt.Start(t, NewController, world(running(newPA("0"), 0, 0, idle))...)
		rt.Hear(ctx, map[string]*report.Report{"one": {}})
		synctest.Wait()
		queue := impl.WorkQueue()
		for ; queue.Len() > 0; synctest.Wait() {
			key, _ := queue.Get()
			queue.Done(key)
		}

		start := time.Now()
		report.AggregatorFrom(ctx).Apply("one", report.Report{Revisions: map[types.UID]report.Revision{"revision": {Held: 1}}})
		key, _ := queue.Get()
		queue.Done(key)
		if waited := time.Since(start); waited != leadersTurn {
			t.Errorf("Its pass came after %v, want %v", waited, leadersTurn)
		}
	})
}

func TestGatewayChanges(t *testing.T) {
	one, two := rt.Alike(report.Report{}, "a"), rt.Alike(report.Report{}, "a", "b")
	pa := running(newPA("0"), 0, 0, idle)
	rt.RunGatewayChanges(t, []rt.GatewayChange{
		{Name: "at zero", Objects: world(pa), Before: two, After: one},
		{Name: "with a replica but no pod", Objects: []runtime.Object{pa, newDeployment(1)}, Before: two, After: one, WantPass: true},
		{Name: "with a pod but no replica", Objects: append(world(pa), readyPod("pod", nil)), Before: two, After: one, WantPass: true},
	}, NewController)
}

func stored(ctx context.Context, t *testing.T) *v1alpha1.PodAutoscaler {
	t.Helper()
	pa, err := fakeclient.Get(ctx).AutoscalingV1alpha1().PodAutoscalers(rt.Namespace).Get(ctx, "rev", metav1.GetOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return pa
}
