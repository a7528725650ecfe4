package v1

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
)

// When Kubernetes adds a field, somebody has to decide whether it may reach a pod.
func TestEveryFieldHasOnePolicy(t *testing.T) {
	for typ, policy := range fieldPolicies {
		var fields []string
		for _, field := range jsonFields(reflect.Zero(typ)) {
			fields = append(fields, field.name)
		}
		listed := slices.Concat(policy.allowed, slices.Collect(maps.Keys(policy.gated)), slices.Collect(maps.Keys(policy.refused)))
		slices.Sort(fields)
		slices.Sort(listed)
		if diff := cmp.Diff(fields, listed); diff != "" {
			t.Errorf("%v (-fields +fieldPolicies):\n%s", typ, diff)
		}
	}
}

// container gives a pod of one container that has these fields.
func container(fields string) string { return "containers: [{image: a, " + fields + "}]" }

// sidecar gives a pod with a native sidecar that has these fields.
func sidecar(fields string) string {
	return "initContainers: [{image: b, restartPolicy: Always, " + fields + "}], " + container("")
}

func mounted(source string) string {
	return "volumes: [{name: v, " + source + "}], " + container("volumeMounts: [{name: v, mountPath: /v, readOnly: true}]")
}

func mount(fields string) string {
	return "volumes: [{name: v, emptyDir: {}}], " + container("volumeMounts: [{name: v, "+fields+"}]")
}

func TestEachFeatureOpensItsField(t *testing.T) {
	one := ", " + container("")
	specs := map[config.Feature]string{
		config.MultiContainer:            "containers: [{image: a, ports: [{}]}, {image: b}]",
		config.MultiContainerProbing:     "containers: [{image: a, ports: [{}]}, {image: b, readinessProbe: {tcpSocket: {port: 9}}}]",
		config.InitContainers:            "initContainers: [{image: b, env: [{name: PORT}]}]" + one,
		config.AddCapabilities:           container("securityContext: {capabilities: {add: [NET_ADMIN]}}"),
		config.SidecarContainers:         sidecar("readinessProbe: {tcpSocket: {port: 9}}"),
		config.Lifecycle:                 container("lifecycle: {postStart: {exec: {command: [a]}}}"),
		config.ResourceClaims:            "resourceClaims: [{name: gpu, resourceClaimTemplateName: a}], " + container("resources: {claims: [{name: gpu}]}"),
		config.Affinity:                  "affinity: {nodeAffinity: {}}" + one,
		config.DNSConfig:                 "dnsConfig: {searches: [a]}" + one,
		config.DNSPolicy:                 "dnsPolicy: Default" + one,
		config.FieldRef:                  container("env: [{name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]"),
		config.HostAliases:               "hostAliases: [{ip: 192.0.2.1}]" + one,
		config.HostIPC:                   "hostIPC: true" + one,
		config.HostNetwork:               "hostNetwork: true" + one,
		config.HostPID:                   "hostPID: true" + one,
		config.NodeSelector:              "nodeSelector: {a: b}" + one,
		config.PriorityClassName:         "priorityClassName: a" + one,
		config.RuntimeClassName:          "runtimeClassName: a" + one,
		config.SchedulerName:             "schedulerName: a" + one,
		config.SecurityContext:           "securityContext: {runAsUser: 0}" + one,
		config.ShareProcessNamespace:     "shareProcessNamespace: true" + one,
		config.Tolerations:               "tolerations: [{key: a}]" + one,
		config.TopologySpreadConstraints: "topologySpreadConstraints: [{maxSkew: 1}]" + one,
		config.PersistentVolumeClaim:     mounted("persistentVolumeClaim: {claimName: a, readOnly: true}"),
		config.PersistentVolumeWrite:     mounted("persistentVolumeClaim: {claimName: a}"),
		config.VolumesCSI:                mounted("csi: {driver: a}"),
		config.VolumesEmptyDir:           mounted("emptyDir: {}"),
		config.VolumesEphemeral:          mounted("ephemeral: {volumeClaimTemplate: {spec: {}}}"),
		config.VolumesHostPath:           mounted("hostPath: {path: /a}"),
		config.VolumesImage:              mounted("image: {reference: a}"),
		config.MountPropagation:          mount("mountPath: /v, mountPropagation: HostToContainer"),
	}
	for feature := range config.Default().Features.Enabled {
		t.Run(string(feature), func(t *testing.T) {
			s := everyFeature()
			expect(t, create(as(t, "ann", s), serviceWith(t, specs[feature])), "")
			s[string(feature)] = "disabled"
			expect(t, create(as(t, "ann", s), serviceWith(t, specs[feature])), "needs "+string(feature)+": enabled")
		})
	}
}

