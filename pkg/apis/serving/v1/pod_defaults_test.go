package v1

import (
	"math/rand/v2"
	"testing"

	"knative.dev/pkg/apis"
	"sigs.k8s.io/randfill"
)

func TestPodDefaults(t *testing.T) {
	const (
		stock = "timeoutSeconds: 300, containerConcurrency: 0, enableServiceLinks: false, "
		probe = "readinessProbe: {tcpSocket: {port: 0}, successThreshold: 1}"
		plain = "containers: [{name: user-container, image: a, " + probe + "}]"
	)
	for _, tc := range []struct {
		name        string
		settings    settings
		given, want string
	}{
		{"an image alone", nil, "containers: [{image: a}]", stock + plain},
		{"a long timeout", nil, "timeoutSeconds: 400, containers: [{image: a}]",
			"timeoutSeconds: 400, responseStartTimeoutSeconds: 300, containerConcurrency: 0, enableServiceLinks: false, " + plain},
		{"config-defaults", settings{
			"revision-idle-timeout-seconds": "5", "container-concurrency": "7", "enable-service-links": "default",
			"container-name-template": "{{.Name}}",
		}, "timeoutSeconds: 0, containers: [{image: a}]",
			"timeoutSeconds: 300, idleTimeoutSeconds: 5, containerConcurrency: 7, containers: [{name: app, image: a, " + probe + "}]"},
		{"names skip those taken", nil,
			"containers: [{image: a}, {name: user-container-0, image: b}, {image: c, ports: [{}]}], initContainers: [{image: d}]",
			stock + "containers: [{name: user-container-1, image: a}, {name: user-container-0, image: b}, " +
				"{name: user-container-2, image: c, ports: [{}], " + probe + "}], initContainers: [{name: init-container, image: d}]"},
		{"a timed probe", nil, "containers: [{name: a, readinessProbe: {periodSeconds: 2, grpc: {port: 0}}}]",
			stock + "containers: [{name: a, readinessProbe: {periodSeconds: 2, successThreshold: 1, failureThreshold: 3, timeoutSeconds: 1, " +
				"grpc: {port: 0, service: ''}}}]"},
		{"resources bend to the user's", settings{"revision-cpu-request": "1", "revision-memory-limit": "1Gi"},
			"containers: [{name: a, resources: {limits: {cpu: 500m}, requests: {memory: 2Gi}}}]",
			stock + "containers: [{name: a, resources: {limits: {cpu: 500m, memory: 2Gi}, requests: {cpu: 500m, memory: 2Gi}}, " + probe + "}]"},
		{"mounts", nil, "volumes: [{name: s, secret: {}}, {name: e, emptyDir: {}}], containers: [{name: a, volumeMounts: [{name: s}, {name: e}]}]",
			stock + "volumes: [{name: s, secret: {}}, {name: e, emptyDir: {}}], " +
				"containers: [{name: a, volumeMounts: [{name: s, readOnly: true}, {name: e}], " + probe + "}]"},
		{"secure defaults", settings{"secure-pod-defaults": "enabled"}, "containers: [{name: a, ports: [{containerPort: 80}]}]",
			stock + "containers: [{name: a, ports: [{containerPort: 80}], " + probe + ", securityContext: {allowPrivilegeEscalation: false, " +
				"runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}, capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}}}]"},
		{"a blank seccomp profile", settings{"secure-pod-defaults": "AllowRootBounded"}, "containers: [{name: a, securityContext: {capabilities: {}, seccompProfile: {type: ''}}}]",
			stock + "containers: [{name: a, " + probe + ", securityContext: {allowPrivilegeEscalation: false, capabilities: {}, seccompProfile: {type: RuntimeDefault}}}]"},
		{"secure defaults yield", settings{"secure-pod-defaults": "AllowRootBounded"},
			"securityContext: {seccompProfile: {type: Unconfined}}, containers: [{name: a, securityContext: {capabilities: {}}}]",
			stock + "securityContext: {seccompProfile: {type: Unconfined}}, " +
				"containers: [{name: a, " + probe + ", securityContext: {allowPrivilegeEscalation: false, capabilities: {}}}]"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			got := serviceWith(t, tc.given)
			got.SetDefaults(apis.WithinCreate(as(t, "ann", tc.settings)))
			want := serviceWith(t, tc.want)
			want.Spec.Traffic = []TrafficTarget{{LatestRevision: new(true), Percent: new(int64(100))}}
			expectEqual(t, want.Spec, got.Spec)
		})
	}
}

func TestDefaultingIsIdempotentAndAdmissionIsTotal(t *testing.T) {
	all := []settings{nil, {
		"secure-pod-defaults": "enabled", "revision-cpu-request": "1", "revision-cpu-limit": "2", "revision-idle-timeout-seconds": "5",
	}}
	for seed := range int64(50) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		words := []string{"", "", "a", "h2c", "user-container", "user-container-0", "cpu", "/a"}
		filler := randfill.NewWithSeed(seed).NilChance(0.3+0.5*rng.Float64()).NumElements(0, 3).Funcs(
			func(s *string, _ randfill.Continue) { *s = words[rng.IntN(len(words))] },
			func(n *int32, _ randfill.Continue) { *n = rng.Int32N(3) },
			func(n *int64, _ randfill.Continue) { *n = rng.Int64N(3) * 200 },
			func(*apis.URL, randfill.Continue) {},
		)
		once := serviceWith(t, "")
		filler.Fill(&once.Spec.Template.Spec)
		filler.Fill(&once.Spec.Traffic)
		resent := once.DeepCopy()
		ctx := as(t, "ann", all[seed%2])

		first := create(ctx, once)
		twice := once.DeepCopy()
		second := create(ctx, twice)
		update(ctx, once, resent)
		if first != second || differ(once, twice) || differ(once.Spec, resent.Spec) {
			t.Errorf("seed %d: refusals %q and %q", seed, first, second)
			expectEqual(t, once, twice)
			expectEqual(t, once.Spec, resent.Spec)
			return
		}
	}
}
