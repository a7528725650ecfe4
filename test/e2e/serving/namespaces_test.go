//go:build e2e

package serving

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// Kubernetes empties a namespace one kind at a time and refuses new objects meanwhile. A controller
// that tried to put the children back would fill its log and its work queues with those refusals.
func TestGlobalDeletedNamespaceCausesNoNoiseOrDelay(t *testing.T) {
	harness.SkipUnlessLong(t)
	e, bystander := harness.New(t), harness.New(t)
	// With 50, a controller that ignored the deletion passed too.
	const services = 500
	for i := range services {
		// In batches, so that no single wait is long.
		if e.Create(fmt.Sprint("app-", i), withoutPods); i%25 == 24 {
			e.WaitReady(fmt.Sprint("app-", i))
		}
	}
	for i := range services {
		e.WaitReady(fmt.Sprint("app-", i))
	}
	timeToReady := func() time.Duration {
		began, service := time.Now(), bystander.NewService("", withoutPods)
		service.GenerateName = "app-"
		bystander.WaitReady(harness.Create(bystander, bystander.Services(), service).Name)
		return time.Since(began)
	}
	usual, before := timeToReady(), len(controllerErrors(e))

	e.Must(e.Kube.CoreV1().Namespaces().Delete(e.Ctx, e.Namespace, metav1.DeleteOptions{}))
	var slowest time.Duration
	took := e.Within(5*harness.Patience, "the namespace is gone", func() error {
		slowest = max(slowest, timeToReady())
		time.Sleep(time.Second) // The other tenant is not to be a load of its own.
		return harness.IsAbsent(e, e.Kube.CoreV1().Namespaces(), e.Namespace)()
	})
	noise := controllerErrors(e)
	t.Logf("Deleting %d Services took %v and logged %d errors and warnings. Another tenant's Service was Ready in at most %v, against %v before",
		services, took, len(noise)-before, slowest, usual)
	if len(noise) > before {
		t.Errorf("The controller logged, among others: %s", noise[len(noise)-1])
	}
	// The API server is busy with the deletions, and shares the machine.
	if limit := usual + 10*time.Second; slowest > limit {
		t.Errorf("The other tenant waited more than %v", limit)
	}
}

// controllerErrors returns the errors and warnings that the controllers have logged about this namespace.
func controllerErrors(e *harness.Env) (lines []string) {
	e.T.Helper()
	for _, pod := range e.System().Pods("app=controller") {
		log, err := e.Kube.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{}).DoRaw(e.Ctx)
		e.Must(err)
		for line := range strings.Lines(string(log)) {
			if strings.Contains(line, e.Namespace) && !strings.Contains(line, `"severity":"INFO"`) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
