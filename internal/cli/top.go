package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/wait"

	"ebbtide.dev/serving/internal/cli/status"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/cli/top"
	"ebbtide.dev/serving/internal/protocol/activity"
)

func (a *app) topCommand() *cobra.Command {
	var allNamespaces, watch bool
	cmd := &cobra.Command{
		Use:               "top [NAME]",
		Short:             "Show Services' request rate, errors, latency, held requests and pods",
		Long:              "Show each Service's requests of the last whole 5 s, the busiest first, and its held requests and pods as they are now.",
		Example:           "  kubectl ebb top\n  kubectl ebb top hello --watch",
		Args:              names(0, 1),
		ValidArgsFunction: a.completing(targets),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && allNamespaces {
				return usageError(cmd, errNameInAllNamespaces)
			}
			return a.top(cmd.Context(), args, allNamespaces, watch)
		},
	}
	cmd.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "List those of every namespace")
	cmd.Flags().BoolVarP(&watch, "watch", "w", false, "Print the table again every 5 s")
	return cmd
}

func (a *app) top(ctx context.Context, args []string, allNamespaces, watch bool) error {
	client, err := a.connect()
	if err != nil {
		return err
	}
	query := status.AllServices()
	if allNamespaces {
		client.Namespace = ""
	} else if len(args) > 0 {
		_, service, err := a.findService(ctx, args[0])
		if err != nil {
			return err
		}
		query = status.OneService(service)
	}
	return wait.PollUntilContextCancel(ctx, activity.PeriodSeconds*time.Second, true, func(ctx context.Context) (done bool, _ error) {
		rows, warning, err := top.List(ctx, client, query)
		if err != nil {
			return true, err
		}
		if warning != "" {
			a.warn(warning)
		}
		a.print(map[string][]top.Row{"items": rows}, func(p *term.Printer) {
			if top.Print(p, rows, allNamespaces); watch {
				p.Line()
			}
		})
		return !watch || a.out.Err() != nil, nil
	})
}
