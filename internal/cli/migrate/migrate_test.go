package migrate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/version"
	fakediscovery "k8s.io/client-go/discovery/fake"
	fakedynamic "k8s.io/client-go/dynamic/fake"
	fakekube "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/doctor"
	"ebbtide.dev/serving/internal/cli/term"
	fakeebbtide "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
)

func parse(t *testing.T, text string) *object {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	obj := &object{}
	if err := errors.Join(err, obj.UnmarshalJSON(data)); err != nil {
		t.Fatal(err)
	}
	return obj
}

// newMigration has a cluster with Knative's controller and activator.
func newMigration(t *testing.T, typed []runtime.Object, manifests ...string) (*Migration, *strings.Builder) {
	for _, name := range []string{controller, activator} {
		typed = append(typed, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: systemNamespace, Name: name}})
	}
	kube := fakekube.NewClientset(typed...)
	kube.Discovery().(*fakediscovery.FakeDiscovery).FakedServerVersion = &version.Info{GitVersion: "v1.35.0"}
	kube.PrependReactor("create", "configmaps", func(action clienttesting.Action) (bool, runtime.Object, error) {
		action.(clienttesting.CreateAction).GetObject().(*corev1.ConfigMap).ResourceVersion = "1"
		return false, nil, nil
	})

	lists := map[resource]string{}
	for _, r := range []resource{operators, knativeServices, configurations, routes, revisions, domainMappings, ingresses} {
		lists[r] = "List"
	}
	var stored []runtime.Object
	for _, manifest := range manifests {
		stored = append(stored, parse(t, manifest))
	}
	out := &strings.Builder{}
	return &Migration{
		Client: cluster.Client{Kube: kube, Ebbtide: fakeebbtide.NewSimpleClientset(), Dynamic: fakedynamic.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), lists, stored...)},
		Out:    term.NewPrinter(out), Patience: time.Minute, PodsAtOnce: 5,
	}, out
}

func setting(name, key, value string) []runtime.Object {
	return []runtime.Object{&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: systemNamespace, Name: name}, Data: map[string]string{key: value}}}
}

