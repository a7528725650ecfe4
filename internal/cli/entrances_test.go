package cli

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/conditions"
)

func entrance(apiVersion, kind, name, body string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	head := "apiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata: {namespace: shop, name: " + name + ", generation: 1}\n"
	if err := yaml.Unmarshal([]byte(head+body), obj); err != nil {
		panic(err)
	}
	return obj
}

func httpRoute(name, conditions string) *unstructured.Unstructured {
	return entrance("gateway.networking.k8s.io/v1", "HTTPRoute", name, `spec:
  hostnames: [shop.test]
  rules: [{backendRefs: [{group: serving.knative.dev, kind: Service, name: web}, {name: db, port: 80}]}]
status: {parents: [{parentRef: {name: ebbtide}, conditions: [`+conditions+`]}]}`)
}

func readyIs(status, reason string) string {
	return `{type: ebbtide.dev/Ready, observedGeneration: 1, status: "` + status + `", reason: ` + reason + `, message: The cause.}`
}

var (
	mapping = entrance("serving.knative.dev/v1beta1", "DomainMapping", "www.test", `spec: {ref: {apiVersion: serving.knative.dev/v1, kind: Service, name: web}}
status: {observedGeneration: 1, url: "https://www.test", conditions: [{type: Ready, status: "True"}]}`)
	plainRoute = entrance("serving.knative.dev/v1", "Route", "plain", `status:
  observedGeneration: 1
  traffic: [{revisionName: web-00001, percent: 100}]
  conditions: [{type: Ready, status: "False", reason: RevisionMissing}]`)
)

func TestWhyFollowsAnEntranceToItsCause(t *testing.T) {
	crashed := newWeb(conditions.False("ExitCode3", "It exited."))
	c := newCluster(t, crashed.objects(mapping, plainRoute,
		httpRoute("shop", readyIs("False", "BackendNotReady")), httpRoute("unclaimed", readyIs("False", "DomainAlreadyClaimed")), httpRoute("foreign", ""))...)

	c.run("why httproute/shop").expect(exitUnhealthy, "HTTPRoute/shop BackendNotReady shop.test", "Service/web", "Blocked at Revision web-00001: ExitCode3")
	c.run("why unclaimed").expect(exitUnhealthy, "Blocked at HTTPRoute unclaimed: DomainAlreadyClaimed The cause.", "get clusterdomainclaims")
	c.run("why foreign").expect(exitUnhealthy, "NoParent", "spec.parentRefs")
	c.run("why www.test").expect(exitUnhealthy, "DomainMapping/www.test Ready", "Blocked at Revision web-00001")
	c.run("why rt/plain").expect(exitUnhealthy, "Route/plain RevisionMissing", "Blocked at Revision web-00001", "ebb rollback ksvc/web")
	c.run("why httproute/web").expect(exitError, `there is no HTTPRoute "web"`)
	c.run("rollback httproute/shop").expect(exitError, "only a Service or a RolloutGroup")

	newCluster(t, newWeb(conditions.True()).objects(mapping)...).run("why dm/www.test").expect(exitOK, "Nothing blocks DomainMapping www.test")
}

func TestStatusListsEntrances(t *testing.T) {
	c := newCluster(t, newWeb(conditions.True()).objects(mapping, plainRoute, httpRoute("shop", readyIs("True", "Ready")), httpRoute("foreign", ""))...)
	if strings.Contains(c.run("status").stdout, "foreign") {
		t.Error("Another controller's HTTPRoute is listed")
	}
	c.run("status").expect(exitOK, "ksvc/web True", "rt/plain False RevisionMissing - 100% web-00001",
		"httproute/shop True - - ksvc/web, service.core/db - shop.test", "domainmapping/www.test True - - ksvc/web - https://www.test")
	newCluster(t, httpRoute("shop", readyIs("False", "HostTaken"))).run("status httproute/shop --watch").expect(exitUnhealthy, "HostTaken", "ebb why httproute/shop")
}
