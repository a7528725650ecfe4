package health

import (
	"cmp"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/kube/podstatus"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// reportingLag is how long before the recorded start of a wait the event that caused it may have happened.
const reportingLag = 5 * time.Second

// Evidence is the input of Diagnose.
type Evidence struct {
	Deployment *appsv1.Deployment
	// Pods are the pods that have neither ended nor been deleted, and whose node is not lost.
	Pods []*corev1.Pod
	// OnLostNodes are the pods whose node is not ready. What their status says of containers is out of date.
	OnLostNodes []*corev1.Pod
	// Failed are the pods that their node has refused or ended.
	Failed []*corev1.Pod
	// Since is when the wait began. Earlier exits of a container that runs again are ignored.
	Since time.Time
	Now   time.Time
	// Port is where the app should answer.
	Port int32
	// Proven is as in Record, and the others are as in Facts.
	Proven, Reached, ReachedByAll, Unreached bool
	// NoGateway means that no gateway runs, or that none has reported for a long time.
	NoGateway bool
	// ReadyPods is the count of the autoscaler, whose class is Class.
	ReadyPods int32
	Class     string
	// Unwritten is a failed write that the PodAutoscaler or the ServerlessService reports, if there is one.
	Unwritten conditions.Verdict
	// Missing names a Secret, ConfigMap or key that the pods need and that does not exist.
	Missing string
	// ImageGone is the registry's answer, if it no longer has an image that a pod failed to pull.
	ImageGone string
	// ImageDenied is its answer, if it will not tell the controller of that image.
	ImageDenied string
	// Unpullable means that pulls have failed for too long to be a passing fault.
	Unpullable bool
	// AlwaysSchedulable means that a pod without a node is no failure.
	AlwaysSchedulable bool
}

// Unresolved returns the problem of a Revision whose tags have no digests yet. answer is the registry's
// last error, if any, and missing means that the registry does not have the image.
func Unresolved(answer string, missing bool) Problem {
	switch {
	case missing:
		return problemf(ImageMissing, ReasonContainerMissing, "The image does not exist, or needs a pull secret: %s", sentence(answer))
	case answer != "":
		return problemf(Blocked, ReasonResolvingDigests, "The image's registry is failing: %s "+
			"If only nodes can reach it, add it to registries-skipping-tag-resolving in config-deployment.", sentence(answer))
	}
	return Problem{Starting, ReasonResolvingDigests, "Its image tags are being resolved."}
}

// Unwritten returns the problem of a Revision that lacks one of its objects, for the reason that a verdict gives.
func Unwritten(failure conditions.Verdict) Problem {
	return problemf(Blocked, failure.Reason, "%s", failure.Message)
}

// LastAnswer returns the stored problem if it is a registry's answer. Callers report it until the
// registry has answered again, so that a restart of the controller does not wipe it from the status.
func LastAnswer(last v1.RevisionProblem) (_ Problem, known bool) {
	if last.Reason == ReasonContainerMissing {
		return Problem{ImageMissing, last.Reason, last.Message}, true
	}
	return Problem{Blocked, last.Reason, last.Message}, last.Reason == ReasonResolvingDigests
}

// LastPullFailure returns the stored problem of a Revision whose pods could not pull, for as long as there is no news.
func LastPullFailure(last Record) Problem {
	if last.Verdict.IsFalse() {
		return Problem{ImageMissing, ReasonCannotPull, last.Problem.Message}
	}
	return Problem{Blocked, ReasonCannotPull, last.Problem.Message}
}

// Diagnose returns the problem of the highest Kind that the evidence shows.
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
	if e.Unwritten.IsWriteFailure() {
		note(Unwritten(e.Unwritten))
	}
	for _, pod := range e.Pods {
		if scheduled := podstatus.Condition(pod, corev1.PodScheduled); scheduled.Status == corev1.ConditionFalse && !e.AlwaysSchedulable {
			note(problemf(Blocked, scheduled.Reason, "No node can take its pod: %s", sentence(scheduled.Message)))
		}
		for _, container := range ContainerStatuses(pod) {
			note(e.diagnoseContainer(pod, container))
		}
		note(e.diagnoseOutage(pod))
	}
	for _, pod := range e.Failed {
		// Failed pods stay listed for days. One counts only if it is from this wait, and no later pod runs.
		if worst.Kind == Starting && pod.Status.Reason != "" && pod.CreationTimestamp.Add(reportingLag).After(e.Since) {
			note(problemf(Blocked, pod.Status.Reason, "Its node ended or refused its pod: %s", sentence(pod.Status.Message)))
		}
	}
	if i := slices.IndexFunc(e.Pods, NeverStarted); i >= 0 && worst.Kind == Starting {
		// The kubelet puts the cause in Events alone. This shows only once the deadline has passed.
		worst = problemf(Starting, reasonStarting, "Node %q has not started pod %q. The pod's Events say whether it waits for an image, "+
			"a volume or its network.", e.Pods[i].Spec.NodeName, e.Pods[i].Name)
	}
	switch lost := e.diagnoseLostNode(); {
	case lost.Reason == "":
	case worst.Kind <= Outage:
		return lost
	default:
		// The replacement has a problem of its own, and the lost node is why it is needed.
		return problemf(worst.Kind, worst.Reason, "%s %s", lost.Cause, worst.Cause)
	}
	return worst
}

