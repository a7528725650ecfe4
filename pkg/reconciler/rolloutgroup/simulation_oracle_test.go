package rolloutgroup

import (
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// oracle knows the truth about every pod, and shares no code with what it judges. It objects when an
// approved act takes down a serving pod while another zone has one down that the decision could have
// known of: one that was down before the decision began, or that another approved act took down.
type oracle struct {
	truth *world
	// partitioned means that evictions are judged by partition, and so may overlap across zones.
	partitioned bool

	// tick counts the changes seen; began is the tick at which the running decision began.
	tick, began int
	seen        int
	slots       map[string]*slot

	acts      int
	violation error
}

// slot is a pod's name, across its incarnations.
type slot struct {
	up bool
	// since is the tick at which it went up or down.
	since int
	// served means that, since its set grew to have it, a decision that was stored has found it up.
	served bool
	// takenBy is the approved act that took it down.
	takenBy v1alpha1.Disruption
}

func (o *oracle) start(w *world) {
	o.truth, o.slots = w, map[string]*slot{}
	o.watch()
	o.witness(o.tick)
}

// witness is called when a decision that began at that tick has written the ledger. A new pod that came
// and went between two such decisions leaves no trace, so no later one can know that it served.
func (o *oracle) witness(began int) {
	for _, s := range o.slots {
		s.served = s.served || (s.up && s.since <= began)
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
		for _, name := range slots(set.(*appsv1.StatefulSet)) {
			now[name], wanted[name] = serves(o.truth.pod(name)), true
		}
	}
	maps.DeleteFunc(o.slots, func(name string, _ *slot) bool { _, exists := now[name]; return !exists })
	for name, up := range now {
		s := o.slots[name]
		switch {
		case s == nil:
			o.slots[name] = &slot{up: up, since: o.tick}
		case up && !s.up:
			*s = slot{up: true, since: o.tick, served: s.served}
		case !up && s.up:
			s.up, s.since = false, o.tick
		}
		if !wanted[name] {
			o.slots[name].served = false
		}
	}
}

// disrupt is called just before an act whose decision began at that tick takes pods of one zone.
func (o *oracle) disrupt(began int, act v1alpha1.Disruption, victims ...string) {
	o.watch()
	for _, victim := range victims {
		if s := o.slots[victim]; s == nil || !s.up || s.since > began {
			continue // It was down when it was judged.
		}
		o.acts++
		for _, name := range slices.Sorted(maps.Keys(o.slots)) {
			other := o.slots[name]
			byPartition := o.partitioned && (act == v1alpha1.DisruptionEviction || other.takenBy == v1alpha1.DisruptionEviction)
			switch {
			case name[0] == victim[0], other.up, other.takenBy == "" && other.since > began:
			case byPartition && ordinalOf(name) != ordinalOf(victim):
			case act == v1alpha1.DisruptionDownscale && !other.served:
			case o.violation == nil:
				o.violation = fmt.Errorf("%w: %s of %s while %s is down (%+v)", errUnsafe, act, victim, name, *other)
			}
		}
		o.slots[victim].takenBy = act
	}
}
