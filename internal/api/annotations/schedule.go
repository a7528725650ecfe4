package annotations

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/requeue"
)

// ScheduleKey raises a Route's floor of pods at stated times.
const ScheduleKey = EbbtidePrefix + "schedule"

const (
	maxScheduleBytes = 4096
	maxPeaks         = 20
	longestPeak      = 31 * 24 * time.Hour

	// rereadClockEvery bounds a wait, because timers do not follow a wall clock that is set or was suspended.
	rereadClockEvery = time.Hour

	examplePeak = "0 8 * * mon-fri Europe/Berlin for 10h min-scale 5"
)

var schedule = define(ScheduleKey, parseSchedule)

// peak is one line of a schedule: a floor that holds for a while after each start.
type peak struct {
	starts   *cron.SpecSchedule
	length   time.Duration
	minScale int32
}

// ServiceFloor returns the fewest pods for a whole Route at a time: the highest of its min-scale and the peaks
// that are under way. Its Revisions share them by traffic percent. It also returns when to ask again, or 0.
func ServiceFloor(annotations map[string]string, now time.Time) (pods int32, recheck time.Duration) {
	pods = serviceMinScale.or(annotations, 0)
	for _, p := range schedule.or(annotations, nil) {
		// This is the first start whose peak has not ended. It is zero if none comes within five years.
		change := p.starts.Next(now.Add(-p.length))
		if !change.IsZero() && !change.After(now) {
			pods, change = max(pods, p.minScale), change.Add(p.length)
		}
		recheck = requeue.Soonest(recheck, change.Sub(now), rereadClockEvery)
	}
	return pods, recheck
}

// ValidateScheduleScale warns if a Service's template allows fewer pods than its schedule asks for.
// The path is relative to the Service's annotations.
func ValidateScheduleScale(service, template map[string]string, cfg *config.Autoscaler) *apis.FieldError {
	var highest int32
	for _, p := range schedule.or(service, nil) {
		highest = max(highest, p.minScale)
	}
	if most := Scaling(template, 0, cfg).MaxScale; most > 0 && highest > most {
		return warning(ScheduleKey, "asks for %d pods, but max-scale allows the template's Revision only %d; raise %s", highest, most, MaxScaleKey)
	}
	return nil
}

func parseSchedule(s string) (peaks []peak, _ error) {
	if len(s) > maxScheduleBytes {
		return nil, fmt.Errorf("must be at most %d bytes long", maxScheduleBytes)
	}
	for line := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		for entry := range strings.SplitSeq(line, ";") {
			if entry = config.Clean(entry); entry == "" {
				continue
			}
			if len(peaks) == maxPeaks {
				return nil, fmt.Errorf("must have at most %d peaks", maxPeaks)
			}
			p, err := parsePeak(strings.Fields(entry))
			if err != nil {
				return nil, fmt.Errorf("in %q, %w", entry, err)
			}
			peaks = append(peaks, p)
		}
	}
	return peaks, nil
}

func parsePeak(words []string) (p peak, err error) {
	const cronFields = 5
	find := func(keyword string) int {
		return slices.IndexFunc(words, func(word string) bool { return config.SameWords(word, keyword) })
	}
	length, scale := find("for"), find("min-scale")
	if length != cronFields+1 || scale <= length+1 || scale != len(words)-2 {
		return p, fmt.Errorf("a peak must be five cron fields, a time zone, a length and a number of pods, such as %q", examplePeak)
	}
	if p.starts, err = parseStarts(strings.Join(words[:cronFields], " ")); err != nil {
		return p, err
	}
	if p.starts.Location, err = parseTimeZone(words[cronFields]); err != nil {
		return p, err
	}
	if p.length, err = config.Seconds(time.Minute, longestPeak)(strings.Join(words[length+1:scale], " ")); err != nil {
		return p, fmt.Errorf("the length %w", err)
	}
	if p.minScale, err = config.Count(words[scale+1]); err != nil {
		return p, fmt.Errorf("min-scale %w", err)
	}
	return p, nil
}

func parseStarts(fields string) (*cron.SpecSchedule, error) {
	parsed, err := cron.NewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow).Parse(fields)
	starts, ok := parsed.(*cron.SpecSchedule)
	if !ok {
		return nil, fmt.Errorf("the cron fields must be minute, hour, day, month and weekday (0 to 6, or sun to sat): %w", err)
	}
	// A field of only commas matches nothing, which Next would find out by trying each minute of five years.
	leapYear := time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)
	if starts.Minute == 0 || starts.Hour == 0 || starts.Next(leapYear).IsZero() {
		return nil, errors.New("the cron fields must name a time that exists")
	}
	return starts, nil
}
