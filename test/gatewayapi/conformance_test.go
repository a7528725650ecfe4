//go:build e2e

package gatewayapi

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sigs.k8s.io/gateway-api/conformance"
	"sigs.k8s.io/gateway-api/conformance/tests"
	"sigs.k8s.io/gateway-api/conformance/utils/suite"
	"sigs.k8s.io/gateway-api/pkg/features"

	"ebbtide.dev/serving/test/internal/harness"
)

// extended are the features beyond the core that Ebbtide has. Their tests run with -long.
var extended = []features.FeatureName{
	features.SupportHTTPRouteMethodMatching, features.SupportHTTPRouteQueryParamMatching,
	features.SupportHTTPRouteResponseHeaderModification, features.SupportHTTPRouteBackendRequestHeaderModification,
	features.SupportHTTPRouteHostRewrite, features.SupportHTTPRoutePathRewrite,
	features.SupportHTTPRoutePathRedirect, features.SupportHTTPRoutePortRedirect, features.SupportHTTPRouteSchemeRedirect,
	features.SupportHTTPRoute303RedirectStatusCode, features.SupportHTTPRoute307RedirectStatusCode, features.SupportHTTPRoute308RedirectStatusCode,
	features.SupportHTTPRouteRequestTimeout, features.SupportHTTPRouteBackendTimeout,
	features.SupportHTTPRouteBackendProtocolH2C, features.SupportHTTPRouteBackendProtocolWebSocket,
}

func TestConformance(t *testing.T) {
	e := harness.New(t)
	e.SetConfig("config-network", map[string]string{"other-gateways": "enabled", "selectorless-backends": "enabled"})

	options := conformance.DefaultOptions(t)
	options.GatewayClassName = "ebbtide"
	options.ConformanceProfiles = []suite.ConformanceProfileName{suite.GatewayHTTPConformanceProfileName}
	options.SupportedFeatures = suite.GatewayHTTPConformanceProfile.CoreFeatures.UnsortedList()
	if harness.Long() {
		options.SupportedFeatures = append(options.SupportedFeatures, extended...)
	}
	// All Gateways have one address, and this gives two of them different routes for the same request.
	options.SkipTests = []string{tests.HTTPRouteMultipleGateways.ShortName}
	options.BaseManifests = "base.yaml"
	options.ManifestFS = []fs.FS{fstest.MapFS{options.BaseManifests: {Data: baseManifests(e)}}, &conformance.Manifests}
	conformance.RunConformanceWithOptions(t, options)
}

// baseManifests returns the suite's, with its echo server built from source, and without the pods that only other profiles use.
func baseManifests(e *harness.Env) []byte {
	built := e.Run("", "ko", "build", "--sbom=none", "--base-import-paths", "sigs.k8s.io/gateway-api/conformance/echo-basic")
	e.Must(built.Is(0))
	text, err := conformance.Manifests.ReadFile("base/manifests.yaml")
	e.Must(err)

	unused := regexp.MustCompile(`(?m)^kind: Deployment\nmetadata:\n  name: (coredns|grpc-|tcp-|tls-)`)
	kept := slices.DeleteFunc(strings.Split(string(text), "\n---\n"), unused.MatchString)
	return regexp.MustCompile(`\S+/echo-basic:\S+`).ReplaceAll([]byte(strings.Join(kept, "\n---\n")), []byte(strings.TrimSpace(built.Stdout)))
}
