package cli

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	ebbtidefake "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
	"ebbtide.dev/serving/pkg/client/clientset/versioned/scheme"
)

const namespace = "shop"

type fakeCluster struct {
	t       *testing.T
	kube    *kubefake.Clientset
	ebbtide *ebbtidefake.Clientset
	dynamic *dynamicfake.FakeDynamicClient
}

func newCluster(t *testing.T, objects ...runtime.Object) fakeCluster {
	lists := map[schema.GroupVersionResource]string{}
	for kind, resource := range cluster.EntranceKinds {
		lists[resource] = kind + "List"
	}
	var ours, entrances, others []runtime.Object
	for _, object := range objects {
		if _, ok := object.(*unstructured.Unstructured); ok {
			entrances = append(entrances, object)
		} else if _, _, err := scheme.Scheme.ObjectKinds(object); err == nil {
			ours = append(ours, object)
		} else {
			others = append(others, object)
		}
	}
	return fakeCluster{
		t, kubefake.NewSimpleClientset(others...), ebbtidefake.NewSimpleClientset(ours...),
		dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), lists, entrances...),
	}
}

type result struct {
	t              *testing.T
	code           int
	stdout, stderr string
}

func (c fakeCluster) run(line string) result {
	return c.runAs(append([]string{"kubectl-ebb"}, strings.Fields(line)...)...)
}

func (c fakeCluster) runAs(argv ...string) result {
	streams, _, stdout, stderr := genericiooptions.NewTestIOStreams()
	a := newApp(streams)
	a.connect = func() (cluster.Client, error) {
		return cluster.Client{Kube: c.kube, Ebbtide: c.ebbtide, Dynamic: c.dynamic, Namespace: namespace}, nil
	}
	code := a.run(c.t.Context(), argv)
	return result{c.t, code, stdout.String(), stderr.String()}
}

// expect checks the exit code, and that the output holds each phrase, however it is spaced.
func (r result) expect(code int, phrases ...string) result {
	r.t.Helper()
	output := r.stdout + r.stderr
	if r.code != code {
		r.t.Errorf("Exit code %d, want %d:\n%s", r.code, code, output)
	}
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(output), " "), phrase) {
			r.t.Errorf("No %q in:\n%s", phrase, output)
		}
	}
	return r
}

func meta(name string, labels map[string]string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(name), Generation: 1, Labels: labels}
}

func ownedBy(owner string, m metav1.ObjectMeta) metav1.ObjectMeta {
	m.OwnerReferences = []metav1.OwnerReference{{UID: types.UID(owner), Controller: new(true)}}
	return m
}

func statusOf(v conditions.Verdict) duckv1.Status {
	return with(duckv1.Status{ObservedGeneration: 1}, apis.ConditionReady, v)
}

// with adds a condition to a status.
func with(status duckv1.Status, condition apis.ConditionType, v conditions.Verdict) duckv1.Status {
	status.Conditions = append(status.Conditions.DeepCopy(), apis.Condition{Type: condition, Status: v.Status, Reason: v.Reason, Message: v.Message})
	return status
}

func revisionName(n int) string { return fmt.Sprintf("web-%05d", n) }

func revisionLabels(n int) map[string]string {
	return map[string]string{keys.Service: "web", keys.Revision: revisionName(n), keys.ConfigurationGeneration: strconv.Itoa(n)}
}

func pinned(n int, percent int64) v1.TrafficTarget {
	return v1.TrafficTarget{RevisionName: revisionName(n), LatestRevision: new(false), Percent: &percent}
}

func latest(percent int64) v1.TrafficTarget {
	return v1.TrafficTarget{LatestRevision: new(true), Percent: &percent}
}

// web is the Service "web" and its children.
type web struct {
	service       *v1.Service
	configuration *v1.Configuration
	route         *v1.Route
	revisions     []*v1.Revision
}

