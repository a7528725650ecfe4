package rolloutgroup

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/conditions"
	"ebbtide.dev/serving/internal/zones"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const groupName = "ingester"

// world is a namespace with a model of what Kubernetes and the pods do in it. A template's version
// says how its pods behave: those of "crash…" loop, those of "hang…" never turn ready.
type world struct {
	*apiServer
	// room is how many pods of each set can be scheduled.
	room int
	// deleted are the pods that we deleted, in order.
	deleted []string

	mu       sync.Mutex
	calls    []string
	prepared map[types.UID]time.Time
	// answers overrides the status with which a pod answers a call.
	answers map[string]int
}

func newWorld() *world {
	w := &world{room: 1000, prepared: map[types.UID]time.Time{}, answers: map[string]int{}}
	w.apiServer = &apiServer{
		objects:  map[string]map[string]object{},
		deleting: func(pod *corev1.Pod) { w.deleted = append(w.deleted, pod.Name) },
		resizing: func(*appsv1.StatefulSet, int32) {},
	}
	return w
}

type setOption = func(*appsv1.StatefulSet)

func label(key, value string) setOption { return func(s *appsv1.StatefulSet) { s.Labels[key] = value } }

func annotation(key, value string) setOption {
	return func(s *appsv1.StatefulSet) { metav1.SetMetaDataAnnotation(&s.ObjectMeta, key, value) }
}

func version(v string) setOption {
	return func(s *appsv1.StatefulSet) { s.Spec.Template.Annotations = map[string]string{"version": v} }
}

func replicas(n int32) setOption      { return func(s *appsv1.StatefulSet) { s.Spec.Replicas = &n } }
func follows(leader string) setOption { return annotation(zones.AnnotationLeader, leader) }

func options(all ...setOption) setOption {
	return func(s *appsv1.StatefulSet) {
		for _, option := range all {
			option(s)
		}
	}
}

func mirrors(template string) setOption {
	return options(annotation(zones.AnnotationMirrorName, template), annotation(zones.AnnotationMirrorKind, "ReplicaTemplate"),
		annotation(zones.AnnotationMirrorAPIVersion, "rollout-operator.grafana.com/v1"))
}

func delays(by string) setOption {
	return options(annotation(zones.AnnotationDelay, by), annotation(zones.AnnotationDelayURL, "http://pod:8080/delay"))
}

var (
	prepares = options(label(zones.LabelPrepareDownscale, "true"),
		annotation(zones.AnnotationPreparePort, "8080"), annotation(zones.AnnotationPreparePath, "prepare"))
	neverShrinks = label(zones.LabelNoDownscale, "true")
	paused       = annotation(zones.AnnotationPaused, "true")
)

func newSet(name string, with ...setOption) *appsv1.StatefulSet {
	set := &appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{zones.LabelGroup: groupName, "app": "store"}},
		Spec: appsv1.StatefulSetSpec{
			ServiceName:         "store",
			Selector:            &metav1.LabelSelector{MatchLabels: map[string]string{"zone": name}},
			UpdateStrategy:      appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType},
			PodManagementPolicy: appsv1.ParallelPodManagement,
		},
	}
	options(replicas(3), version("v1"), options(with...))(set)
	return set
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

// observe is the StatefulSet controller's status write.
func (w *world) observe(name string) {
	edit(w.apiServer, sets, name, func(s *appsv1.StatefulSet) {
		s.Status.ObservedGeneration, s.Status.UpdateRevision = s.Generation, s.Spec.Template.Annotations["version"]
		if s.Status.Replicas = int32(len(w.podsOf(name))); s.Status.CurrentRevision == "" {
			s.Status.CurrentRevision = s.Status.UpdateRevision
		}
	})
}

func slots(set *appsv1.StatefulSet) []string {
	start := 0
	if set.Spec.Ordinals != nil {
		start = int(set.Spec.Ordinals.Start)
	}
	var names []string
	for i := range int(*set.Spec.Replicas) {
		names = append(names, set.Name+"-"+strconv.Itoa(start+i))
	}
	return names
}

func ordinalOf(pod string) int {
	n, _ := strconv.Atoi(pod[strings.LastIndex(pod, "-")+1:])
	return n
}

