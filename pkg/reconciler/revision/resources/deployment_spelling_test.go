package resources

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/config"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// Knative has stored Revisions like this one, and no admission will see them again.
func TestWhatAdmissionToleratesIsMendedInThePod(t *testing.T) {
	revision := revisionOf(t, `
idleTimeoutSeconds: -1, responseStartTimeoutSeconds: 9999999999,
containers: [{imagePullPolicy: always, readinessProbe: {httpGet: {
  scheme: https, host: 127.0.0.1, port: '', httpHeaders: [{name: X_Left, value: a}, {name: X-Kept, value: b}]}}}],
initContainers: [
  {ports: [{name: none}, {containerPort: 9000}]},
  {restartPolicy: Always, readinessProbe: {httpGet: {scheme: http, port: 9, host: localhost}}}]`)
	const request = "httpGet: {scheme: HTTPS, port: 8080, httpHeaders: [{name: X-Kept, value: b}]}"
	want := parse[corev1.PodSpec](t, `
containers: [{imagePullPolicy: Always, ports: [{name: user-port, containerPort: 8080}], readinessProbe: {periodSeconds: 1, `+request+`}}],
initContainers: [
  {ports: [{containerPort: 9000}]},
  {restartPolicy: Always, readinessProbe: {periodSeconds: 1, httpGet: {scheme: HTTP, port: 9}}}]`)

	got := makePodSpec(revision, config.Default())
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(corev1.PodSpec{}, "Affinity", "TerminationGracePeriodSeconds"),
		cmpopts.IgnoreFields(corev1.Container{}, "Env", "Lifecycle", "TerminationMessagePolicy")); diff != "" {
		t.Errorf("pod (-want, +got):\n%s", diff)
	}

	revision.Spec.InitContainers = nil
	forGateways := MakeServerlessService(revision, &autoscalingv1alpha1.PodAutoscaler{}).Spec
	if diff := cmp.Diff(new(parse[corev1.Probe](t, request)), forGateways.Probe); diff != "" {
		t.Errorf("the gateways' probe (-want, +got):\n%s", diff)
	}
	if forGateways.IdleTimeoutSeconds != 0 || forGateways.ResponseStartTimeoutSeconds != 0 {
		t.Errorf("gateways get %+v, want no idle or response-start timeout", forGateways)
	}
}
