package podspec

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

func parseContainer(t *testing.T, text string) (*corev1.Pod, *corev1.Container) {
	t.Helper()
	var c corev1.Container
	if err := yaml.UnmarshalStrict([]byte(text), &c); err != nil {
		t.Fatal(err)
	}
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "pod", Namespace: "ns", Labels: map[string]string{"a.b/c": "label"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{c}},
	}, &c
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func TestExpand(t *testing.T) {
	vars := map[string]string{"A": "1", "REF": "$(A)", "EMPTY": ""}
	for text, want := range map[string]string{
		"$(A)-$(A)":  "1-1",
		"$(MISSING)": "$(MISSING)",
		"$(EMPTY)":   "",
		"$(REF)":     "$(A)",
		"$$(A)":      "$(A)",
		"$$$(A)":     "$1",
		"$A $ $(A":   "$A $ $(A",
		"$()":        "$()",
	} {
		if got := Expand(text, vars); got != want {
			t.Errorf("Expand(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestEnv(t *testing.T) {
	sources := func(_ context.Context, kind Kind, _, name string) (map[string][]byte, error) {
		if name != "there" {
			return nil, apierrors.NewNotFound(corev1.Resource(string(kind)), name)
		}
		return map[string][]byte{"K": []byte(kind)}, nil
	}
	for _, tc := range []struct {
		name, container string
		want            map[string]string
		wantErr         string
	}{{
		name: "env wins over envFrom, and sees only what came before",
		container: `{envFrom: [{secretRef: {name: there}}, {configMapRef: {name: there}, prefix: P_}],
			env: [{name: K, value: "$(K) $(L)"}, {name: L, value: "$(P_K)"}]}`,
		want: map[string]string{"K": "Secret $(L)", "P_K": "ConfigMap", "L": "ConfigMap"},
	}, {
		name: "optional sources and keys may be missing",
		container: `{envFrom: [{secretRef: {name: gone, optional: true}}],
			env: [{name: A, valueFrom: {secretKeyRef: {name: there, key: other, optional: true}}}]}`,
		want: map[string]string{},
	}, {
		name: "downward API rounds up",
		container: `{resources: {limits: {cpu: 1500m, memory: 1Gi}}, env: [
			{name: L, valueFrom: {fieldRef: {fieldPath: "metadata.labels['a.b/c']"}}},
			{name: C, valueFrom: {resourceFieldRef: {resource: limits.cpu}}},
			{name: M, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}]}`,
		want: map[string]string{"L": "label", "C": "2", "M": "1024"},
	}, {
		name:      "missing source",
		container: `{envFrom: [{secretRef: {name: gone}}]}`,
		wantErr:   `Secret "gone" not found`,
	}, {
		name:      "missing key",
		container: `{env: [{name: A, valueFrom: {configMapKeyRef: {name: there, key: other}}}]}`,
		wantErr:   "couldn't find key other in ConfigMap ns/there",
	}} {
		t.Run(tc.name, func(t *testing.T) {
			pod, c := parseContainer(t, tc.container)
			got, err := Env(t.Context(), pod, c, nil, sources)
			if diff := cmp.Diff(tc.want, got); diff != "" || errorText(err) != tc.wantErr {
				t.Errorf("Env() error = %v, want %q; (-want, +got):\n%s", err, tc.wantErr, diff)
			}
		})
	}
}

func TestCommand(t *testing.T) {
	image := &v1.Config{Entrypoint: []string{"entry"}, Cmd: []string{"$(A)"}, User: "7:8"}
	for _, tc := range []struct {
		container string
		argv      []string
		uid, gid  int
		wantErr   string
	}{
		{container: `{}`, argv: []string{"entry", "$(A)"}, uid: 7, gid: 8},
		{container: `{args: ["$(A)"]}`, argv: []string{"entry", "1"}, uid: 7, gid: 8},
		{container: `{command: [own], securityContext: {runAsUser: 9}}`, argv: []string{"own"}, uid: 9},
		{
			container: `{command: [own], securityContext: {runAsUser: 0, runAsNonRoot: true}}`, argv: []string{"own"},
			wantErr: "container has runAsNonRoot and image will run as root",
		},
	} {
		pod, c := parseContainer(t, tc.container)
		got, err := Command(pod, c, image, map[string]string{"A": "1"})
		if !cmp.Equal(got.Argv, tc.argv) || got.UID != tc.uid || got.GID != tc.gid || errorText(err) != tc.wantErr {
			t.Errorf("Command(%s) = %+v, %v; want %q as %d:%d, error %q", tc.container, got, err, tc.argv, tc.uid, tc.gid, tc.wantErr)
		}
	}
}
