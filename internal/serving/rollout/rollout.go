// Package rollout decides how traffic and pods move from one Revision to the next. Everything here is
// a pure function from the stored state and what is observed to the next state, so a rollout resumes
// wherever a restart finds it.
package rollout

import (
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	// keepPodsFor is how long pods stay reserved after traffic has moved, until the autoscaler has seen the load.
	keepPodsFor = 10 * time.Second

	// ErrorWindow is how far back errors count, and how long a Revision is watched once it has all the traffic.
	ErrorWindow = time.Minute

	// loadPollInterval is how often load is looked at while a step depends on it.
	loadPollInterval = time.Second
)

// Revision is what is observed of one Revision.
type Revision struct {
	Name string
	// ImagesResolved means that the registries have been asked about its images, so that pods can be made.
	ImagesResolved bool
	// Proven means that it has been Ready.
	Proven bool
	// Failure is why it is failing, if it is. Broken means that the fault is its own, not the cluster's.
	Failure string
	Broken  bool
	// Crashed means that the Failure is that of a container, and not a wait that has lasted too long.
	Crashed bool
	// Obstacle is what keeps it from starting, while that is no Failure yet.
	Obstacle string

	ReadyPods, WantedPods int32
	InUse                 Usage
	// Exempt means that the rollout's quota does not apply to it, and that its pods are not counted.
	Exempt bool
	// MaxScale is the most pods that its own settings allow.
	MaxScale int32
	// NeededPods is how many of its pods would carry the whole present load.
	NeededPods int32

	// Held means that requests wait for one of its pods, for at most HoldTimeout.
	Held        bool
	HoldTimeout time.Duration
	// Awaited means that it has requests which a rollout should let end, or that a gateway which may have some is
	// not heard. Each of them, unless it is a stream, ends within Timeout.
	Awaited bool
	Timeout time.Duration
	// Reached means that a gateway has found one of its pods to answer.
	Reached bool
	// StartupBudget is the time to start that the user has asked for, or 0.
	StartupBudget time.Duration
	// Responses and Errors are counts over at most ErrorWindow.
	Responses, Errors float64
}

// Observation is everything outside the stored state that a step depends on.
type Observation struct {
	Now time.Time
	// WatchingSince is when this controller became the leader. An outage of the API server ends that.
	WatchingSince time.Time
	Settings      annotations.RolloutSettings
	// Rejections are the Route's, and Retry means that the user has asked for Newest in spite of its rejection.
	Rejections []v1.Rejection
	Retry      bool
	// Attempt is stored with a fall-back.
	Attempt string
	// Frozen means that no new rollout may start.
	Frozen bool

	// Revisions are the Configuration's, oldest first.
	Revisions           []Revision
	Newest, LatestReady string
	// NewestGeneration is the generation of the Configuration that Newest and Settings are from.
	NewestGeneration int64
}

// step is one pass over a rollout.
type step struct {
	Observation
	// stored is the state that the pass began with.
	stored, state v1.Rollout
	recheck       time.Duration
}

// Advance returns the next state, and when to call it again even if nothing else changes, or 0.
func Advance(state v1.Rollout, seen Observation) (v1.Rollout, time.Duration) {
	s := &step{Observation: seen, stored: state, state: *state.DeepCopy()}
	s.forgetDeleted()
	s.setExclusive(s.Settings.Strategy != annotations.StrategyDefault)
	s.retarget()
	s.trackHolding()

	if why := s.reasonToFallBack(); why != "" {
		// The candidate is about to lose its pods, and with them the evidence of what held it up.
		s.beginFallback(strings.TrimSpace(why + " " + s.revision(s.state.Candidate).Obstacle))
	}
	if s.state.Phase == v1.RolloutProgressing && s.progress() {
		s.state.Phase, s.state.StepTime, s.state.Message = v1.RolloutSettling, s.stamp(), ""
	}
	switch s.state.Phase {
	case v1.RolloutSettling:
		s.settle()
	case v1.RolloutRolledBack:
		s.restoreStable()
	}
	if s.isHolding() || s.state.HoldingSince != nil {
		s.recheckIn(loadPollInterval) // No watch event says that a request is held.
	}
	s.listLeaving()
	s.tidy()
	return s.state, s.recheck
}

// progress takes one step of the strategy, and reports whether the candidate has taken over.
func (s *step) progress() bool {
	switch {
	case s.state.Paused:
		s.serveHeld()
		return false
	case s.state.Exclusive && (s.Settings.Strategy == annotations.StrategyRecreate || s.state.Stable == ""):
		return s.recreate()
	case s.state.Exclusive:
		return s.rolling()
	case s.Settings.Duration > 0:
		return s.gradual()
	}
	return s.shiftWhenScaled(100)
}

