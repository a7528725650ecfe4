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
		{"idleTimeoutSeconds: -1" + one, "idleTimeoutSeconds"},
		{"containerConcurrency: 1001" + one, "containerConcurrency"},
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
		{container("imagePullPolicy: always"), `"Always"`},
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
		{"initContainers: [{image: b, ports: [{}]}]" + one, "initContainers[0].ports"},

		{container("livenessProbe: {}"), "got neither"},
		{container("readinessProbe: {tcpSocket: {}, httpGet: {}}"), "got both"},
		{container("readinessProbe: {httpGet: {port: '8080'}}"), "without quotes"},
		{container("ports: [{name: h2c}], readinessProbe: {httpGet: {port: http}}"), "httpGet.port"},
		{container("readinessProbe: {httpGet: {httpHeaders: [{name: 'a b'}]}}"), "httpHeaders[0].name"},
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
