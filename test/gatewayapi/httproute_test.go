//go:build e2e

package gatewayapi

import (
	"net/http"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

func deleteRoute(e *harness.Env, name string) {
	e.Must(e.Dynamic.Resource(harness.GatewayAPI("httproutes")).Namespace(e.Namespace).Delete(e.Ctx, name, metav1.DeleteOptions{}))
}

func TestBackendRollsOutBehindItsPathAndKeepsItsPolicy(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host, gateway := e.Namespace+".test", e.Gateway()
	e.Must(e.CreateHTTPRoute(e.Ctx, e.Namespace, "shop", host, harness.PathTo("/", "app")))
	e.Eventually("the route names its missing backend", e.HTTPRouteIs(e.Ctx, e.Namespace, "shop", "False BackendNotFound", `"app"`))

	e.Create("app", harness.WithMessage("old"), harness.WithConcurrency(1), harness.WithScale(1, 1), harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate"),
		harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"))
	e.Eventually("the route is Ready", e.HTTPRouteIs(e.Ctx, e.Namespace, "shop", "True"))
	load := gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=10ms", Callers: 4})
	load.WaitAnswer("old")
	e.UpdateReady("app", harness.WithMessage("new"))
	load.WaitAnswer("new")
	outcomes := e.ExpectNoFailures(load.Stop())
	for _, outcome := range outcomes {
		if open := outcome.Header.Get("X-In-Flight"); open != "1" {
			t.Fatalf("A pod with containerConcurrency 1 had %s requests open", open)
		}
	}

	e.Update("app", harness.WithAnnotation("ebbtide.dev/allow-callers", "shop/*"))
	e.Eventually("the policy applies on the path", func() error { return harness.Differs(gateway.Get(host, "/").Status, http.StatusUnauthorized) })
}

func TestHostStaysWithWhoeverHadItFirst(t *testing.T) {
	t.Parallel()
	e, rival := harness.New(t), harness.New(t)
	host, gateway := e.Namespace+".test", e.Gateway()
	e.Create("app", harness.WithMessage("owner"))
	rival.Create("app", harness.WithMessage("rival"))
	e.Must(e.CreateHTTPRoute(e.Ctx, e.Namespace, "shop", host, harness.PathTo("/", "app")))
	e.Eventually("the route is Ready", e.HTTPRouteIs(e.Ctx, e.Namespace, "shop", "True"))

	e.Must(e.CreateHTTPRoute(e.Ctx, rival.Namespace, "shop", host, harness.PathTo("/", "app")))
	e.Must(e.CreateHTTPRoute(e.Ctx, rival.Namespace, "all", "*.test", harness.PathTo("/", "app")))
	e.Eventually("the rival is told of the claim", e.HTTPRouteIs(e.Ctx, rival.Namespace, "shop", "False DomainAlreadyClaimed", e.Namespace))
	e.Eventually("a wildcard needs an admin", e.HTTPRouteIs(e.Ctx, rival.Namespace, "all", "False DomainAlreadyClaimed", "ebbtide.dev/wildcard"))
	harness.Create(e, e.DomainMappings(), &v1beta1.DomainMapping{
		ObjectMeta: metav1.ObjectMeta{Name: host},
		Spec:       v1beta1.DomainMappingSpec{Ref: duckv1.KReference{APIVersion: "serving.knative.dev/v1", Kind: "Service", Name: "app"}},
	})
	harness.WaitFor(e, e.DomainMappings(), host, func(m *v1beta1.DomainMapping) error { return harness.IsFalse(m, "Ready", "HostTaken", "HTTPRoute") })
	gateway.Expect(host, "owner")

	// With the last of the namespace's users, the claim goes too.
	e.Must(e.DomainMappings().Delete(e.Ctx, host, metav1.DeleteOptions{}))
	deleteRoute(e, "shop")
	e.Eventually("the rival has the host", gateway.Answers(host, "rival"))
}

func TestCRDsMayGoAndComeBack(t *testing.T) {
	e := harness.New(t)
	host, gateway := e.Namespace+".test", e.Gateway()
	controllers := e.System().Pods("app=controller")
	e.Create("app")
	for range 2 {
		e.Must(e.CreateHTTPRoute(e.Ctx, e.Namespace, "shop", host, harness.PathTo("/", "app")))
		e.Eventually("the route is Ready", e.HTTPRouteIs(e.Ctx, e.Namespace, "shop", "True"))
		gateway.Expect(host, "ok")

		e.Must(harness.RemoveGatewayAPI(e.Ctx))
		e.Eventually("the host is gone", func() error { return harness.Differs(gateway.Get(host, "/").Status, http.StatusNotFound) })
		e.Must(e.InstallGatewayAPI(e.Ctx))
		if !harness.Long() {
			break
		}
	}
	for i, pod := range e.System().Pods("app=controller") {
		e.Must(harness.Differs(pod.Status.ContainerStatuses[0].RestartCount, controllers[i].Status.ContainerStatuses[0].RestartCount))
	}
}
