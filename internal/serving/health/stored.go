package health

import (
	"fmt"
	"strings"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// ProblemOf returns what keeps a Revision, or some of its pods, from serving. It is the zero value during a normal start.
func ProblemOf(revision *v1.Revision) v1.RevisionProblem {
	if problem := revision.Status.Problem; problem != nil {
		return *problem
	}
	ready := conditions.Get(revision, apis.ConditionReady)
	if ready.IsWriteFailure() {
		return v1.RevisionProblem{Reason: ready.Reason, Message: ready.Message}
	}
	return migrateProblem(ready)
}

// migrateProblem recovers the problem from a status that was written before status.problem existed. A
// Revision that runs no pods cannot be diagnosed again, so its message is the only record of the cause.
// The strings are those that were stored then, and must not follow later changes of wording.
func migrateProblem(ready conditions.Verdict) v1.RevisionProblem {
	problem := v1.RevisionProblem{Reason: ready.Reason, Message: ready.Message}
	if strings.HasPrefix(ready.Message, "The image's registry is failing: ") {
		problem.Reason = ReasonResolvingDigests
	}
	for _, nextStep := range []string{
		" It turns Ready by itself once that is resolved.",
		" One pod is kept, and it turns Ready by itself if that one recovers.",
		" Its rollout allows it no pods now.",
		" It is neither the newest Revision nor routed to, so it runs no pods. It is tried again if traffic is sent to it.",
		" It was given up on and runs no pods. Change ebbtide.dev/give-up-after to try again.",
	} {
		if cause, found := strings.CutSuffix(ready.Message, nextStep); found {
			return v1.RevisionProblem{Reason: problem.Reason, Message: cause}
		}
	}
	if ready.IsFalse() {
		return problem
	}
	return v1.RevisionProblem{}
}

// Summary is what a Configuration or Route says of a Revision that is not Ready.
func Summary(revision *v1.Revision) string {
	ready, state := conditions.Ready(revision), "is not ready yet"
	if ready.IsFalse() {
		state = "is failing"
	} else if revision.Status.FirstReadyTime != nil {
		state = "is not ready"
	}
	return fmt.Sprintf("Revision %q %s. %s", revision.Name, state, ready.Message)
}
