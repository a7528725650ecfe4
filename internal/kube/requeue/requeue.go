// Package requeue works out when a reconciler must run again although no object has changed.
package requeue

import "time"

// Soonest returns the shortest positive delay, or 0 if there is none. Throughout Ebbtide a delay of 0
// means that no requeue is needed.
func Soonest(delays ...time.Duration) (soonest time.Duration) {
	for _, delay := range delays {
		if delay > 0 && (soonest == 0 || delay < soonest) {
			soonest = delay
		}
	}
	return soonest
}
