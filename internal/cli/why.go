package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/why"
)

func (a *app) whyCommand() *cobra.Command {
	var tail int64
	cmd := &cobra.Command{
		Use:               "why NAME",
		Short:             "Show what blocks a Service, a route to one or a RolloutGroup, and the next step",
		Example:           "  kubectl ebb why hello\n  kubectl ebb why httproute/shop\n  kubectl ebb why rg/ingester -n mimir -o json",
		Args:              names(1, 1),
		ValidArgsFunction: a.completing(targets),
		RunE: func(cmd *cobra.Command, args []string) error {
			if tail < 0 {
				return usageError(cmd, errors.New("--tail must be 0 or more"))
			}
			client, target, err := a.find(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			report, err := why.Explain(cmd.Context(), client, target, tail)
			if err != nil {
				return err
			}
			if a.print(report, report.Print); report.Blocker != nil {
				return errUnhealthy
			}
			return nil
		},
	}
	cmd.Flags().Int64Var(&tail, "tail", 20, "How many log lines of a crashed container to show")
	return cmd
}