func (e Evidence) diagnoseContainer(pod *corev1.Pod, container corev1.ContainerStatus) Problem {
	switch exit := e.lastExit(container); {
	case exit == nil:
	case exit.Reason == ReasonOOMKilled:
		cause := DescribeOOMKill(pod, container.Name, exit)
		if output := sentence(exit.Message); output != "" {
			cause += " Its last output: " + output
		}
		return problemf(Crashing, ReasonOOMKilled, "%s", cause)
	case IsInterruption(pod, exit):
		return problemf(Outage, ReasonPodsInterrupted, "Pod %q was stopped by a restart or disruption of node %q.", pod.Name, pod.Spec.NodeName)
	default:
		return problemf(Crashing, ExitReason(exit), "Container %q exited with code %d: %s", container.Name, exit.ExitCode, cmp.Or(sentence(exit.Message), sentence(exit.Reason)))
	}

	waiting := container.State.Waiting
	switch {
	case isPullFailure(waiting) && e.ImageGone != "":
		return Unresolved(e.ImageGone, true)
	case isPullFailure(waiting):
		return e.diagnosePull(container)
	case CannotStart(container):
		return problemf(Blocked, waiting.Reason, "Container %q cannot start: %s", container.Name, sentence(waiting.Message))
	case container.State.Running != nil && !container.Ready && isInit(pod, container.Name):
		return problemf(Unresponsive, ReasonDeadlineExceeded, "Init container %q runs, but has not finished or turned ready. See its log.", container.Name)
	case container.State.Running != nil && !isInit(pod, container.Name) && (!container.Ready || !e.Reached):
		return problemf(Unresponsive, ReasonDeadlineExceeded, "Its pod runs, but does not answer on port %d or fails its readiness probe. "+
			"The app must listen on %s, and no NetworkPolicy may keep the gateways out.", e.Port, whereToListen(pod))
	}
	return Problem{}
}

// whereToListen names the usual mistake. Gateways and the kubelet call a pod at its first address.
func whereToListen(pod *corev1.Pod) string {
	if address, err := netip.ParseAddr(pod.Status.PodIP); err == nil && address.Is6() {
		return `"::", as its pod has an IPv6 address, which 0.0.0.0 and 127.0.0.1 do not cover`
	}
	return "all addresses, not on 127.0.0.1 alone"
}

// pullWrapping is what the kubelet puts before the runtime's error during a back-off.
var pullWrapping = regexp.MustCompile(`^Back-off pulling image "[^"]*"(: )?(ErrImagePull: )?`)

// diagnosePull quotes the node. The kubelet alternates between two reasons and two forms of its message. We report
// one, or each change would be a status write.
func (e Evidence) diagnosePull(container corev1.ContainerStatus) Problem {
	cause := fmt.Sprintf("The node cannot pull image %q. The pod's Events say why.", container.Image)
	if answer := sentence(pullWrapping.ReplaceAllString(container.State.Waiting.Message, "")); answer != "" {
		cause = fmt.Sprintf("The node cannot pull image %q: %s", container.Image, answer)
	}
	if e.ImageDenied != "" {
		cause += " Check the image's name, and that the nodes or a pull secret may read it. The controller cannot tell whether it exists: " + sentence(e.ImageDenied)
	}
	if e.Unpullable {
		return problemf(ImageMissing, ReasonCannotPull, "%s", cause)
	}
	return problemf(Blocked, ReasonCannotPull, "%s", cause)
}

func isInit(pod *corev1.Pod, name string) bool {
	return slices.ContainsFunc(pod.Status.InitContainerStatuses, func(c corev1.ContainerStatus) bool { return c.Name == name })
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

// ReplicaFailure returns the condition that says why a Deployment's pods or its ReplicaSet cannot be created, or nil.
func ReplicaFailure(deployment *appsv1.Deployment) *appsv1.DeploymentCondition {
	if deployment == nil {
		return nil
	}
	for i, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue ||
			condition.Type == appsv1.DeploymentProgressing && condition.Reason == "ReplicaSetCreateError" {
			return &deployment.Status.Conditions[i]
		}
	}
	return nil
}

// CannotPull reports whether a pod waits for an image that the node has failed to pull.
func CannotPull(pod *corev1.Pod) bool {
	return slices.ContainsFunc(ContainerStatuses(pod), func(c corev1.ContainerStatus) bool { return isPullFailure(c.State.Waiting) })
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

// ExitReason returns the reason under which a container's exit is reported.
func ExitReason(exit *corev1.ContainerStateTerminated) string {
	if exit.Reason == ReasonOOMKilled {
		return ReasonOOMKilled
	}
	return exitCodePrefix + strconv.Itoa(int(exit.ExitCode))
}

// DescribeOOMKill says that a container ran out of memory, and which setting to change.
func DescribeOOMKill(pod *corev1.Pod, name string, exit *corev1.ContainerStateTerminated) string {
	killed := fmt.Sprintf("Container %q was OOMKilled, and exited with code %d.", name, exit.ExitCode)
	for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		if limit := container.Resources.Limits.Memory(); container.Name == name && !limit.IsZero() {
			return fmt.Sprintf("%s Raise its memory limit of %s in resources.limits.memory, or make it use less.", killed, limit)
		}
	}
	return killed + " It has no memory limit, so its node ran out of memory. Set resources.requests.memory and resources.limits.memory."
}

// CannotStart reports whether a container waits for a reason that is no step of a normal start.
func CannotStart(container corev1.ContainerStatus) bool {
	waiting := container.State.Waiting
	return waiting != nil && !slices.Contains([]string{"", reasonStarting, "PodInitializing"}, waiting.Reason)
}

// ContainerStatuses returns the statuses of a pod's containers, without the init containers that have succeeded.
func ContainerStatuses(pod *corev1.Pod) []corev1.ContainerStatus {
	unfinished := slices.DeleteFunc(slices.Clone(pod.Status.InitContainerStatuses), func(c corev1.ContainerStatus) bool {
		return c.State.Terminated != nil && c.State.Terminated.ExitCode == 0
	})
	return append(unfinished, pod.Status.ContainerStatuses...)
}
