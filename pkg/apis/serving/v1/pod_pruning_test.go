package v1

import (
	"context"
	"testing"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
)

func pruning(ctx context.Context, warnings *string) context.Context {
	return admission.WithPruning(ctx, func(found *apis.FieldError) { *warnings = found.Error() })
}

func TestPruning(t *testing.T) {
	const hook = "lifecycle: {postStart: {exec: {command: [a]}}}"
	one := ", " + container("")
	for _, tc := range []struct{ given, want, warning string }{
		{"terminationGracePeriodSeconds: 5" + one, container(""), "follows from timeoutSeconds.): spec.template.spec.terminationGracePeriodSeconds"},
		{"restartPolicy: Always, " + container("restartPolicy: Always"), container(""), "containers[0].restartPolicy, spec.template.spec.restartPolicy"},
		{container(hook), container(""), "needs kubernetes.containerspec-lifecycle: enabled"},
		{container("tty: true, ports: [{containerPort: 80, hostPort: 80}]"), container("ports: [{containerPort: 80}]"), "ports[0].hostPort"},
		{container("securityContext: {runAsUser: 1, seLinuxOptions: {}}"), container("securityContext: {runAsUser: 1}"), "seLinuxOptions"},
		{container("livenessProbe: {tcpSocket: {}, terminationGracePeriodSeconds: 1}"), container("livenessProbe: {tcpSocket: {}}"), "livenessProbe.termination"},
		{mount("mountPath: /v, recursiveReadOnly: Enabled"), mount("mountPath: /v"), "recursiveReadOnly"},
	} {
		t.Run(tc.given, func(t *testing.T) {
			var warnings string
			ctx, got, want := as(t, "ann", nil), serviceWith(t, tc.given), serviceWith(t, tc.want)
			expect(t, create(ctx, got.DeepCopy()), "must not set the field(s)")
			expect(t, create(pruning(ctx, &warnings), got)+create(ctx, want), "")
			expect(t, warnings, tc.warning)
			expectEqual(t, want.Spec, got.Spec)

			revision := &Revision{ObjectMeta: got.ObjectMeta, Spec: serviceWith(t, tc.given).Spec.Template.Spec}
			expect(t, create(pruning(ctx, &warnings), revision), "")
			expectEqual(t, want.Spec.Template.Spec, revision.Spec)
		})
	}
}

func TestPruningSpares(t *testing.T) {
	var warnings string
	ctx := pruning(as(t, "ann", settings{"kubernetes.podspec-init-containers": "enabled"}), &warnings)
	for spec, refusal := range map[string]string{
		sidecar(""):                       "needs kubernetes.podspec-sidecar-containers",
		mounted("nfs: {server: a}"):       "volumes[0].nfs",
		"hostPID: true, " + container(""): "needs kubernetes.podspec-hostpid",
		"resourceClaims: [{name: gpu, resourceClaimName: a}], " + container(""): "needs kubernetes.podspec-resourceclaims",
	} {
		expect(t, create(ctx, serviceWith(t, spec)), refusal)
		expect(t, warnings, "")
	}

	t.Run("a hook whose feature has been switched off", func(t *testing.T) {
		spec := container("lifecycle: {postStart: {exec: {command: [a]}}}")
		stored, resent := serviceWith(t, spec), serviceWith(t, spec)
		expect(t, create(pruning(as(t, "ann", everyFeature()), &warnings), stored), "")
		resent.Annotations = stored.DeepCopy().Annotations
		expect(t, update(ctx, stored, resent), "")
		expectEqual(t, stored.Spec, resent.Spec)
		resent.Spec.Template.Spec.Containers[0].Image = "b"
		expect(t, update(ctx, stored, resent), "needs kubernetes.containerspec-lifecycle")
	})
}
