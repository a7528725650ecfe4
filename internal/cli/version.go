package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"ebbtide.dev/serving/internal/cli/doctor"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/kube/version"
)

func (a *app) versionCommand() *cobra.Command {
	var clientOnly bool
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the versions of this plugin and of the cluster's Ebbtide",
		Args:  names(0, 0),

		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			components := []doctor.Component{{Name: "kubectl-ebb", Version: version.Get()}}
			defer func() {
				a.print(map[string][]doctor.Component{"components": components}, func(p *term.Printer) {
					for _, component := range components {
						p.Linef("%s: %s", component.Name, component.Version)
					}
				})
			}()
			if clientOnly {
				return nil
			}
			client, err := a.connect()
			if err != nil {
				return err
			}
			installed, err := doctor.Components(cmd.Context(), client)
			if components = append(components, installed...); err != nil {
				return fmt.Errorf("read the cluster's versions: %w", err)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&clientOnly, "client", false, "Ask no cluster")
	return cmd
}
