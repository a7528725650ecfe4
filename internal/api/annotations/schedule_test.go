package annotations

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
)

func TestServiceFloor(t *testing.T) {
	for _, tc := range []struct {
		name, schedule, minScale, now string
		pods                          int32
		recheck                       time.Duration
	}{
		{"min-scale alone", "", "3\n", "2026-01-05T07:00:00Z", 3, 0},
		{"just before a peak", examplePeak, "1", "2026-01-05T06:59:59Z", 1, time.Second},
		{"at its start", examplePeak, "1", "2026-01-05T07:00:00Z", 5, time.Hour},
		{"just before its end", examplePeak, "", "2026-01-05T16:59:59.5Z", 5, time.Second / 2},
		{"at its end", examplePeak, "", "2026-01-05T17:00:00Z", 0, time.Hour},
		{"an hour earlier in summer", examplePeak, "", "2026-07-06T06:00:00Z", 5, time.Hour},
		{"not on Sunday", examplePeak, "", "2026-01-04T12:00:00Z", 0, time.Hour},
		{"a higher min-scale wins", examplePeak, "7", "2026-01-05T12:00:00Z", 7, time.Hour},
		{"as does the highest peak", examplePeak + "; 0 12 * * * UTC for 5m min-scale 9", "", "2026-01-05T12:01:00Z", 9, 4 * time.Minute},
		{"over midnight", "0 22 31 dec * UTC for 4h min-scale 2", "", "2027-01-01T01:30:00Z", 2, 30 * time.Minute},
		{"a start that the clocks skip", "30 2 * * * Europe/Berlin for 2h min-scale 2", "", "2026-03-29T01:45:00Z", 0, time.Hour},
		{"a start that they repeat", "30 2 * * * Europe/Berlin for 10m min-scale 2", "", "2026-10-25T01:35:00Z", 2, 5 * time.Minute},
		{"as typed", "\ufeff# Office; hours\r\n\r\n 0  8 * *\tMON-Fri europe/berlin FOR 9 H 60 m minScale 5 # five\r\n", "", "2026-01-05T16:30:00Z", 5, 30 * time.Minute},
		{"a bad one counts for nothing", examplePeak + "\nsoon", "1", "2026-01-05T12:00:00Z", 1, 0},
	} {
		now, err := time.Parse(time.RFC3339, tc.now)
		if err != nil {
			t.Fatal(err)
		}
		if pods, recheck := ServiceFloor(set{ScheduleKey: tc.schedule, ServiceMinScaleKey: tc.minScale}, now); pods != tc.pods || recheck != tc.recheck {
			t.Errorf("%s: ServiceFloor() = %d, %v; want %d, %v", tc.name, pods, recheck, tc.pods, tc.recheck)
		}
	}
}

// The floor that was last asked for must be right at every minute, also across a change of the clocks.
func TestServiceFloorChangesOnlyAtARecheck(t *testing.T) {
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		zone, err := time.LoadLocation([]string{"UTC", "Europe/Berlin", "America/Nuuk", "Asia/Kathmandu"}[rng.IntN(4)])
		if err != nil {
			t.Fatal(err)
		}
		minute, everyHours, length := rng.IntN(60), 1+rng.IntN(12), time.Duration(1+rng.IntN(300))*time.Minute
		a := set{ScheduleKey: fmt.Sprintf("%d */%d * * * %v for %v min-scale 1", minute, everyHours, zone, length)}

		var floor int32
		var lastStart, askAt time.Time
		first := time.Date(2026, []time.Month{time.March, time.October}[seed%2], 23, 0, 0, 0, 0, time.UTC)
		for now := first; now.Before(first.AddDate(0, 0, 8)); now = now.Add(time.Minute) {
			if local := now.In(zone); local.Minute() == minute && local.Hour()%everyHours == 0 {
				lastStart = now
			}
			if !now.Before(askAt) {
				var recheck time.Duration
				floor, recheck = ServiceFloor(a, now)
				askAt = now.Add(recheck)
			}
			if now.Sub(first) > length && (floor == 1) != (now.Sub(lastStart) < length) {
				t.Fatalf("seed %d: %v gives %d at %v, and the last start was at %v", seed, a, floor, now, lastStart)
			}
		}
	}
}

func TestTimeZonesAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"utc": "UTC", "AMERICA/NEW_YORK": "America/New_York", "us/pacific": "US/Pacific", "etc/gmt+5": "Etc/GMT+5", "cet": "CET",
		"America/Port-au-Prince": "America/Port-au-Prince",
	} {
		if zone, err := parseTimeZone(typed); err != nil || !strings.EqualFold(zone.String(), want) {
			t.Errorf("parseTimeZone(%q) = %v, %v; want %s", typed, zone, err, want)
		}
	}
}

func TestBadSchedulesAreRefused(t *testing.T) {
	for value, want := range map[string]string{
		"0 8 * * *":                                   "such as",
		"0 8 * * * for 1h min-scale 1":                "a time zone",
		"0 0 8 * * * UTC for 1h min-scale 1":          "five cron fields",
		"0 8 * * * UTC for min-scale 1":               "a length",
		"0 25 * * * UTC for 1h min-scale 1":           "above maximum",
		"0 8 * * 7 UTC for 1h min-scale 1":            "sun to sat",
		"TZ= 8 * * * UTC for 1h min-scale 1":          "cron fields",
		"@every 1s * * * UTC for 1h min-scale 1":      "cron fields",
		"0 8 30 feb * UTC for 1h min-scale 1":         "a time that exists",
		", 8 * * * UTC for 1h min-scale 1":            "a time that exists",
		"0 8 * * * Mars/Olympus for 1h min-scale 1":   "IANA",
		"0 8 * * * Local for 1h min-scale 1":          "IANA",
		"0 8 * * * ../UTC for 1h min-scale 1":         "IANA",
		"0 8 * * * UTC for 10 min-scale 1":            "the length must be a duration with a unit",
		"0 8 * * * UTC for 10s min-scale 1":           "at least 1m",
		"0 8 * * * UTC for 745h min-scale 1":          "at most 744h",
		"0 8 * * * UTC for 1h min-scale -1":           "min-scale must be",
		strings.Repeat(examplePeak+"\n", maxPeaks+1):  "at most 20 peaks",
		strings.Repeat("#", maxScheduleBytes+1) + "x": "at most 4096 bytes",
	} {
		err := Validate(set{ScheduleKey: value}, OnService, config.Default()).Filter(apis.ErrorLevel)
		if !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ScheduleKey) {
			t.Errorf("%.60q gives %.300q, want %q", value, err.Error(), want)
		}
	}
}
