package v1

import (
	"strings"
	"testing"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

func TestATagMustGiveAHost(t *testing.T) {
	ctx, name := as(t, "ann", nil), strings.Repeat("n", 60)
	tagged := func(tags ...string) *Service {
		s := serviceWith(t, "containers: [{image: a}]")
		s.Name, s.Namespace, s.Spec.Traffic = name, "ns", []TrafficTarget{{Percent: new(int64(100))}}
		for _, tag := range tags {
			s.Spec.Traffic = append(s.Spec.Traffic, TrafficTarget{Tag: tag})
		}
		s.SetDefaults(ctx)
		return s
	}

	expect(t, create(ctx, tagged("ab")), "")
	expect(t, create(ctx, tagged("ab", "abc")), "spec.traffic[2].tag")
	expect(t, update(ctx, tagged(), tagged("abc")), "at most 63")

	route := &Route{ObjectMeta: tagged().ObjectMeta}
	route.Spec.Traffic = []TrafficTarget{{ConfigurationName: "app", Tag: "abc", Percent: new(int64(100))}}
	expect(t, create(ctx, route.DeepCopy()), "spec.traffic[0].tag")

	t.Run("unless it is stored already", func(t *testing.T) {
		expect(t, update(ctx, tagged("abc"), tagged("ab", "abc")), "")
		expect(t, update(ctx, tagged("abc"), tagged("abc", "abcd")), "spec.traffic[2].tag")
		moved := route.DeepCopy()
		moved.Spec.Traffic[0].ConfigurationName = "other"
		expect(t, update(ctx, route, moved), "")
	})

	t.Run("under the cluster's own templates", func(t *testing.T) {
		cfg, _, err := config.Default().With(config.NetworkName, settings{"domain-template": "{{.Name}}-{{.Namespace}}.{{.Domain}}"})
		if err == nil {
			cfg, _, err = cfg.With(config.DomainName, settings{"example.com": ""})
		}
		if err != nil {
			t.Fatal(err)
		}
		ctx, private := config.ToContext(ctx, cfg), tagged("a")
		private.Labels = map[string]string{keys.Visibility: keys.VisibilityClusterLocal}
		expect(t, create(ctx, tagged("a")), "domain-template")
		expect(t, create(ctx, private), "")
	})
}
