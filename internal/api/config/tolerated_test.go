package config_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ebbtide.dev/serving/internal/api/config"
)

// A cluster that moves in from Knative may have any of these stored, and a refusal would pass over the whole map.
func TestWhatKnativeAccepts(t *testing.T) {
	for _, tc := range []struct {
		configMap string
		data      data
		warning   string
		get       func(*config.Config) any
		want      any
	}{
		{config.AutoscalerName, data{"panic-threshold-percentage": "0"}, "stays 200",
			func(c *config.Config) any { return c.Autoscaler.PanicThresholdPercentage }, 200.0},
		{config.AutoscalerName, data{"container-concurrency-target-percentage": "0.005"}, "",
			func(c *config.Config) any { return c.Autoscaler.ConcurrencyUtilization }, 0.005},
		{config.AutoscalerName, data{"pod-autoscaler-class": "example.com/scaler/v1"}, "",
			func(c *config.Config) any { return c.Autoscaler.Class }, "example.com/scaler/v1"},
		{config.DefaultsName, data{"max-revision-timeout-seconds": "9999999999"}, "",
			func(c *config.Config) any { return c.Defaults.MaxTimeoutSeconds }, int64(math.MaxInt32)},
		{config.DefaultsName, data{"revision-response-start-timeout-seconds": "-1"}, "means no limit",
			func(c *config.Config) any { return c.Defaults.ResponseStartTimeoutSeconds }, int64(0)},
		{config.DefaultsName, data{"enable-service-links": "unset"}, "taken as default",
			func(c *config.Config) any { return c.Defaults.EnableServiceLinks }, (*bool)(nil)},
		{config.DefaultsName, data{"revision-cpu-request": "2", "revision-cpu-limit": "1"}, "as their limit too",
			func(c *config.Config) any { return c.Defaults.Requests.Cpu().String() }, "2"},
		{config.DefaultsName, data{"container-name-template": "My_App"}, "user-container is used",
			func(c *config.Config) any { return c.Defaults.ContainerNameTemplate.String() }, "My_App"},
		{config.DeploymentName, data{"registries-skipping-tag-resolving": "https://a.example,b.example"}, `"https://a.example" has no effect`,
			func(c *config.Config) any { return c.Deployment.RegistriesSkippingTagResolving.UnsortedList() }, []string{"b.example"}},
		{config.DeploymentName, data{"runtime-class-name": "kata: {selectr: {a: b}}"}, "selectr",
			func(c *config.Config) any { return c.Deployment.RuntimeClassFor(nil) }, new("kata")},
		{config.DomainName, data{"example.com": "{selector: {a: b}, owner: shop}"}, "owner",
			func(c *config.Config) any { return c.Domain.For(data{"a": "b"}) }, "example.com"},
		{config.GCName, data{"max-non-active-revisions": "9999999999"}, "",
			func(c *config.Config) any { return c.GC.MaxNonActive }, int32(math.MaxInt32)},
		{config.NetworkName, data{"httpProtocol": "Disabled"}, "plain HTTP is served",
			func(c *config.Config) any { return c.Network.HTTPProtocol }, config.HTTPEnabled},
		{config.NetworkName, data{"default-external-scheme": "wss"}, "stays http",
			func(c *config.Config) any { return c.Network.DefaultExternalScheme }, "http"},
		{config.NetworkName, data{"tag-template": "{{.Tag}}.{{.Name}}"}, "without a host",
			func(c *config.Config) any { return c.Network.TagTemplate.String() }, "{{.Tag}}.{{.Name}}"},
	} {
		cfg, warnings, err := config.Default().With(tc.configMap, tc.data)
		if err != nil {
			t.Errorf("%v is refused: %v", tc.data, err)
			continue
		}
		if got := strings.Join(warnings, "\n"); (got == "") != (tc.warning == "") || !strings.Contains(got, tc.warning) {
			t.Errorf("%v has the warnings %q, want %q", tc.data, got, tc.warning)
		}
		if diff := cmp.Diff(tc.want, tc.get(cfg)); diff != "" {
			t.Errorf("%v (-want +got):\n%s", tc.data, diff)
		}
	}
}