func everyFeature() settings {
	s := settings{}
	for feature := range config.Default().Features.Enabled {
		s[string(feature)] = "enabled"
	}
	return s
}

func TestAcceptedPods(t *testing.T) {
	for _, spec := range []string{
		container("name: '', resources: {}, ports: [{name: h2c, containerPort: 0}], readinessProbe: {httpGet: {port: 0}}"),
		container("ports: [{containerPort: 9090}, {name: metrics, containerPort: 9091}, {name: dns, containerPort: 9090, protocol: UDP}]"),
		container("livenessProbe: {httpGet: {port: http}}, startupProbe: {exec: {command: [a]}}"),
		container("ports: [{name: http1}, {name: admin, containerPort: 9}], livenessProbe: {tcpSocket: {port: admin}}"),
		container("securityContext: {runAsUser: 2020, privileged: false, capabilities: {drop: [ALL]}}, envFrom: [{prefix: A, secretRef: {name: a}}]"),
		"containers: [{image: a, ports: [{name: metrics, containerPort: 9}], env: [{name: PORT}]}, {image: b, ports: [{containerPort: 80}]}]",
		"securityContext: {}, affinity: {}, nodeSelector: {}, tolerations: [], automountServiceAccountToken: false, " + container(""),
		mount("mountPath: /v, subPathExpr: $(A)"),
		mounted("projected: {sources: [{secret: {name: a}}, {serviceAccountToken: {path: t}}, {downwardAPI: {items: [{path: a, fieldRef: {fieldPath: b}}]}}]}"),
	} {
		t.Run(spec, func(t *testing.T) { expect(t, create(as(t, "ann", nil), serviceWith(t, spec)), "") })
	}
	expect(t, create(as(t, "ann", settings{"secure-pod-defaults": "enabled"}), serviceWith(t, container("ports: [{containerPort: 80}]"))), "")
}

func TestAcceptedPodsAndTheirWarnings(t *testing.T) {
	one := ", " + container("")
	for _, tc := range [][2]string{
		{container("imagePullPolicy: always, readinessProbe: {httpGet: {scheme: http, port: '', host: localhost}}, lifecycle: {}"), ""},
		{container("readinessProbe: {httpGet: {host: app.example.com}}"), "not to the pod"},
		{container("readinessProbe: {httpGet: {httpHeaders: [{name: X_Probe}]}}"), "X_Probe is not sent"},
		{"containers: [{image: a, ports: [{}]}, {image: b, livenessProbe: {httpGet: {port: admin}}}]", "no port named admin"},
		{"timeoutSeconds: 600" + one, "still cut at the default of 300 s; to allow all of it, set this to 600 too"},
		{"timeoutSeconds: 600, responseStartTimeoutSeconds: 600" + one, ""},
		{"idleTimeoutSeconds: -1" + one, "-1 means no limit"},
		{"responseStartTimeoutSeconds: 9999999999" + one, "9999999999 means no limit"},
		{"initContainers: [{image: b, ports: [{}, {containerPort: 8080, name: http}]}]" + one, "gets no traffic"},
		{sidecar("ports: [{containerPort: 9}, {name: http, containerPort: 10}], readinessProbe: {httpGet: {port: http}, failureThreshold: 5}"), ""},
		{"resourceClaims: [{name: gpu, resourceClaimName: a}], " + container("resources: {claims: [{name: gpu, request: a}, {name: gpu, request: b}]}"), ""},
	} {
		t.Run(tc[0], func(t *testing.T) {
			ctx, s := apis.WithinCreate(as(t, "ann", everyFeature())), serviceWith(t, tc[0])
			expect(t, admit(ctx, s), "")
			expect(t, s.Validate(ctx).Filter(apis.WarningLevel).Error(), tc[1])
		})
	}
}

func TestLivenessPortThatIsReplaced(t *testing.T) {
	for fields, warning := range map[string]string{
		"livenessProbe: {httpGet: {port: 8080}}":                                 "",
		"livenessProbe: {httpGet: {port: 70000}}":                                "70000 is not among",
		"ports: [{containerPort: 80}], livenessProbe: {tcpSocket: {port: 80}}":   "",
		"ports: [{containerPort: 80}], livenessProbe: {tcpSocket: {port: 8080}}": "8080 is not among",
	} {
		ctx, s := apis.WithinCreate(as(t, "ann", nil)), serviceWith(t, container(fields))
		expect(t, admit(ctx, s), "")
		expect(t, s.Validate(ctx).Filter(apis.WarningLevel).Error(), warning)
	}
}

