package dispatch

import (
	"fmt"
	"testing"
	"time"
)

func TestHandoffRoundTrip(t *testing.T) {
	want := handoff{revision: "ns/rev", epoch: 1 << 41, waited: time.Minute, version: 7, roll: 1<<32 - 1, public: true, backend: "app.ns"}
	for _, want.confirm = range []bool{false, true} {
		for _, value := range []string{want.String(), want.String() + " from a later release"} {
			if got, ok := parseHandoff(value); !ok || got != want {
				t.Errorf("parseHandoff(%q) = %+v, %t", value, got, ok)
			}
		}
	}
	for _, value := range []string{"", "ns/rev", "ns/rev 1 2 3 4", "ns/rev 1 2 x 4 5"} {
		if _, ok := parseHandoff(value); ok {
			t.Errorf("parseHandoff(%q) succeeded", value)
		}
	}
}

// The first release reads a name and then five numbers. It must understand a plain handoff, and refuse the other.
func TestHandoffAsTheFirstReleaseReadsIt(t *testing.T) {
	for _, confirm := range []bool{false, true} {
		value := handoff{revision: "ns/rev", backend: "app.ns", confirm: confirm}.String()
		if _, err := fmt.Sscan(value, new(string), new(int64), new(int64), new(int64), new(int64), new(int64)); (err != nil) != confirm {
			t.Errorf("Reading %q gives %v", value, err)
		}
	}
}
