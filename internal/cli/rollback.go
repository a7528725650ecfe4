package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/rollback"
	"ebbtide.dev/serving/internal/cli/term"
)

func (a *app) rollbackCommand() *cobra.Command {
	var options rollback.Options
	cmd := &cobra.Command{
		Use:   "rollback NAME",
		Short: "Go back to the previous ready Revision, or a RolloutGroup's previous templates",
		Long: "Pin a Service's traffic to its previous ready Revision that no rollout rejected, or give each zone of a RolloutGroup its previous template.\n\n" +
			"This changes the spec, so a GitOps tool will undo it unless the same change is made in Git.",
		Example:           "  kubectl ebb rollback hello\n  kubectl ebb rollback hello --to hello-00002\n  kubectl ebb rollback hello --to @latest",
		Args:              names(1, 1),
		ValidArgsFunction: a.completing(targets),
		RunE:              func(cmd *cobra.Command, args []string) error { return a.rollback(cmd.Context(), args[0], options) },
	}
	cmd.Flags().StringVar(&options.To, "to", "", "The Revision to go to, or "+rollback.Latest+" to follow the newest again")
	cmd.Flags().BoolFunc("dry-run", "Have the server check the change, and store nothing", func(value string) (err error) {
		options.DryRun, err = parseDryRun(value)
		return err
	})
	completeFlag(cmd, "to", a.completing(revisions(rollbackChoices)))
	return cmd
}

// parseDryRun takes kubectl's words as well as a boolean's.
func parseDryRun(value string) (bool, error) {
	switch value {
	case "server":
		return true, nil
	case "none":
		return false, nil
	}
	dryRun, err := strconv.ParseBool(value)
	if err != nil {
		return false, errors.New("must be server or none")
	}
	return dryRun, nil
}

func (a *app) rollback(ctx context.Context, name string, options rollback.Options) error {
	client, target, err := a.find(ctx, name)
	if err != nil {
		return err
	}
	if target.Entrance != nil {
		return fmt.Errorf("%q is of the kind %s, and only a Service or a RolloutGroup can be rolled back", name, target.Entrance.Kind)
	}
	var changes []rollback.Change
	if target.Group != nil {
		changes, err = rollback.Group(ctx, client, target.Group, options)
	} else {
		var change rollback.Change
		if change, err = rollback.Service(ctx, client, target.Service, options); err == nil {
			changes = append(changes, change)
		}
	}
	if len(changes) == 0 {
		return err
	}

	a.print(map[string]any{"changes": changes, "dryRun": options.DryRun}, func(p *term.Printer) {
		for _, change := range changes {
			printChange(p, change, options.DryRun)
		}
		if options.DryRun {
			return
		}
		p.Linef("To follow it: %s", client.Command(client.Namespace, "ebb status %s --watch", name))
		if target.Service != nil && options.To != rollback.Latest {
			p.Linef("New Revisions get no traffic until: %s", client.Command(client.Namespace, "ebb rollback %s --to %s", name, rollback.Latest))
		}
	})
	return err
}

func printChange(p *term.Printer, change rollback.Change, dryRun bool) {
	what := "goes back to " + change.To
	switch {
	case change.To == rollback.Latest:
		what = "follows its latest ready Revision"
	case change.Kind == cluster.KindService:
		what = "is pinned to " + change.To
	}
	if dryRun {
		what += " (dry run)"
	}
	p.Linef("%s %s %s", change.Kind, change.Name, what)
	for _, field := range change.Fields {
		p.Linef("  %s", field)
	}
	if change.Warning != "" {
		p.Line(term.Span{Text: "Warning: " + change.Warning, Color: term.Yellow})
	}
}
