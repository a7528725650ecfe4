package cli

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/kube/version"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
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

	client := cluster.Client{Flags: a.sameClusterFlags()}
	if client.Namespace, _, err = a.flags.ToRawKubeConfigLoader().Namespace(); err != nil {
		return client, err
	}
	if client.Kube, err = kubernetes.NewForConfig(config); err != nil {
		return client, err
	}
	if client.Dynamic, err = dynamic.NewForConfig(config); err != nil {
		return client, err
	}
	client.Ebbtide, err = versioned.NewForConfig(config)
	return client, err
}

// HandleWarningHeader implements rest.WarningHandler.
func (a *app) HandleWarningHeader(_ int, _, message string) { a.warn(message) }

// warn has a Printer of its own, as watches call it from their goroutines.
func (a *app) warn(message string) {
	term.NewPrinter(a.streams.ErrOut).Line(term.Span{Text: "Warning:", Color: term.Yellow}, term.Textf(" %s", message))
}

// sameClusterFlags repeats the flags that chose the cluster and the user, but none that holds a secret.
func (a *app) sameClusterFlags() string {
	f := a.flags
	flags := shellFlag("kubeconfig", *f.KubeConfig) + shellFlag("context", *f.Context) + shellFlag("cluster", *f.ClusterName) +
		shellFlag("server", *f.APIServer) + shellFlag("user", *f.AuthInfoName) + shellFlag("as", *f.Impersonate)
	for _, group := range *f.ImpersonateGroup {
		flags += shellFlag("as-group", group)
	}
	return flags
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

// findService is find for a command that takes nothing else.
func (a *app) findService(ctx context.Context, name string) (cluster.Client, *v1.Service, error) {
	if !strings.Contains(name, "/") {
		name = cluster.ShortName(cluster.KindService, name)
	}
	client, target, err := a.find(ctx, name)
	if err == nil && target.Service == nil {
		err = fmt.Errorf("%q is not a Service, and this command takes nothing else", name)
	}
	return client, target.Service, err
}
