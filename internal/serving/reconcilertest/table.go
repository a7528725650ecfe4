// Package reconcilertest runs table tests against controllers built by their real constructors.
package reconcilertest

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/record"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	filteredfactory "knative.dev/pkg/client/injection/kube/informers/factory/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	_ "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret/fake" // Every kind with hosts needs it.
	"knative.dev/pkg/reconciler"
	rtesting "knative.dev/pkg/reconciler/testing"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	certificatescheme "ebbtide.dev/serving/internal/crd/client/clientset/versioned/scheme"
	fakecertificates "ebbtide.dev/serving/internal/crd/client/injection/client/fake"
	_ "ebbtide.dev/serving/internal/crd/client/injection/informers/certificates/v1alpha1/hostcertificate/fake" // Every kind with hosts needs it.
	_ "ebbtide.dev/serving/internal/crd/client/injection/informers/routing/v1alpha1/resolvedroute/fake"        // And this.
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/client/clientset/versioned/scheme"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
)

// Now is the time at which every row is reconciled: a minute into synctest's clock.
var Now = time.Date(2000, 1, 1, 0, 1, 0, 0, time.UTC)

// Ago returns a timestamp that long before Now.
func Ago(d time.Duration) metav1.Time { return metav1.NewTime(Now.Add(-d)) }

const gatewaysKey = "gateways"

// Gateways is a row's OtherTestData that says what each gateway has reported; nil stands for one that
// does not report. Without it there is one gateway, with nothing to report.
func Gateways(reports map[string]*report.Report) map[string]any {
	return map[string]any{gatewaysKey: reports}
}

// Fresh is a reactor that makes the API server answer with obj, whatever the caches hold.
func Fresh(resource string, obj runtime.Object) clienttesting.ReactionFunc {
	return func(action clienttesting.Action) (bool, runtime.Object, error) {
		verb := "get"
		if meta.IsListType(obj) {
			verb = "list"
		}
		return action.Matches(verb, resource), obj, nil
	}
}

// Conflict is the API server's answer to a write that is based on an old version of the object.
var Conflict = apierrors.NewConflict(schema.GroupResource{}, "", nil)

// Fail returns reactors that make the API server answer a verb with err. An empty resource matches any.
func Fail(verb, resource string, err error) []clienttesting.ReactionFunc {
	return []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
		return action.Matches(verb, cmp.Or(resource, action.GetResource().Resource)), nil, err
	}}
}

// For makes every row of a table reconcile the same key.
func For(key string, table rtesting.TableTest) rtesting.TableTest {
	for i := range table {
		table[i].Key = key
	}
	return table
}

// Lead makes a controller the leader for every key.
func Lead(t *testing.T, impl *controller.Impl) {
	t.Helper()
	if err := impl.Reconciler.(reconciler.LeaderAware).Promote(reconciler.UniversalBucket(), func(reconciler.Bucket, types.NamespacedName) {}); err != nil {
		t.Fatal("Promote() =", err)
	}
}

// Run reconciles each row once, as the leader, in virtual time. A row's Objects are in the API server
// and in the caches; ConfigMaps in the system namespace are also the configuration. The test must
// import the fakes of the informers that newController uses.
func Run(t *testing.T, table rtesting.TableTest, newController injection.ControllerConstructor) {
	t.Helper()
	for _, row := range table {
		t.Run(row.Name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { row.Test(t, factory(newController)) })
		})
	}
}

func factory(newController injection.ControllerConstructor) rtesting.Factory {
	return func(t *testing.T, row *rtesting.TableRow) (controller.Reconciler, rtesting.ActionRecorderList, rtesting.EventList) {
		ctx, impl, stopInformers := Start(t, newController, row.Objects...)
		stopInformers()
		time.Sleep(time.Until(Now))

		reports, given := row.OtherTestData[gatewaysKey].(map[string]*report.Report)
		if !given {
			reports = map[string]*report.Report{"gateway-0": {}}
		}
		Hear(ctx, reports)
		Lead(t, impl)

		kube, ours, certificates := fakekube.Get(ctx), fakeclient.Get(ctx), fakecertificates.Get(ctx)
		for _, fake := range []*clienttesting.Fake{&kube.Fake, &ours.Fake, &certificates.Fake} {
			fake.ClearActions()
			for _, reactor := range row.WithReactors {
				fake.PrependReactor("*", "*", reactor)
			}
		}
		events := rtesting.EventList{Recorder: controller.GetEventRecorder(ctx).(*record.FakeRecorder)}
		return impl.Reconciler, rtesting.ActionRecorderList{ours, certificates, knownActions{kube}}, events
	}
}

// knownActions lets a row list a pod's resize in WantUpdates, and hides the reading of a log. A TableRow knows no
// subresource but status.
type knownActions struct{ rtesting.ActionRecorder }

func (r knownActions) Actions() []clienttesting.Action {
	actions := slices.DeleteFunc(r.ActionRecorder.Actions(), func(action clienttesting.Action) bool { return action.GetSubresource() == "log" })
	for i, action := range actions {
		if update, ok := action.(clienttesting.UpdateActionImpl); ok && update.Subresource == "resize" {
			update.Subresource = ""
			actions[i] = update
		}
	}
	return actions
}

// Hear makes these the gateways, and what they report now; nil stands for one that does not report.
func Hear(ctx context.Context, reports map[string]*report.Report) {
	aggregator := report.AggregatorFrom(ctx)
	aggregator.SetGateways(slices.Collect(maps.Keys(reports))...)
	for name, r := range reports {
		if r != nil {
			full := *r
			full.Full = true
			aggregator.Apply(name, full)
		}
	}
}

// Start builds a controller on fake clients that hold objects, and starts its informers, with resync
// off. The caller runs or calls the controller. Everything stops when the test ends.
func Start(t *testing.T, newController injection.ControllerConstructor, objects ...runtime.Object) (_ context.Context, _ *controller.Impl, stopInformers func()) {
	t.Helper()
	ctx, cancel, informers := rtesting.SetupFakeContextWithCancel(t, func(ctx context.Context) context.Context {
		ctx = controller.WithResyncPeriod(ctx, 0)
		ctx = report.WithAggregator(ctx, report.NewAggregator())
		return filteredfactory.WithSelectors(ctx, keys.RevisionUID)
	})
	t.Cleanup(cancel)

	watcher := &configmap.ManualWatcher{Namespace: system.Namespace()}
	impl := newController(ctx, watcher)
	t.Cleanup(impl.WorkQueue().ShutDown)

	for _, obj := range objects {
		if err := tracker(ctx, obj).Add(obj); err != nil {
			t.Fatalf("Add(%T) = %v", obj, err)
		}
		if configMap, ok := obj.(*corev1.ConfigMap); ok {
			watcher.OnChange(configMap)
		}
	}

	informerCtx, cancelInformers := context.WithCancel(ctx)
	wait, err := rtesting.RunAndSyncInformers(informerCtx, informers...)
	stopInformers = func() { cancelInformers(); wait() }
	t.Cleanup(stopInformers)
	if err != nil {
		t.Fatal("RunAndSyncInformers() =", err)
	}
	return ctx, impl, stopInformers
}

func tracker(ctx context.Context, obj runtime.Object) clienttesting.ObjectTracker {
	if _, _, err := scheme.Scheme.ObjectKinds(obj); err == nil {
		return fakeclient.Get(ctx).Tracker()
	}
	if _, _, err := certificatescheme.Scheme.ObjectKinds(obj); err == nil {
		return fakecertificates.Get(ctx).Tracker()
	}
	return fakekube.Get(ctx).Tracker()
}
