//go:build e2e

// Package serving tests an installed Ebbtide as its users see it:
//
//	hack/cluster.sh exec go test -tags e2e -parallel 8 ./test/e2e/serving
//
// Tests are parallel, each in its own namespace. Those that would disturb the others are not, and
// are named TestGlobal.... Scenarios that take minutes need -long.
package serving

import (
	"context"
	"flag"
	"fmt"
	"log"
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

// domain is the public domain of every Route.
const domain = "example.com"

// commonSettings are in force for every test, and stay afterwards. All else is stock.
var commonSettings = map[string]map[string]string{
	"config-domain":     {domain: ""},
	"config-network":    {"autocreate-cluster-domain-claims": "true"},
	"config-autoscaler": {"allow-zero-initial-scale": "true"},
	"config-features": {
		"multi-container-probing":               "enabled",
		"tag-header-based-routing":              "enabled",
		"kubernetes.containerspec-lifecycle":    "enabled",
		"kubernetes.podspec-affinity":           "enabled",
		"kubernetes.podspec-fieldref":           "enabled",
		"kubernetes.podspec-init-containers":    "enabled",
		"kubernetes.podspec-nodeselector":       "enabled",
		"kubernetes.podspec-resourceclaims":     "enabled",
		"kubernetes.podspec-securitycontext":    "enabled",
		"kubernetes.podspec-sidecar-containers": "enabled",
		"kubernetes.podspec-tolerations":        "enabled",
	},
}

func TestMain(m *testing.M) {
	flag.Parse()
	if err := setUp(context.Background()); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func setUp(ctx context.Context) error {
	cluster, err := harness.Connect()
	if err != nil {
		return err
	}
	for name, data := range commonSettings {
		if _, err := cluster.Configure(ctx, name, data); err != nil {
			return fmt.Errorf("set %s: %w", name, err)
		}
	}
	// Built now, so that no test's timing includes it.
	_, err = harness.BuildImage("testapp")
	return err
}