func TestCheck(t *testing.T) {
	const ready = `status: {conditions: [{type: Ready, status: "True"}]}`
	service := func(spec, status string) string {
		return fmt.Sprintf(`{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {template: {spec: {containers: [{image: web}], %s}}}, %s}`, spec, status)
	}
	revision := func(state, spec string) string {
		return fmt.Sprintf(`{apiVersion: serving.knative.dev/v1, kind: Revision, metadata: {name: web-1, namespace: shop, labels: {%s: %s}}, spec: {containers: [{image: web}], %s}}`,
			keys.RoutingState, state, spec)
	}
	for name, tc := range map[string]struct {
		typed    []runtime.Object
		manifest string
		want     doctor.Result
		words    string
	}{
		"a plain Service":                  {manifest: service("", ready), want: doctor.OK},
		"a stock map":                      {typed: setting("config-tracing", "_example", "x"), want: doctor.OK},
		"a map that we do not read":        {typed: setting("config-tracing", "backend", "zipkin"), want: doctor.Warning, words: "does not read"},
		"a key with no effect":             {typed: setting("config-deployment", "no-such-key", "x"), want: doctor.Warning, words: "no-such-key"},
		"a map that we refuse":             {typed: setting("config-autoscaler", "stable-window", "soon"), want: doctor.Failed, words: "stable-window"},
		"automatic certificates":           {typed: setting("config-network", "auto-tls", "Enabled"), want: doctor.OK},
		"their issuer":                     {typed: setting("config-certmanager", "issuerRef", "kind: ClusterIssuer\nname: letsencrypt"), want: doctor.OK},
		"a redirect with no certificates":  {typed: setting("config-network", "http-protocol", "Redirected"), want: doctor.Warning, words: "docs/https.md"},
		"a field that would be lost":       {manifest: service("fromTheFuture: true", ready), want: doctor.Failed, words: "fromTheFuture"},
		"a value that we refuse":           {manifest: service("timeoutSeconds: 900", ready), want: doctor.Failed, words: "timeoutSeconds"},
		"unless the settings allow it":     {manifest: service("timeoutSeconds: 900, responseStartTimeoutSeconds: 900", ready), typed: setting("config-defaults", "max-revision-timeout-seconds", "900"), want: doctor.OK},
		"a Service that is not Ready":      {manifest: service("", `status: {conditions: [{type: Ready, status: "False", reason: Broken}]}`), want: doctor.Warning, words: "Broken"},
		"a refused Revision with traffic":  {manifest: revision("active", "timeoutSeconds: 900"), want: doctor.Failed, words: "Revision shop/web-1"},
		"a refused Revision with none":     {manifest: revision("reserve", "timeoutSeconds: 900"), want: doctor.Warning, words: "No Route leads"},
		"a limit that the overlap doubles": {manifest: revision("active", "containerConcurrency: 2"), want: doctor.Warning, words: "2 requests"},
		"the operator": {
			manifest: `{apiVersion: operator.knative.dev/v1beta1, kind: KnativeServing, metadata: {name: serving, namespace: knative-serving}}`, want: doctor.Failed, words: "Operator",
		},
	} {
		t.Run(name, func(t *testing.T) {
			m, out := newMigration(t, tc.typed, slices.DeleteFunc([]string{tc.manifest}, func(s string) bool { return s == "" })...)
			report, err := Check(t.Context(), m.Client)
			if err != nil {
				t.Fatal(err)
			}
			report.Print(m.Out)
			order := []doctor.Result{doctor.OK, doctor.Warning, doctor.Failed}
			worst := slices.MaxFunc(report.Checks, func(a, b doctor.Check) int { return slices.Index(order, a.Result) - slices.Index(order, b.Result) })
			if worst.Result != tc.want || !strings.Contains(out.String(), tc.words) {
				t.Errorf("Want %s and %q, got:\n%s", tc.want, tc.words, out)
			}

			// A start that is refused, or is a dry run, only reads.
			m.DryRun = tc.want != doctor.Failed
			if err := m.Start(t.Context(), Release{}); errors.Is(err, ErrBlocked) == m.DryRun || m.DryRun && err != nil {
				t.Errorf("Start() = %v", err)
			}
			for _, action := range append(m.Kube.(*fakekube.Clientset).Actions(), m.Dynamic.(*fakedynamic.FakeDynamicClient).Actions()...) {
				if verb := action.GetVerb(); verb != "get" && verb != "list" {
					t.Errorf("It wrote: %v", action)
				}
			}
		})
	}
}

func TestACommandGoesOnAfterTheLastStepThatEnded(t *testing.T) {
	m, _ := newMigration(t, nil)
	var ran []string
	broken := errors.New("broken")
	steps := func(failing string) (all []step) {
		for _, name := range []string{"a", "b", "c"} {
			all = append(all, step{name: name, run: func(context.Context) error {
				if ran = append(ran, name); name == failing {
					return broken
				}
				return nil
			}})
		}
		return all
	}
	for _, run := range []struct {
		command command
		failing string
		want    []string
	}{{commandStart, "b", []string{"a", "b"}}, {commandStart, "c", []string{"b", "c"}}, {commandUndo, "", []string{"a", "b", "c"}}} {
		ran, m.record = nil, record{}
		err := errors.Join(m.loadRecord(t.Context()), m.runSteps(t.Context(), run.command, steps(run.failing)))
		if errors.Is(err, broken) != (run.failing != "") || !slices.Equal(ran, run.want) {
			t.Errorf("%s ran %v with error %v, want %v", run.command, ran, err, run.want)
		}
	}
}

func TestAWaitEndsOnlyWhenAllIsStableOrNothingMoves(t *testing.T) {
	for name, tc := range map[string]struct {
		pendingAt func(second int) int
		wantTook  time.Duration
		wantErr   bool
	}{
		"a relapse begins the stable time again": {func(s int) int { return map[int]int{4: 1}[s] }, 15 * time.Second, false},
		"progress extends the patience":          {func(s int) int { return max(0, 3-s/50) }, 160 * time.Second, false},
		"nothing moves":                          {func(int) int { return 1 }, time.Minute, true},
	} {
		synctest.Test(t, func(t *testing.T) {
			m, _ := newMigration(t, nil)
			began := time.Now()
			err := m.await(t.Context(), 10*time.Second, func(context.Context) ([]string, error) {
				return make([]string, tc.pendingAt(int(time.Since(began).Seconds()))), nil
			})
			if took := time.Since(began); took != tc.wantTook || (err != nil) != tc.wantErr {
				t.Errorf("%s: took %v with error %v, want %v", name, took, err, tc.wantTook)
			}
		})
	}
}

