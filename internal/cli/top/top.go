// Package top lists Services with their traffic of the last few seconds.
package top

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/status"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/protocol/activity"
)

// Row is one Service. Its JSON form must stay compatible.
type Row struct {
	Namespace         string  `json:"namespace"`
	Name              string  `json:"name"`
	RequestsPerSecond float64 `json:"requestsPerSecond"`
	ErrorsPerSecond   float64 `json:"errorsPerSecond"`
	MedianMicros      int64   `json:"medianMicros"`
	P99Micros         int64   `json:"p99Micros"`
	Held              int64   `json:"held"`
	ReadyPods         int32   `json:"readyPods"`
	WantedPods        int32   `json:"wantedPods"`
}

// List returns the busiest first. Warning is "" if every gateway has answered.
func List(ctx context.Context, client cluster.Client, query status.Query) (rows []Row, warning string, _ error) {
	services, err := status.List(ctx, client, query)
	if err != nil {
		return nil, "", err
	}
	rows, summaries := []Row{}, map[string]map[string]activity.Summary{}
	for _, service := range services {
		if summaries[service.Namespace] == nil {
			seen, err := client.Activity(ctx, service.Namespace, activity.Spec{})
			if err != nil {
				return nil, "", err
			}
			warning, summaries[service.Namespace] = cmp.Or(warning, cluster.ExplainSilence(seen)), map[string]activity.Summary{}
			for _, summary := range seen.Summaries {
				summaries[service.Namespace][summary.Route] = summary
			}
		}
		s := summaries[service.Namespace][service.Name]
		rows = append(rows, Row{
			Namespace: service.Namespace, Name: service.Name, ReadyPods: service.ReadyPods, WantedPods: service.WantedPods,
			RequestsPerSecond: float64(s.Requests) / activity.PeriodSeconds, ErrorsPerSecond: float64(s.Errors) / activity.PeriodSeconds,
			MedianMicros: s.MedianMicros, P99Micros: s.P99Micros, Held: s.Held,
		})
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(b.RequestsPerSecond, a.RequestsPerSecond) })
	return rows, warning, nil
}

// Print writes the rows as a table.
func Print(p *term.Printer, rows []Row, withNamespace bool) {
	lines := [][]term.Span{term.Cells("NAMESPACE", "NAME", "REQUESTS/S", "ERRORS", "MEDIAN", "P99", "HELD", "PODS")}
	for _, r := range rows {
		line := term.Cells(r.Namespace, r.Name, fmt.Sprintf("%.1f", r.RequestsPerSecond), "-", term.Micros(r.MedianMicros), term.Micros(r.P99Micros),
			strconv.FormatInt(r.Held, 10), fmt.Sprintf("%d/%d", r.ReadyPods, r.WantedPods))
		if r.ErrorsPerSecond > 0 {
			line[3] = term.Span{Text: fmt.Sprintf("%.3g%%", 100*r.ErrorsPerSecond/r.RequestsPerSecond), Color: term.Red}
		}
		lines = append(lines, line)
	}
	for i := 0; i < len(lines) && !withNamespace; i++ {
		lines[i] = lines[i][1:]
	}
	new(term.Table).Print(p, lines...)
}
