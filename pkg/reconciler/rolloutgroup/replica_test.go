package rolloutgroup

import (
	"context"
	"encoding/json"
	"time"

	"go.uber.org/zap"
	admissionv1 "k8s.io/api/admission/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/admission"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/podcall"
	"ebbtide.dev/serving/internal/zones/scaler"
	oursfake "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
	"ebbtide.dev/serving/pkg/client/injection/client"
	groupreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/zones/v1alpha1/rolloutgroup"
	listers "ebbtide.dev/serving/pkg/client/listers/zones/v1alpha1"
)

var (
	quiet          = logging.WithLogger(context.Background(), zap.NewNop().Sugar())
	cachedKinds    = []string{sets, pods, budgets, groups, ledgers}
	groupKey       = namespace + "/" + groupName
	scaleKind      = metav1.GroupVersionKind{Group: "autoscaling", Version: "v1", Kind: "Scale"}
	setKind        = metav1.GroupVersionKind{Group: "apps", Version: "v1", Kind: "StatefulSet"}
	setResource    = metav1.GroupVersionResource{Group: "apps", Version: "v1", Resource: sets}
	retryAfterFail = 5 * time.Second
)

type serveFunc = func(clienttesting.Action) (runtime.Object, error)

// replica is one zones process: the real reconciler and webhooks, on caches that are filled by hand.
type replica struct {
	w          *world
	serve      serveFunc
	caches     *caches.Caches
	stores     map[string]cache.Indexer
	reconciler *reconciler
	generated  controller.Reconciler
}

func newReplica(w *world, serve serveFunc) *replica {
	r := &replica{w: w, serve: serve, caches: caches.New(&kubefake.Clientset{}, &oursfake.Clientset{}, nil, "system")}
	r.stores = map[string]cache.Indexer{
		sets: r.caches.Sets.GetIndexer(), pods: r.caches.Pods.GetIndexer(), budgets: r.caches.Budgets.GetIndexer(),
		groups:  cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil),
		ledgers: cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil),
	}
	a, dynamic := r.connect(), dynamicfake.NewSimpleDynamicClient(runtime.NewScheme())
	dynamic.PrependReactor("*", "*", r.react)
	r.reconciler = &reconciler{caches: r.caches, ledgers: listers.NewDisruptionLedgerLister(r.stores[ledgers]), arbiter: a, scaler: scaler.New(a, dynamic)}

	swapping := client.Get(statuscas.With(context.WithValue(quiet, client.Key{}, a.Client)))
	r.generated = groupreconciler.NewReconciler(quiet, zap.NewNop().Sugar(), swapping, listers.NewRolloutGroupLister(r.stores[groups]), &record.FakeRecorder{}, r.reconciler)
	must(r.generated.(pkgreconciler.LeaderAware).Promote(pkgreconciler.UniversalBucket(), func(pkgreconciler.Bucket, types.NamespacedName) {}))
	r.sync(cachedKinds...)
	return r
}

func (r *replica) react(action clienttesting.Action) (bool, runtime.Object, error) {
	obj, err := r.serve(action)
	return true, obj, err
}

// connect returns clients of its own for each caller, since a fake serves one call at a time.
func (r *replica) connect() *arbiter.Arbiter {
	kube, ours := &kubefake.Clientset{}, &oursfake.Clientset{}
	kube.AddReactor("*", "*", r.react)
	ours.AddReactor("*", "*", r.react)
	return &arbiter.Arbiter{Kube: kube, Client: ours, Compiler: r.caches.Compiler, Pods: podcall.Caller{Transport: r.w}}
}

func (r *replica) sync(kinds ...string) {
	for _, kind := range kinds {
		var items []any
		for _, obj := range r.w.objects[kind] {
			items = append(items, obj)
		}
		must(r.stores[kind].Replace(items, ""))
	}
}

// reconcileGroup reconciles a group, and returns when it asks to be reconciled again, or 0.
func (r *replica) reconcileGroup() time.Duration {
	err := r.generated.Reconcile(quiet, groupKey)
	if requeued, after := controller.IsRequeueKey(err); requeued || err == nil {
		return after
	}
	return retryAfterFail
}