func TestReadRelease(t *testing.T) {
	const whole = `# A comment alone
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: routes.serving.knative.dev, labels: {app.kubernetes.io/name: ebbtide}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: zones, namespace: ebbtide-zones, labels: {app.kubernetes.io/name: ebbtide-zones}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: gateway, namespace: knative-serving, labels: {app.kubernetes.io/name: ebbtide}}, image: built}
`
	for _, text := range []string{whole, strings.ReplaceAll(whole, "\n", "\r\n")} {
		if release, err := ReadRelease(strings.NewReader(text)); err != nil || len(release.objects) != 2 {
			t.Errorf("ReadRelease() = %v, %v, want Serving's two objects", release.names(), err)
		}
	}
	for text, words := range map[string]string{
		"": "whole ebbtide.yaml", strings.Replace(whole, "routes.", "other.", 1): "no CustomResourceDefinition",
		strings.Replace(whole, "built", "ko://gateway", 1): "ko resolve", "# text\na: b": "Kind",
	} {
		if _, err := ReadRelease(strings.NewReader(text)); !strings.Contains(fmt.Sprint(err), words) {
			t.Errorf("ReadRelease(%.30q) = %v, want %q", text, err, words)
		}
	}
}

func TestIngressesAreBridgedAndGivenBack(t *testing.T) {
	owned := func(name, kind, owner, port string) corev1.Service {
		return corev1.Service{
			ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, OwnerReferences: []metav1.OwnerReference{{Kind: kind, Name: owner, Controller: new(true)}}},
			Spec:       corev1.ServiceSpec{Ports: []corev1.ServicePort{{Name: port}}},
		}
	}
	all := []corev1.Service{
		owned("web-1", "ServerlessService", "web-1", "http"), owned("web-2", "ServerlessService", "web-2", "http"), owned("rpc-1", "ServerlessService", "rpc-1", "http2"),
		owned("web", "Route", "web", "http2"), owned("rpc", "Route", "rpc", "http2"), owned("solver", "Challenge", "solver", "http"),
	}
	ingress := func(name, paths string) object {
		return *parse(t, fmt.Sprintf(`{apiVersion: v1alpha1, kind: Ingress, metadata: {name: %s, namespace: shop}, spec: {rules: [{hosts: [a], http: {paths: [%s]}}]}}`, name, paths))
	}
	found := []object{
		ingress("web", `{path: /challenge, splits: [{serviceName: solver}]}, {appendHeaders: {a: b}, splits: [{serviceName: web-1, percent: 10}, {serviceName: web-2, percent: 90}]}`),
		ingress("rpc", `{splits: [{serviceName: rpc-1}]}`),
		ingress("web.example.org", `{rewriteHost: web.shop, splits: [{serviceName: web}]}`),
		ingress("rpc.example.org", `{rewriteHost: rpc.shop, splits: [{serviceName: rpc}]}`),
		ingress("plain.example.org", `{rewriteHost: plain.shop, splits: [{serviceName: plain}]}`),
		ingress("odd", `{}, {splits: 7}`),
	}
	const http1, h2c = bridgePrefix + portHTTP1, bridgePrefix + portH2C
	want := [][]string{{"solver", http1}, {h2c}, {http1}, {h2c}, {"plain"}, nil}

	var originals []*object
	for i := range found {
		// Choosing again each time is what a resumed command does.
		originals = append(originals, found[i].DeepCopy())
		if _, err := bridgeIngress(&found[i], chooseBridges(all, found)); err != nil || !slices.Equal(servicesOf(&found[i]), want[i]) {
			t.Errorf("%s leads to %v with error %v, want %v", found[i].GetName(), servicesOf(&found[i]), err, want[i])
		}
		if path := pathsOf(&found[i])[0]; isBridged(&found[i]) && path["rewriteHost"] != nil {
			t.Errorf("%s still rewrites the host", found[i].GetName())
		}
	}
	for i := range found {
		err := unbridgeIngress(&found[i])
		if diff := cmp.Diff(originals[i].Object["spec"], found[i].Object["spec"]); err != nil || diff != "" || len(found[i].GetAnnotations()) > 0 {
			t.Errorf("%s came back with error %v, annotations %v and (-want +got):\n%s", found[i].GetName(), err, found[i].GetAnnotations(), diff)
		}
	}
}

