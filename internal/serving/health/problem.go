// Package health judges a Revision: what keeps it from serving, what its status should say, and how
// many pods it keeps meanwhile. Failure is a state here, not an end: every verdict is derived anew from
// what is observed, so it turns True as soon as pods come up. Everything here is pure.
package health

import (
	"fmt"
	"strings"

	"ebbtide.dev/serving/internal/api/conditions"
)

// The reasons of a Revision that is not Ready. Kubernetes' own, such as Unschedulable, are passed on too.
const (
	ReasonResolvingDigests = "ResolvingDigests"
	ReasonDeploying        = "Deploying"
	ReasonDeadlineExceeded = "ProgressDeadlineExceeded"
	ReasonContainerMissing = "ContainerMissing"
	ReasonMissingReference = "MissingReference"
	ReasonAwaitingRollout  = "AwaitingRollout"
	ReasonSuperseded       = "Superseded"
	ReasonGaveUp           = "GaveUp"

	reasonStarting = "ContainerCreating"
	exitCodePrefix = "ExitCode"
)

// Kind orders problems by how much they say.
type Kind int

const (
	// Starting is what every start goes through.
	Starting Kind = iota
	// Silent means that a container runs but does not answer, as it also does in every start.
	Silent
	// Blocked means that something outside the Revision is in the way.
	Blocked
	// NoImage means that the registry has no such image.
	NoImage
	// Crashing means that a container exits.
	Crashing
)

// Problem is the most telling reason why a Revision does not serve.
type Problem struct {
	Kind   Kind
	Reason string
	// Cause is whole sentences.
	Cause string
}

func problemf(kind Kind, reason, format string, args ...any) Problem {
	return Problem{kind, reason, fmt.Sprintf(format, args...)}
}

// What happens next. A message is a cause followed by one of these.
const (
	nextWaiting    = "It turns Ready by itself once that is resolved."
	nextKeepsOne   = "One pod is kept, and it turns Ready by itself if that one recovers."
	nextRollout    = "Its rollout allows it no pods now."
	nextSuperseded = "It is neither the newest Revision nor routed to, so it runs no pods. It is tried again if traffic is sent to it."
	nextGaveUp     = "It was given up on and runs no pods. Change ebbtide.dev/give-up-after to try again."
)

// Cause returns a verdict's message without what it says happens next.
func Cause(verdict conditions.Verdict) string {
	for _, next := range []string{nextWaiting, nextKeepsOne, nextRollout, nextSuperseded, nextGaveUp} {
		if cause, found := strings.CutSuffix(verdict.Message, next); found {
			return strings.TrimSpace(cause)
		}
	}
	return verdict.Message
}

// IsBroken reports whether a failure is the Revision's own, rather than the cluster's.
func IsBroken(verdict conditions.Verdict) bool {
	return IsContainerFault(verdict) || verdict.Reason == ReasonDeadlineExceeded || verdict.Reason == ReasonGaveUp
}

// IsContainerFault reports whether a failure belongs to ContainerHealthy, rather than to ResourcesAvailable.
func IsContainerFault(verdict conditions.Verdict) bool {
	return verdict.Reason == ReasonContainerMissing || strings.HasPrefix(verdict.Reason, exitCodePrefix)
}

// sentence makes others' words end like ours.
func sentence(text string) string {
	text = strings.TrimSpace(text)
	if text == "" || strings.HasSuffix(text, ".") {
		return text
	}
	return text + "."
}

// IsObstacle reports whether a verdict names something that the Revision is waiting out.
func IsObstacle(verdict conditions.Verdict) bool {
	return strings.HasSuffix(verdict.Message, nextWaiting)
}
