//go:build e2e

package serving

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

func kubectlOnSettings(e *harness.Env, args ...string) harness.Exit {
	e.T.Helper()
	return e.Run("", append([]string{"kubectl", "-n", harness.SystemNamespace}, args...)...)
}

// KServe reads config-autoscaler, and Knative's guides patch these. Other tests delete maps, which then return.
func TestKnativesConfigMapsExist(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	for _, name := range []string{
		"acme", "autoscaler", "certmanager", "defaults", "deployment", "domain", "features", "gc", "leader-election", "logging", "network", "observability", "tracing",
	} {
		e.Eventually("config-"+name+" exists", func() error {
			_, err := e.Kube.CoreV1().ConfigMaps(harness.SystemNamespace).Get(e.Ctx, "config-"+name, metav1.GetOptions{})
			return err
		})
	}
}

// No other test uses these maps, and nothing reads the key.
func TestEveryWayToWriteAConfigMap(t *testing.T) {
	t.Parallel()
	const key = "loglevel.nobody"
	for name, ways := range map[string][]string{
		"config-tracing": {"create", "patch", "apply"},
		"config-logging": {"apply --server-side"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			client := e.Kube.CoreV1().ConfigMaps(harness.SystemNamespace)
			file := filepath.Join(t.TempDir(), "map.yaml")
			manifest := `{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {%s: error, zap-logger-config: '{"level":"warn"}'}}`
			e.Must(os.WriteFile(file, fmt.Appendf([]byte("---\n"), manifest, name, key), 0o600))
			commands := map[string][]string{
				"create":              {"create", "configmap", name, "--from-literal=" + key + "=error"},
				"patch":               {"patch", "configmap", name, "--type", "merge", "-p", fmt.Sprintf(`{"data": {%q: "error"}}`, key)},
				"apply":               {"apply", "-f", file},
				"apply --server-side": {"apply", "--server-side", "-f", file},
			}
			for _, way := range ways {
				before := harness.WaitFor(e, client, name, func(*corev1.ConfigMap) error { return nil })
				if before.Annotations["internal.ebbtide.dev/placeholder"] == "" {
					t.Skipf("This cluster has a %s of its own", name)
				}
				kubectlOnSettings(e, append(commands["create"], "--dry-run=server")...)
				if after := harness.Get(e, client, name); after.UID != before.UID {
					t.Error("A dry run removed the placeholder")
				}

				written := kubectlOnSettings(e, commands[way]...)
				if e.Must(written.Is(0)); name == "config-logging" {
					e.Must(harness.Differs(written.Stderr, ""))
				} else {
					e.Must(harness.Differs(written.Stderr, "Warning: "+name+" has no effect, as Ebbtide does not read it: to trace requests, set tracing-endpoint in config-gateway\n"))
				}
				e.Must(kubectlOnSettings(e, "create", "configmap", name).Is(1, "already exists"))
				e.Must(harness.Differs(harness.Get(e, client, name).Data[key], "error"))
				e.Must(client.Delete(e.Ctx, name, metav1.DeleteOptions{}))
			}
		})
	}
}