// However the controllers' steps fall, few pods are in replacement at once, and in the end none has a sidecar.
func TestPodsAreReplacedAFewAtATime(t *testing.T) {
	withSidecar := corev1.PodSpec{Containers: []corev1.Container{{Name: "queue-proxy"}}}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		limit, all := 1+rng.IntN(5), make([]workload, 1+rng.IntN(6))
		for i := range all {
			all[i] = workload{Deployment: &appsv1.Deployment{}, drains: rng.IntN(4) > 0}
			all[i].Spec.Template.Spec = withSidecar
			for range rng.IntN(25) {
				all[i].pods = append(all[i].pods, &corev1.Pod{Spec: withSidecar})
			}
		}
		for round := 0; ; round++ {
			plan := planReplacements(all, false, limit)
			if len(plan.left) == 0 {
				break
			} else if round > 5000 {
				t.Fatalf("seed %d: it never ends: %v", seed, plan.left)
			}
			for _, w := range plan.templates {
				w.Annotations = map[string]string{keys.RewriteTemplate: "yes"}
			}
			for _, pod := range plan.pods {
				pod.Annotations = map[string]string{keys.Replace: "now"}
			}

			busy := 0
			for _, w := range all {
				isRewritten, asked := len(w.Spec.Template.Spec.Containers) == 0, 0
				if !w.drains && w.Annotations != nil && slices.ContainsFunc(w.pods, func(p *corev1.Pod) bool { return len(p.Spec.Containers) > 0 }) {
					busy++
				}
				for i, pod := range w.pods {
					if pod.Annotations != nil {
						asked++
					}
					if (pod.Annotations != nil || !w.drains && isRewritten) && rng.IntN(3) == 0 {
						w.pods[i] = &corev1.Pod{Spec: w.Spec.Template.Spec}
					}
				}
				if busy += asked; asked > max(1, len(w.pods)/10) || asked > 0 && !isRewritten {
					t.Fatalf("seed %d: %d of a Revision's %d pods are asked to go; its template is rewritten: %t", seed, asked, len(w.pods), isRewritten)
				}
				if w.Annotations != nil && rng.IntN(2) == 0 {
					w.Spec.Template.Spec = corev1.PodSpec{}
				}
			}
			if busy > limit {
				t.Fatalf("seed %d: %d replacements at once, with a limit of %d", seed, busy, limit)
			}
		}
		for _, w := range all {
			if slices.ContainsFunc(w.pods, func(p *corev1.Pod) bool { return len(p.Spec.Containers) > 0 }) {
				t.Fatalf("seed %d: a pod has kept its sidecar", seed)
			}
		}
	}
}

func TestUndoDeletesTheCopiesOfKeys(t *testing.T) {
	secret := func(name, annotation string) runtime.Object {
		return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: systemNamespace, Name: name, Annotations: map[string]string{annotation: "shop/web"}}}
	}
	m, _ := newMigration(t, []runtime.Object{secret("admins", "note"), secret("listener", keys.Gateway), secret("mapping", keys.DomainMapping)})
	if err := m.deleteEbbtideSecrets(t.Context()); err != nil {
		t.Fatal(err)
	}
	var deleted []string
	for _, action := range m.Dynamic.(*fakedynamic.FakeDynamicClient).Actions() {
		deleted = append(deleted, action.(clienttesting.DeleteAction).GetName())
	}
	if diff := cmp.Diff([]string{"listener", "mapping"}, deleted); diff != "" {
		t.Errorf("Deleted (-want +got):\n%s", diff)
	}
}
