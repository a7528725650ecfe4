package logs

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/protocol/activity"
)

const pollInterval = 500 * time.Millisecond

// Requests calls show with a Route's recent requests, and when following with each batch of new ones, until show returns false.
func Requests(ctx context.Context, client cluster.Client, route string, o Options, show func([]activity.Request) bool) error {
	spec, first := activity.Spec{Route: route}, true
	var trouble string
	return wait.PollUntilContextCancel(ctx, pollInterval, true, func(ctx context.Context) (done bool, _ error) {
		status, err := client.Activity(ctx, client.Namespace, spec)
		if err != nil && (first || ctx.Err() != nil) {
			return true, err
		}
		// A controller that restarts must not end the command, nor fill the screen.
		before := trouble
		if trouble = cluster.ExplainSilence(status); err != nil {
			trouble = fmt.Sprintf("Trying again after this error: %v", err)
		}
		if trouble != "" && trouble != before {
			o.Warn(trouble)
		}
		if err != nil {
			return false, nil //nolint:nilerr // It has been shown.
		}

		requests := slices.DeleteFunc(status.Requests, func(r activity.Request) bool { return o.Revision != "" && r.Revision != o.Revision })
		if first && o.Tail >= 0 {
			requests = requests[max(0, int64(len(requests))-o.Tail):]
		} else if !first && status.Skipped > 0 {
			o.Warn(fmt.Sprintf("%d requests came too fast to be shown.", status.Skipped))
		}
		spec.After, first = status.Cursor, false
		return !show(requests) || !o.Follow, nil
	})
}

// RequestTable prints requests under one heading.
type RequestTable struct {
	table  term.Table
	headed bool
}

// Print writes more rows.
func (t *RequestTable) Print(p *term.Printer, requests []activity.Request) {
	var rows [][]term.Span
	if !t.headed {
		t.headed, rows = true, append(rows, term.Cells("TIME", "STATUS", "REVISION", "HELD", "APP", "REASON", "REQUEST"))
	}
	for _, r := range requests {
		row := term.Cells(r.Ended.Local().Format("15:04:05.000"), strconv.Itoa(int(r.Status)), cmp.Or(r.Revision, "-"),
			term.Micros(r.HeldMicros), term.Micros(r.AppMicros), cmp.Or(r.Reason, "-"), r.Method+" "+r.Path)
		if r.Status >= http.StatusInternalServerError {
			row[1].Color = term.Red
		}
		rows = append(rows, row)
	}
	t.table.Print(p, rows...)
}