// newWeb has a Revision for each verdict. The newest ready one has the traffic, and the Service the last verdict.
func newWeb(verdicts ...conditions.Verdict) *web {
	last, labels := statusOf(verdicts[len(verdicts)-1]), map[string]string{keys.Service: "web"}
	w := &web{
		service:       &v1.Service{ObjectMeta: meta("web", nil)},
		configuration: &v1.Configuration{ObjectMeta: ownedBy("web", meta("web", labels))},
		route:         &v1.Route{ObjectMeta: ownedBy("web", meta("web", labels))},
	}
	w.service.Spec.Traffic = []v1.TrafficTarget{latest(100)}
	w.service.Status.URL = apis.HTTP("web.shop.example.com")
	w.configuration.Status.Status, w.route.Status.Status = last, statusOf(conditions.True())
	w.service.Status.Status = with(last, v1.ServiceConditionConfigurationsReady, verdicts[len(verdicts)-1])
	for i, verdict := range verdicts {
		revision := &v1.Revision{ObjectMeta: meta(revisionName(i+1), revisionLabels(i+1))}
		revision.Status.Status = statusOf(verdict)
		w.revisions = append(w.revisions, revision)
		if w.service.Status.LatestCreatedRevisionName = revision.Name; verdict.IsTrue() {
			w.service.Status.LatestReadyRevisionName = revision.Name
			w.setTraffic(pinned(i+1, 100))
		}
	}
	return w
}

func (w *web) setTraffic(targets ...v1.TrafficTarget) {
	w.service.Status.Traffic, w.route.Status.Traffic = targets, targets
}

func (w *web) setRouteVerdict(verdict conditions.Verdict) {
	w.service.Status.Status, w.route.Status.Status = statusOf(verdict), statusOf(verdict)
}

func (w *web) objects(more ...runtime.Object) []runtime.Object {
	all := []runtime.Object{w.service, w.configuration, w.route}
	for _, revision := range w.revisions {
		all = append(all, revision)
	}
	return append(all, more...)
}

func deployment(revision int, ready int32, conditions ...appsv1.DeploymentCondition) *appsv1.Deployment {
	return &appsv1.Deployment{
		ObjectMeta: meta(revisionName(revision)+"-deployment", revisionLabels(revision)),
		Status:     appsv1.DeploymentStatus{ReadyReplicas: ready, Conditions: conditions},
	}
}

func pod(name string, revision int, status corev1.PodStatus) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: meta(name, revisionLabels(revision)), Status: status}
}

var (
	podReady    = corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
	podUnready  = corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}}}}
	podCrashing = corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
		Name: "app", RestartCount: 4,
		State:                corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
		LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 3}},
	}}}
)

// newGroup is the RolloutGroup "db".
func newGroup(verdict conditions.Verdict, zones ...v1alpha1.ZoneStatus) *v1alpha1.RolloutGroup {
	group := &v1alpha1.RolloutGroup{ObjectMeta: meta("db", nil), Spec: v1alpha1.RolloutGroupSpec{Group: "db"}}
	group.Status.Status, group.Status.Zones = statusOf(verdict), zones
	for _, zone := range zones {
		group.Status.Replicas += zone.Replicas
		group.Status.UpdatedReplicas += zone.UpdatedReplicas
		group.Status.ReadyReplicas += zone.ReadyReplicas
	}
	return group
}

// zone wants two pods.
func zone(name string, updated, ready int32) v1alpha1.ZoneStatus {
	return v1alpha1.ZoneStatus{Name: name, Replicas: 2, UpdatedReplicas: updated, ReadyReplicas: ready}
}

func statefulSet(name string) *appsv1.StatefulSet {
	return &appsv1.StatefulSet{
		ObjectMeta: meta(name, map[string]string{"rollout-group": "db"}),
		Spec:       appsv1.StatefulSetSpec{Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"name": name}}},
		Status:     appsv1.StatefulSetStatus{ObservedGeneration: 1},
	}
}

func ofSet(set, name string) metav1.ObjectMeta {
	return ownedBy(set, meta(name, map[string]string{"name": set}))
}
