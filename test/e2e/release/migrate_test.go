//go:build e2e

package release

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestGlobalMigrate(t *testing.T) {
	a := newAdmin(t)
	a.Create("warm", harness.WithScale(2, 2), harness.WithMessage("first"))
	a.Create("limited", harness.WithScale(1, 1), harness.WithConcurrency(1))
	a.Create("asleep", harness.WithAutoscaling("window", "6s"), harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"))
	warm, limited, asleep := harness.InternalHost(a.WaitReady("warm")), harness.InternalHost(a.WaitReady("limited")), harness.InternalHost(a.WaitReady("asleep"))
	a.Within(2*time.Minute, "a Service is asleep", a.HasPods(harness.OfService("asleep"), 0))

	k := a.becomeKnative()
	a.Eventually("the stand-in serves", k.Ingress.Answers(warm, byKnative))
	a.Eventually("the stand-in serves", k.Ingress.Answers(limited, byKnative))
	sleepers := a.WatchPods(harness.OfService("asleep"))
	migrate := func(arguments string) harness.Exit {
		t.Helper()
		exit := a.Run(a.dir, append([]string{plugin, "migrate"}, strings.Fields(arguments)...)...)
		t.Logf("migrate %s\n%s%s", arguments, exit.Stdout, exit.Stderr)
		return exit
	}
	const start = "start -f ebbtide.yaml --timeout 2m"
	// These requests outlast the termination delay, so only a drain saves them.
	startLoads := func(client *harness.Client) []*harness.Load {
		return []*harness.Load{
			client.StartLoad(harness.LoadSpec{Host: warm, Pause: 50 * time.Millisecond, Duration: 20 * time.Minute}),
			client.StartLoad(harness.LoadSpec{Host: warm, Path: "/?sleep=12s", Callers: 2, Duration: 20 * time.Minute}),
			client.StartLoad(harness.LoadSpec{Host: limited, Pause: 50 * time.Millisecond, Duration: 20 * time.Minute}),
		}
	}
	stop := func(loads []*harness.Load) {
		t.Helper()
		for _, load := range loads {
			a.ExpectNoFailures(load.Stop())
		}
	}
	oldPath := startLoads(k.Ingress)

	before := a.knativesObjects()
	a.Must(migrate("check").Is(0, "Revision "+a.Namespace+"/limited-00001", "3 will be replaced"))
	a.Must(migrate(start+" --dry-run").Is(0, "Deployment knative-serving/gateway", "Nothing has changed"))
	a.Must(migrate("undo").Is(1, "no migration"))
	a.Must(harness.Differs(a.knativesObjects(), before))

	// With one second's patience it stops in the middle, and must go on from there.
	a.Must(migrate("start -f ebbtide.yaml --timeout 1s").Is(1, "Run the same command again"))
	a.expectFence()
	a.Must(migrate("finish").Is(1, "has not ended"))
	a.Must(migrate(start).Is(0))
	a.Eventually("no pod has a sidecar", k.sidecars(0))
	k.Ingress.Expect(warm, "first")

	a.Must(migrate("undo --timeout 2m").Is(0))
	k.Ingress.Expect(warm, byKnative)
	a.Eventually("every pod has its sidecar", k.sidecars(3))
	a.Must(harness.Differs(a.knativesObjects(), before))

	a.Must(migrate(start).Is(0))
	newPath := startLoads(a.InternalGateway())
	a.UpdateReady("warm", harness.WithMessage("second"))
	a.Eventually("the old load balancer follows a release", k.Ingress.Answers(warm, "second"))
	a.Must(a.Run(a.dir, plugin, "doctor", "--dns=false").Is(0, "migrate finish"))
	a.Must(migrate("finish --dry-run").Is(0, "Deployment knative-serving/activator", "Nothing has changed"))
	stop(oldPath)

	a.Must(migrate("finish").Is(0))
	a.Eventually("nothing of Knative is left", func() error { return harness.Differs(a.knativesObjects(), "") })
	a.Eventually("no Service has a cluster IP", func() error {
		addresses := a.Run("", "kubectl", "get", "services", "-n", a.Namespace, "-o", "jsonpath={.items[*].spec.clusterIP}").Stdout
		return harness.Differs(strings.TrimSpace(strings.ReplaceAll(addresses, corev1.ClusterIPNone, "")), "")
	})
	stop(newPath)
	a.Must(harness.Differs(sleepers.Peak(), 0))
	a.InternalGateway().Expect(asleep, "ok")
	a.Must(a.Services().Delete(a.Ctx, "asleep", metav1.DeleteOptions{}))
	a.Eventually("a deleted Service's Route goes", harness.IsAbsent(a.Env, a.Routes(), "asleep"))
	a.sh("Applying the release again", "kubectl apply --server-side -f ebbtide.yaml")
}

// knativesObjects lists what has Knative's label or the migration's, and the migration's admission policy.
func (a admin) knativesObjects() string {
	a.T.Helper()
	const kinds = "crd,clusterroles,clusterrolebindings,deployments,services,serviceaccounts,secrets,configmaps"
	exit := a.Run("", "bash", "-euc", `
		kubectl get `+kinds+` -A -o name -l app.kubernetes.io/name=knative-serving
		kubectl get `+kinds+` -A -o name -l internal.ebbtide.dev/migration
		kubectl get validatingadmissionpolicies,validatingadmissionpolicybindings -o name --field-selector metadata.name=ebbtide-migration`)
	a.Must(exit.Is(0))
	return exit.Stdout
}

// expectFence requires that, while traffic moves, each autoscaler may add a pod and neither may take one away.
func (a admin) expectFence() {
	a.T.Helper()
	for _, pod := range []string{"autoscaler-1", "controller-1"} {
		client := a.asPod(pod).Kube.AppsV1().Deployments(a.Namespace)
		for change, allowed := range map[int32]bool{+1: true, -1: false} {
			a.Eventually("the admission policy decides", func() error {
				deployment := harness.Get(a.Env, client, "warm-00001-deployment")
				*deployment.Spec.Replicas += change
				_, err := client.Update(a.Ctx, deployment, metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
				if allowed {
					return err
				}
				return harness.HasWords(fmt.Sprint(err), "held back")
			})
		}
	}
}
