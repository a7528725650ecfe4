package simulation

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/watch"
)

const actorCollector = "collector"

// collectGarbage removes, one at a time and in any order, the objects whose owner is gone.
func collectGarbage(w *world) {
	orphaned := func(obj object) bool {
		owners := obj.GetOwnerReferences()
		return len(owners) > 0 && !w.api.alive[owners[0].UID] && obj.GetDeletionTimestamp() == nil
	}
	collect := w.debounced(500*time.Millisecond, func() {
		var orphans []object
		for k := range w.api.objects {
			orphans = append(orphans, listKind(w.api, k, orphaned)...)
		}
		if len(orphans) > 0 {
			slices.SortFunc(orphans, func(a, b object) int { return cmp.Compare(a.GetUID(), b.GetUID()) })
			w.api.remove(actorCollector, pick(w, orphans...))
		}
	})
	observe(w.api, func(obj object, c change) {
		if c.what == watch.Deleted || c.actor == actorCollector || orphaned(obj) {
			collect()
		}
	})
}
