package resources

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/admission"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// stepAllowance is the time, in seconds, for a step of a pod's end whose length we cannot know.
const stepAllowance = corev1.DefaultTerminationGracePeriodSeconds

// makeHooks gives a pod its lifecycle hooks and its grace period. Nothing of ours in the pod can hold back SIGTERM,
// so a pause in preStop lets gateways notice a pod that is deleted without a drain. A pod ends in these steps, and
// the grace period covers them all:
//
//  1. the pause, in every container;
//  2. the user's preStop hooks;
//  3. SIGTERM, after which a request may take timeoutSeconds;
//  4. SIGTERM for native sidecars, which the kubelet sends once the containers have exited.
func makeHooks(spec *v1.RevisionSpec, pause int64) {
	var hookTime, sidecarTime, postStartSleep int64
	longestPause := pause
	for _, container := range runningContainers(spec) {
		hooks := ptr.Deref(container.Lifecycle, corev1.Lifecycle{})
		for _, hook := range []*corev1.LifecycleHandler{hooks.PostStart, hooks.PreStop} {
			if hook != nil && hook.HTTPGet != nil {
				makeHookRequest(hook.HTTPGet, container, spec)
			}
		}
		postStartSleep = max(postStartSleep, sleepOf(hooks.PostStart))
		longestPause = max(longestPause, sleepOf(hooks.PreStop))
		if hooks.PreStop != nil && hooks.PreStop.Sleep == nil {
			hookTime = stepAllowance
		}
		if isNativeSidecar(container) {
			sidecarTime = stepAllowance
		}

		// A native sidecar outlives the pause anyway. But the kubelet starts its hook at once, so that has to wait.
		if pause > 0 && (hooks.PreStop != nil || !isNativeSidecar(container)) {
			hooks.PreStop = afterPause(hooks.PreStop, pause)
			container.Lifecycle = &hooks
		}
	}
	// The API server refuses a sleep that is longer than the grace period, even in postStart.
	spec.TerminationGracePeriodSeconds = new(max(longestPause+hookTime+ptr.Deref(spec.TimeoutSeconds, 0)+sidecarTime, postStartSleep))
}

func sleepOf(hook *corev1.LifecycleHandler) int64 {
	if hook == nil || hook.Sleep == nil {
		return 0
	}
	return hook.Sleep.Seconds
}

// afterPause returns a preStop hook that pauses, and then does what the user's does, if there is one.
func afterPause(hook *corev1.LifecycleHandler, pause int64) *corev1.LifecycleHandler {
	if hook == nil || hook.Sleep != nil {
		return &corev1.LifecycleHandler{Sleep: &corev1.SleepAction{Seconds: max(pause, sleepOf(hook))}}
	}
	shell := admission.HookShell(hook)
	if shell == "" {
		return hook // Admission lets it through only on a native sidecar.
	}
	// The user's command is passed as arguments, so nothing in it needs quoting.
	wrapper := []string{shell, "-c", fmt.Sprintf(`sleep %d; exec "$@"`, pause), shell}
	return &corev1.LifecycleHandler{Exec: &corev1.ExecAction{Command: slices.Concat(wrapper, hook.Exec.Command)}}
}

func makeHookRequest(get *corev1.HTTPGetAction, container *corev1.Container, spec *v1.RevisionSpec) {
	makeRequest(get)
	servingPort, _ := spec.ServingPort()
	get.Port = portNumber(get.Port, container, servingPort, true)
}
