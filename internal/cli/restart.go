package cli

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/restart"
	"ebbtide.dev/serving/internal/cli/term"
)

func (a *app) restartCommand() *cobra.Command {
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "restart NAME",
		Short: "Replace a Service's pods, drained, such as for a rotated Secret",
		Long: "Replace a Service's pods, a tenth at a time. Each successor starts first, and the old pod is drained, so no request is lost.\n\n" +
			"Under Recreate, or after 60 s with no room for a successor, the old pod goes first. If a successor does not turn ready, " +
			"no further pod is touched. It makes no Revision and changes no spec.",
		Example:           "  kubectl ebb restart hello",
		Args:              names(1, 1),
		ValidArgsFunction: a.completing(targets),
		RunE: func(cmd *cobra.Command, args []string) error {
			if timeout <= 0 {
				return usageError(cmd, errors.New("--timeout must be positive"))
			}
			return a.restart(cmd.Context(), args[0], timeout)
		},
	}
	cmd.Flags().DurationVar(&timeout, "timeout", 15*time.Minute, "When to give up")
	return cmd
}

func (a *app) restart(ctx context.Context, name string, timeout time.Duration) error {
	client, service, err := a.findService(ctx, name)
	if err != nil {
		return err
	}
	r, err := restart.New(ctx, client, service)
	if err != nil {
		return err
	}
	r.Begun = func(pod string) { a.errOut.Linef("Replacing pod %s", pod) }

	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := r.Run(limited); err != nil && ctx.Err() == nil && limited.Err() != nil {
		a.errOut.Linef("The restart has not ended within --timeout, and the old pods that are left stay. To see why, run: %s",
			client.Command(client.Namespace, "ebb logs %s --follow=false", service.Name))
		return errUnhealthy
	} else if err != nil {
		return err
	}
	a.print(map[string]int{"replaced": r.Pods()}, func(p *term.Printer) {
		if r.Pods() == 0 {
			p.Linef("Service %s has no pod. The next one reads its Secrets and ConfigMaps afresh.", service.Name)
		} else {
			p.Linef("Service %s is restarted. Pods replaced: %d", service.Name, r.Pods())
		}
	})
	return nil
}