func serves(pod *corev1.Pod) bool {
	return pod != nil && pod.DeletionTimestamp == nil && len(pod.Status.Conditions) > 0 && pod.Status.Conditions[0].Status == corev1.ConditionTrue
}

// control is one pass of the StatefulSet controller.
func (w *world) control(name string) {
	defer w.observe(name)
	set := w.set(name)
	ordered, wanted := set.Spec.PodManagementPolicy == appsv1.OrderedReadyPodManagement, slots(set)
	for _, slot := range wanted {
		if w.pod(slot) == nil {
			w.put(pods, newPod(set, slot))
		}
		if ordered && !serves(w.pod(slot)) {
			return
		}
	}
	for _, pod := range slices.Backward(w.podsOf(name)) {
		if !slices.Contains(wanted, pod.Name) {
			if w.terminate(pod.Name); ordered {
				return
			}
		}
	}
}

func newPod(set *appsv1.StatefulSet, name string) *corev1.Pod {
	labels := map[string]string{
		"app": "store", appsv1.StatefulSetPodNameLabel: name, appsv1.StatefulSetRevisionLabel: set.Spec.Template.Annotations["version"],
	}
	maps.Copy(labels, set.Spec.Selector.MatchLabels)
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: labels, OwnerReferences: []metav1.OwnerReference{
			{APIVersion: "apps/v1", Kind: "StatefulSet", Name: set.Name, UID: set.UID, Controller: new(true)},
		}},
		Status: corev1.PodStatus{Phase: corev1.PodPending},
	}
}

// The states of a pod that are not a container's waiting reason.
const (
	ready   = "ready"
	unready = "unready"
)

func inState(state string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		condition := corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now().Rfc3339Copy()}
		container := corev1.ContainerStatus{Ready: state == ready, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}
		switch state {
		case ready:
			condition.Status = corev1.ConditionTrue
		case unready:
		case corev1.PodReasonUnschedulable:
			pod.Status = corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{
				{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: state},
			}}
			return
		default:
			container.State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: state}}
		}
		if was := pod.Status.Conditions; len(was) > 0 && was[0].Type == condition.Type && was[0].Status == condition.Status {
			condition = was[0]
		}
		pod.Status = corev1.PodStatus{
			Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{condition}, ContainerStatuses: []corev1.ContainerStatus{container},
		}
	}
}

func (w *world) make(state string, names ...string) {
	for _, name := range names {
		edit(w.apiServer, pods, name, inState(state))
	}
}

// run is the scheduler and the kubelet taking a pod to where its template leads.
func (w *world) run(name string) {
	pod := w.pod(name)
	switch v := pod.Labels[appsv1.StatefulSetRevisionLabel]; {
	case pod.DeletionTimestamp != nil:
		w.remove(pods, name)
	case ordinalOf(name) >= w.room:
		w.make(corev1.PodReasonUnschedulable, name)
	case strings.HasPrefix(v, "crash"):
		w.make("CrashLoopBackOff", name)
	case strings.HasPrefix(v, "hang"):
		w.make(unready, name)
	default:
		w.make(ready, name)
	}
}

// kubernetes does all that it can.
func (w *world) kubernetes() {
	for before := -1; before != w.version; {
		before = w.version
		for _, set := range all[object](w.apiServer, sets) {
			w.control(set.GetName())
		}
		for _, pod := range all[object](w.apiServer, pods) {
			w.run(pod.GetName())
		}
	}
}

// RoundTrip is the pods' answer to a call.
func (w *world) RoundTrip(r *http.Request) (*http.Response, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	name, _, _ := strings.Cut(r.URL.Host, ".")
	w.calls = append(w.calls, r.Method+" "+name+r.URL.RequestURI())
	pod := w.pod(name)
	if pod == nil {
		return nil, fmt.Errorf("no route to %s", name)
	}
	if status := w.answers[name]; status != 0 {
		return &http.Response{StatusCode: status, Body: http.NoBody}, nil
	}
	if r.Method == http.MethodDelete {
		delete(w.prepared, pod.UID)
	} else if w.prepared[pod.UID].IsZero() {
		w.prepared[pod.UID] = time.Now()
	}
	body := fmt.Sprintf(`{"timestamp": %d}`, w.prepared[pod.UID].Unix())
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
}
