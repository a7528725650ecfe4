package eviction

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/drain"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
)

func readyPod(name string, changes ...drain.Change) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: rt.Meta(name), Status: corev1.PodStatus{
		PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
	}}
	pod.Labels, pod.OwnerReferences = map[string]string{keys.Revision: "rev", keys.RevisionUID: "uid"}, []metav1.OwnerReference{{Controller: ptr.To(true)}}
	for _, change := range changes {
		for key, value := range change {
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, *value)
		}
	}
	return pod
}

func startGuard(t *testing.T, edit func(*v1alpha1.PodAutoscaler), pods ...runtime.Object) (context.Context, *guard) {
	pa := &v1alpha1.PodAutoscaler{ObjectMeta: rt.Meta("rev"), Status: v1alpha1.PodAutoscalerStatus{DesiredScale: ptr.To[int32](1)}}
	if pa.Annotations = map[string]string{keys.Class: keys.ClassKPA}; edit != nil {
		edit(pa)
	}
	var g *guard
	ctx, _, _ := rt.Start(t, func(ctx context.Context, _ configmap.Watcher) *controller.Impl {
		g = newGuard(ctx)
		return controller.NewContext(ctx, nil, controller.ControllerOptions{Logger: logging.FromContext(ctx)})
	}, append(pods, pa)...)
	return ctx, g
}

func TestAdmit(t *testing.T) {
	askedFor := func(d time.Duration, more ...drain.Change) *corev1.Pod {
		first := rt.Now.Add(-d)
		return readyPod("a", append(more, drain.RecordEviction(drain.Eviction{}, first), drain.RecordEviction(drain.Eviction{LastAsked: rt.Now}, rt.Now.Add(-time.Second)))...)
	}
	for _, tc := range []struct {
		name    string
		pods    []runtime.Object
		edit    func(*v1alpha1.PodAutoscaler)
		dryRun  bool
		drained bool
		budget  error

		waitsFor        string
		asked, draining bool
	}{
		{name: "another's pod goes"},
		{name: "so does one of another class", pods: []runtime.Object{readyPod("a")}, edit: func(pa *v1alpha1.PodAutoscaler) { pa.Annotations[keys.Class] = keys.ClassHPA }},
		{name: "a dry run changes nothing", pods: []runtime.Object{readyPod("a")}, dryRun: true},
		{name: "the only pod waits for a replacement", pods: []runtime.Object{readyPod("a")}, waitsFor: "replacement", asked: true},
		{name: "which is not one that is leaving too", pods: []runtime.Object{readyPod("a"), readyPod("b", drain.RecordEviction(drain.Eviction{}, rt.Now))}, waitsFor: "replacement", asked: true},
		{name: "then for its budget, still serving", pods: []runtime.Object{readyPod("a"), readyPod("b")}, budget: apierrors.NewTooManyRequests("no", 0), waitsFor: "budget", asked: true},
		{name: "then for its requests", pods: []runtime.Object{readyPod("a"), readyPod("b")}, waitsFor: "requests", asked: true, draining: true},
		{name: "and goes", pods: []runtime.Object{readyPod("a"), readyPod("b")}, drained: true, asked: true, draining: true},
		{name: "or returns to service, if another has used up the budget meanwhile", pods: []runtime.Object{readyPod("a", drain.Request(rt.Now)), readyPod("b")}, drained: true, budget: apierrors.NewTooManyRequests("no", 0), waitsFor: "budget", asked: true},
		{name: "under Recreate nothing replaces it first", pods: []runtime.Object{readyPod("a")}, edit: func(pa *v1alpha1.PodAutoscaler) { pa.Spec.NoSurge = true }, drained: true, asked: true, draining: true},
		{name: "but having been created under Recreate does not count", pods: []runtime.Object{readyPod("a")}, edit: func(pa *v1alpha1.PodAutoscaler) { pa.Annotations[keys.AwaitsRollout] = "Recreate" }, waitsFor: "replacement", asked: true},
		{name: "it drains if the replacement is late", pods: []runtime.Object{askedFor(drain.ReplacementWait)}, waitsFor: "requests", asked: true, draining: true},
		{name: "and is let go in the end", pods: []runtime.Object{askedFor(drain.AllowEvictionAfter, drain.Request(rt.Now.Add(-drain.MinDrain)))}, asked: true, draining: true},
		{name: "but drains first if its budget held it that long", pods: []runtime.Object{askedFor(time.Hour)}, waitsFor: "requests", asked: true, draining: true},
		{name: "also for an evictor that keeps giving up", pods: []runtime.Object{readyPod("a", drain.RecordEviction(drain.Eviction{Attempts: drain.MaxEvictionAttempts - 1}, rt.Now.Add(-time.Hour)))}, asked: true},
		{name: "a Removing pod is left to the autoscaler", pods: []runtime.Object{readyPod("a", drain.Remove(drain.Serving, rt.Now))}, waitsFor: "autoscaler", asked: true, draining: true},
		{name: "also one that has no address", pods: []runtime.Object{rt.With(readyPod("a", drain.Remove(drain.Serving, rt.Now)), func(p *corev1.Pod) { p.Status.PodIP = "" })}, waitsFor: "autoscaler", asked: true, draining: true},
		{name: "but not for ever", pods: []runtime.Object{askedFor(drain.AllowEvictionAfter, drain.Remove(drain.Serving, rt.Now))}, asked: true, draining: true},
		{name: "an error fails open", pods: []runtime.Object{readyPod("a"), readyPod("b")}, budget: errors.New("broken"), asked: true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, g := startGuard(t, tc.edit, tc.pods...)
				kube := fakekube.Get(ctx)
				kube.PrependReactor("create", "pods", func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, tc.budget })

				time.Sleep(time.Until(rt.Now))
				gateway := &report.Report{}
				if tc.drained {
					gateway.Pods = map[types.UID]report.Pod{"a-uid": {Drained: *drain.Request(rt.Now)[keys.Drain]}}
				}
				rt.Hear(ctx, map[string]*report.Report{"one": gateway})
				eviction := policyv1.Eviction{DeleteOptions: &metav1.DeleteOptions{}}
				if tc.dryRun {
					eviction.DeleteOptions.DryRun = []string{metav1.DryRunAll}
				}
				raw, _ := json.Marshal(eviction)

				response := g.Admit(ctx, &admissionv1.AdmissionRequest{Namespace: rt.Namespace, Name: "a", Object: runtime.RawExtension{Raw: raw}})
				if response.Allowed != (tc.waitsFor == "") ||
					!response.Allowed && (response.Result.Code != http.StatusTooManyRequests || !strings.Contains(response.Result.Message, tc.waitsFor)) {
					t.Errorf("Admit() = %+v, want it to wait for %q", response, tc.waitsFor)
				}
				pod, _ := kube.CoreV1().Pods(rt.Namespace).Get(ctx, "a", metav1.GetOptions{})
				if drain.EvictionOf(pod).LastAsked.Equal(rt.Now) != tc.asked || drain.StoredPhase(pod).DrainRequested() != tc.draining {
					t.Errorf("the pod is left as %v, want asked %t and draining %t", pod.Annotations, tc.asked, tc.draining)
				}
			})
		})
	}
}