func TestSecureDefaultsLetAPodChooseItsSeccompProfile(t *testing.T) {
	secure := settings{"secure-pod-defaults": "AllowRootBounded"}
	pod := func(fields string) *Service { return serviceWith(t, "securityContext: {"+fields+"}, "+container("")) }
	const refusal = "needs " + string(config.SecurityContext)
	expect(t, create(as(t, "ann", secure), pod("seccompProfile: {type: Unconfined}")), "")
	expect(t, create(as(t, "ann", nil), pod("seccompProfile: {type: Unconfined}")), refusal)
	expect(t, create(as(t, "ann", secure), pod("seccompProfile: {type: Unconfined}, runAsUser: 0")), refusal)
	expect(t, create(as(t, "ann", secure), pod("seccompProfile: {type: Localhost, localhostProfile: a}")), refusal)
}

func TestPreStopNeverCostsTheTerminationDelayUnasked(t *testing.T) {
	const (
		request = "lifecycle: {preStop: {httpGet: {path: /quit}}}"
		program = "lifecycle: {preStop: {exec: {command: [/app, quit]}}}"
		lost    = "take the place of the 10s"
	)
	ctx := as(t, "ann", everyFeature())
	for _, tc := range []struct{ spec, delay, refusal, warning string }{
		{container("lifecycle: {preStop: {sleep: {seconds: 1}}}"), "", "", ""},
		{container("lifecycle: {preStop: {exec: {command: [/bin/bash, -c, quit]}}}"), "", "", ""},
		{container(request), "", lost, ""},
		{container(program), "", lost, ""},
		{container(request), "0s", "", ""},
		{sidecar(program), "", "", "runs at once"},
	} {
		s := serviceWith(t, tc.spec)
		if tc.delay != "" {
			s.Spec.Template.Annotations = map[string]string{annotations.TerminationDelayKey: tc.delay}
		}
		revision := &Revision{ObjectMeta: *s.Spec.Template.ObjectMeta.DeepCopy(), Spec: *s.Spec.Template.Spec.DeepCopy()}
		revision.Name = "app"
		expect(t, create(ctx, s), tc.refusal)
		expect(t, create(ctx, revision), tc.refusal)
		expect(t, s.Validate(apis.WithinCreate(ctx)).Filter(apis.WarningLevel).Error(), tc.warning)

		if tc.delay != "" {
			delayed := s.DeepCopy()
			delayed.Spec.Template.Annotations = nil
			expect(t, update(ctx, s, delayed), lost)
		}
	}
}

