//go:build e2e

// Package zones tests an installed config/zones as its users see it:
//
//	hack/cluster.sh exec go test -tags e2e -parallel 16 ./test/e2e/zones
//
// Tests are parallel, each in its own namespace. Those that stop zones itself are not, and are named
// TestGlobal.... Scenarios that take minutes need -long.
package zones

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

const (
	systemNamespace = "ebbtide-zones"
	webhooks        = "zones.ebbtide.dev"
)

var image string

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if image, err = harness.BuildImage("testapp"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// replicas waits until both replicas of zones are ready and its webhooks are registered.
func replicas(e *harness.Env) (pods []corev1.Pod) {
	e.T.Helper()
	e.Eventually("zones is running", func() error {
		list, err := e.Kube.CoreV1().Pods(systemNamespace).List(e.Ctx, metav1.ListOptions{LabelSelector: "app=zones"})
		if err != nil {
			return err
		}
		pods = nil
		for _, pod := range list.Items {
			if harness.PodReady(&pod) {
				pods = append(pods, pod)
			}
		}
		if len(pods) != 2 {
			return fmt.Errorf("%d replicas are ready", len(pods))
		}
		configuration, err := e.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations().Get(e.Ctx, webhooks, metav1.GetOptions{})
		if err == nil && len(configuration.Webhooks) == 0 {
			return errors.New("no webhook is registered")
		}
		return err
	})
	return pods
}
