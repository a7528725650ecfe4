package health

import (
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestDiagnose(t *testing.T) {
	running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}
	waiting := func(reason, message string) corev1.ContainerState {
		return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
	}
	exited := func(code int32, ago time.Duration) corev1.ContainerState {
		return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code, Message: "100%s broken\n", FinishedAt: metav1.NewTime(now.Add(-ago))}}
	}
	pods := func(state, last corev1.ContainerState) []*corev1.Pod {
		return []*corev1.Pod{{Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{Name: "app", Image: "img", State: state, LastTerminationState: last}}}}}
	}
	afterInit := func(state corev1.ContainerState) []*corev1.Pod {
		return []*corev1.Pod{{Status: corev1.PodStatus{InitContainerStatuses: []corev1.ContainerStatus{{Name: "init", State: state}}}}}
	}
	unschedulable := []*corev1.Pod{{Status: corev1.PodStatus{Conditions: []corev1.PodCondition{
		{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: "Unschedulable", Message: "0/1 nodes are available"},
	}}}}
	overQuota := &appsv1.Deployment{Status: appsv1.DeploymentStatus{Conditions: []appsv1.DeploymentCondition{
		{Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, Reason: "FailedCreate", Message: "exceeded quota: tiny"},
	}}}
	refused := func(ago time.Duration) []*corev1.Pod {
		return []*corev1.Pod{{ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(now.Add(-ago))}, Status: corev1.PodStatus{Reason: "OutOfcpu", Message: "no CPU"}}}
	}
	killed := func(reason string, edit func(*corev1.Pod)) []*corev1.Pod {
		state := exited(137, 0)
		state.Terminated.Reason = reason
		found := pods(waiting("CrashLoopBackOff", "back-off"), state)
		edit(found[0])
		return found
	}
	limited := func(p *corev1.Pod) {
		p.Spec.Containers = []corev1.Container{{Name: "app", Resources: corev1.ResourceRequirements{Limits: corev1.ResourceList{"memory": resource.MustParse("64Mi")}}}}
	}
	disrupted := func(p *corev1.Pod) {
		p.Status.Conditions = []corev1.PodCondition{{Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue}}
	}
	lost := []*corev1.Pod{{Spec: corev1.PodSpec{NodeName: "n1"}}}
	pending := []*corev1.Pod{{Spec: lost[0].Spec, Status: corev1.PodStatus{Phase: corev1.PodPending}}}
	var none corev1.ContainerState
	onIPv6 := pods(running, none)
	onIPv6[0].Status.PodIP = "2001:db8::1"

	for _, tc := range []struct {
		name         string
		evidence     Evidence
		kind         Kind
		reason, says string
	}{
		{"no pod yet", Evidence{}, Starting, reasonStarting, "starting"},
		{"held up on its node", Evidence{Pods: pending}, Starting, reasonStarting, `Node "n1" has not started`},
		{"no node", Evidence{Pods: unschedulable}, Blocked, "Unschedulable", "0/1 nodes are available."},
		{"no node, where one always comes", Evidence{Pods: unschedulable, AlwaysSchedulable: true}, Starting, reasonStarting, "starting"},
		{"refused by its node", Evidence{Failed: refused(0)}, Blocked, "OutOfcpu", "no CPU"},
		{"in an earlier wait", Evidence{Failed: refused(time.Hour)}, Starting, reasonStarting, "starting"},
		{"quota", Evidence{Deployment: overQuota}, Blocked, "FailedCreate", "exceeded quota: tiny"},
		{"missing volume", Evidence{Pods: pods(waiting("ContainerCreating", ""), none), Missing: `Secret "s"`}, Blocked, ReasonMissingReference, `Secret "s" does not exist`},
		{"bad config", Evidence{Pods: pods(waiting("CreateContainerConfigError", "runs as root"), none)}, Blocked, "CreateContainerConfigError", "runs as root"},
		{"failed pull", Evidence{Pods: pods(waiting("ErrImagePull", "x"), none)}, Blocked, "ImagePullBackOff", `"img"`},
		{"the node's words", Evidence{Pods: pods(waiting("ErrImagePull", "access denied"), none)}, Blocked, "ImagePullBackOff", `image "img": access denied.`},
		{"are the same in a back-off", Evidence{Pods: pods(waiting("ImagePullBackOff", `Back-off pulling image "img": ErrImagePull: access denied`), none)},
			Blocked, "ImagePullBackOff", `image "img": access denied.`},
		{"a back-off without them", Evidence{Pods: pods(waiting("ImagePullBackOff", `Back-off pulling image "img"`), none)}, Blocked, "ImagePullBackOff", "Events say why"},
		{"a denial is no missing image", Evidence{Pods: pods(waiting("ErrImagePull", "x"), none), ImageDenied: "401"}, Blocked, "ImagePullBackOff", "whether it exists: 401."},
		{"nobody can pull it", Evidence{Pods: pods(waiting("ErrImagePull", "x"), none), Unpullable: true}, ImageMissing, "ImagePullBackOff", `"img"`},
		{"no answer on IPv6", Evidence{Pods: onIPv6}, Unresponsive, ReasonDeadlineExceeded, `listen on "::"`},
		{"image gone", Evidence{Pods: pods(waiting("ImagePullBackOff", ""), none), ImageGone: "404"}, ImageMissing, ReasonContainerMissing, "404"},
		{"no answer", Evidence{Pods: pods(running, none), Port: 8080}, Unresponsive, ReasonDeadlineExceeded, "port 8080"},
		{"crash loop", Evidence{Pods: pods(waiting("CrashLoopBackOff", ""), exited(5, time.Hour))}, Crashing, "ExitCode5", "100%s broken."},
		{"just restarted", Evidence{Pods: pods(running, exited(5, time.Second))}, Crashing, "ExitCode5", "broken"},
		{"an exit long before the wait", Evidence{Pods: pods(running, exited(5, time.Hour))}, Unresponsive, ReasonDeadlineExceeded, "127.0.0.1"},
		{"out of memory", Evidence{Pods: killed("OOMKilled", limited)}, Crashing, "OOMKilled", "limit of 64Mi in resources.limits.memory, or make it use less. Its last output: 100%s broken."},
		{"lost in a reboot", Evidence{Pods: killed("ContainerStatusUnknown", limited)}, Outage, ReasonPodsInterrupted, "restart"},
		{"killed in a node's shutdown", Evidence{Pods: killed("Error", disrupted)}, Outage, ReasonPodsInterrupted, "disruption"},
		{"a lost node, and no other", Evidence{OnLostNodes: lost, Pods: unschedulable}, Blocked, "Unschedulable", `Node "n1" is not ready`},
		{"failed init container", Evidence{Pods: afterInit(exited(1, 0))}, Crashing, "ExitCode1", `"init"`},
		{"finished init container", Evidence{Pods: afterInit(exited(0, 0))}, Starting, reasonStarting, "starting"},
		{"a crash says more than a quota", Evidence{Deployment: overQuota, Pods: pods(exited(2, 0), none)}, Crashing, "ExitCode2", "broken"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tc.evidence.Since = now
			if got := Diagnose(tc.evidence); got.Kind != tc.kind || got.Reason != tc.reason || !strings.Contains(got.Cause, tc.says) {
				t.Errorf("Diagnose() = %+v, want kind %d, reason %s and %q", got, tc.kind, tc.reason, tc.says)
			}
		})
	}
}
