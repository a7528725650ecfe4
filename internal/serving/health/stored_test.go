package health

import (
	"testing"

	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestMigrateProblem(t *testing.T) {
	for ready, want := range map[conditions.Verdict]v1.RevisionProblem{
		conditions.True(): {},
		conditions.Unknown("Deploying", "Its pods are starting."):                                                                  {},
		conditions.Unknown("AwaitingRollout", "Its rollout allows it no pods now."):                                                {},
		conditions.Unknown("Unschedulable", "No node. It turns Ready by itself once that is resolved."):                            {Reason: "Unschedulable", Message: "No node."},
		conditions.False("ExitCode1", "It exited. One pod is kept, and it turns Ready by itself if that one recovers."):            {Reason: "ExitCode1", Message: "It exited."},
		conditions.False("ContainerMissing", "The image's registry is failing: 500. Its rollout allows it no pods now."):           {Reason: "ResolvingDigests", Message: "The image's registry is failing: 500."},
		conditions.False("GaveUp", "No node. It was given up on and runs no pods. Change ebbtide.dev/give-up-after to try again."): {Reason: "GaveUp", Message: "No node."},
		conditions.False("NotOwned", "Another has the name."):                                                                      {Reason: "NotOwned", Message: "Another has the name."},
	} {
		if got := migrateProblem(ready); got != want {
			t.Errorf("migrateProblem(%+v) = %+v, want %+v", ready, got, want)
		}
	}
}