func TestRefusedPods(t *testing.T) {
	one := ", " + container("")
	for _, tc := range [][2]string{
		{"", "missing field(s): spec.template.spec.containers"},
		{"serviceAccountName: foo@bar.baz" + one,
			"foo@bar.baz: spec.template.spec.serviceAccountName\n" + strings.Join(validation.IsDNS1123Subdomain("foo@bar.baz"), "\n")},
		{"restartPolicy: Never" + one, "must not set the field(s): spec.template.spec.restartPolicy"},
		{"automountServiceAccountToken: true" + one, "may only be false"},
		{"securityContext: {sysctls: [{name: a}]}" + one, "spec.securityContext.sysctls"},
		{"securityContext: {supplementalGroups: [-1]}" + one, "supplementalGroups[0]"},
		{"timeoutSeconds: 601" + one, "expected 0 <= 601 <= 600"},
		{"timeoutSeconds: 1500" + one, "the limit is max-revision-timeout-seconds in the ConfigMap config-defaults"},
		{"containerConcurrency: 1001" + one, "containerConcurrency\nthe limit is container-concurrency-max-limit"},
		{"containers: [" + strings.Repeat("{image: a},", 65) + "]", "at most 64"},

		{"containers: [{}]", "missing field(s): spec.template.spec.containers[0].image"},
		{"containers: [{image: 'example.com/App '}]", "in lower case"},
		{"containers: [{image: 'docker://nginx'}]", "no scheme"},
		{"containers: [{image: '/app:v1'}]", "empty parts"},
		{"containers: [{image: 'example.com//app'}]", "empty parts"},
		{"containers: [{image: 'example.com/team/:v1'}]", "empty parts"},
		{"containers: [{name: a, image: a, ports: [{}]}], initContainers: [{name: a, image: a}]", "initContainers[0].name"},
		{container("name: queue-proxy"), "reserved"},
		{container("lifecycle: {preStop: {}}"), "containers[0].lifecycle"},
		{container("stdin: true, stdinOnce: true, tty: true"), "stdinOnce"},
		{container("imagePullPolicy: sometimes"), `"Always"`},
		{container("securityContext: {runAsUser: -10}"), "securityContext.runAsUser"},
		{container("securityContext: {privileged: true}"), "privileged"},
		{container("resources: {requests: {cpu: 2}, limits: {cpu: 1}}"), "invalid value: 2: spec.template.spec.containers[0].resources.requests.cpu"},
		{container("env: [{name: PORT}]"), "reserved"},
		{container("env: [{name: K_REVISION}]"), "reserved"},
		{container("env: [{value: a}]"), "env[0].name"},
		{container("env: [{name: A, value: a, valueFrom: {secretKeyRef: {}}}]"), "got both"},
		{container("envFrom: [{prefix: A}]"), "got neither"},

		{container("ports: [{name: arbitrary}]"), "no port would get the traffic"},
		{container("ports: [{containerPort: 80}, {containerPort: 81}]"), "more than one port"},
		{container("ports: [{}, {name: metrics, containerPort: 8080}]"), "8080: spec.template.spec.containers[0].ports[1].containerPort"},
		{container("ports: [{}, {name: a, containerPort: 1}, {name: a, containerPort: 2}]"), "ports[2].name"},
		{container("ports: [{}, {name: user-port, containerPort: 1}]"), "reserved"},
		{container("ports: [{containerPort: 65536}]"), "containerPort"},
		{container("ports: [{protocol: UDP}]"), "protocol"},
		{container("ports: [{hostPort: 80}]"), "ports[0].hostPort"},
		{"containers: [{image: a}, {image: b}]", "containers[*].ports"},
		{"initContainers: [{image: b, ports: [{containerPort: 65536}]}]" + one, "initContainers[0].ports[0].containerPort"},
		{"initContainers: [{image: b, ports: [{name: a, containerPort: 1}, {name: a, containerPort: 2}]}]" + one, "initContainers[0].ports[1].name"},
		{sidecar("ports: [{containerPort: 8080}]"), "another port of the pod"},
		{sidecar("ports: [{name: user-port, containerPort: 9}]"), "reserved"},
		{sidecar("ports: [{}]"), "expected 1 <= 0"},

		{container("restartPolicy: Always"), "always restarted"},
		{"initContainers: [{image: b, restartPolicy: Never}]" + one, "must be Always"},
		{sidecar("readinessProbe: {httpGet: {}}"), "initContainers[0].readinessProbe.httpGet.port"},
		{sidecar("ports: [{containerPort: 9}], startupProbe: {httpGet: {port: http}}"), "one of the container's ports"},

		{"initContainers: [{image: b, lifecycle: {postStart: {sleep: {seconds: 1}}}}]" + one, "has no hooks"},
		{container("lifecycle: {stopSignal: SIGINT}"), "STOPSIGNAL"},
		{container("lifecycle: {postStart: {tcpSocket: {port: 9}}}"), "postStart.tcpSocket"},
		{container("lifecycle: {postStart: {exec: {}}}"), "postStart.exec.command"},
		{container("lifecycle: {postStart: {httpGet: {port: admin}}}"), "postStart.httpGet.port"},
		{container("lifecycle: {preStop: {sleep: {seconds: -1}}}"), "preStop.sleep.seconds"},

		{"resourceClaims: [{name: gpu}]" + one, "got neither"},
		{"resourceClaims: [{name: gpu, resourceClaimName: ''}]" + one, "resourceClaims[0].resourceClaimName"},
		{"resourceClaims: [{name: gpu, resourceClaimName: a}, {name: gpu, resourceClaimName: b}]" + one, "another claim"},
		{container("resources: {claims: [{name: gpu}]}"), "no entry of resourceClaims"},
		{"resourceClaims: [{name: gpu, resourceClaimName: a}], " + container("resources: {claims: [{name: gpu, request: a}, {name: gpu}]}"), "claims[1].name"},

		{container("livenessProbe: {}"), "got neither"},
		{container("readinessProbe: {tcpSocket: {}, httpGet: {}}"), "got both"},
		{container("readinessProbe: {httpGet: {port: '8080'}}"), "without quotes"},
		{container("ports: [{name: h2c}], readinessProbe: {httpGet: {port: http}}"), "httpGet.port"},
		{container("readinessProbe: {httpGet: {httpHeaders: [{name: 'a b'}]}}"), "httpHeaders[0].name"},
		{container("readinessProbe: {httpGet: {scheme: ftp}}"), "httpGet.scheme"},
		{container("readinessProbe: {failureThreshold: 3}"), "set periodSeconds too"},
		{container("readinessProbe: {periodSeconds: -1}"), "periodSeconds"},
		{container("startupProbe: {exec: {}}"), "exec.command"},
		{"containers: [{image: a, ports: [{}]}, {image: b, livenessProbe: {httpGet: {}}}]", "missing field(s): spec.template.spec.containers[1].livenessProbe.httpGet.port"},
		{"initContainers: [{image: b, startupProbe: {}}]" + one, "not probed"},

		{container("volumeMounts: [{name: v, mountPath: /, mountPropagation: HostToContainer}]"), "no volume has this name"},
		{"volumes: [{name: v, emptyDir: {}}]" + one, "no container mounts"},
		{mounted("emptyDir: {}}, {name: v, emptyDir: {}"), "another volume"},
		{mounted("emptyDir: {}, secret: {secretName: a}"), "got both"},
		{mounted("emptyDir: {medium: HugePages}"), "medium"},
		{mounted("nfs: {server: a}"), "volumes[0].nfs"},
		{mounted("configMap: {name: a, items: [{key: a}]}"), "configMap.items[0].path"},
		{mounted("projected: {sources: [{}]}"), "sources[0].secret"},
		{mount("mountPath: v"), "must start with /"},
		{mount("mountPath: /a/../dev/"), "reserved"},
		{mount("mountPath: /v}, {name: v, mountPath: /v/"), "another mount"},
		{mount("mountPath: /v, subPath: ../a"), "subPath"},
		{mount("mountPath: /v, subPath: a, subPathExpr: b"), "got both"},
		{mount("mountPath: /v, mountPropagation: Bidirectional"), "mountPropagation"},
		{"volumes: [{name: v, persistentVolumeClaim: {claimName: a, readOnly: true}}], " + container("volumeMounts: [{name: v, mountPath: /v}]"), "read-only"},
	} {
		t.Run(tc[1], func(t *testing.T) { expect(t, create(as(t, "ann", everyFeature()), serviceWith(t, tc[0])), tc[1]) })
	}
}

