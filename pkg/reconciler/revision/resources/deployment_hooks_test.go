package resources

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func parse[T any](t *testing.T, fields string) (value T) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte("{"+fields+"}"), &value); err != nil {
		t.Fatalf("parse %s: %v", fields, err)
	}
	return value
}

// revisionOf takes the inside of a Revision's spec.
func revisionOf(t *testing.T, spec string) *v1.Revision {
	t.Helper()
	revision := rt.Revision(1)
	revision.Spec = parse[v1.RevisionSpec](t, spec)
	revision.Status.ContainerStatuses = make([]v1.ContainerStatus, len(revision.Spec.Containers))
	revision.Status.InitContainerStatuses = make([]v1.ContainerStatus, len(revision.Spec.InitContainers))
	return revision
}

func TestHooksAndGracePeriod(t *testing.T) {
	const (
		pause   = "preStop: {sleep: {seconds: 10}}"
		shell   = "preStop: {exec: {command: [/bin/sh, -c, flush]}}"
		wrapped = `preStop: {exec: {command: [/bin/sh, -c, 'sleep 10; exec "$@"', /bin/sh, /bin/sh, -c, flush]}}`
		program = "preStop: {exec: {command: [/proxy, drain]}}"
		none    = "none"
	)
	for _, tc := range []struct {
		name, delay          string
		app, sidecar         string
		wantApp, wantSidecar string
		grace                int64
	}{
		{"no hook", "", "", none, pause, none, 110},
		{"a shorter sleep", "", "preStop: {sleep: {seconds: 2}}", none, pause, none, 110},
		{"a longer sleep", "", "preStop: {sleep: {seconds: 20}}", none, "preStop: {sleep: {seconds: 20}}", none, 120},
		{"a shell", "", shell, none, wrapped, none, 140},
		{"a shell and no delay", "0s", shell, none, shell, none, 130},
		{"a request and no delay", "0s", "preStop: {httpGet: {scheme: http}}", none, "preStop: {httpGet: {scheme: HTTP, port: 8080}}", none, 130},
		{"postStart", "", "postStart: {httpGet: {port: http}}", none, pause + ", postStart: {httpGet: {port: 8080}}", none, 110},
		{"a long postStart", "", "postStart: {sleep: {seconds: 200}}", none, pause + ", postStart: {sleep: {seconds: 200}}", none, 200},
		{"a sidecar", "", "", "", pause, "", 140},
		{"a sidecar with a shell", "", "", shell, pause, wrapped, 170},
		{"a sidecar with a program", "", "", program, pause, program, 170},
	} {
		t.Run(tc.name, func(t *testing.T) {
			spec := "timeoutSeconds: 100, containers: [{lifecycle: {" + tc.app + "}}]"
			want := []corev1.Lifecycle{parse[corev1.Lifecycle](t, tc.wantApp)}
			if tc.sidecar != none {
				spec += ", initContainers: [{restartPolicy: Always, lifecycle: {" + tc.sidecar + "}}]"
				want = append(want, parse[corev1.Lifecycle](t, tc.wantSidecar))
			}
			revision := revisionOf(t, spec)
			revision.Annotations = map[string]string{annotations.TerminationDelayKey: tc.delay}

			pod := makePodSpec(revision, config.Default())
			var got []corev1.Lifecycle
			for _, container := range append(pod.Containers, pod.InitContainers...) {
				got = append(got, *container.Lifecycle)
			}
			if diff := cmp.Diff(want, got) + cmp.Diff(tc.grace, *pod.TerminationGracePeriodSeconds); diff != "" {
				t.Errorf("hooks and grace period (-want, +got):\n%s", diff)
			}
		})
	}
}

func TestShellHookPausesAndThenGetsItsArgumentsWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "sleep"), []byte("#!/bin/sh\necho \"slept $1\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	own := []string{"/bin/sh", "-c", `printf '%s|' "$0" "$@"; exit 3`, "name", `it's "two" $words; *`, ""}
	command := afterPause(&corev1.LifecycleHandler{Exec: &corev1.ExecAction{Command: own}}, 7).Exec.Command

	hook := exec.CommandContext(t.Context(), command[0], command[1:]...)
	hook.Env = []string{"PATH=" + dir}
	output, err := hook.Output()
	if want := "slept 7\n" + `name|it's "two" $words; *||`; string(output) != want || hook.ProcessState.ExitCode() != 3 {
		t.Errorf("the hook wrote %q and ended with %v, want %q and code 3", output, err, want)
	}
}
