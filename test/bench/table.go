package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// row is a row of the printed table. An indented one is a detail of the row above.
type row struct{ what, figure, baseline, ratio, target, verdict string }

func detail(what, figure, baseline string) row {
	return row{what: "  " + what, figure: figure, baseline: baseline}
}

func judge(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

func printTable(to io.Writer, rows []row) error {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, r := range slices.Insert(rows, 0, row{figure: "Ebbtide", baseline: "Baseline", ratio: "Ratio", target: "Target"}) {
		fmt.Fprintln(w, strings.Join([]string{r.what, r.figure, r.baseline, r.ratio, r.target, r.verdict}, "\t"))
	}
	if err := w.Flush(); err != nil {
		return err
	}
	for line := range strings.Lines(text.String()) {
		if _, err := fmt.Fprintln(to, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

func times(ratio float64) string { return fmt.Sprintf("%.2f×", ratio) }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func spread(format string, values []float64) string {
	return fmt.Sprintf(format+" to "+format, slices.Min(values), slices.Max(values))
}

func medianOf(format string, loads []load, figure func(load) float64) string {
	return fmt.Sprintf(format, median(each(loads, figure)))
}

func each[T any](runs []T, figure func(T) float64) (values []float64) {
	for _, run := range runs {
		values = append(values, figure(run))
	}
	return values
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func mean(values []float64) (sum float64) {
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}
