package rolloutgroup

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/zones"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const groupName = "ingester"

// world is a namespace with a model of what Kubernetes and the pods do in it. A template's version
// says how its pods behave: those of "crash…" loop, those of "hang…" never turn ready, and
// those of "badhelper…" serve while their helper container loops.
type world struct {
	*apiServer
	// capacity is how many pods of each set can be scheduled.
	capacity int
	// deleted are the pods that we deleted, in order.
	deleted []string
	// broken are the states that pods stay in, whatever their template.
	broken map[types.UID]string

	mu       sync.Mutex
	calls    []string
	prepared map[types.UID]time.Time
	// answers overrides the status with which a pod answers a call.
	answers map[string]int
}

func newWorld() *world {
	w := &world{capacity: 1000, broken: map[types.UID]string{}, prepared: map[types.UID]time.Time{}, answers: map[string]int{}}
	w.apiServer = &apiServer{
		objects:  map[string]map[string]object{},
		deleting: func(pod *corev1.Pod) { w.deleted = append(w.deleted, pod.Name) },
		resizing: func(*appsv1.StatefulSet, int32) {},
	}
	return w
}

// change edits the sets whose one-letter names are given, as in "abc".
func (w *world) change(names string, with ...setOption) {
	for _, name := range names {
		edit(w.apiServer, sets, string(name), options(with...))
		w.observe(string(name))
	}
}

func (w *world) set(name string) *appsv1.StatefulSet {
	return get[*appsv1.StatefulSet](w.apiServer, sets, name)
}

func (w *world) pod(name string) *corev1.Pod { return get[*corev1.Pod](w.apiServer, pods, name) }

func (w *world) podsOf(set string) []*corev1.Pod {
	return slices.DeleteFunc(all[*corev1.Pod](w.apiServer, pods), func(p *corev1.Pod) bool { return zones.Owner(p) != set })
}

func (w *world) group() *v1alpha1.RolloutGroup {
	return get[*v1alpha1.RolloutGroup](w.apiServer, groups, groupName)
}

func (w *world) condition(c apis.ConditionType) conditions.Verdict {
	if w.group() == nil {
		return conditions.Pending()
	}
	return conditions.Current(w.group(), c)
}

func (w *world) budget(spec rolloutv1.ZoneAwarePodDisruptionBudgetSpec) {
	if spec.Selector.MatchLabels == nil {
		spec.Selector.MatchLabels = map[string]string{"app": "store"}
	}
	w.put(budgets, &rolloutv1.ZoneAwarePodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: "budget"}, Spec: spec})
}

var (
	byZone      = rolloutv1.ZoneAwarePodDisruptionBudgetSpec{}
	byPartition = rolloutv1.ZoneAwarePodDisruptionBudgetSpec{PodNamePartitionRegex: "[a-z]-([0-9]+)"}
)

func (w *world) template(name string, n int32) {
	if w.objects[templates][name] == nil {
		w.put(templates, &rolloutv1.ReplicaTemplate{ObjectMeta: metav1.ObjectMeta{Name: name}})
	}
	edit(w.apiServer, templates, name, func(t *rolloutv1.ReplicaTemplate) { t.Spec.Replicas = &n })
}

func (w *world) writtenBack(template string) int32 {
	return get[*rolloutv1.ReplicaTemplate](w.apiServer, templates, template).Status.Replicas
}

// RoundTrip is the pods' answer to a call.
func (w *world) RoundTrip(r *http.Request) (*http.Response, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	name, _, _ := strings.Cut(r.URL.Host, ".")
	w.calls = append(w.calls, r.Method+" "+name+r.URL.RequestURI())
	pod := w.pod(name)
	if pod == nil || pod.Status.PodIP == "" {
		return nil, fmt.Errorf("no route to %s", name)
	}
	if status := w.answers[name]; status != 0 {
		return &http.Response{StatusCode: status, Body: http.NoBody}, nil
	}
	if appCrashes(pod) || (!serves(pod) && pod.Status.ContainerStatuses[0].RestartCount > 0) {
		return nil, fmt.Errorf("dial %s: %w", name, syscall.ECONNREFUSED)
	}
	if r.Method == http.MethodDelete {
		delete(w.prepared, pod.UID)
	} else if w.prepared[pod.UID].IsZero() {
		w.prepared[pod.UID] = time.Now()
	}
	body := fmt.Sprintf(`{"timestamp": %d}`, w.prepared[pod.UID].Unix())
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func (w *world) ledger() v1alpha1.DisruptionLedgerSpec {
	if ledger := get[*v1alpha1.DisruptionLedger](w.apiServer, ledgers, zones.LedgerName); ledger != nil {
		return ledger.Spec
	}
	return v1alpha1.DisruptionLedgerSpec{}
}
