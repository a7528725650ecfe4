package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// RolloutPhase says what a Rollout is doing.
type RolloutPhase string

// The phases of a Rollout.
const (
	// RolloutComplete means that Stable has all the traffic and nothing is under way.
	RolloutComplete RolloutPhase = "Complete"
	// RolloutProgressing means that pods and traffic are moving to Candidate.
	RolloutProgressing RolloutPhase = "Progressing"
	// RolloutSettling means that Candidate has all the traffic and is still being watched.
	RolloutSettling RolloutPhase = "Settling"
	// RolloutRolledBack means that Candidate failed and Stable has the traffic again.
	RolloutRolledBack RolloutPhase = "RolledBack"
)

// Rollout is the whole stored state of moving a Route from one Revision of a Configuration to the
// next. Traffic shares and pod limits change in one write, so they always agree, even after a restart.
type Rollout struct {
	ConfigurationName string       `json:"configurationName"`
	Phase             RolloutPhase `json:"phase"`

	// Stable is the last Revision to have been rolled out in full.
	// +optional
	Stable string `json:"stable,omitempty"`

	// Candidate is the Revision that is, or last was, being rolled out.
	// +optional
	Candidate string `json:"candidate,omitempty"`

	// Revisions lists the Revisions that have traffic or pod limits, oldest first.
	// +optional
	Revisions []RolloutRevision `json:"revisions,omitempty"`

	// Exclusive means that the Configuration's other Revisions run no pods, unless a Route pins them.
	// +optional
	Exclusive bool `json:"exclusive,omitempty"`

	// Admitted is the highest generation of the Configuration whose Revision this state accounts for.
	// Under Rolling and Recreate, the Revision of a later generation starts no pod.
	// +optional
	Admitted int64 `json:"admitted,omitempty"`

	// Leaving lists the Revisions whose pods have to go before this rollout can end. Gateways close the
	// streams on those that drain.
	// +optional
	Leaving []string `json:"leaving,omitempty"`

	// StreamGracePeriodSeconds is how long such a stream may go on, from when its Revision was first
	// listed in Leaving or from its own start, whichever is later. It is lowered while requests are held.
	// +optional
	StreamGracePeriodSeconds int32 `json:"streamGracePeriodSeconds,omitempty"`

	// Size is how many pods the Configuration ran when the rollout began.
	// +optional
	Size int32 `json:"size,omitempty"`

	// StartTime is when the rollout began.
	// +optional
	StartTime *metav1.MicroTime `json:"startTime,omitempty"`

	// StepTime is when the last timed step was taken.
	// +optional
	StepTime *metav1.MicroTime `json:"stepTime,omitempty"`

	// HoldingSince is when gateways began to hold requests because neither Revision had a pod.
	// +optional
	HoldingSince *metav1.MicroTime `json:"holdingSince,omitempty"`

	// Paused means that Stable has its pods back until it has answered the held requests.
	// +optional
	Paused bool `json:"paused,omitempty"`

	// Message says what the rollout waits for, or why it was rolled back.
	// +optional
	Message string `json:"message,omitempty"`

	// Attempt identifies the user's settings under which Candidate was rolled back.
	// Only a controller that does not know the Route's rejections goes by it.
	// +optional
	Attempt string `json:"attempt,omitempty"`
}

// RolloutRevision is one Revision's part in a Rollout.
type RolloutRevision struct {
	Name string `json:"name"`

	// Percent is its share of the traffic that follows the Configuration.
	// +optional
	Percent int64 `json:"percent,omitempty"`

	// MinPods is how many pods it runs whatever its load.
	// +optional
	MinPods int32 `json:"minPods,omitempty"`

	// MaxPods is the most pods it may run. It overrides every lower bound.
	// +optional
	MaxPods *int32 `json:"maxPods,omitempty"`
}
