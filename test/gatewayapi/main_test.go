//go:build e2e

// Package gatewayapi runs Gateway API's conformance suite, and our own tests of HTTPRoutes:
//
//	hack/test.sh gatewayapi
//
// It is a module of its own, so that the suite stays out of vendor/. It installs the CRDs while Ebbtide is running, and
// removes them afterwards.
package gatewayapi

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestMain(m *testing.M) {
	flag.Parse()
	ctx := context.Background()
	if err := setUp(ctx); err != nil {
		log.Fatal(err)
	}
	code := m.Run()
	if err := harness.RemoveGatewayAPI(ctx); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func setUp(ctx context.Context) error {
	cluster, err := harness.Connect()
	if err != nil {
		return err
	}
	_, networkErr := cluster.Configure(ctx, "config-network", map[string]string{"autocreate-cluster-domain-claims": "true"})
	_, scalingErr := cluster.Configure(ctx, "config-autoscaler", map[string]string{"allow-zero-initial-scale": "true"})
	if err := errors.Join(networkErr, scalingErr); err != nil {
		return fmt.Errorf("change the settings: %w", err)
	}
	return cluster.InstallGatewayAPI(ctx)
}
