package cli

import (
	"context"
	"regexp"
	"strings"

	"k8s.io/client-go/kubernetes"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/version"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
)

func (a *app) connectByKubeconfig() (cluster.Client, error) {
	config, err := a.flags.ToRESTConfig()
	if err != nil {
		return cluster.Client{}, err
	}
	config.UserAgent = "kubectl-ebb/" + version.Get()
	config.QPS, config.Burst = 50, 100
	config.WarningHandler = a

	client := cluster.Client{Flags: shellFlag("kubeconfig", *a.flags.KubeConfig) + shellFlag("context", *a.flags.Context)}
	if client.Namespace, _, err = a.flags.ToRawKubeConfigLoader().Namespace(); err != nil {
		return client, err
	}
	if client.Kube, err = kubernetes.NewForConfig(config); err != nil {
		return client, err
	}
	client.Ebbtide, err = versioned.NewForConfig(config)
	return client, err
}

// HandleWarningHeader implements rest.WarningHandler. Watches call it from goroutines of their own.
func (a *app) HandleWarningHeader(_ int, _, message string) {
	term.NewPrinter(a.streams.ErrOut).Line(term.Span{Text: "Warning:", Color: term.Yellow}, term.Textf(" %s", message))
}

var plainWord = regexp.MustCompile(`^[\w@:./-]+$`)

func shellFlag(name, value string) string {
	switch {
	case value == "":
		return ""
	case !plainWord.MatchString(value):
		value = "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	return " --" + name + " " + value
}

func (a *app) find(ctx context.Context, name string) (cluster.Client, cluster.Target, error) {
	client, err := a.connect()
	if err != nil {
		return client, cluster.Target{}, err
	}
	target, err := client.Find(ctx, name)
	return client, target, err
}