func TestOnlyOneOfTheEvictorAndTheAutoscalerGetsADrainedPod(t *testing.T) {
	for name, autoscalerIsFirst := range map[string]bool{"the evictor": false, "the autoscaler": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, g := startGuard(t, nil, readyPod("a", drain.Request(rt.Now)), readyPod("b"))
				kube := fakekube.Get(ctx)
				// The autoscaler's write lands during the dry run, which is after the webhook has read the pod.
				var changed bool
				kube.PrependReactor("create", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
					changed = autoscalerIsFirst
					return true, nil, nil
				})
				kube.PrependReactor("patch", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
					return changed, nil, apierrors.NewConflict(corev1.Resource("pods"), "a", errors.New("it has been modified"))
				})
				time.Sleep(time.Until(rt.Now))
				rt.Hear(ctx, map[string]*report.Report{"one": {Pods: map[types.UID]report.Pod{"a-uid": {Drained: *drain.Request(rt.Now)[keys.Drain]}}}})

				response := g.Admit(ctx, &admissionv1.AdmissionRequest{Namespace: rt.Namespace, Name: "a", Object: runtime.RawExtension{Raw: []byte("{}")}})
				pod, _ := kube.CoreV1().Pods(rt.Namespace).Get(ctx, "a", metav1.GetOptions{})
				if noted := drain.EvictionOf(pod).Allowed.Equal(rt.Now); response.Allowed == autoscalerIsFirst || noted != response.Allowed {
					t.Errorf("Admit() = %+v, and the pod is left as %v", response, pod.Annotations)
				}
			})
		})
	}
}

func TestASlowAPIServerHoldsAnEvictionBackButNotForEver(t *testing.T) {
	for name, answer := range map[string]func() error{
		"no answer in time": func() error { time.Sleep(answerWithin + time.Millisecond); return context.DeadlineExceeded },
		"overloaded":        func() error { time.Sleep(answerWithin / 2); return apierrors.NewTooManyRequests("later", 1) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, g := startGuard(t, nil, readyPod("a"))
				fakekube.Get(ctx).PrependReactor("get", "pods", func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, answer() })

				request := &admissionv1.AdmissionRequest{Namespace: rt.Namespace, Name: "a", Object: runtime.RawExtension{Raw: []byte("{}")}}
				// An eviction that was given up long ago does not count toward this one.
				g.Admit(ctx, request)
				time.Sleep(10 * time.Minute)

				began := time.Now()
				for !g.Admit(ctx, request).Allowed && time.Since(began) < time.Hour {
					continue
				}
				if held := time.Since(began); held < drain.AllowEvictionAfter || held > drain.AllowEvictionAfter+answerWithin {
					t.Errorf("the pod was let go after %v, want %v", held, drain.AllowEvictionAfter)
				}
			})
		})
	}
}