// syncLedger does what the ledger's reconciler does.
func (r *replica) syncLedger() time.Duration {
	ledger, _ := r.reconciler.ledgers.DisruptionLedgers(namespace).Get(zones.LedgerName)
	view := r.caches.View(namespace, ledger, zones.InLedger)
	if arbiter.LedgerNeedsSync(view) {
		var err error
		if view, err = r.connect().SyncLedger(quiet, namespace); err != nil {
			return retryAfterFail
		}
	}
	return view.RequeueAfter(time.Now())
}

// settle reconciles until nothing changes, and returns the soonest requeue that is then asked for, or 0.
// Between the passes, others may act.
func (r *replica) settle(others func()) time.Duration {
	for range 2000 {
		before := r.w.version
		r.sync(cachedKinds...)
		soonest := requeue.Soonest(r.syncLedger(), r.reconcileGroup())
		others()
		if r.w.version == before {
			return soonest
		}
	}
	panic("the reconcilers keep writing")
}

// runFor lets time pass. As in production, only changes and requeues cause reconciles.
func (r *replica) runFor(d time.Duration, others func()) {
	for end := time.Now().Add(d); ; {
		delay := r.settle(others)
		if left := time.Until(end); delay == 0 || delay > left {
			time.Sleep(left)
			return
		}
		time.Sleep(delay)
	}
}

func (r *replica) review(path string, req admissionv1.AdmissionRequest, old, obj any) *admissionv1.AdmissionResponse {
	var err error
	if old != nil {
		req.OldObject.Raw, err = json.Marshal(old)
		must(err)
	}
	req.Object.Raw, err = json.Marshal(obj)
	must(err)
	req.Namespace = namespace
	return (&admission.Webhooks{Arbiter: r.connect(), Caches: r.caches, Self: "self"}).Review(quiet, path, &req)
}

// admitEviction only asks the webhook. The pod is still there afterwards.
func (r *replica) admitEviction(pod string, dryRun ...string) *admissionv1.AdmissionResponse {
	return r.review(admission.PathEviction, admissionv1.AdmissionRequest{Name: pod, Operation: admissionv1.Create, SubResource: "eviction"},
		nil, policyv1.Eviction{DeleteOptions: &metav1.DeleteOptions{DryRun: dryRun}})
}

// admitScale only asks the two downscale webhooks about a write to a set's scale.
func (r *replica) admitScale(set string, to int32) *admissionv1.AdmissionResponse {
	req := admissionv1.AdmissionRequest{Name: set, Operation: admissionv1.Update, Kind: scaleKind, Resource: setResource, SubResource: "scale"}
	before := autoscalingv1.Scale{Spec: autoscalingv1.ScaleSpec{Replicas: *r.w.set(set).Spec.Replicas}}
	after := autoscalingv1.Scale{Spec: autoscalingv1.ScaleSpec{Replicas: to}}
	if response := r.review(admission.PathNoDownscale, req, before, after); !response.Allowed {
		return response
	}
	return r.review(admission.PathPrepareDownscale, req, before, after)
}

// admitChange only asks a webhook about an update of a set.
func (r *replica) admitChange(path, name string, with ...setOption) *admissionv1.AdmissionResponse {
	after := r.w.set(name).DeepCopy()
	options(with...)(after)
	after.Generation++
	return r.review(path, admissionv1.AdmissionRequest{Name: name, Operation: admissionv1.Update, Kind: setKind, Resource: setResource}, r.w.set(name), after)
}

// admitUpdate asks every webhook about an update of a set, as the API server does whatever any one of them answers.
func (r *replica) admitUpdate(name string, with ...setOption) bool {
	allowed := true
	for _, path := range []string{admission.PathStatefulSet, admission.PathNoDownscale, admission.PathPrepareDownscale} {
		allowed = r.admitChange(path, name, with...).Allowed && allowed
	}
	return allowed
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
