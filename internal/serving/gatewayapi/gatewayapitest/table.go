// Package gatewayapitest runs table tests against the controllers of Gateway API's kinds, which use the dynamic client.
package gatewayapitest

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/rest"
	clienttesting "k8s.io/client-go/testing"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/injection/clients/dynamicclient"
	"knative.dev/pkg/system"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"
	"sigs.k8s.io/yaml"

	fakecrd "ebbtide.dev/serving/internal/crd/client/injection/client/fake"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
)

var resources = map[string]schema.GroupVersionResource{
	"GatewayClass":   schema.GroupVersion(gwv1.GroupVersion).WithResource("gatewayclasses"),
	"Gateway":        schema.GroupVersion(gwv1.GroupVersion).WithResource("gateways"),
	"HTTPRoute":      schema.GroupVersion(gwv1.GroupVersion).WithResource("httproutes"),
	"ReferenceGrant": {Group: gwv1.GroupName, Version: "v1beta1", Resource: "referencegrants"},
}

func init() {
	injection.Fake.RegisterClient(func(ctx context.Context, _ *rest.Config) context.Context {
		lists := map[schema.GroupVersionResource]string{}
		for kind, resource := range resources {
			lists[resource] = kind + "List"
		}
		return context.WithValue(ctx, dynamicclient.Key{}, dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), lists))
	})
}

// Object returns one of Gateway API's objects at generation 1. The body is YAML for its spec and status.
func Object(kind, namespace, name, body string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	text := fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %q, namespace: %q, uid: %s-uid, generation: 1}\n%s",
		resources[kind].GroupVersion(), kind, name, namespace, name, strings.ReplaceAll(body, "SYSTEM", system.Namespace()))
	if err := yaml.Unmarshal([]byte(text), obj); err != nil {
		panic(err)
	}
	return obj
}

// Class returns Ebbtide's GatewayClass.
func Class() *unstructured.Unstructured {
	return Object("GatewayClass", "", "ebbtide", "spec: {controllerName: ebbtide.dev/gateway}")
}

// Shared returns the shared Gateway.
func Shared() *unstructured.Unstructured {
	return Object("Gateway", system.Namespace(), "ebbtide", `spec: {gatewayClassName: ebbtide, listeners: [
  {name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}},
  {name: https, port: 443, protocol: HTTPS, allowedRoutes: {namespaces: {from: All}}, tls: {options: {ebbtide.dev/certificates: automatic}}}]}`)
}

// Row is one pass of a controller.
type Row struct {
	Name    string
	Objects []runtime.Object
	// Report is that of the one gateway.
	Report report.Report
	// Fail makes the API server refuse each "verb resource".
	Fail    map[string]error
	WantErr bool
	// Want has an entry for each write, in any order. Its first word must start the write's description, and the others
	// must be in it, or with a leading ! must not. A description is "verb resource/name", then the conditions as
	// Type=Status/Reason, and then the object as JSON with no quotes.
	Want [][]string
	// Settled means that a second pass, on the result of the first, must write nothing.
	Settled bool
}

// Run reconciles one key for each row, as the leader and in virtual time.
func Run(t *testing.T, key string, newController injection.ControllerConstructor, rows []Row) {
	t.Helper()
	for _, row := range rows {
		t.Run(row.Name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { row.run(t, key, newController) }) })
	}
}

func (row Row) run(t *testing.T, key string, newController injection.ControllerConstructor) {
	typed := slices.DeleteFunc(slices.Clone(row.Objects), func(obj runtime.Object) bool { _, is := obj.(*unstructured.Unstructured); return is })
	ctx, impl, _ := reconcilertest.Start(t, func(ctx context.Context, watcher configmap.Watcher) *controller.Impl {
		for _, obj := range row.Objects {
			if u, ok := obj.(*unstructured.Unstructured); ok {
				if err := dynamicOf(ctx).Tracker().Create(resources[u.GetKind()], u, u.GetNamespace()); err != nil {
					t.Fatal(err)
				}
			}
		}
		return newController(ctx, watcher)
	}, typed...)
	time.Sleep(time.Until(reconcilertest.Now))
	reconcilertest.Hear(ctx, map[string]*report.Report{"gateway-0": &row.Report})
	reconcilertest.Lead(t, impl)

	fakes := []*clienttesting.Fake{&dynamicOf(ctx).Fake, &fakekube.Get(ctx).Fake, &fakeclient.Get(ctx).Fake, &fakecrd.Get(ctx).Fake}
	for _, fake := range fakes {
		fake.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
			err := row.Fail[action.GetVerb()+" "+action.GetResource().Resource]
			return err != nil, nil, err
		})
	}
	pass := func() (writes []string, _ error) {
		for _, fake := range fakes {
			fake.ClearActions()
		}
		err := impl.Reconciler.Reconcile(ctx, key)
		if requeued, _ := controller.IsRequeueKey(err); requeued {
			err = nil
		}
		synctest.Wait()
		for _, fake := range fakes {
			writes = append(writes, describe(fake.Actions())...)
		}
		return writes, err
	}

	writes, err := pass()
	if (err != nil) != row.WantErr {
		t.Errorf("Reconcile() = %v", err)
	}
	for _, want := range row.Want {
		i := slices.IndexFunc(writes, func(write string) bool { return strings.HasPrefix(write, want[0]) })
		if i < 0 {
			t.Errorf("No write starts with %q", want[0])
			continue
		}
		for _, word := range want[1:] {
			if word, absent := strings.CutPrefix(word, "!"); strings.Contains(writes[i], word) == absent {
				t.Errorf("Has %q: %v, in %s", word, absent, writes[i])
			}
		}
		writes = slices.Delete(writes, i, i+1)
	}
	if row.Settled {
		again, _ := pass()
		writes = append(writes, again...)
	}
	for _, write := range writes {
		t.Error("Unexpected write:", write)
	}
}

func dynamicOf(ctx context.Context) *dynamicfake.FakeDynamicClient {
	return dynamicclient.Get(ctx).(*dynamicfake.FakeDynamicClient)
}

var condition = regexp.MustCompile(`reason:(\w+),status:(\w+),type:([\w./]+)`)

func describe(actions []clienttesting.Action) (writes []string) {
	for _, action := range actions {
		head := action.GetVerb() + " " + action.GetResource().Resource + "/"
		switch action := action.(type) {
		case clienttesting.DeleteActionImpl:
			writes = append(writes, head+action.Name)
		case interface{ GetObject() runtime.Object }:
			content, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(action.GetObject())
			encoded, _ := json.Marshal(content) // A map's keys come out sorted.
			text := strings.NewReplacer(`\"`, "", `"`, "").Replace(string(encoded))
			head += (&unstructured.Unstructured{Object: content}).GetName()
			for _, c := range condition.FindAllStringSubmatch(text, -1) {
				head += fmt.Sprintf(" %s=%s/%s", c[3], c[2], c[1])
			}
			writes = append(writes, head+" "+text)
		}
	}
	return writes
}
