package status

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
)

// reasonDeleted is on the last row of an object that has gone.
const reasonDeleted = "Deleted"

// Table prints rows under one header.
type Table struct {
	WithNamespace bool

	table     term.Table
	hasHeader bool
}

// Print writes the rows, after the header if they are the first.
func (t *Table) Print(p *term.Printer, rows []Row) {
	var lines [][]term.Span
	if !t.hasHeader && len(rows) > 0 {
		t.hasHeader = true
		lines = append(lines, term.Cells("NAMESPACE", "NAME", "READY", "REASON", "PODS", "TRAFFIC", "ROLLOUT", "URL"))
	}
	for _, row := range rows {
		line := term.Cells(row.Namespace, row.ShortName(), string(row.Ready), cmp.Or(row.Reason, "-"), row.pods(),
			cmp.Or(row.leadsTo(), "-"), cmp.Or(row.Rollout, "-"), cmp.Or(row.URL, "-"))
		line[2].Color = term.ColorOf(row.Ready)
		lines = append(lines, line)
	}
	if !t.WithNamespace {
		for i := range lines {
			lines[i] = lines[i][1:]
		}
	}
	t.table.Print(p, lines...)
}

// pods is a dash for a kind that has none of its own.
func (r Row) pods() string {
	if _, isEntrance := cluster.EntranceKinds[r.Kind]; isEntrance {
		return "-"
	}
	return fmt.Sprintf("%d/%d", r.ReadyPods, r.WantedPods)
}

func (r Row) leadsTo() string { return Shares(r.Traffic) + strings.Join(r.Backends, ", ") }

// ShortName returns the row's object as the commands, and kubectl, take it.
func (r Row) ShortName() string { return cluster.ShortName(r.Kind, r.Name) }

// Changes finds the rows that have changed.
type Changes struct {
	// IgnoreMessages suits output that shows none.
	IgnoreMessages bool

	last map[string]Row
}

// Next returns the rows that differ from those it was last given, and a row for each that has gone.
func (c *Changes) Next(rows []Row) []Row {
	var changed []Row
	gone := c.last
	c.last = map[string]Row{}
	for _, row := range rows {
		if c.IgnoreMessages {
			row.Message = ""
		}
		key := row.Namespace + "/" + row.ShortName()
		if !reflect.DeepEqual(gone[key], row) {
			changed = append(changed, row)
		}
		c.last[key] = row
		delete(gone, key)
	}
	for _, key := range slices.Sorted(maps.Keys(gone)) {
		row := gone[key]
		changed = append(changed, Row{Kind: row.Kind, Namespace: row.Namespace, Name: row.Name, Ready: corev1.ConditionFalse, Reason: reasonDeleted})
	}
	return changed
}
