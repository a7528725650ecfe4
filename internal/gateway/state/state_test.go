package state

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestRelistDeletesWhatWasMissed(t *testing.T) {
	have := map[string]bool{}
	s := &store[corev1.Pod]{mu: new(sync.Mutex), synced: make(chan struct{}), set: func(name cache.ObjectName, pod *corev1.Pod) {
		have[name.Name] = pod != nil
	}}
	pod := func(name string) any { return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}} }
	_ = s.Replace([]any{pod("listed"), pod("kept")}, "")
	_ = s.Add(pod("added"))
	_ = s.Replace([]any{pod("kept"), pod("new")}, "")
	if diff := cmp.Diff(map[string]bool{"listed": false, "added": false, "kept": true, "new": true}, have); diff != "" {
		t.Errorf("Objects (-want +got):\n%s", diff)
	}
}

func TestSourcesAskForNoMoreThanTheRoleAllows(t *testing.T) {
	asked := make(chan string, 1)
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.RequestURI()
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}})
	}))
	defer api.Close()
	s, err := NewSources(&rest.Config{Host: api.URL}, "system")
	if err != nil {
		t.Fatal(err)
	}
	for want, source := range map[string]cache.ListerWatcher{
		"/apis/serving.knative.dev/v1/routes":                                               s.Routes,
		"/apis/serving.knative.dev/v1beta1/domainmappings":                                  s.DomainMappings,
		"/apis/networking.internal.knative.dev/v1alpha1/serverlessservices":                 s.ServerlessServices,
		"/api/v1/pods?labelSelector=serving.knative.dev%2FrevisionUID":                      s.Pods,
		"/api/v1/namespaces/system/secrets":                                                 s.Secrets,
		"/api/v1/namespaces/system/configmaps?fieldSelector=metadata.name%3Dconfig-gateway": s.Settings,
	} {
		_, _ = cache.ToListerWithContext(source).ListWithContext(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
		if got := <-asked; got != want {
			t.Errorf("Asked for %s, want %s", got, want)
		}
	}
}

func serverlessService(name string) *v1alpha1.ServerlessService {
	return &v1alpha1.ServerlessService{ObjectMeta: metav1.ObjectMeta{
		Namespace: "ns", Name: name, Labels: map[string]string{keys.RevisionUID: name},
		OwnerReferences: []metav1.OwnerReference{{Name: name, Controller: new(true)}},
	}}
}

func TestCopiesOfAServerlessServiceAreIgnored(t *testing.T) {
	original := serverlessService("rev")
	restored, renamed := original.DeepCopy(), original.DeepCopy()
	restored.Namespace, restored.OwnerReferences, renamed.Name = "restored", nil, "renamed"
	if specOf(original) == nil || specOf(restored) != nil || specOf(renamed) != nil {
		t.Errorf("specOf() = %v, %v and %v; want a spec for the original alone", specOf(original), specOf(restored), specOf(renamed))
	}
}

func TestBadSettingsDoTheLeastHarm(t *testing.T) {
	s := New(t.Context(), report.Self{}, "", nil, zap.NewNop())
	for _, step := range []struct {
		name   string
		stored *corev1.ConfigMap
		want   config.AccessLog
	}{
		{"bad at start", &corev1.ConfigMap{Data: map[string]string{"access-log": "errors", "trusted-proxies": "?"}}, config.AccessLogErrors},
		{"good", &corev1.ConfigMap{Data: map[string]string{"access-log": "all"}}, config.AccessLogAll},
		{"bad later", &corev1.ConfigMap{Data: map[string]string{"access-log": "?"}}, config.AccessLogAll},
		{"deleted", nil, config.AccessLogDisabled},
	} {
		s.setSettings(cache.ObjectName{}, step.stored)
		if got := s.Settings().AccessLog; got != step.want {
			t.Errorf("%s: access-log is %s, want %s", step.name, got, step.want)
		}
	}
}

func TestCheckForAPodFirstSeen(t *testing.T) {
	start := metav1.NewTime(time.Unix(1000, 0))
	running := corev1.ContainerStatus{State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: start}}}
	restarted := running
	restarted.RestartCount = 1
	condition := func(t corev1.PodConditionType, status corev1.ConditionStatus, since time.Duration) corev1.PodCondition {
		return corev1.PodCondition{Type: t, Status: status, LastTransitionTime: metav1.NewTime(start.Add(since))}
	}
	neverReady := []corev1.PodCondition{condition(corev1.PodReady, corev1.ConditionFalse, -time.Second)}
	isReady := []corev1.PodCondition{condition(corev1.PodReady, corev1.ConditionTrue, time.Second)}

	for _, tc := range []struct {
		name       string
		probe      *corev1.Probe
		container  corev1.ContainerStatus
		conditions []corev1.PodCondition
		phase      corev1.PodPhase
		want       check
	}{
		{name: "starting", probe: &corev1.Probe{}, container: running, conditions: neverReady, want: probeAndPort},
		{name: "has only an address", probe: &corev1.Probe{}, want: probeAndPort},
		{name: "initial delay runs from a start that is not known", probe: &corev1.Probe{InitialDelaySeconds: 5}, want: notInService},
		{name: "only the kubelet can probe", container: running, conditions: neverReady, want: notInService},
		{name: "ready", container: running, conditions: isReady, want: portOnly},
		{name: "ready after a restart", container: restarted, conditions: isReady, want: portOnly},
		{name: "ended", container: running, conditions: isReady, phase: corev1.PodFailed, want: notInService},
		{name: "restarted", probe: &corev1.Probe{}, container: restarted, conditions: neverReady, want: notInService},
		{
			name: "was ready once", probe: &corev1.Probe{}, container: running, want: notInService,
			conditions: []corev1.PodCondition{condition(corev1.PodReady, corev1.ConditionFalse, time.Minute)},
		},
		{
			name: "held back by a gate or its node", probe: &corev1.Probe{}, container: running, want: notInService,
			conditions: append([]corev1.PodCondition{condition(corev1.ContainersReady, corev1.ConditionTrue, 0)}, neverReady...),
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			facts := factsOf(&corev1.Pod{Status: corev1.PodStatus{
				PodIP: "127.0.0.1", Phase: tc.phase, Conditions: tc.conditions, ContainerStatuses: []corev1.ContainerStatus{tc.container},
			}})
			p := &Pod{facts: facts, wasReady: facts.wasReady}
			if got := p.checkFor(&Spec{probe: tc.probe}); got != tc.want {
				t.Errorf("checkFor() = %d, want %d", got, tc.want)
			}
		})
	}
}

// BenchmarkServiceAtRest adds Services, each with a Route, a Revision and a pod, and reports the heap
// that stays.
func BenchmarkServiceAtRest(b *testing.B) {
	s := New(b.Context(), report.Self{}, "", queue.NewBudget(1, 1), zap.NewNop())
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before := heap()
	for i := 0; b.Loop(); i++ {
		sks := serverlessService(fmt.Sprint("service-", i))
		route := &v1.Route{ObjectMeta: sks.ObjectMeta}
		route.Status.Traffic = []v1.TrafficTarget{{RevisionName: sks.Name}}
		route.Status.Routing = &v1.Routing{Hosts: []v1.Host{{Name: sks.Name + ".example.com", Public: true}, {Name: sks.Name + ".ns"}}}
		s.setServerlessService(nameOf(sks), sks)
		s.setPod(nameOf(sks), &corev1.Pod{ObjectMeta: sks.ObjectMeta})
		s.setRoute(nameOf(sks), route)
	}
	b.ReportMetric((heap()-before)/float64(b.N), "heap-B/service")
	runtime.KeepAlive(s)
}
