// Package health decides, from what is observed of a Revision, why it does not serve, what its Ready
// condition says, and how many pods it keeps meanwhile. No failure is final: the condition is derived
// again on every pass, so it turns True as soon as pods come up. All functions here are pure.
package health

import (
	"fmt"
	"strings"
)

// The reasons of a Revision that is not Ready. Kubernetes' own, such as Unschedulable, are passed on too.
const (
	ReasonResolvingDigests = "ResolvingDigests"
	ReasonDeploying        = "Deploying"
	ReasonDeadlineExceeded = "ProgressDeadlineExceeded"
	ReasonContainerMissing = "ContainerMissing"
	ReasonCannotPull       = "ImagePullBackOff"
	ReasonMissingReference = "MissingReference"
	ReasonAwaitingRollout  = "AwaitingRollout"
	ReasonSuperseded       = "Superseded"
	ReasonGaveUp           = "GaveUp"
	ReasonOOMKilled        = "OOMKilled"
	ReasonPodsUnready      = "PodsUnready"
	ReasonPodsUnreachable  = "PodsUnreachable"
	ReasonPodsInterrupted  = "PodsInterrupted"
	ReasonNodeLost         = "NodeLost"
	ReasonNoGateway        = "NoGateway"
	ReasonPodsNotCounted   = "PodsNotCounted"

	reasonStarting = "ContainerCreating"
	exitCodePrefix = "ExitCode"
)

// maxCause bounds the text of a Problem, which quotes others. A termination message has at most 4096 bytes.
const maxCause = 8192

// Kind classifies problems. Of several problems, the one with the highest Kind is reported.
type Kind int

const (
	// Starting means that nothing is wrong so far.
	Starting Kind = iota
	// Unresponsive means that a container runs but does not answer. Every normal start passes through this.
	Unresponsive
	// Outage means that a pod got as far as running or serving, but has no node, network or readiness, or goes unnoticed.
	Outage
	// Blocked means that something outside the Revision, such as a quota, keeps its pods from running.
	Blocked
	// ImageMissing means that the registry has no such image, or gives it to nobody.
	ImageMissing
	// Crashing means that a container exits.
	Crashing
)

// Problem is why a Revision does not serve.
type Problem struct {
	Kind   Kind
	Reason string
	// Cause explains the problem to a person, in whole sentences.
	Cause string
}

func problemf(kind Kind, reason, format string, args ...any) Problem {
	cause := fmt.Sprintf(format, args...)
	// JSON would alter invalid bytes, and the stored text would then differ from this one on every pass.
	return Problem{kind, reason, strings.ToValidUTF8(cause[:min(len(cause), maxCause)], "")}
}

// IsCrash reports whether a reason says that a container exits.
func IsCrash(reason string) bool {
	return strings.HasPrefix(reason, exitCodePrefix) || reason == ReasonOOMKilled
}

// IsContainerFault reports whether a failure belongs in ContainerHealthy, rather than in ResourcesAvailable.
func IsContainerFault(reason string) bool { return reason == ReasonContainerMissing || IsCrash(reason) }

// IsBroken reports whether a failure is the Revision's own fault, rather than the cluster's.
func IsBroken(reason string) bool {
	return IsContainerFault(reason) || reason == ReasonDeadlineExceeded || reason == ReasonPodsUnready || reason == ReasonGaveUp
}

// sentence ends quoted text with a full stop, so that another sentence can follow it.
func sentence(text string) string {
	text = strings.TrimSpace(text)
	if text == "" || strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}