// The cost of building a refusal grows with the square of the number of errors, so that number is bounded.
func TestErrorsAreBounded(t *testing.T) {
	const many = 500
	list := func(item string) string { return "[" + strings.Repeat(item+",", many) + "]" }
	keyed := func(format string) string {
		var entries []string
		for i := range many {
			entries = append(entries, fmt.Sprintf(format, i))
		}
		return "{" + strings.Join(entries, ",") + "}"
	}
	pod := func(spec string) string { return "template: {spec: {" + spec + "}}" }
	for i, spec := range []string{
		"traffic: " + list("{tag: A}"),
		"template: {metadata: {labels: " + keyed("'%d ': a") + "}}",
		"template: {metadata: {annotations: " + keyed("'%d ': a") + "}}",
		"template: {metadata: {annotations: " + keyed("autoscaling.knative.dev/k%d: a") + "}}",
		pod(container("env: " + list("{}"))),
		pod(container("env: " + list("{name: A, valueFrom: {fileKeyRef: {}}}"))),
		pod(container("envFrom: " + list("{}"))),
		pod(container("") + ", resourceClaims: " + list("{}")),
		pod(container("resources: {claims: " + list("{}") + "}")),
		pod(container("ports: " + list("{}"))),
		pod(container("volumeMounts: " + list("{}"))),
		pod(container("resources: {limits: " + keyed("r%d: -1") + "}")),
		pod(container("livenessProbe: {httpGet: {httpHeaders: " + list("{}") + "}}")),
		pod(container("") + ", securityContext: {supplementalGroups: " + list("-1") + "}"),
		pod(mounted("secret: {items: " + list("{}") + "}")),
		pod(mounted("projected: {sources: " + list("{}") + "}")),
		pod(mounted("projected: {sources: [{downwardAPI: {items: " + list("{}") + "}}]}")),
	} {
		findings := parse[Service](t, "{metadata: {name: app}, spec: {"+spec+"}}").Validate(apis.WithinCreate(as(t, "ann", everyFeature())))
		var paths int
		for _, finding := range findings.WrappedErrors() {
			paths += len(finding.Paths)
		}
		if paths == 0 || paths > many/4 {
			t.Errorf("row %d gives findings on %d paths, want 1 to %d", i, paths, many/4)
		}
	}
}
