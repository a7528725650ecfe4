//go:build e2e

package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// newTeam returns a namespace in which the user "edit" has that role.
func newTeam(t *testing.T) *harness.Env {
	t.Parallel()
	e := harness.New(t)
	e.Must(e.Run("", "kubectl", "create", "rolebinding", "edit", "--clusterrole", "edit", "--user", "edit", "-n", e.Namespace).Is(fine))
	return e
}

// follow starts the plugin as that user, and returns what it has printed so far.
func follow(e *harness.Env, arguments string) (output func() string) {
	file, err := os.Create(filepath.Join(e.T.TempDir(), "output"))
	e.Must(err)
	cmd := exec.Command("kubectl-ebb", append(strings.Fields(arguments), "--as", "edit", "-n", e.Namespace)...)
	cmd.Stdout, cmd.Stderr = file, file
	e.Must(cmd.Start())
	e.T.Cleanup(func() {
		e.Must(cmd.Process.Signal(os.Interrupt))
		_ = cmd.Wait() // The exit code says more.
		e.Must(errors.Join(harness.Differs(cmd.ProcessState.ExitCode(), 130), file.Close()))
	})
	return func() string {
		text, err := os.ReadFile(file.Name())
		e.Must(err)
		return string(bytes.Join(bytes.Fields(text), []byte(" ")))
	}
}

func TestLogsFollowPodsAndOutlastAFallBack(t *testing.T) {
	e := newTeam(t)
	e.CreateReady("app", harness.WithScale(1, 1), harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate"),
		harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"))
	first := e.ReadyPods(harness.OfService("app"))[0].Name
	output := follow(e, "logs app")
	e.Eventually("the first pod is shown", func() error { return harness.HasWords(output(), "["+first+"/user-container]", "Listening on") })

	e.Update("app", harness.WithEnv("EXIT_CODE", "3"))
	e.Eventually("the next Revision is shown", func() error { return harness.HasWords(output(), "[app-00002-deployment-", "Exiting with code 3") })
	e.Eventually("it is rejected", func() error { return ebb(e, "why app --as edit").Is(unwell, "rejected", "Users are not affected.") })
	e.WaitPods(harness.OfRevision("app-00002"), 0)
	e.Must(ebb(e, "logs app --follow=false --as edit").Is(fine, "Revision app-00002 was rejected", "Exiting with code 3"))
	e.Eventually("the old Revision's new pod is shown", func() error { return ebb(e, "logs app --follow=false --as edit").Is(fine, "[app-00001-deployment-") })
	e.Must(ebb(e, "why app --as edit").Is(unwell, "Last log lines of container user-container", "Exiting with code 3"))
}

func TestRequestsAreShownToTheirTenantAlone(t *testing.T) {
	e, other := newTeam(t), harness.New(t)
	e.Create("app", harness.WithConcurrency(1), harness.WithScale(1, 1))
	theirs, host, gateway := harness.InternalHost(other.CreateReady("app")), harness.InternalHost(e.WaitReady("app")), e.InternalGateway()
	gateway.Get(theirs, "/theirs")
	gateway.Get(host, "/before?token=secret")
	output := follow(e, "logs app --requests")
	e.Eventually("an earlier request is shown", func() error { return harness.HasWords(output(), "200 app-00001", "GET /before") })

	const count = 20 // They reach both gateways.
	for i := range count {
		gateway.Get(host, fmt.Sprintf("/later-%d.?status=503", i))
	}
	e.Eventually("each later one is shown once", func() (err error) {
		for i := range count {
			err = errors.Join(err, harness.Differs(strings.Count(output(), fmt.Sprintf("GET /later-%d.", i)), 1))
		}
		return err
	})
	if text := output(); strings.Contains(text, "secret") || strings.Contains(text, "theirs") || strings.Contains(text, "Warning") {
		t.Errorf("The output is %s", text)
	}

	review := `echo '{"apiVersion": "activity.ebbtide.dev/v1alpha1", "kind": "ActivityReview", "metadata": {"name": "x"}, "spec": {"route": "app"}}' | kubectl create -f - --as edit `
	e.Must(e.Run("", "bash", "-c", review+"--dry-run=server -n "+other.Namespace).Is(failed, "forbidden"))
	e.Must(e.Run("", "bash", "-c", review+"-n "+e.Namespace).Is(failed, "never stored"))

	gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=100ms&status=500", Callers: 4})
	e.Eventually("top shows the load", func() error {
		var top struct {
			Items []struct{ RequestsPerSecond, ErrorsPerSecond, MedianMicros, Held, ReadyPods float64 }
		}
		exit := ebb(e, "top -o json --as edit")
		e.Must(errors.Join(exit.Is(fine), json.Unmarshal([]byte(exit.Stdout), &top)))
		if r := top.Items[0]; r.RequestsPerSecond < 5 || r.RequestsPerSecond > 10.4 || r.ErrorsPerSecond != r.RequestsPerSecond || r.MedianMicros < 300_000 || r.Held < 2 || r.ReadyPods != 1 {
			return fmt.Errorf("it shows %+v", r)
		}
		return nil
	})
	e.Eventually("why tells of the errors", func() error { return ebb(e, "why app --as edit").Is(fine, "Users are affected. In the last 5 s") })
}

func TestRestartPicksUpASecretAndLosesNoRequest(t *testing.T) {
	e := newTeam(t)
	secrets := e.Kube.CoreV1().Secrets(e.Namespace)
	harness.Create(e, secrets, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "env"}, StringData: map[string]string{"MESSAGE": "old"}})
	rotate := func(key, value string) {
		harness.Edit(e, secrets, "env", func(s *corev1.Secret) { s.StringData = map[string]string{key: value} })
	}
	service := e.CreateReady("app", harness.WithScale(2, 2), harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"),
		harness.WithContainer(func(c *corev1.Container) {
			c.EnvFrom = []corev1.EnvFromSource{{SecretRef: &corev1.SecretEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: "env"}}}}
		}))
	load := e.InternalGateway().StartLoad(harness.LoadSpec{Host: harness.InternalHost(service), Path: "/?sleep=500ms", Callers: 4})
	load.WaitAnswer("old")

	rotate("MESSAGE", "new")
	e.Must(ebb(e, "restart app --as edit --timeout 2m").Is(fine, "Pods replaced: 2"))
	restarted := time.Now()

	rotate("EXIT_CODE", "3")
	e.Must(ebb(e, "restart app --as edit --timeout 5s").Is(unwell, "the old pods that are left stay"))
	e.WaitPods(harness.OfService("app"), 2)
	load.Next(8)
	e.Must(harness.Differs(e.ExpectNoFailures(load.Stop()).Since(restarted).Bodies()["old"], 0))
	e.Must(harness.Differs(e.WaitReady("app").Status.LatestCreatedRevisionName, "app-00001"))
}
