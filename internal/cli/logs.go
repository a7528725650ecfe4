package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/logs"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/protocol/activity"
)

func (a *app) logsCommand() *cobra.Command {
	o, requests := logs.Options{Warn: a.warn}, false
	cmd := &cobra.Command{
		Use:   "logs NAME",
		Short: "Show and follow a Service's output, or its requests",
		Long: "Show and follow what a Service's containers write, across pods and Revisions as they come and go.\n\n" +
			"With --requests, show and follow the requests that the gateways have seen for it, or for rt/NAME.",
		Example:           "  kubectl ebb logs hello\n  kubectl ebb logs hello --requests\n  kubectl ebb logs hello --revision hello-00002 --follow=false",
		Args:              names(1, 1),
		ValidArgsFunction: a.completing(targets),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case o.MaxStreams < 1:
				return usageError(cmd, errors.New("--max-log-requests must be 1 or more"))
			case requests && o.Container != "":
				return usageError(cmd, errors.New("--container cannot be used with --requests"))
			case requests:
				return a.showRequests(cmd.Context(), args[0], o)
			}
			return a.showLogs(cmd.Context(), args[0], o)
		},
	}
	cmd.Flags().BoolVar(&requests, "requests", false, "Show requests, and not the app's output")
	cmd.Flags().BoolVarP(&o.Follow, "follow", "f", true, "Go on until interrupted")
	cmd.Flags().Int64Var(&o.Tail, "tail", 50, "How many earlier lines of each container, or earlier requests, to show; -1 is all")
	cmd.Flags().StringVar(&o.Revision, "revision", "", "Show only this Revision")
	cmd.Flags().StringVarP(&o.Container, "container", "c", "", "Show only this container")
	cmd.Flags().IntVar(&o.MaxStreams, "max-log-requests", 50, "The most containers to follow at a time")
	completeFlag(cmd, "revision", a.completing(revisions(revisionNames)))
	return cmd
}

func (a *app) showLogs(ctx context.Context, name string, o logs.Options) error {
	client, service, err := a.findService(ctx, name)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return logs.Containers(ctx, client, service, o, func(line logs.Line) {
		if a.output.json {
			a.out.JSONLine(line)
		} else {
			a.out.Line(term.Span{Text: "[" + line.Pod + "/" + line.Container + "]", Color: term.Bold}, term.Textf(" %s", line.Text))
		}
		if a.out.Err() != nil {
			stop()
		}
	})
}

func (a *app) showRequests(ctx context.Context, name string, o logs.Options) error {
	client, target, err := a.find(ctx, name)
	var route string
	switch {
	case err != nil:
		return err
	case target.Service != nil:
		route = target.Service.Name
	case target.Entrance != nil && target.Entrance.Kind == cluster.KindRoute:
		route = target.Entrance.Name
	default:
		return fmt.Errorf("requests are kept for a Service or a Route, and %q is neither; name the Service that it leads to", name)
	}
	var table logs.RequestTable
	return logs.Requests(ctx, client, route, o, func(requests []activity.Request) bool {
		if a.output.json {
			for _, request := range requests {
				a.out.JSONLine(request)
			}
		} else {
			table.Print(a.out, requests)
		}
		return a.out.Err() == nil
	})
}
