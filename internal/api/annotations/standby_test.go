package annotations

import (
	"testing"
	"time"
)

func TestStandby(t *testing.T) {
	for _, tc := range []struct {
		period, cpu string
		want        StandbySettings
	}{
		{"", "", StandbySettings{0, 10}},
		{" 30 M\r\n", "25m", StandbySettings{30 * time.Minute, 25}},
		{"Always", " 25 M ", StandbySettings{StandbyAlways, 25}},
		{"never", "0.05", StandbySettings{0, 50}},
		{"soon", "0", StandbySettings{0, 10}},
		{"0", "1e999999999", StandbySettings{0, 10}},
	} {
		if got := Standby(set{StandbyKey: tc.period, StandbyCPUKey: tc.cpu}); got != tc.want {
			t.Errorf("Standby(%q, %q) = %+v, want %+v", tc.period, tc.cpu, got, tc.want)
		}
	}
}
