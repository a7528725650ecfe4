// Package rollout decides how traffic and pods move from one Revision to the next. Everything here is
// a pure function from the stored state and what is observed to the next state, so a rollout resumes
// wherever a restart finds it.
package rollout

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	// holdFor is how long pods stay reserved after traffic has moved, until the autoscaler has seen the load.
	holdFor = 10 * time.Second

	// ErrorWindow is how far back errors count, and how long a Revision is watched once it has all the traffic.
	ErrorWindow = time.Minute

	// poll is how often load is looked at while a step depends on it.
	poll = time.Second
)

// Revision is what is observed of one Revision.
type Revision struct {
	Name string
	// Startable means that its images are resolved.
	Startable bool
	// Proven means that it has been Ready.
	Proven bool
	// Failure is why it is failing, if it is. Broken means that the fault is its own, not the cluster's.
	Failure string
	Broken  bool

	ReadyPods, WantedPods int32
	// Occupied is the most pods that it has or can still get under the cap it has been given.
	Occupied int32
	// Pinned means that caps do not apply to it, and that its pods are no part of the rollout.
	Pinned bool
	// MaxScale is 0 for no limit.
	MaxScale int32
	// NeededPods is how many of its pods would carry the whole present load.
	NeededPods int32

	// Held means that requests wait for one of its pods, for at most Timeout.
	Held    bool
	Timeout time.Duration
	// Responses and Errors are counts over at most ErrorWindow.
	Responses, Errors float64
}

// Observation is all that a step rests on.
type Observation struct {
	Now      time.Time
	Settings annotations.RolloutSettings
	// Attempt changes when the user changes the Route or its rollout settings.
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

// Advance returns the next state, and when time alone may change it, or 0.
func Advance(state v1.Rollout, seen Observation) (v1.Rollout, time.Duration) {
	s := &step{Observation: seen, stored: state, state: *state.DeepCopy()}
	s.forgetDeleted()
	s.setExclusive(s.Settings.Strategy != annotations.StrategyDefault)
	s.retarget()

	if why := s.reasonToFallBack(); why != "" {
		s.beginFallback(why)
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
	s.tidy()
	return s.state, s.recheck
}

// progress takes one step of the strategy, and reports whether the candidate has taken over.
func (s *step) progress() bool {
	switch {
	case s.state.Exclusive && (s.Settings.Strategy == annotations.StrategyRecreate || s.state.Stable == ""):
		return s.recreate()
	case s.state.Exclusive:
		return s.rolling()
	case s.Settings.Duration > 0:
		return s.gradual()
	}
	return s.shiftWhenCarried(100)
}

// forgetDeleted drops what no longer exists, and starts from the latest ready Revision if that leaves nothing.
func (s *step) forgetDeleted() {
	gone := func(name string) bool { return s.revision(name).Name == "" }
	lostTraffic := slices.ContainsFunc(s.state.Revisions, func(r v1.RolloutRevision) bool { return r.Percent > 0 && gone(r.Name) })
	s.state.Revisions = slices.DeleteFunc(s.state.Revisions, func(r v1.RolloutRevision) bool { return gone(r.Name) })

	switch {
	case s.state.Phase == "", s.state.Stable != "" && gone(s.state.Stable):
		if s.revision(s.LatestReady).Proven {
			s.complete(s.LatestReady)
		} else {
			s.complete("")
		}
	case lostTraffic, s.state.Candidate != "" && gone(s.state.Candidate):
		s.complete(s.state.Stable)
	}
}

// retarget starts a rollout when there is a new Revision to go to, or a reason to try one again.
func (s *step) retarget() {
	// A rollout from nothing exists only to give the newest Revision room under an exclusive strategy.
	first := s.revision(s.state.Candidate)
	if s.state.Phase == v1.RolloutProgressing && s.state.Stable == "" && (!s.state.Exclusive || first.Name != s.Newest && !first.Proven) {
		s.complete("")
	}
	target := s.target()
	frozen := s.Frozen && s.state.Stable != ""
	if !s.state.Exclusive || target == s.Newest && !frozen {
		s.state.Admitted = max(s.state.Admitted, s.NewestGeneration)
	}
	if frozen {
		return
	}
	retry := s.state.Phase == v1.RolloutRolledBack && s.state.Attempt != s.Attempt && target == s.Newest
	if target == "" || target == s.state.Candidate && !retry {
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
	// Under Rolling and Recreate a Revision cannot turn Ready before room is made for it. Room is not
	// made for one whose images are not to be had.
	if s.state.Exclusive {
		if s.revision(s.Newest).Startable {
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
	for i := range s.state.Revisions {
		s.state.Revisions[i].MinPods = 0
		if !s.state.Exclusive {
			s.state.Revisions[i].MaxPods = nil
		}
	}
}

func (s *step) settle() {
	candidate := s.entry(s.state.Candidate)
	candidate.MaxPods = nil
	// The autoscaler keeps one pod for a while in any case.
	if candidate.MinPods <= 1 || !s.waitUntil(s.state.StepTime.Add(holdFor)) {
		candidate.MinPods = 0
	}
	if s.Settings.MaxErrorRate > 0 && s.state.Stable != "" && s.waitUntil(s.state.StepTime.Add(ErrorWindow)) {
		s.wakeIn(poll)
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
	s.wakeIn(t.Sub(s.Now))
	return true
}

func (s *step) wakeIn(d time.Duration) {
	if s.recheck == 0 || d < s.recheck {
		s.recheck = d
	}
}
