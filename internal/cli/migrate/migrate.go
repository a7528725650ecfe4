// Package migrate takes a running Knative Serving over without an outage, and gives it back.
//
// Knative and Ebbtide share CRDs and names, so their controllers cannot simply run side by side. Each direction
// therefore has a short overlap, in which both data planes serve and an admission policy says what each control
// plane may write (fence.go). Traffic moves when Knative's own Ingresses are pointed at the gateways, or back
// (bridge.go). Pods are replaced outside the overlap (pods.go). docs/migration.md tells it from the user's side.
package migrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
)

const (
	systemNamespace = "knative-serving"

	pollEvery   = time.Second
	reportEvery = 15 * time.Second
)

// Migration runs the commands on one cluster.
type Migration struct {
	cluster.Client
	Out *term.Printer
	// DryRun prints the steps that are left, and changes nothing.
	DryRun bool
	// Patience is how long a step waits while nothing moves.
	Patience time.Duration
	// PodsAtOnce is how many pods are replaced at a time.
	PodsAtOnce int

	record record
}

// step is a part of a command. It may be cut off anywhere and run again.
type step struct {
	// name is stored, so it must not change.
	name    string
	summary string
	run     func(context.Context) error
	// affects, if not nil, names the objects for a dry run.
	affects func(context.Context) ([]string, error)
}

// runSteps goes on after the last step that is recorded for the command.
func (m *Migration) runSteps(ctx context.Context, c command, steps []step) error {
	if m.record.Command != c {
		m.record.Command, m.record.Done = c, ""
	}
	next := 1 + slices.IndexFunc(steps, func(s step) bool { return s.name == m.record.Done })
	for i, s := range steps[next:] {
		m.Out.Linef("[%d/%d] %s", next+i+1, len(steps), s.summary)
		if err := m.runStep(ctx, s); err != nil {
			return fmt.Errorf("%w\nRun the same command again to go on from this step", err)
		}
	}
	if m.DryRun {
		m.Out.Linef("This was a dry run. Nothing has changed.")
	}
	return nil
}

func (m *Migration) runStep(ctx context.Context, s step) error {
	if m.DryRun {
		if s.affects == nil {
			return nil
		}
		objects, err := s.affects(ctx)
		m.Out.Block("      ", strings.Join(objects, "\n"))
		return err
	}
	// The record is written before each step, so the last step can delete it.
	if err := m.storeRecord(ctx); err != nil {
		return err
	}
	if err := s.run(ctx); err != nil {
		return err
	}
	m.record.Done = s.name
	return nil
}

// await polls until nothing has been pending for stableFor. The function may also do the work that it waits for:
// an error is then tried again like anything else that is pending.
func (m *Migration) await(ctx context.Context, stableFor time.Duration, pending func(context.Context) ([]string, error)) error {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	progressAt, reportedAt, clearSince, fewest := time.Now(), time.Now(), time.Time{}, -1
	for {
		left, err := pending(ctx)
		now := time.Now()
		switch {
		case apierrors.IsForbidden(err), ctx.Err() != nil:
			return errors.Join(err, ctx.Err())
		case err != nil:
			left = []string{err.Error()}
		case fewest < 0 || len(left) < fewest:
			progressAt, fewest = now, len(left)
		}

		switch {
		case len(left) == 0:
			if clearSince.IsZero() {
				clearSince = now
			}
			if now.Sub(clearSince) >= stableFor {
				return nil
			}
		case now.Sub(progressAt) >= m.Patience:
			return fmt.Errorf("nothing has moved for %v; waiting for:\n%s", m.Patience, strings.Join(firstFew(left, 20), "\n"))
		case now.Sub(reportedAt) >= reportEvery:
			m.Out.Linef("      waiting for %s", strings.Join(firstFew(left, 3), "; "))
			reportedAt = now
			fallthrough
		default:
			clearSince = time.Time{}
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func firstFew(items []string, n int) []string {
	if len(items) <= n {
		return items
	}
	return append(items[:n:n], fmt.Sprintf("%d more", len(items)-n))
}

// inOrder joins functions into one that stops at the first error.
func inOrder(parts ...func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		for _, part := range parts {
			if err := part(ctx); err != nil {
				return err
			}
		}
		return nil
	}
}

// retrying makes a part of a step out of work that can be done twice.
func (m *Migration) retrying(work func(context.Context) error) func(context.Context) error {
	return m.awaiting(0, func(ctx context.Context) ([]string, error) { return nil, work(ctx) })
}

// awaiting makes a part of a step out of a wait.
func (m *Migration) awaiting(stableFor time.Duration, pending func(context.Context) ([]string, error)) func(context.Context) error {
	return func(ctx context.Context) error { return m.await(ctx, stableFor, pending) }
}
