package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"ebbtide.dev/serving/test/internal/harness"
)

// maxBurst leaves room for the pods of both bursts, and Ebbtide's own, on a node that takes 250.
const maxBurst = 120

// measureBurst wakes many bare Deployments at once, and then as many Services. The controller manager runs at its
// default rate meanwhile, since that is what limits such a burst in most clusters.
func measureBurst(ctx context.Context, r *rig) (_ []row, err error) {
	n := r.size.burst
	services, err := r.createMany(ctx, "app", n, atZero)
	if err != nil {
		return nil, err
	}
	for i := range n + 1 {
		if err := r.createBare(ctx, bareName(i), 0); err != nil {
			return nil, err
		}
	}
	if _, err := r.awaitQuiet(ctx); err != nil {
		return nil, err
	}

	defer func() { err = errors.Join(err, setRate(context.WithoutCancel(ctx), "fast")) }()
	if err := setRate(ctx, "default"); err != nil {
		return nil, err
	}
	// The spare Deployment shows that the controller manager is back, and has the node pull the image.
	if _, err := r.wakeBare(ctx, bareName(n)); err != nil {
		return nil, err
	}

	bare, err := r.wakeAll(ctx, func(ctx context.Context, i int) (wake, error) { return r.wakeBare(ctx, bareName(i)) })
	if err != nil {
		return nil, err
	}
	ours, err := r.wakeAll(ctx, func(ctx context.Context, i int) (wake, error) { return r.wakeService(ctx, services[i]) })
	if err != nil {
		return nil, err
	}
	return burstRows(ours, bare), nil
}

func burstRows(ours, bare []float64) []row {
	compare := func(what string, figure func([]float64) float64) row {
		return detail(what, fmt.Sprintf("%.2f s", figure(ours)), fmt.Sprintf("%.2f s", figure(bare)))
	}
	last, lastBare := slices.Max(ours), slices.Max(bare)
	headline := compare("", slices.Max)
	headline.what, headline.ratio = fmt.Sprintf("Last answer of %d wakes at once", len(ours)), times(last/lastBare)
	return []row{
		headline,
		compare("median", median),
		compare("first", slices.Min),
		{
			what: "Time that Ebbtide adds to them", figure: fmt.Sprintf("%.2f s", last-lastBare), baseline: fmt.Sprintf("%.2f s", lastBare),
			target: "≤ the baseline", verdict: judge(last-lastBare <= lastBare),
		},
	}
}

// wakeAll runs the trials of one burst together. It returns the seconds from the first one's start to each answer.
func (r *rig) wakeAll(ctx context.Context, trial func(context.Context, int) (wake, error)) ([]float64, error) {
	// This also lets the controller manager's rate limiters fill up again.
	if _, err := r.awaitQuiet(ctx); err != nil {
		return nil, err
	}
	wakes := make([]wake, r.size.burst)
	group, ctx := errgroup.WithContext(ctx)
	for i := range wakes {
		group.Go(func() (err error) {
			wakes[i], err = trial(ctx, i)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	first := slices.MinFunc(wakes, func(a, b wake) int { return a.start.Compare(b.start) }).start
	return each(wakes, func(w wake) float64 {
		return (milliseconds(w.start.Sub(first)) + w.answered) / milliseconds(time.Second)
	}), nil
}

// setRate restarts the controller manager at one of the rates that hack/cluster.sh knows.
func setRate(ctx context.Context, rate string) error {
	root, err := harness.RepoRoot()
	if err != nil {
		return err
	}
	if out, err := exec.CommandContext(ctx, filepath.Join(root, "hack", "cluster.sh"), "rate", rate).CombinedOutput(); err != nil {
		return fmt.Errorf("hack/cluster.sh rate %s: %w\n%s", rate, err, out)
	}
	return nil
}
