package config_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

type data = map[string]string

func mustLoad(t *testing.T, name string, d data) *config.Config {
	t.Helper()
	cfg, _, err := config.Default().With(name, d)
	if err != nil {
		t.Fatalf("With(%s, %q) = %v", name, d, err)
	}
	return cfg
}

func TestDefaultsAreKnatives(t *testing.T) {
	got := config.Default()
	for _, pair := range [][2]any{{
		&config.Autoscaler{
			Class: keys.ClassKPA, ConcurrencyTarget: 100, ConcurrencyUtilization: 0.7, RPSTarget: 200, InitialScale: 1,
			StableWindow: time.Minute, PanicWindowPercentage: 10, PanicThresholdPercentage: 200,
			MaxScaleUpRate: 1000, MaxScaleDownRate: 2, EnableScaleToZero: true, ScaleToZeroGracePeriod: 30 * time.Second,
		}, got.Autoscaler,
	}, {
		&config.Deployment{
			ProgressDeadline: 10 * time.Minute, DigestResolutionTimeout: 10 * time.Second, SpreadOverNodes: true,
			RegistriesSkippingTagResolving: sets.New("kind.local", "ko.local", "dev.local"),
		}, got.Deployment,
	}, {
		&config.GC{RetainSinceCreate: 48 * time.Hour, RetainSinceLastActive: 15 * time.Hour, MinNonActive: 20, MaxNonActive: 1000}, got.GC,
	}} {
		if diff := cmp.Diff(pair[0], pair[1]); diff != "" {
			t.Errorf("%T (-want +got):\n%s", pair[0], diff)
		}
	}
	for feature, on := range got.Features.Enabled {
		if want := feature == config.MultiContainer || feature == config.VolumesEmptyDir; on != want {
			t.Errorf("%s is on = %t, want %t", feature, on, want)
		}
	}
}

