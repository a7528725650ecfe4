package kubelet

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestBackoffs(t *testing.T) {
	var crashes crashBackoff
	for _, tc := range []struct {
		name    string
		next    func() time.Duration
		seconds []float64
	}{
		{"mount", mountBackoff().next, []float64{0.5, 1, 2, 4, 8, 16, 32, 64, 122, 122}},
		{"pull", pullBackoff().next, []float64{10, 20, 40, 80, 160, 300, 300}},
		{"crash", func() time.Duration { return crashes.next(time.Second) }, []float64{0, 10, 20, 40, 80, 160, 300, 300}},
		{"crash after a long run", func() time.Duration { return crashes.next(time.Hour) }, []float64{0, 0}},
	} {
		got := make([]float64, len(tc.seconds))
		for i := range got {
			got[i] = tc.next().Seconds()
		}
		if !cmp.Equal(got, tc.seconds) {
			t.Errorf("%s: delays = %v, want %v", tc.name, got, tc.seconds)
		}
	}
}

func TestLastLines(t *testing.T) {
	for _, tc := range []struct {
		text string
		n    int
		want string
	}{{"a\nb\nc\n", 2, "b\nc\n"}, {"a\nb", 1, "b"}, {"a\n", 5, "a\n"}, {"a\n", 0, ""}, {"", 1, ""}} {
		if got := string(lastLines([]byte(tc.text), tc.n)); got != tc.want {
			t.Errorf("lastLines(%q, %d) = %q, want %q", tc.text, tc.n, got, tc.want)
		}
	}
}

func TestStatusAfterReboot(t *testing.T) {
	pod := &corev1.Pod{
		Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "app"}}},
		Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
			Name: "app", ContainerID: "1", Ready: true, RestartCount: 2, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}},
		}}},
	}
	state := newPodState(pod, "10.0.0.1")
	got := state.status(pod, now()).ContainerStatuses[0]
	if end := got.State.Terminated; end == nil || end.ExitCode != 255 || end.Reason != "Unknown" || got.Ready || got.RestartCount != 2 {
		t.Errorf("status = %v, want it unready, with exit code 255, reason Unknown and 2 restarts", &got)
	}
}

func TestStatus(t *testing.T) {
	exited := func(code int32) corev1.ContainerStatus {
		return corev1.ContainerStatus{ContainerID: "1", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code}}}
	}
	for _, tc := range []struct {
		name      string
		container corev1.ContainerStatus
		finished  bool
		phase     corev1.PodPhase
		ready     corev1.ConditionStatus
	}{
		{"creating", corev1.ContainerStatus{State: waiting("ContainerCreating", "")}, false, corev1.PodPending, corev1.ConditionFalse},
		{"ready", corev1.ContainerStatus{ContainerID: "1", Ready: true}, false, corev1.PodRunning, corev1.ConditionTrue},
		{"crashed, and will restart", exited(1), false, corev1.PodRunning, corev1.ConditionFalse},
		{"completed", exited(0), true, corev1.PodSucceeded, corev1.ConditionFalse},
		{"killed", exited(137), true, corev1.PodFailed, corev1.ConditionFalse},
		{"ended before it ran", corev1.ContainerStatus{State: waiting("ErrImagePull", "")}, true, corev1.PodFailed, corev1.ConditionFalse},
	} {
		t.Run(tc.name, func(t *testing.T) {
			pod := &corev1.Pod{
				Spec:   corev1.PodSpec{Containers: []corev1.Container{{Name: "c"}}},
				Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue}}},
			}
			state := newPodState(pod, "10.0.0.1")
			state.containers["c"], state.finished = &tc.container, tc.finished
			pod.Status = *state.status(pod, metav1.Unix(1, 0))

			conditions := map[corev1.PodConditionType]corev1.ConditionStatus{}
			for _, c := range pod.Status.Conditions {
				conditions[c.Type] = c.Status
			}
			if pod.Status.Phase != tc.phase || conditions[corev1.PodReady] != tc.ready {
				t.Errorf("phase %s, Ready %s; want %s, %s", pod.Status.Phase, conditions[corev1.PodReady], tc.phase, tc.ready)
			}
			if conditions[corev1.DisruptionTarget] != corev1.ConditionTrue {
				t.Error("another writer's condition was lost")
			}
			if diff := cmp.Diff(&pod.Status, state.status(pod, metav1.Unix(2, 0))); diff != "" {
				t.Errorf("time alone changed the status (-before, +after):\n%s", diff)
			}
		})
	}
}
