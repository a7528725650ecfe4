package cli

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/rollback"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// completionTimeout keeps an unreachable cluster from freezing the user's shell.
const completionTimeout = 3 * time.Second

// candidates lists the completions of an argument. It ignores errors, which a shell prompt cannot show.
type candidates func(ctx context.Context, client cluster.Client, args []string, typed string) []string

func (a *app) completing(list candidates) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		client, err := a.connect()
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
		defer cancel()
		return starting(typed, list(ctx, client, args, typed))
	}
}

func starting(typed string, words []string) ([]string, cobra.ShellCompDirective) {
	return slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, typed) }), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) completeFlags(root *cobra.Command) {
	completeFlag(root, "output", cobra.FixedCompletions([]string{"json", "text"}, cobra.ShellCompDirectiveNoFileComp))
	completeFlag(root, "namespace", a.completing(namespaces))
	completeFlag(root, "context", func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		config, _ := a.flags.ToRawKubeConfigLoader().RawConfig() // Without a kubeconfig there is nothing to offer.
		return starting(typed, slices.Sorted(maps.Keys(config.Contexts)))
	})
}

func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}

func namespaces(ctx context.Context, client cluster.Client, _ []string, _ string) (words []string) {
	if list, err := client.Kube.CoreV1().Namespaces().List(ctx, metav1.ListOptions{}); err == nil {
		for _, namespace := range list.Items {
			words = append(words, namespace.Name)
		}
	}
	return words
}

func targets(ctx context.Context, client cluster.Client, args []string, typed string) (words []string) {
	if len(args) > 0 {
		return nil
	}
	add := func(kind, name string) {
		if strings.Contains(typed, "/") {
			name = kind + "/" + name
		}
		words = append(words, name)
	}
	if list, err := client.Ebbtide.ServingV1().Services(client.Namespace).List(ctx, metav1.ListOptions{}); err == nil {
		for _, service := range list.Items {
			add("ksvc", service.Name)
		}
	}
	if list, err := client.Ebbtide.ZonesV1alpha1().RolloutGroups(client.Namespace).List(ctx, metav1.ListOptions{}); err == nil {
		for _, group := range list.Items {
			add("rg", group.Name)
		}
	}
	return words
}

// revisions completes a flag with the words that choose takes from the Revisions of the Service in the first argument.
func revisions(choose func([]v1.Revision) []string) candidates {
	return func(ctx context.Context, client cluster.Client, args []string, _ string) []string {
		if len(args) == 0 {
			return nil
		}
		target, err := client.Find(ctx, args[0])
		if err != nil || target.Service == nil {
			return nil
		}
		all, _ := client.Revisions(ctx, target.Service) // Even after an error a rollback can offer Latest.
		return choose(all)
	}
}

func rollbackChoices(all []v1.Revision) []string {
	return append(rollback.Choices(all), rollback.Latest)
}

func revisionNames(all []v1.Revision) (words []string) {
	for i := range all {
		words = append(words, all[i].Name)
	}
	return words
}
