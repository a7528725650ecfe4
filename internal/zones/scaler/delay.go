package scaler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
)

// delayMemory is the last round of calls to a zone's pods. The pods own the clock; this only saves
// asking them on every pass.
type delayMemory struct {
	situation string
	// askAt is when to ask again although nothing has changed. Zero means never.
	askAt   time.Time
	to      int32
	verdict conditions.Verdict

	// leavingSince is when each size was first too large. It stands in for the answer of a pod that is not running.
	leavingSince []leaving
}

// leaving says since when the target has been no more than beyond.
type leaving struct {
	beyond int32
	since  time.Time
}

// delayed returns how near to target a delayed downscale lets the zone go now.
func (p *pass) delayed(ctx context.Context, target int32) (int32, conditions.Verdict) {
	z, m := p.zone, &p.delay
	if z.Delay.Given && z.DelayURL.Given {
		if err := cmp.Or(z.Delay.Err, z.DelayURL.Err); err != nil {
			return z.Replicas(), conditions.False(zones.ReasonInvalidSetting, "%v", err)
		}
	}
	if z.Delay.Value == 0 || !z.DelayURL.Given {
		*m = delayMemory{}
		return target, conditions.True()
	}

	m.noteTarget(target, p.view.Now)
	if present := situation(z, target); present != m.situation || (!m.askAt.IsZero() && !p.view.Before(m.askAt)) {
		m.situation = present
		m.to, m.verdict, m.askAt = p.ask(ctx, target)
		p.view.WakeAt(m.askAt)
	}
	return m.to, m.verdict
}

// situation changes whenever the pods have something new to be told.
func situation(z *zones.Zone, target int32) string {
	var s strings.Builder
	fmt.Fprint(&s, z.Set.Generation, target, z.Delay.Value, z.DelayURL.Value)
	for _, pod := range callable(z.Pods) {
		s.WriteString(string(pod.UID))
	}
	return s.String()
}

func (m *delayMemory) noteTarget(target int32, now time.Time) {
	// The list runs from the oldest and largest target to the present one.
	if i := slices.IndexFunc(m.leavingSince, func(l leaving) bool { return l.beyond <= target }); i >= 0 {
		m.leavingSince = append(m.leavingSince[:i], leaving{target, m.leavingSince[i].since})
		return
	}
	m.leavingSince = append(m.leavingSince, leaving{target, now})
}

// ask cancels the preparation of the pods that stay, and prepares those that go.
func (p *pass) ask(ctx context.Context, target int32) (to int32, _ conditions.Verdict, askAt time.Time) {
	current := p.zone.Replicas()
	// A cached address may be another pod's by now.
	fresh, err := p.arbiter.Read(ctx, p.zone.Set.Namespace, zones.Named(p.zone.Name()))
	if err != nil {
		return current, conditions.Unknown(arbiter.ReasonUnreadable, "%v", err), time.Now().Add(pollInterval)
	}
	z := fresh.Zone(p.zone.Name())
	if !p.zone.Unchanged(z) {
		return current, stale, time.Now().Add(firstRetry)
	}

	url := p.zone.DelayURL.Value
	if err := errors.Join(p.arbiter.Pods.Cancel(ctx, url, callable(z.Between(0, min(target, current))))...); err != nil {
		logging.FromContext(ctx).Warnw("Some pods may still be prepared for a downscale", "error", err)
		askAt = time.Now().Add(lastRetry)
	}
	if target >= current {
		return target, conditions.True(), askAt
	}

	going := callable(z.Between(target, current))
	answers, err := p.arbiter.Pods.PrepareDelayed(ctx, url, going)
	if err != nil {
		// The time of a pod that never answered must not run on, to count when it next restarts.
		p.delay.leavingSince = nil
		return current, conditions.False(arbiter.ReasonPrepareFailed, "its pods could not be prepared: %v", err), time.Now().Add(pollInterval)
	}
	to, due := p.oldEnough(z, target, going, answers)
	if askAt = time.Now().Add(lastRetry); to == target {
		return to, conditions.True(), askAt
	}
	if due.Before(askAt) {
		askAt = due
	}
	return to, conditions.Unknown(ReasonDelayed, "it goes below %d replicas at %s, when that pod has been prepared for %v",
		to, zones.Stamp(due).Format(time.RFC3339), p.zone.Delay.Value), askAt
}

// oldEnough drops pods from the top while they have been prepared for the delay. It returns the size
// that leaves, and when the next pod is due.
func (p *pass) oldEnough(z *zones.Zone, target int32, going []*zones.Pod, answers []time.Time) (to int32, due time.Time) {
	now := time.Now()
	for to = z.Replicas(); to > target; {
		last := len(going) - 1
		var since time.Time
		next := to - 1
		if last >= 0 && going[last].Ordinal == z.Ordinal(next) {
			since, going = answers[last], going[:last]
		} else {
			// All the absent pods that have been leaving for equally long go in one step.
			l := p.delay.leavingSince[slices.IndexFunc(p.delay.leavingSince, func(l leaving) bool { return l.beyond < to })]
			if since, next = l.since, l.beyond; last >= 0 {
				next = max(next, int32(going[last].Ordinal-z.Ordinal(0))+1)
			}
		}
		if due = since.Add(p.zone.Delay.Value); now.Before(due) {
			break
		}
		to = next
	}
	return to, due
}

func callable(pods []*zones.Pod) []*zones.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(p *zones.Pod) bool { return !p.Callable() })
}