// forgetDeleted drops what no longer exists, and starts from the latest ready Revision if that leaves nothing.
func (s *step) forgetDeleted() {
	gone := func(name string) bool { return s.revision(name).Name == "" }
	lostTraffic := slices.ContainsFunc(s.state.Revisions, func(r v1.RolloutRevision) bool { return r.Percent > 0 && gone(r.Name) })
	s.state.Revisions = slices.DeleteFunc(s.state.Revisions, func(r v1.RolloutRevision) bool { return gone(r.Name) })

	switch {
	case s.state.Phase == "", s.state.Stable != "" && gone(s.state.Stable):
		s.complete(s.startingPoint())
	case lostTraffic, s.state.Candidate != "" && gone(s.state.Candidate):
		s.complete(s.state.Stable)
	}
}

// retarget starts a rollout when there is a new Revision to go to, or a reason to try one again.
func (s *step) retarget() {
	// A rollout with no stable Revision exists only to grant the newest one its quota, under Rolling or
	// Recreate. It ends when the strategy changes, or when a newer Revision supersedes one that never worked.
	first := s.revision(s.state.Candidate)
	if s.state.Phase == v1.RolloutProgressing && s.state.Stable == "" && (!s.state.Exclusive || first.Name != s.Newest && !first.Proven) {
		s.complete("")
	}
	target := s.target()
	frozen := s.Frozen && s.state.Stable != ""
	if !s.state.Exclusive || target == s.Newest && !frozen {
		s.state.Admitted = max(s.state.Admitted, s.NewestGeneration)
	}
	if frozen || target == "" || s.keepRejected(target) {
		return
	}
	if target == s.state.Candidate && s.state.Phase != v1.RolloutRolledBack {
		return
	}
	if s.state.Phase == v1.RolloutSettling {
		s.complete(s.state.Candidate)
	}
	if target == s.state.Stable || s.state.Stable == "" && !s.state.Exclusive {
		s.complete(target)
		return
	}
	s.begin(target)
}

func (s *step) target() string {
	// Under Rolling and Recreate a Revision cannot turn Ready before it has a quota, so we cannot wait for
	// that. We do wait for its images, so that a typo in a tag stops no serving pod.
	if s.state.Exclusive {
		if s.revision(s.Newest).ImagesResolved {
			return s.Newest
		}
		return s.state.Candidate
	}
	if s.revision(s.LatestReady).Proven {
		return s.LatestReady
	}
	return ""
}

func (s *step) begin(candidate string) {
	size := s.state.Size
	if s.state.Phase != v1.RolloutProgressing {
		size = s.revision(s.state.Stable).WantedPods
	}
	s.state.Phase, s.state.Candidate, s.state.Size = v1.RolloutProgressing, candidate, size
	s.state.StartTime, s.state.StepTime, s.state.Attempt = s.stamp(), nil, ""
	for _, entry := range s.state.Revisions {
		s.entry(entry.Name).MinPods = 0
		if !s.state.Exclusive {
			s.setMaxPods(entry.Name, autoscaler.NoLimit)
		}
	}
}

// settle follows a finished shift of traffic: the candidate keeps its pods until the autoscaler has seen
// the load, and is watched for errors if the user asked for that.
func (s *step) settle() {
	s.setMaxPods(s.state.Candidate, autoscaler.NoLimit)
	candidate := s.entry(s.state.Candidate)
	// The autoscaler keeps one pod for a while in any case.
	if candidate.MinPods <= 1 || !s.waitUntil(s.state.StepTime.Add(keepPodsFor)) {
		candidate.MinPods = 0
	}
	if s.Settings.MaxErrorRate > 0 && s.state.Stable != "" && s.waitUntil(s.state.StepTime.Add(ErrorWindow)) {
		s.recheckIn(loadPollInterval)
	} else if candidate.MinPods == 0 {
		s.complete(s.state.Candidate)
	}
}

func (s *step) complete(stable string) {
	s.state = v1.Rollout{
		ConfigurationName: s.state.ConfigurationName,
		Phase:             v1.RolloutComplete,
		Stable:            stable,
		Exclusive:         s.state.Exclusive,
		Admitted:          s.state.Admitted,
	}
	if stable != "" {
		s.state.Revisions = []v1.RolloutRevision{{Name: stable, Percent: 100}}
	}
}

// revision returns the zero Revision for a name that does not exist.
func (s *step) revision(name string) Revision {
	if i := s.position(name); i >= 0 {
		return s.Revisions[i]
	}
	return Revision{}
}

func (s *step) position(name string) int {
	return slices.IndexFunc(s.Revisions, func(r Revision) bool { return r.Name == name })
}

// stamp is Now as the API server will store it.
func (s *step) stamp() *metav1.MicroTime {
	return &metav1.MicroTime{Time: s.Now.Truncate(time.Microsecond)}
}

// waitUntil reports whether t is still to come, and if so asks for a pass then.
func (s *step) waitUntil(t time.Time) bool {
	if !t.After(s.Now) {
		return false
	}
	s.recheckIn(t.Sub(s.Now))
	return true
}

func (s *step) recheckIn(d time.Duration) { s.recheck = requeue.Soonest(s.recheck, d) }