func TestAccepted(t *testing.T) {
	for _, tc := range []struct {
		name, configMap string
		data            data
		want            func(*config.Config)
		warnings        []string
	}{{
		name: "Knative's stock map", configMap: config.DeploymentName,
		data:     data{"_example": "progress-deadline: nonsense", "queue-sidecar-image": "example.com/queue"},
		warnings: []string{"queue-sidecar-image has no effect in Ebbtide: pods have no sidecar"},
	}, {
		name: "values as people type them", configMap: config.AutoscalerName,
		data: data{
			"enable-scale-to-zero": "False\r\n", "max-scale": " 10 ", "stable-window": "1 M 30 s", "min-scale": "",
			"container-concurrency-target-percentage": "1%", "pod-autoscaler-class": "HPA.autoscaling.knative.dev",
		},
		want: func(c *config.Config) {
			a := c.Autoscaler
			a.EnableScaleToZero, a.MaxScale, a.StableWindow, a.ConcurrencyUtilization, a.Class = false, 10, 90*time.Second, 0.01, keys.ClassHPA
		},
	}, {
		name: "a utilization of 1 is a fraction", configMap: config.AutoscalerName,
		data: data{"container-concurrency-target-percentage": "1"},
		want: func(c *config.Config) { c.Autoscaler.ConcurrencyUtilization = 1 },
	}, {
		name: "unknown keys", configMap: config.AutoscalerName,
		data: data{"Max_Scale": "3", "speed": "high"},
		warnings: []string{
			"Max_Scale is not a known key and has no effect; did you mean max-scale?",
			"speed is not a known key and has no effect",
		},
	}, {
		name: "the dashed key wins", configMap: config.NetworkName,
		data: data{"rollout-duration": "30", "rolloutDuration": "60", "httpProtocol": "Redirected", "auto-tls": "Disabled"},
		want: func(c *config.Config) {
			c.Network.RolloutDuration, c.Network.HTTPProtocol = 30*time.Second, config.HTTPRedirected
		},
		warnings: []string{"rolloutDuration is ignored, because rollout-duration is set too"},
	}, {
		name: "a blank list of registries is empty", configMap: config.DeploymentName,
		data: data{"registries-skipping-tag-resolving": ""},
		want: func(c *config.Config) { c.Deployment.RegistriesSkippingTagResolving.Clear() },
	}, {
		name: "registries on several lines", configMap: config.DeploymentName,
		data: data{"registriesSkippingTagResolving": "A.example:5000, b.example,\r\nc.example\r\n"},
		want: func(c *config.Config) {
			c.Deployment.RegistriesSkippingTagResolving = sets.New("a.example:5000", "b.example", "c.example")
		},
	}, {
		name: "Docker Hub by its usual name", configMap: config.DeploymentName,
		data: data{"registries-skipping-tag-resolving": "docker.io"},
		want: func(c *config.Config) {
			c.Deployment.RegistriesSkippingTagResolving = sets.New("docker.io", "index.docker.io")
		},
	}, {
		name: "flags", configMap: config.FeaturesName,
		data: data{
			string(config.Affinity): "Allowed", string(config.VolumesHostPath): "allowed", string(config.HostPID): "true",
			string(config.MultiContainer): " DISABLED", "secure-pod-defaults": "allowrootbounded",
		},
		want: func(c *config.Config) {
			f := c.Features
			f.Enabled[config.Affinity], f.Enabled[config.MultiContainer], f.SecurePodDefaults = true, false, config.SecureDefaultsAllowRoot
		},
		warnings: []string{
			`kubernetes.podspec-hostpid stays disabled: "true" must be one of enabled, allowed, disabled`,
			"kubernetes.podspec-volumes-hostpath is off: it needs enabled, not allowed",
		},
	}, {
		name: "the response-start timeout follows the timeout", configMap: config.DefaultsName,
		data: data{"revision-timeout-seconds": "30", "enable-service-links": "Default", "revision-cpu-request": " 100m"},
		want: func(c *config.Config) {
			d := c.Defaults
			d.TimeoutSeconds, d.ResponseStartTimeoutSeconds, d.EnableServiceLinks = 30, 30, nil
			d.Requests[corev1.ResourceCPU] = resource.MustParse("100m")
		},
	}, {
		name: "Docker's unit for memory", configMap: config.DefaultsName,
		data:     data{"revision-memory-limit": "512m"},
		want:     func(c *config.Config) { c.Defaults.Limits[corev1.ResourceMemory] = resource.MustParse("512m") },
		warnings: []string{"revision-memory-limit of 512m means 0.512 bytes; for megabytes use the unit Mi or M"},
	}, {
		name: "a domain's selector that YAML respells", configMap: config.DomainName,
		data: data{"example.com": "selector: {version: 1.10, quoted: '1.10'}"},
		want: func(c *config.Config) {
			c.Domain.Domains["example.com"] = config.Choice{Selector: data{"version": "1.1", "quoted": "1.10"}}
		},
		warnings: []string{"example.com selects version=1.1; put the value in quotes to have it taken as written"},
	}, {
		name: "a runtime class's selector that YAML respells", configMap: config.DeploymentName,
		data: data{"runtime-class-name": "kata: {selector: {vm: yes}}"},
		want: func(c *config.Config) {
			c.Deployment.RuntimeClasses = config.Choices{"kata": {Selector: data{"vm": "true"}}}
		},
		warnings: []string{"runtime-class-name selects vm=true; put the value in quotes to have it taken as written"},
	}, {
		name: "limits switched off", configMap: config.GCName,
		data: data{"retain-since-create-time": "Disabled", "max-non-active-revisions": "disabled"},
		want: func(c *config.Config) { c.GC.RetainSinceCreate, c.GC.MaxNonActive = config.Disabled, config.Disabled },
	}} {
		t.Run(tc.name, func(t *testing.T) {
			got, warnings, err := config.Default().With(tc.configMap, tc.data)
			if err != nil {
				t.Fatal("With() =", err)
			}
			want := config.Default()
			if tc.want != nil {
				tc.want(want)
			}
			if diff := cmp.Diff(want, got) + cmp.Diff(tc.warnings, warnings); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestRefused(t *testing.T) {
	for _, tc := range [][4]string{
		{config.AutoscalerName, "stable-window", "60", "with a unit"},
		{config.AutoscalerName, "stable-window", "1 5s", "with a unit"},
		{config.AutoscalerName, "stable-window", "5s", "at least 6s"},
		{config.AutoscalerName, "stable-window", "6500ms", "whole number of seconds"},
		{config.AutoscalerName, "max-scale", "1,000", "whole number"},
		{config.AutoscalerName, "max-scale-up-rate", "1", "above 1"},
		{config.AutoscalerName, "max-scale-up-rate", "Inf", "above 1"},
		{config.AutoscalerName, "requests-per-second-target-default", "NaN", "at least 0.01"},
		{config.AutoscalerName, "initial-scale", "0", "allow-zero-initial-scale"},
		{config.AutoscalerName, "pod-autoscaler-class", "hpa", keys.ClassHPA},
		{config.DefaultsName, "revision-timeout-seconds", "601", "max-revision-timeout-seconds"},
		{config.DefaultsName, "revision-idle-timeout-seconds", "301", "revision-timeout-seconds"},
		{config.DefaultsName, "revision-memory-limit", "1GB", "512Mi"},
		{config.DefaultsName, "container-name-template", "{{.Nope}}", "Nope"},
		{config.DeploymentName, "runtime-class-name", "kata: [a]", "maps each class"},
		{config.DomainName, "under_score.com", "", "domain name"},
		{config.DomainName, "example.com", "true", "selector"},
		{config.GCName, "min-non-active-revisions", "1001", "max-non-active-revisions"},
		{config.GCName, "retain-since-create-time", "2d", "or disabled"},
		{config.NetworkName, "domain-template", "{{.Name", "unclosed"},
		{config.NetworkName, "domain-template", "{{.Domain}}/{{.Name}}", "bare host name"},
		{config.NetworkName, "tag-template", "{{.Nope}}", "Nope"},
		{config.NetworkName, "http-protocol", "redirect", "enabled, redirected"},
		{config.NetworkName, "auto-tls", "sometimes", "true or false"},
		{config.NetworkName, "system-internal-tls", "enabled", "does not encrypt"},
	} {
		_, _, err := config.Default().With(tc[0], data{tc[1]: tc[2]})
		if err == nil || !strings.HasPrefix(err.Error(), tc[1]+": ") || !strings.Contains(err.Error(), tc[3]) {
			t.Errorf("%s: %q gives %v, want an error that names the key and says %q", tc[1], tc[2], err, tc[3])
		}
	}
}

// Whatever a key accepts, it reads the same with white space around it; and nothing makes it panic.
func TestPaddingChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	values := []string{"", "0", "1", "20", "150", "0.5", "-1", "10s", "1h", "%", "true", "enabled", "disabled", "{{", "{{.Name}}", "\xff", "a: {}"}
	padding := []string{"", " ", "\t", "\r\n", "\u00a0", "\ufeff", "\u200b"}
	for _, name := range config.Names() {
		for _, key := range config.Keys(name) {
			for _, value := range values {
				typed := padding[rng.IntN(len(padding))] + value + padding[rng.IntN(len(padding))]
				want, _, wantErr := config.Default().With(name, data{key: value})
				got, _, err := config.Default().With(name, data{key: typed})
				if (err == nil) != (wantErr == nil) || !cmp.Equal(want, got) {
					t.Errorf("%s: %q and %q differ: %v, %v\n%s", key, value, typed, wantErr, err, cmp.Diff(want, got))
				}
			}
		}
	}
}

func TestDomainFor(t *testing.T) {
	domains := mustLoad(t, config.DomainName, data{
		"Example.com.": "\r\n",
		"b.example":    "selector:\r\n  team: a\r\n",
		"a.example":    "selector: {team: a}",
		"z.example":    "selector: {team: a, public: true}",
	}).Domain
	for want, labels := range map[string]data{
		"example.com":               {"team": "b"},
		"a.example":                 {"team": "a"},
		"z.example":                 {"team": "a", "public": "true"},
		config.ClusterLocalDomain(): {"team": "a", keys.Visibility: keys.VisibilityClusterLocal},
	} {
		if got := domains.For(labels); got != want {
			t.Errorf("For(%v) = %q, want %q", labels, got, want)
		}
	}
	if got := config.Default().Domain.For(nil); got != config.ClusterLocalDomain() {
		t.Errorf("with no domain set, For() = %q, want the cluster's", got)
	}
}

func TestHostAndTagName(t *testing.T) {
	network := mustLoad(t, config.NetworkName, data{"domain-template": "{{.Name}}.{{.Annotations.sub}}.{{.Domain}}"}).Network
	route := &metav1.ObjectMeta{Namespace: "ns", Annotations: data{"sub": "Shop"}}
	if got, err := network.Host("app", route, "example.com"); got != "app.shop.example.com" || err != nil {
		t.Errorf("Host() = %q, %v", got, err)
	}
	for _, sub := range []string{"", "a/b", "a b", strings.Repeat("a", 64)} {
		route.Annotations["sub"] = sub
		if got, err := network.Host("app", route, "example.com"); err == nil {
			t.Errorf("with sub = %q, Host() = %q, want an error", sub, got)
		}
	}
	if got, err := network.TagName("app", "blue"); got != "blue-app" || err != nil {
		t.Errorf("TagName() = %q, %v", got, err)
	}
	if got, err := network.TagName(strings.Repeat("a", 60), "blue"); err == nil {
		t.Errorf("TagName() = %q, want an error", got)
	}
}

func TestRuntimeClassFor(t *testing.T) {
	deployment := mustLoad(t, config.DeploymentName, data{
		"runtime-class-name": "gvisor:\nkata: {selector: {vm: \"yes\"}}\n\"\": {selector: {trusted: \"yes\"}}",
	}).Deployment
	for want, labels := range map[string]data{"gvisor": nil, "kata": {"vm": "yes"}, "none": {"trusted": "yes"}} {
		if got := ptr.Deref(deployment.RuntimeClassFor(labels), "none"); got != want {
			t.Errorf("RuntimeClassFor(%v) = %q, want %q", labels, got, want)
		}
	}
}

func TestLogURL(t *testing.T) {
	cfg := mustLoad(t, config.ObservabilityName, data{"logging.revision-url-template": "https://logs.example/${REVISION_UID}\n"})
	if got := cfg.Observability.LogURL("42"); got != "https://logs.example/42" {
		t.Errorf("LogURL() = %q", got)
	}
}
