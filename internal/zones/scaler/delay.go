package scaler

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
)

// delayState caches the last round of calls to a zone's pods. Each pod knows when it was prepared, so losing this
// state only costs another round.
type delayState struct {
	fingerprint string
	// askAt is when to ask again although nothing has changed. Zero means never.
	askAt   time.Time
	to      int32
	verdict conditions.Verdict

	// pastTargets says since when each pod has been due for removal. We use it for pods that are not running or are
	// crash-looping, and so cannot answer.
	pastTargets []pastTarget
}

// pastTarget says since when the target has been at most size.
type pastTarget struct {
	size  int32
	since time.Time
}

// delayed returns the size nearest to target that the downscale delay allows now.
func (p *zonePass) delayed(ctx context.Context, target int32) (int32, conditions.Verdict) {
	z, m := p.zone, &p.delay
	if z.Delay.Given && z.DelayURL.Given {
		if err := cmp.Or(z.Delay.Err, z.DelayURL.Err); err != nil {
			return z.Replicas(), conditions.False(zones.ReasonInvalidSetting, "%v", err)
		}
	}
	if z.Delay.Value == 0 || !z.DelayURL.Given {
		*m = delayState{}
		return target, conditions.True()
	}

	if z.NoDownscale && target < z.Replicas() {
		// A prepared pod takes no writes, so none may stay prepared for a downscale that cannot come.
		p.delayed(ctx, z.Replicas())
		return z.Replicas(), p.view.CheckDownscale(z, target)
	}

	m.noteTarget(target, p.view.Now)
	if present := fingerprint(z, target); present != m.fingerprint || (!m.askAt.IsZero() && !p.view.Before(m.askAt)) {
		m.fingerprint = present
		m.to, m.verdict, m.askAt = p.ask(ctx, target)
		p.view.RequeueAt(m.askAt)
	}
	return m.to, m.verdict
}

// fingerprint changes whenever the pods must be called again.
func fingerprint(z *zones.Zone, target int32) string {
	var s strings.Builder
	fmt.Fprint(&s, z.Set.Generation, target, z.Delay.Value, z.DelayURL.Value)
	for _, pod := range callable(z.Pods) {
		s.WriteString(string(pod.UID))
	}
	return s.String()
}

func (m *delayState) noteTarget(target int32, now time.Time) {
	// The list runs from the oldest and largest target to the present one.
	if i := slices.IndexFunc(m.pastTargets, func(l pastTarget) bool { return l.size <= target }); i >= 0 {
		m.pastTargets = append(m.pastTargets[:i], pastTarget{target, m.pastTargets[i].since})
		return
	}
	m.pastTargets = append(m.pastTargets, pastTarget{target, now})
}

// ask cancels the preparation of the pods that stay, and prepares those that go.
func (p *zonePass) ask(ctx context.Context, target int32) (to int32, _ conditions.Verdict, askAt time.Time) {
	current := p.zone.Replicas()
	// Read the pods afresh, because a cached IP address may belong to another pod by now.
	fresh, err := p.arbiter.Read(ctx, p.zone.Set.Namespace, zones.Named(p.zone.Name()))
	if err != nil {
		return current, conditions.Unknown(arbiter.ReasonUnreadable, "%v", err), time.Now().Add(pollInterval)
	}
	z := fresh.Zone(p.zone.Name())
	if !p.zone.Unchanged(z) {
		return current, stale, time.Now().Add(minBackoff)
	}

	url := p.zone.DelayURL.Value
	if err := errors.Join(p.arbiter.Pods.Cancel(ctx, url, callable(z.Between(0, min(target, current))))...); err != nil {
		logging.FromContext(ctx).Warnw("Some pods may still be prepared for a downscale", "error", err)
		askAt = time.Now().Add(maxBackoff)
	}
	if target >= current {
		return target, conditions.True(), askAt
	}

	going := callable(z.Between(target, current))
	answers, errs := p.arbiter.Pods.PrepareDelayed(ctx, url, going)
	prepared := map[int]time.Time{}
	for i, pod := range going {
		switch {
		case !answers[i].IsZero():
			prepared[pod.Ordinal] = answers[i]
		case errs[i] != nil && !pod.MayCrashAgain(time.Now()):
			// A running pod that does not answer has not been prepared. Forget the waiting time, or it would count as
			// prepared as soon as it stops running. A crash loop keeps it, or each restart would begin the delay again.
			p.delay.pastTargets = nil
		}
	}
	if err := cmp.Or(errs...); err != nil {
		return current, conditions.False(arbiter.ReasonPrepareFailed, "its pods could not be prepared: %v", err), time.Now().Add(pollInterval)
	}
	to, due := p.dropPreparedPods(z, target, prepared)
	if askAt = time.Now().Add(maxBackoff); to == target {
		return to, conditions.True(), askAt
	}
	if due.Before(askAt) {
		askAt = due
	}
	return to, conditions.Unknown(ReasonDelayed, "it goes below %d replicas at %s, when that pod has been prepared for %v",
		to, zones.RoundUp(due).Format(time.RFC3339), p.zone.Delay.Value), askAt
}

// dropPreparedPods counts down from the highest ordinal while pods have been prepared for the whole delay. It
// returns the resulting size, and when the next pod will be due.
func (p *zonePass) dropPreparedPods(z *zones.Zone, target int32, prepared map[int]time.Time) (to int32, due time.Time) {
	now, going := time.Now(), slices.Sorted(maps.Keys(prepared))
	for to = z.Replicas(); to > target; {
		last := len(going) - 1
		var since time.Time
		next := to - 1
		if last >= 0 && going[last] == z.Ordinal(next) {
			since, going = prepared[going[last]], going[:last]
		} else {
			// Pods that cannot answer, and became due for removal at the same time, go in one step.
			l := p.delay.pastTargets[slices.IndexFunc(p.delay.pastTargets, func(l pastTarget) bool { return l.size < to })]
			if since, next = l.since, l.size; last >= 0 {
				next = max(next, int32(going[last]-z.Ordinal(0))+1)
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
