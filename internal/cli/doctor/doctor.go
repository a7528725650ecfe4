// Package doctor checks an installation of Ebbtide. It changes nothing.
package doctor

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
)

const (
	servingNamespace = "knative-serving"
	zonesNamespace   = "ebbtide-zones"
)

// Result is the outcome of a Check.
type Result string

// The results. Only Failed means that something is broken.
const (
	OK      Result = "ok"
	Warning Result = "warning"
	Failed  Result = "failed"
	Skipped Result = "skipped"
)

// Check is one finding. Its JSON form must stay compatible.
type Check struct {
	Name    string `json:"name"`
	Result  Result `json:"result"`
	Message string `json:"message"`
	// Next is what to do about it.
	Next string `json:"next,omitempty"`
}

// Report holds the findings, in the order in which they are best acted on.
type Report struct {
	Checks []Check `json:"checks"`
}

// Resolver returns the addresses of a host name.
type Resolver func(ctx context.Context, host string) ([]string, error)

// Examine runs every check. With a nil resolver it asks no DNS server. It fails only if the cluster does not answer, or ctx ends.
func Examine(ctx context.Context, client cluster.Client, resolve Resolver) (*Report, error) {
	server, err := interruptibly(ctx, client.Kube.Discovery().ServerVersion)
	if err != nil {
		return nil, err
	}
	d := &doctor{Client: client, resolve: resolve}
	d.add("Kubernetes", CheckKubernetes(server.GitVersion))

	hasServing, hasZones := d.checkAPIs(ctx)
	d.checkComponents(ctx, hasServing, hasZones)
	if hasServing {
		d.add("Serving webhooks", d.checkServingWebhooks(ctx))
	}
	if hasZones {
		d.add("Zones webhooks", d.checkWebhooks(ctx, zonesNamespace, "zones", "zones.ebbtide.dev"))
	}
	if hasServing {
		addresses, check := d.checkAddress(ctx)
		d.add("Gateway address", check)
		d.add("Gateway autoscaler", d.checkAutoscaler(ctx))
		d.checkSettings(ctx, addresses)
		d.checkCertificates(ctx)
		d.checkMigration(ctx)
	}
	return &d.report, ctx.Err()
}

// interruptibly stops waiting for a call that takes no context, as those of discovery, when ctx ends.
func interruptibly[T any](ctx context.Context, call func() (*T, error)) (*T, error) {
	var value *T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Healthy reports whether no check failed.
func (r *Report) Healthy() bool {
	return !slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Result == Failed })
}

// Print writes the report for a person.
func (r *Report) Print(p *term.Printer) {
	colors := map[Result]term.Color{OK: term.Green, Warning: term.Yellow, Failed: term.Red}
	var rows [][]term.Span
	for _, check := range r.Checks {
		rows = append(rows, []term.Span{{Text: string(check.Result), Color: colors[check.Result]}, {Text: check.Name}, {Text: check.Message}})
		if check.Next != "" {
			rows = append(rows, term.Cells("", "", "→ "+check.Next))
		}
	}
	new(term.Table).Print(p, rows...)
}

type doctor struct {
	cluster.Client
	resolve Resolver
	report  Report
}

func (d *doctor) add(name string, check Check) {
	check.Name = name
	d.report.Checks = append(d.report.Checks, check)
}

func found(result Result, format string, args ...any) Check {
	return Check{Result: result, Message: fmt.Sprintf(format, args...)}
}

func (c Check) then(next string) Check {
	c.Next = next
	return c
}

// unreadable is the finding of a check whose read failed.
func unreadable(err error) Check {
	switch {
	case apierrors.IsForbidden(err):
		return found(Skipped, "%v", err)
	case apierrors.IsNotFound(err):
		return found(Failed, "%v", err).then(applyAgain)
	}
	return found(Failed, "%v", err)
}

const applyAgain = "Apply the release's ebbtide.yaml again."
