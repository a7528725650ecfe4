package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/status"
	"ebbtide.dev/serving/internal/cli/term"
)

type statusOptions struct {
	name          string
	allNamespaces bool
	watch         bool
	settled       bool
	timeout       time.Duration
}

func (a *app) statusCommand() *cobra.Command {
	var o statusOptions
	cmd := &cobra.Command{
		Use:   "status [NAME]",
		Short: "List Services, routes and RolloutGroups with their traffic, pods and rollouts",
		Long: "List Services, plain Routes, DomainMappings, HTTPRoutes and RolloutGroups with their traffic, pods and rollouts.\n\n" +
			"With NAME, the exit code is 2 unless it is ready, and --watch ends once it is ready or has failed.\n" +
			"With --settled it also waits until the rollout can no longer fall back, and a pin that holds back the newest Revision is a failure.",
		Example:           "  kubectl ebb status -A\n  kubectl ebb status hello --watch --settled --timeout 10m",
		Args:              names(0, 1),
		ValidArgsFunction: a.completing(targets),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				o.name = args[0]
			}
			switch {
			case o.name != "" && o.allNamespaces:
				return usageError(cmd, errNameInAllNamespaces)
			case o.timeout < 0, o.timeout > 0 && !o.watch:
				return usageError(cmd, errors.New("--timeout must be positive, and needs --watch"))
			case o.settled && (o.name == "" || !o.watch):
				return usageError(cmd, errors.New("--settled needs NAME and --watch"))
			}
			return a.status(cmd.Context(), o)
		},
	}
	cmd.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "List those of every namespace")
	cmd.Flags().BoolVarP(&o.watch, "watch", "w", false, "Print a line for each change")
	cmd.Flags().BoolVar(&o.settled, "settled", false, "Succeed only once the newest Revision has traffic and can no longer fall back")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 0, "When to stop watching; 0 is never")
	return cmd
}

func (a *app) status(ctx context.Context, o statusOptions) error {
	client, err := a.connect()
	if err != nil {
		return err
	}
	if o.allNamespaces {
		client.Namespace = ""
	}
	query, err := status.NewQuery(ctx, client, o.name)
	if err != nil {
		return err
	}
	if query.Refusal != nil {
		a.warn(query.Refusal.Error())
	}
	show := a.list
	if o.watch {
		show = a.watch
	}
	rows, err := show(ctx, client, query, o)
	switch {
	case err != nil, o.name == "":
		return err
	case len(rows) == 0:
		return fmt.Errorf("%q was deleted", o.name)
	}
	row := rows[0]
	if row.HeldBack != "" {
		a.warn(client.ExplainPin(row.Name, row.HeldBack))
	}
	switch {
	case row.Ready != corev1.ConditionTrue:
		a.errOut.Linef("It is not ready. To see why, run: %s", client.Command(client.Namespace, "ebb why %s", o.name))
		return errUnhealthy
	case o.settled && row.Unsettled:
		a.errOut.Linef("It is ready, but its rollout can still fall back. Give it a longer --timeout.")
		return errUnhealthy
	case o.settled && row.HeldBack != "":
		return errUnhealthy
	}
	return nil
}

func (a *app) list(ctx context.Context, client cluster.Client, query status.Query, o statusOptions) ([]status.Row, error) {
	rows, err := status.List(ctx, client, query)
	if err != nil {
		return nil, err
	}
	a.print(map[string][]status.Row{"items": rows}, func(p *term.Printer) {
		switch {
		case len(rows) > 0:
			(&status.Table{WithNamespace: o.allNamespaces}).Print(p, rows)
		case o.allNamespaces:
			a.errOut.Linef("No Services or RolloutGroups found.")
		default:
			a.errOut.Linef("No Services or RolloutGroups found in %s namespace.", client.Namespace)
		}
	})
	return rows, nil
}

// errTimeout is shown only if a watch has no rows yet. Otherwise its last ones are the answer.
var errTimeout = errors.New("the cluster did not answer within --timeout")

// watch returns the last rows that it saw.
func (a *app) watch(ctx context.Context, client cluster.Client, query status.Query, o statusOptions) (last []status.Row, _ error) {
	if o.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, o.timeout, errTimeout)
		defer cancel()
	}
	table, changes := status.Table{WithNamespace: o.allNamespaces}, status.Changes{IgnoreMessages: !a.output.json}
	err := status.Watch(ctx, client, query, func(rows []status.Row) bool {
		last = rows
		if changed := changes.Next(rows); a.output.json {
			for _, row := range changed {
				a.out.JSON(row)
			}
		} else {
			table.Print(a.out, changed)
		}
		return a.out.Err() == nil && (o.name == "" || len(rows) > 0 && (rows[0].Ready == corev1.ConditionUnknown || o.settled && rows[0].Unsettled))
	})
	if errors.Is(err, errTimeout) && last != nil {
		return last, nil
	}
	return last, err
}
