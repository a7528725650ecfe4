package health

import (
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/conditions"
)

// reportingLag is by how much the event that began a wait may precede it.
const reportingLag = 5 * time.Second

// Evidence is what a diagnosis rests on.
type Evidence struct {
	Deployment *appsv1.Deployment
	// Pods are those that are not terminating.
	Pods []*corev1.Pod
	// Failed are the pods that their node has refused or ended.
	Failed []*corev1.Pod
	// Since is when the wait began. A running container's exits before then are history.
	Since time.Time
	// Port is where the app should answer.
	Port int32
	// Reached means that a gateway has had an answer from a pod.
	Reached bool
	// Missing names a Secret, ConfigMap or key that the pods need and that does not exist.
	Missing string
	// ImageGone is the registry's answer, if it no longer has an image that a pod failed to pull.
	ImageGone string
	// AlwaysSchedulable means that a pod without a node is no failure.
	AlwaysSchedulable bool
}

// Unresolved is the problem of a Revision whose tags have no digests yet. The answer is the
// registry's last, if any, and missing means that it has denied having the image.
func Unresolved(answer string, missing bool) Problem {
	switch {
	case missing:
		return problemf(NoImage, ReasonContainerMissing, "The image does not exist, or needs a pull secret: %s", sentence(answer))
	case answer != "":
		return problemf(Blocked, ReasonResolvingDigests, "The image's registry is failing: %s "+
			"If only nodes can reach it, add it to registries-skipping-tag-resolving in config-deployment.", sentence(answer))
	}
	return Problem{Starting, ReasonResolvingDigests, "Its image tags are being resolved."}
}

// LastAnswer is the problem with an image that a stored verdict tells of, if it does. It stands until the
// registry has answered again, so that a restart of the controller does not make status forget it.
func LastAnswer(last conditions.Verdict) (_ Problem, known bool) {
	switch {
	case last.Reason == ReasonContainerMissing:
		return Problem{NoImage, last.Reason, Cause(last)}, true
	case last.Reason == ReasonResolvingDigests && IsObstacle(last):
		return Problem{Blocked, last.Reason, Cause(last)}, true
	}
	return Problem{}, false
}

// Diagnose returns the most telling of the problems in evidence.
func Diagnose(e Evidence) Problem {
	worst := Problem{Starting, reasonStarting, "Its pods are starting."}
	note := func(p Problem) {
		if p.Kind > worst.Kind {
			worst = p
		}
	}
	if failure := ReplicaFailure(e.Deployment); failure != nil {
		note(problemf(Blocked, failure.Reason, "Its pods cannot be created: %s", sentence(failure.Message)))
	}
	if e.Missing != "" {
		note(problemf(Blocked, ReasonMissingReference, "%s does not exist.", e.Missing))
	}
	for _, pod := range e.Pods {
		for _, condition := range pod.Status.Conditions {
			if condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse && !e.AlwaysSchedulable {
				note(problemf(Blocked, condition.Reason, "No node can take its pod: %s", sentence(condition.Message)))
			}
		}
		for _, container := range containerStatuses(pod) {
			note(e.diagnoseContainer(container))
		}
	}
	for _, pod := range e.Failed {
		// They are kept for days, so one counts only if it is from this wait and no later pod runs.
		if worst.Kind == Starting && pod.Status.Reason != "" && pod.CreationTimestamp.Add(reportingLag).After(e.Since) {
			note(problemf(Blocked, pod.Status.Reason, "Its node ended or refused its pod: %s", sentence(pod.Status.Message)))
		}
	}
	return worst
}

func (e Evidence) diagnoseContainer(container corev1.ContainerStatus) Problem {
	if exit := e.lastExit(container); exit != nil {
		words := sentence(exit.Message)
		if words == "" {
			words = sentence(exit.Reason)
		}
		return problemf(Crashing, exitCodePrefix+strconv.Itoa(int(exit.ExitCode)), "Container %q exited with code %d: %s", container.Name, exit.ExitCode, words)
	}

	waiting := container.State.Waiting
	switch {
	case isPullFailure(waiting) && e.ImageGone != "":
		return Unresolved(e.ImageGone, true)
	case isPullFailure(waiting):
		// The kubelet alternates between two reasons, which would be a status write each time.
		return problemf(Blocked, "ImagePullBackOff", "The node cannot pull image %q. The pod's Events say why.", container.Image)
	case waiting != nil && !slices.Contains([]string{"", reasonStarting, "PodInitializing"}, waiting.Reason):
		return problemf(Blocked, waiting.Reason, "Container %q cannot start: %s", container.Name, sentence(waiting.Message))
	case container.State.Running != nil && (!container.Ready || !e.Reached):
		return problemf(Silent, ReasonDeadlineExceeded, "Its pod runs, but does not answer on port %d or fails its readiness probe. "+
			"The app must listen on all addresses, not on 127.0.0.1 alone, and no NetworkPolicy may keep the gateways out.", e.Port)
	}
	return Problem{}
}

func (e Evidence) lastExit(container corev1.ContainerStatus) *corev1.ContainerStateTerminated {
	exit := container.State.Terminated
	switch last := container.LastTerminationState.Terminated; {
	case container.Ready:
		return nil
	case exit != nil:
		return exit
	case last != nil && (container.State.Running == nil || last.FinishedAt.Add(reportingLag).After(e.Since)):
		return last
	}
	return nil
}

// ReplicaFailure returns the condition that says why a Deployment's pods cannot be created, or nil.
func ReplicaFailure(deployment *appsv1.Deployment) *appsv1.DeploymentCondition {
	if deployment == nil {
		return nil
	}
	for i, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return &deployment.Status.Conditions[i]
		}
	}
	return nil
}

// CannotPull reports whether a pod waits for an image that the node has failed to pull.
func CannotPull(pod *corev1.Pod) bool {
	return slices.ContainsFunc(containerStatuses(pod), func(c corev1.ContainerStatus) bool { return isPullFailure(c.State.Waiting) })
}

// NeverStarted reports whether a pod has a node but has not got as far as running its containers,
// and is running no init container either.
func NeverStarted(pod *corev1.Pod) bool {
	return pod.Spec.NodeName != "" && pod.Status.Phase == corev1.PodPending &&
		!slices.ContainsFunc(pod.Status.InitContainerStatuses, func(c corev1.ContainerStatus) bool { return c.State.Running != nil })
}

func isPullFailure(waiting *corev1.ContainerStateWaiting) bool {
	return waiting != nil && (waiting.Reason == "ErrImagePull" || waiting.Reason == "ImagePullBackOff")
}

func containerStatuses(pod *corev1.Pod) []corev1.ContainerStatus {
	unfinished := slices.DeleteFunc(slices.Clone(pod.Status.InitContainerStatuses), func(c corev1.ContainerStatus) bool {
		return c.State.Terminated != nil && c.State.Terminated.ExitCode == 0
	})
	return append(unfinished, pod.Status.ContainerStatuses...)
}
