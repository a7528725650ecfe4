package main

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// write is a kind of request to the API server, such as a PUT of deployments/status.
type write struct{ verb, resource string }

// writes holds counts from apiserver_request_total. That metric does not name callers, so it counts
// everybody's writes.
type writes struct {
	byKind map[write]float64
	// refused is those of byKind that failed, mostly for a conflict.
	refused float64
	// leases is writes to Leases, which go on whatever else happens. They are not in byKind.
	leases float64
}

func (r *rig) countWrites(ctx context.Context) (writes, error) {
	text, err := r.Kube.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	if err != nil {
		return writes{}, fmt.Errorf("read the API server's metrics: %w", err)
	}
	return parseWrites(text)
}

func parseWrites(metrics []byte) (writes, error) {
	const name = "apiserver_request_total"
	var wanted bytes.Buffer // All the metrics are megabytes, so parse only this one.
	for line := range bytes.Lines(metrics) {
		if bytes.HasPrefix(line, []byte(name+"{")) {
			wanted.Write(line)
		}
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(&wanted)
	if err != nil {
		return writes{}, err
	}
	if families[name] == nil {
		return writes{}, fmt.Errorf("the API server has no metric %s", name)
	}

	w := writes{byKind: map[write]float64{}}
	for _, metric := range families[name].GetMetric() {
		labels := map[string]string{}
		for _, label := range metric.GetLabel() {
			labels[label.GetName()] = label.GetValue()
		}
		count, resource := metric.GetUntyped().GetValue(), labels["resource"]
		if resource == "services" && labels["group"] != "" {
			resource = "ksvc"
		}
		switch {
		case !slices.Contains([]string{"POST", "PUT", "PATCH", "APPLY", "DELETE"}, labels["verb"]):
		case resource == "leases":
			w.leases += count
		default:
			w.byKind[write{labels["verb"], strings.TrimSuffix(resource+"/"+labels["subresource"], "/")}] += count
			if !strings.HasPrefix(labels["code"], "2") {
				w.refused += count
			}
		}
	}
	return w, nil
}

func (w writes) since(before writes) writes {
	change := writes{byKind: map[write]float64{}, refused: w.refused - before.refused, leases: w.leases - before.leases}
	for kind, count := range w.byKind {
		if count != before.byKind[kind] {
			change.byKind[kind] = count - before.byKind[kind]
		}
	}
	return change
}

func (w writes) total() (sum float64) {
	for _, count := range w.byKind {
		sum += count
	}
	return sum
}

// details lists the counts, each divided by per, grouped by who makes that kind of write.
func (w writes) details(per float64) (rows []row) {
	kinds := slices.SortedFunc(maps.Keys(w.byKind), func(a, b write) int {
		return strings.Compare(a.resource+" "+a.verb, b.resource+" "+b.verb)
	})
	for _, author := range []string{byUser, byEbbtide, byKubernetes, byEither} {
		var sum float64
		var own []row
		for _, kind := range kinds {
			if kind.author() == author {
				sum += w.byKind[kind]
				own = append(own, detail("  "+kind.verb+" "+kind.resource, fmt.Sprintf("%.2f", w.byKind[kind]/per), ""))
			}
		}
		if len(own) > 0 {
			rows = append(append(rows, detail(author, fmt.Sprintf("%.2f", sum/per), "")), own...)
		}
	}
	return rows
}

const (
	byUser       = "by the benchmark"
	byEbbtide    = "by Ebbtide"
	byKubernetes = "by Kubernetes"
	byEither     = "by either"
)

func (w write) author() string {
	kind, _, _ := strings.Cut(w.resource, "/")
	switch {
	case w == write{"POST", "ksvc"}:
		return byUser
	case kind == "events" || w == write{"PUT", "deployments"}:
		return byEither
	case w.resource == "deployments/status":
		return byKubernetes
	case slices.Contains([]string{"ksvc", "configurations", "revisions", "routes", "podautoscalers", "serverlessservices", "deployments", "services"}, kind):
		return byEbbtide
	}
	return byKubernetes
}

// awaitQuiet returns the counts once they have stood still for a while.
func (r *rig) awaitQuiet(ctx context.Context) (writes, error) {
	const still, limit = 3 * time.Second, 2 * time.Minute
	before, err := r.countWrites(ctx)
	for start := time.Now(); err == nil; {
		if err := pause(ctx, still); err != nil {
			return writes{}, err
		}
		var now writes
		now, err = r.countWrites(ctx)
		change := now.since(before)
		if err == nil && change.total() == 0 {
			return now, nil
		}
		if err == nil && time.Since(start) > limit {
			err = fmt.Errorf("after %v the API server is still written to: %v in %v", limit, change.byKind, still)
		}
		before = now
	}
	return writes{}, err
}
