// Package cli is the command line of kubectl-ebb: its commands, flags, completion and exit codes.
package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
)

// The exit codes.
const (
	exitOK = 0
	// exitError means that the command could not do its work.
	exitError = 1
	// exitUnhealthy means that the command worked, and found something wrong.
	exitUnhealthy = 2
	// exitInterrupted is what a shell reports after SIGINT.
	exitInterrupted = 130
)

// errUnhealthy ends a command whose output has already said what is wrong.
var errUnhealthy = errors.New("not healthy")

var errNameInAllNamespaces = errors.New("a name cannot be looked up in all namespaces: use -n")

// completer is the name under which kubectl looks for a plugin's completions.
const completer = "kubectl_complete-ebb"

// Run runs a command line, of which argv[0] is the program, and returns the exit code.
func Run(ctx context.Context, argv []string, streams genericiooptions.IOStreams) int {
	a := newApp(streams)
	a.connect = a.connectByKubeconfig
	return a.run(ctx, argv)
}

// app is what the commands share.
type app struct {
	streams     genericiooptions.IOStreams
	out, errOut *term.Printer
	flags       *genericclioptions.ConfigFlags
	output      outputFormat
	connect     func() (cluster.Client, error)
}

func newApp(streams genericiooptions.IOStreams) *app {
	return &app{streams: streams, out: term.NewPrinter(streams.Out), errOut: term.NewPrinter(streams.ErrOut), flags: genericclioptions.NewConfigFlags(true)}
}

func (a *app) run(ctx context.Context, argv []string) int {
	args := slices.Clone(argv[1:])
	if strings.TrimSuffix(filepath.Base(argv[0]), ".exe") == completer {
		args = slices.Insert(args, 0, cobra.ShellCompRequestCmd)
	}
	root := a.rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if a.out.Err() != nil {
		err = a.out.Err() // The user has not seen the result, so it does not count.
	}
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errUnhealthy):
		return exitUnhealthy
	case ctx.Err() != nil:
		return exitInterrupted
	}
	first, rest, _ := strings.Cut(err.Error(), "\n")
	a.errOut.Linef("error: %s", first)
	a.errOut.Block("  ", rest)
	return exitError
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-ebb",
		Short: "See what Ebbtide is doing, and why",
		Long: "See what Ebbtide is doing, and why.\n\n" +
			"NAME is a Service or a RolloutGroup. Where both have the name, say ksvc/NAME or rg/NAME.\n" +
			"why and status also take rt/NAME, domainmapping/NAME and httproute/NAME.\n" +
			"The exit code is 0 if all is well, 1 if the command failed, and 2 if it found something wrong.",
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl ebb"},
		SilenceErrors: true,
		SilenceUsage:  true,
		// kubectl's own completion script asks kubectl_complete-ebb.
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetOut(a.streams.Out)
	root.SetErr(a.streams.ErrOut)
	root.SetFlagErrorFunc(usageError)
	a.flags.AddFlags(root.PersistentFlags())
	root.PersistentFlags().VarP(&a.output, "output", "o", "Output format: text or json")
	a.completeFlags(root)
	root.AddCommand(a.whyCommand(), a.statusCommand(), a.logsCommand(), a.topCommand(), a.restartCommand(), a.rollbackCommand(),
		a.doctorCommand(), a.migrateCommand(), a.versionCommand())
	return root
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nSee '%s --help' for usage", err, cmd.CommandPath())
}

// names accepts from least to most arguments.
func names(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, errors.New("name a Service or a RolloutGroup"))
		case len(args) > most:
			return usageError(cmd, fmt.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}

// outputFormat is the value of -o.
type outputFormat struct{ json bool }

func (f *outputFormat) Type() string { return "format" }

func (f *outputFormat) String() string {
	if f.json {
		return "json"
	}
	return "text"
}

func (f *outputFormat) Set(value string) error {
	if value != "json" && value != "text" {
		return errors.New("must be text or json")
	}
	f.json = value == "json"
	return nil
}

// print writes value as JSON if that was asked for, and otherwise calls text.
func (a *app) print(value any, text func(*term.Printer)) {
	if a.output.json {
		a.out.JSON(value)
	} else {
		text(a.out)
	}
}
