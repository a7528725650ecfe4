//go:build e2e

// Package zones tests an installed config/zones as its users see it:
//
//	hack/cluster.sh exec go test -tags e2e -parallel 8 ./test/e2e/zones
//
// Tests are parallel, each in its own namespace. Those that stop zones itself are not, and are named
// TestGlobal.... Scenarios that take minutes need -long.
package zones

import (
	"flag"
	"log"
	"testing"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"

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
func replicas(e *harness.Env) []corev1.Pod {
	e.T.Helper()
	pods := e.In(systemNamespace).WaitReadyPods("app=zones", 2)
	harness.WaitFor(e, e.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations(), webhooks, func(c *registrationv1.ValidatingWebhookConfiguration) error {
		return harness.Differs(len(c.Webhooks) > 0, true)
	})
	return pods
}
