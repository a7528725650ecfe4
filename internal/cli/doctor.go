package cli

import (
	"net"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/doctor"
)

func (a *app) doctorCommand() *cobra.Command {
	var useDNS bool
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check the installation: versions, webhooks, gateway address, settings and domain",
		Args:  names(0, 0),

		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			client, err := a.connect()
			if err != nil {
				return err
			}
			var resolve doctor.Resolver
			if useDNS {
				resolve = net.DefaultResolver.LookupHost
			}
			report, err := doctor.Examine(cmd.Context(), client, resolve)
			if err != nil {
				return err
			}
			return a.printChecks(report)
		},
	}
	cmd.Flags().BoolVar(&useDNS, "dns", true, "Look each domain up from this machine")
	return cmd
}

// printChecks returns errUnhealthy if a check has failed.
func (a *app) printChecks(report *doctor.Report) error {
	if a.print(report, report.Print); !report.Healthy() {
		return errUnhealthy
	}
	return nil
}
