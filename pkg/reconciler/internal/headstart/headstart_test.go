package headstart

import (
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/report"
)

func TestOnlyAWakeGivesAHeadStartAndNothingProlongsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reports := report.NewAggregator()
		reports.SetGateways("one")
		clock := New(reports)
		for _, step := range []struct {
			name  string
			after time.Duration
			seen  report.Revision
			want  time.Duration
		}{
			{"held behind a busy pod", 0, report.Revision{Held: 1, Reached: true}, 0},
			{"idle", 0, report.Revision{}, 0},
			{"held for want of a pod", 0, report.Revision{Held: 1}, Length},
			{"abandoned", Length / 5, report.Revision{}, Length * 4 / 5},
			{"held again", Length / 5, report.Revision{Held: 1}, Length * 3 / 5},
			{"more held, later", Length, report.Revision{Held: 2}, 0},
		} {
			time.Sleep(step.after)
			reports.Apply("one", report.Report{Full: true, Revisions: map[types.UID]report.Revision{"revision": step.seen}})
			if got, other := clock.Left("revision"), clock.Left("other"); got != step.want || other != 0 {
				t.Fatalf("%s: Left() = %v, and %v for another; want %v and 0", step.name, got, other, step.want)
			}
		}
	})
}
