package rolloutgroup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// oracle knows the true state of every pod, and shares no code with the product. It reports a violation if an
// approved disruption takes down a serving pod while another zone has a pod down. Only pods that the decision could
// have known of count: those that were down before it began, or that another approved disruption took down.
type oracle struct {
	truth *world
	// partitioned means that evictions are judged by partition, and so may overlap across zones.
	partitioned bool

	// tick counts the changes seen; began is the tick at which the running decision began.
	tick, began int
	seen        int
	states      map[string]*podState

	acts      int
	violation error
}

// podState follows one pod name, through all the pods that have it.
type podState struct {
	// up means that its app serves, and ready that its helper does too.
	up, ready bool
	// since is the tick at which it went up or down, and readySince that at which ready changed.
	since, readySince int
	// served means that, since its set grew to have it, a decision that was stored has found it ready.
	served bool
	// disruptedBy is the approved act that took it down.
	disruptedBy v1alpha1.Disruption
}

func (o *oracle) start(w *world) {
	o.truth, o.states = w, map[string]*podState{}
	o.watch()
	o.noteLedgerWrite(o.tick)
}

// noteLedgerWrite is called when a decision that began at that tick has written the ledger. A new pod that came
// and went between two such decisions leaves no trace, so no later one can know that it served.
func (o *oracle) noteLedgerWrite(began int) {
	for _, s := range o.states {
		s.served = s.served || (s.ready && s.readySince <= began)
	}
}

// watch must follow every change to the world.
func (o *oracle) watch() {
	if o.seen == o.truth.version {
		return
	}
	o.seen = o.truth.version
	o.tick++
	now, wanted := map[string]bool{}, map[string]bool{}
	for name := range o.truth.objects[pods] {
		now[name] = false // Unless its set wants it, it is on its way out.
	}
	for _, set := range o.truth.objects[sets] {
		for _, name := range podNames(set.(*appsv1.StatefulSet)) {
			now[name], wanted[name] = serves(o.truth.pod(name)), true
		}
	}
	maps.DeleteFunc(now, func(name string, _ bool) bool { return strings.HasPrefix(name, stranger) })
	maps.DeleteFunc(o.states, func(name string, _ *podState) bool { _, exists := now[name]; return !exists })
	for name, up := range now {
		s := o.states[name]
		switch {
		case s == nil:
			o.states[name] = &podState{up: up, since: o.tick}
		case up && !s.up:
			s.up, s.since, s.disruptedBy = true, o.tick, ""
		case !up && s.up:
			s.up, s.since = false, o.tick
		}
		s = o.states[name]
		if ready := up && podReady(o.truth.pod(name)); ready != s.ready {
			s.ready, s.readySince = ready, o.tick
		}
		s.served = s.served && wanted[name]
	}
}

// disrupt is called just before an act whose decision began at that tick takes pods of one zone.
func (o *oracle) disrupt(began int, act v1alpha1.Disruption, victims ...string) {
	o.watch()
	for _, victim := range victims {
		if s := o.states[victim]; s == nil || !s.up || s.since > began {
			continue // It was down when it was judged.
		}
		o.acts++
		for _, name := range slices.Sorted(maps.Keys(o.states)) {
			other := o.states[name]
			byPartition := o.partitioned && (act == v1alpha1.DisruptionEviction || other.disruptedBy == v1alpha1.DisruptionEviction)
			switch {
			case name[0] == victim[0], other.up, other.disruptedBy == "" && other.since > began:
			case byPartition && ordinalOf(name) != ordinalOf(victim):
			case act == v1alpha1.DisruptionDownscale && !other.served:
			case act == v1alpha1.DisruptionUpdate && !o.states[victim].ready && o.onlyWayOut(victim, name):
			case o.violation == nil:
				o.violation = fmt.Errorf("%w: %s of %s while %s is down (%+v)", errUnsafe, act, victim, name, *other)
			}
		}
		o.states[victim].disruptedBy = act
	}
}

// onlyWayOut reports whether a pod with a broken helper has to go although other is down, because other never
// found room, or because both zones have pods down that OrderedReady holds back.
func (o *oracle) onlyWayOut(victim, other string) bool {
	held := func(name string) bool {
		set := o.truth.set(name[:1])
		wanted := podNames(set)
		blocker := slices.IndexFunc(wanted, func(name string) bool { return !podReady(o.truth.pod(name)) })
		return set.Spec.PodManagementPolicy == appsv1.OrderedReadyPodManagement && blocker >= 0 && o.truth.pod(wanted[blocker]) != nil &&
			(o.truth.pod(name) == nil || !slices.Contains(wanted, name))
	}
	if ordinalOf(other) >= o.truth.capacity {
		return true
	}
	return held(other) && slices.ContainsFunc(slices.Collect(maps.Keys(o.states)), func(name string) bool { return name[0] == victim[0] && held(name) })
}
