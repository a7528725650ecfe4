package harness

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

// OfService is the label selector for what belongs to a Service.
func OfService(name string) string { return "serving.knative.dev/service=" + name }

// OfRevision is the label selector for what belongs to a Revision.
func OfRevision(name string) string { return "serving.knative.dev/revision=" + name }

// PodReady says whether the pod is Ready and not terminating.
func PodReady(pod *corev1.Pod) bool { return podstatus.IsActive(pod) && podstatus.IsReady(pod) }

// Pods lists the pods that match a label selector, terminating ones included.
func (e *Env) Pods(selector string) []corev1.Pod {
	e.T.Helper()
	list, err := e.Kube.CoreV1().Pods(e.Namespace).List(e.Ctx, metav1.ListOptions{LabelSelector: selector})
	e.Must(err)
	return list.Items
}

// ReadyPods lists the pods that are Ready and not terminating.
func (e *Env) ReadyPods(selector string) []corev1.Pod {
	e.T.Helper()
	return slices.DeleteFunc(e.Pods(selector), func(pod corev1.Pod) bool { return !PodReady(&pod) })
}

// HasPods is a check that there are exactly n pods. Terminating ones count.
func (e *Env) HasPods(selector string, n int) func() error {
	return func() error {
		if got := len(e.Pods(selector)); got != n {
			return fmt.Errorf("there are %d pods, want %d", got, n)
		}
		return nil
	}
}

// WaitPods waits until there are exactly n pods. Terminating ones count.
func (e *Env) WaitPods(selector string, n int) {
	e.T.Helper()
	e.Eventually(fmt.Sprintf("%q has %d pods", selector, n), e.HasPods(selector, n))
}

// WaitReadyPods waits until exactly n pods are Ready and not terminating, and returns them.
func (e *Env) WaitReadyPods(selector string, n int) []corev1.Pod {
	e.T.Helper()
	var pods []corev1.Pod
	e.Eventually(fmt.Sprintf("%q has %d ready pods", selector, n), func() error {
		if pods = e.ReadyPods(selector); len(pods) != n {
			return fmt.Errorf("%d are ready", len(pods))
		}
		return nil
	})
	return pods
}

// AskToEvict asks once to evict a pod. The typed client would ask again by itself when told to wait.
func (e *Env) AskToEvict(pod string, dryRun ...string) error {
	return e.Kube.CoreV1().RESTClient().Post().Namespace(e.Namespace).Resource("pods").Name(pod).SubResource("eviction").MaxRetries(0).
		Body(&policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: pod}, DeleteOptions: &metav1.DeleteOptions{DryRun: dryRun}}).Do(e.Ctx).Error()
}

// Metric adds up the series of one name that one of Ebbtide's pods serves about this namespace.
func (e *Env) Metric(pod corev1.Pod, name string) (sum float64) {
	e.T.Helper()
	for line := range strings.Lines(e.ClientOf(pod, "9090").Get(pod.Name, "/metrics").Body) {
		if strings.HasPrefix(line, name+"{") && strings.Contains(line, strconv.Quote(e.Namespace)) {
			_, text, _ := strings.Cut(line, "} ")
			value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			e.Must(err)
			sum += value
		}
	}
	return sum
}

// PodWatcher sees every change to some pods.
type PodWatcher struct {
	*History[*corev1.Pod]
	initial []corev1.Pod
}

// WatchPods watches the pods that match a label selector until the test ends.
func (e *Env) WatchPods(selector string) *PodWatcher {
	e.T.Helper()
	history, list := Record[*corev1.Pod](e, e.Kube.CoreV1().Pods(e.Namespace), selector)
	return &PodWatcher{History: history, initial: list.Items}
}

// Peak is the highest number of pods that existed at one time. Terminating ones count.
func (w *PodWatcher) Peak() int {
	present := sets.New[types.UID]()
	for _, pod := range w.initial {
		present.Insert(pod.UID)
	}
	peak := present.Len()
	for _, change := range w.Changes() {
		if change.Type == watch.Deleted {
			present.Delete(change.Object.UID)
		} else {
			peak = max(peak, present.Insert(change.Object.UID).Len())
		}
	}
	return peak
}
