package autoscaler

import (
	"math"
	"time"
)

// Tick is how often a decision is made while anything could change it.
const Tick = 2 * time.Second

// Policy is how one Revision follows its load. The caller applies the Limits to the result.
type Policy struct {
	// Target is the load that one pod should carry.
	Target float64
	// UpRate and DownRate limit a step, as ratios to the ready pods. A DownRate of 0 is no limit.
	UpRate, DownRate float64
	// Window is the stable window, and also how long a panic outlasts its cause.
	Window time.Duration
	// PanicThreshold is the ratio of needed to ready pods at which a panic starts.
	PanicThreshold float64
	// ActivationScale is the least number of pods for any load at all.
	ActivationScale int32
	// ScaleDownDelay is how long a decision holds against lower ones.
	ScaleDownDelay time.Duration
}

// Observation is the mean load over the two windows, and the pods that carry it.
type Observation struct {
	Stable, Panic float64
	Ready         int32
}

// Decision is how many pods the load calls for.
type Decision struct {
	Pods      int32
	Panicking bool
	// Settled means that only new load or a change in ready pods can lead to another decision.
	Settled bool
}

// Decider holds what one Revision's decisions remember. The zero value suits a new Revision.
type Decider struct {
	panicUntil time.Time
	panicPeak  int32
	decided    recentMax
	ready      recentMax
}

// Resume returns a Decider for pods that an earlier one asked for. It keeps them for a window, by
// which time it has seen as much as that one had.
func Resume(now time.Time, pods int32, p Policy) *Decider {
	return &Decider{panicUntil: now.Add(p.Window), panicPeak: pods}
}

// PodsFor returns how many pods carry a load at target each.
func PodsFor(load, target float64) int32 {
	// Rounding errors in a mean must not cost a pod, yet any load at all needs one.
	return toPods(math.Ceil(load / target * (1 - 1e-9)))
}

// Decide may be called at any rate, with times that do not go back.
func (d *Decider) Decide(now time.Time, seen Observation, p Policy) Decision {
	ready := float64(max(1, seen.Ready))
	most := toPods(math.Ceil(ready * p.UpRate))
	// Steps down are measured from a Tick ago, so that deciding more often does not make them steeper.
	recentlyReady := d.ready.add(now, seen.Ready, Tick)
	var least int32
	if p.DownRate > 0 {
		least = toPods(math.Floor(float64(recentlyReady) / p.DownRate))
	}
	podsFor := func(load float64) int32 {
		pods := max(min(PodsFor(load, p.Target), most), least)
		if load > 0 {
			pods = max(pods, p.ActivationScale)
		}
		return pods
	}

	if float64(PodsFor(seen.Panic, p.Target))/ready >= p.PanicThreshold {
		d.panicUntil = now.Add(p.Window)
	}
	pods := podsFor(seen.Stable)
	panicking := !now.After(d.panicUntil)
	if panicking {
		pods = max(pods, podsFor(seen.Panic), d.panicPeak)
		d.panicPeak = pods
	} else {
		d.panicPeak = 0
	}

	delayed := d.decided.add(now, pods, p.ScaleDownDelay)
	return Decision{
		Pods:      delayed,
		Panicking: panicking,
		Settled:   seen.Stable == 0 && !panicking && delayed == pods && recentlyReady == seen.Ready,
	}
}

func toPods(f float64) int32 { return int32(min(f, math.MaxInt32)) }

// recentMax is the highest of the values that held during a trailing span. Each holds until the next.
type recentMax struct {
	current int32
	// ended lists values that were followed by lower ones, highest and oldest first.
	ended []endedValue
}

type endedValue struct {
	value int32
	at    time.Time
}

func (m *recentMax) add(now time.Time, value int32, span time.Duration) int32 {
	if m.current > value {
		m.ended = append(m.ended, endedValue{m.current, now})
	}
	m.current = value
	for len(m.ended) > 0 && m.ended[len(m.ended)-1].value <= value {
		m.ended = m.ended[:len(m.ended)-1]
	}
	for len(m.ended) > 0 && now.Sub(m.ended[0].at) >= span {
		m.ended = m.ended[1:]
	}
	if len(m.ended) == 0 {
		return value
	}
	return m.ended[0].value
}
