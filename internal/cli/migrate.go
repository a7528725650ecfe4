package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/migrate"
)

func (a *app) migrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "migrate",
		Short: "Take over from a running Knative Serving, with no outage",
		Long: "Take over from a running Knative Serving, with no outage.\n\n" +
			"Run check, then start. Move DNS to the gateway, and run finish. Until then, undo gives the cluster back.\n" +
			"A command that is interrupted goes on where it was when you run it again.",
		Args: names(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}

	var file string
	start := a.migrationCommand("start -f ebbtide.yaml", "Install Ebbtide beside Knative, and move all traffic and pods to it", true,
		func(m *migrate.Migration, ctx context.Context) error {
			release, err := a.readRelease(file)
			if err != nil {
				return err
			}
			return m.Start(ctx, release)
		})
	start.Flags().StringVarP(&file, "filename", "f", "", "The release's ebbtide.yaml, or - for standard input")

	cmd.AddCommand(a.migrateCheckCommand(), start,
		a.migrationCommand("finish", "Delete Knative and its load balancer, for good", false, (*migrate.Migration).Finish),
		a.migrationCommand("undo", "Give the cluster back to Knative", true, (*migrate.Migration).Undo))
	return cmd
}

func (a *app) migrateCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check",
		Short: "Say what Ebbtide would refuse or do otherwise. It changes nothing",
		Args:  names(0, 0),

		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.connect()
			if err != nil {
				return err
			}
			report, err := migrate.Check(cmd.Context(), client)
			if err != nil {
				return err
			}
			return a.printChecks(report)
		},
	}
}

func (a *app) migrationCommand(use, short string, replacesPods bool, run func(*migrate.Migration, context.Context) error) *cobra.Command {
	m := &migrate.Migration{Out: a.out, PodsAtOnce: 5}
	cmd := &cobra.Command{
		Use: use, Short: short, Args: names(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			switch {
			case a.output.json:
				return usageError(cmd, errors.New("of the migrate commands, only check has JSON output"))
			case m.PodsAtOnce < 1:
				return usageError(cmd, errors.New("--pods-at-once must be at least 1"))
			case m.Patience < time.Second:
				return usageError(cmd, errors.New("--timeout must be at least 1s"))
			}
			if m.Client, err = a.connect(); err != nil {
				return err
			}
			if err = run(m, cmd.Context()); errors.Is(err, migrate.ErrBlocked) {
				return errUnhealthy
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&m.DryRun, "dry-run", false, "Print the steps that are left, and change nothing")
	cmd.Flags().DurationVar(&m.Patience, "timeout", 15*time.Minute, "How long a step waits while nothing moves")
	if replacesPods {
		cmd.Flags().IntVar(&m.PodsAtOnce, "pods-at-once", m.PodsAtOnce, "How many pods are replaced at a time, in the whole cluster")
	}
	return cmd
}

func (a *app) readRelease(file string) (migrate.Release, error) {
	manifest := a.streams.In
	switch file {
	case "":
		return migrate.Release{}, errors.New("name the release to install: -f ebbtide.yaml")
	case "-":
	default:
		opened, err := os.Open(file)
		if err != nil {
			return migrate.Release{}, err
		}
		defer opened.Close()
		manifest = opened
	}
	release, err := migrate.ReadRelease(manifest)
	if err != nil {
		return release, fmt.Errorf("read %s: %w", file, err)
	}
	return release, nil
}
