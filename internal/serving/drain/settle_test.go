package drain

import (
	"testing"
	"time"
)

func TestSettlingIsBounded(t *testing.T) {
	var settling Settling
	began := time.Now()
	for _, step := range []struct {
		name     string
		at       time.Duration
		replicas int32
		want     time.Duration
	}{
		{"no pod is missing", 0, 1, 0},
		{"one is", time.Second, 2, 7 * time.Second},
		{"the wait runs from its start", 3 * time.Second, 3, 5 * time.Second},
		{"and ends", 8 * time.Second, 2, 0},
		{"a retry does not wait again", 12 * time.Second, 2, 0},
		{"a later scale-down does", time.Minute, 2, 7 * time.Second},
		{"the pod has come", time.Minute + time.Second, 1, 0},
		{"the next wait is a whole one", time.Minute + 2*time.Second, 2, 7 * time.Second},
	} {
		if got := settling.Wait([]Pod{{Phase: Serving}}, step.replicas, began.Add(step.at)); got != step.want {
			t.Errorf("%s: Wait() = %v, want %v", step.name, got, step.want)
		}
	}
}
