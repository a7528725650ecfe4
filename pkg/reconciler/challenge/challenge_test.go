package challenge

import (
	"context"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	rtesting "knative.dev/pkg/reconciler/testing"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/protocol/certsecret"
	fakecertmanager "ebbtide.dev/serving/internal/serving/certmanager/fake"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

// newController's cluster has one Challenge that can be answered, in namespace ns.
func newController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	for name, spec := range map[string][3]string{
		"good": {"HTTP-01", "token", "token.key"}, "dns": {"DNS-01", "dns", "dns.key"}, "text": {"HTTP-01", "text", "text.<b>any</b>"},
		"other": {"HTTP-01", "one", "another.key"}, "long": {"HTTP-01", "long", "long." + strings.Repeat("k", 200)},
	} {
		if err := fakecertmanager.Get(ctx).Tracker().Add(&unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "acme.cert-manager.io/v1", "kind": "Challenge", "metadata": map[string]any{"namespace": "ns", "name": name},
			"spec": map[string]any{"type": spec[0], "dnsName": "App.example.com", "token": spec[1], "key": spec[2]},
		}}); err != nil {
			panic(err)
		}
	}
	return NewController(ctx, configMaps)
}

func TestSync(t *testing.T) {
	secret := func(namespace, host, token string, version int64) *corev1.Secret {
		s := &corev1.Secret{}
		s.Namespace = system.Namespace()
		certsecret.Write(s, certsecret.Manifest{
			Namespace: namespace, Host: host, Version: version, Challenges: []certsecret.Challenge{{Host: "app.example.com", Token: token, Answer: token + ".key"}},
		})
		return s
	}
	current, leftOver := secret("ns", "", "token", 1), secret("done", "", "token", 1)
	deleteLeftOver := []clienttesting.DeleteActionImpl{clienttesting.NewDeleteAction(corev1.SchemeGroupVersion.WithResource("secrets"), system.Namespace(), leftOver.Name)}

	rt.Run(t, rt.For(system.Namespace()+"/challenges", rtesting.TableTest{{
		Name:        "copies only what is an answer",
		WantCreates: []runtime.Object{current},
	}, {
		Name:    "writes nothing when all is there, and leaves a host's own Secret alone",
		Objects: []runtime.Object{current, secret("done", "app.example.com", "own", 1)},
	}, {
		Name:        "replaces old answers",
		Objects:     []runtime.Object{secret("ns", "", "old", 1)},
		WantUpdates: rt.Writes(secret("ns", "", "token", 2)),
	}, {
		Name:         "one namespace's failure does not stop another",
		Objects:      []runtime.Object{leftOver},
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("delete", "secrets")},
		WantDeletes:  deleteLeftOver,
		WantCreates:  []runtime.Object{current},
		WantErr:      true,
	}}), newController)
}
