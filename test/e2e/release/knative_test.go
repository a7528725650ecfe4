//go:build e2e

package release

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/test/internal/harness"
)

// standIn has the shape of an installed Knative, and does just enough of what that does:
//
//   - Its components and its sidecar are the test app. The activator answers byKnative for every Revision.
//   - Its controller runs in this process, with the identity of a pod, so the migration's admission policy applies to it.
//   - Its ingress is a proxy in this process that follows the Ingress objects.
type standIn struct {
	admin
	// Ingress is a client of the old load balancer.
	Ingress *harness.Client
	// backends holds the address that the ingress dials for each host.
	backends atomic.Pointer[map[string]string]
}

const (
	byKnative      = "knative"
	knativeIngress = "ingress.knative-serving.svc.cluster.local"
)

var ingresses = schema.GroupVersionResource{Group: "networking.internal.knative.dev", Version: "v1alpha1", Resource: "ingresses"}

const standInManifest = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ingresses.networking.internal.knative.dev, labels: {app.kubernetes.io/name: knative-serving}}
spec:
  group: networking.internal.knative.dev
  names: {kind: Ingress, plural: ingresses}
  scope: Namespaced
  versions:
    - {name: v1alpha1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: controller, namespace: knative-serving, labels: {app.kubernetes.io/name: knative-serving}}
---
apiVersion: v1
kind: Service
metadata: {name: activator, namespace: knative-serving, labels: {app.kubernetes.io/name: knative-serving}}
spec: {selector: {app: activator}, ports: [{name: http, port: 80, targetPort: 8080}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: stand-in-controller, labels: {app.kubernetes.io/name: knative-serving}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: controller, namespace: knative-serving}]
`

const standInComponent = `
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s, namespace: knative-serving, labels: {app.kubernetes.io/name: knative-serving}}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec:
      securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: app
          image: %[2]s
          env: [{name: MESSAGE, value: %[3]s}, {name: GRACEFUL, value: "true"}]
          readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 1}
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
`

// becomeKnative removes Ebbtide, and leaves the namespace's objects as Knative would have stored them.
func (a admin) becomeKnative() *standIn {
	a.T.Helper()
	image, manifest := a.Image("testapp"), standInManifest
	for _, name := range []string{"controller", "webhook", "activator", "autoscaler"} {
		manifest += fmt.Sprintf(standInComponent, name, image, byKnative)
	}
	a.sh("Becoming Knative", fmt.Sprintf(`
		kubectl delete -f ebbtide-core.yaml -l app.kubernetes.io/name=ebbtide
		kubectl wait pods --all -n knative-serving --for delete --timeout 5m
		kubectl label crd,namespace -l app.kubernetes.io/name=ebbtide --overwrite app.kubernetes.io/name=knative-serving
		kubectl apply -f - <<<'%[1]s'
		each() { kubectl get "$1" -n %[2]s -o name | xargs -I{} kubectl patch {} -n %[2]s "${@:2}"; }
		each routes,domainmappings --subresource status --type merge -p '{"status": {"routing": null, "rollouts": null}}'
		each routes --type merge -p '{"metadata": {"finalizers": ["routes.serving.knative.dev"]}}'
		each revisions --subresource status --type merge -p '{"status": {"firstReadyTime": null}}'
		each serverlessservices --subresource status --type merge -p '{"status": {"slots": null}}'
		each serverlessservices --type merge -p '{"spec": {"port": null, "probe": null, "timeoutSeconds": null, "containerConcurrency": null}}'
		each deployments --type json -p '[{"op": "add", "path": "/spec/template/spec/containers/-", "value": {"name": "queue-proxy", "image": "%[3]s", "env": [{"name": "PORT", "value": "8012"}]}}]'
		kubectl delete services -n %[2]s -l serving.knative.dev/revisionUID
		kubectl rollout status deployment -n knative-serving
		kubectl rollout status deployment -n %[2]s`, manifest, a.Namespace, image))

	k := &standIn{admin: a}
	k.backends.Store(&map[string]string{})
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Transport: &http.Transport{DisableKeepAlives: true},
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host, r.Out.Host = "http", (*k.backends.Load())[r.In.Host], r.In.Host
		},
	})
	k.Ingress = a.ClientAt(proxy.Listener.Addr().String())

	controllers := map[string]*harness.Env{"controller": a.asPod("controller-of-knative"), "knative-controller": a.asPod("knative-controller-1")}
	ctx, stop := context.WithCancel(a.Ctx)
	var running sync.WaitGroup
	running.Go(func() {
		// Like a controller, each part tries again whatever has failed. What never succeeds shows in the test.
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			for name, e := range controllers {
				if d, err := a.Kube.AppsV1().Deployments(harness.SystemNamespace).Get(ctx, name, metav1.GetOptions{}); err == nil &&
					d.Spec.Template.Spec.Containers[0].Image == image && *d.Spec.Replicas > 0 {
					_ = reconcileRevisions(ctx, e)
					_ = reconcileRoutes(ctx, e)
				}
			}
			_ = k.programIngress(ctx)
		}, 500*time.Millisecond)
	})
	a.T.Cleanup(func() {
		stop()
		running.Wait()
		proxy.Close()
	})
	return k
}

// asPod returns clients with the identity of a pod that runs as the ServiceAccount controller.
func (a admin) asPod(name string) *harness.Env {
	return a.WithClients(func(config *rest.Config) {
		config.Impersonate = rest.ImpersonationConfig{
			UserName: "system:serviceaccount:knative-serving:controller", Extra: map[string][]string{"authentication.kubernetes.io/pod-name": {name}},
		}
	})
}

// reconcileRevisions gives each Revision two Services with cluster IPs, and puts the activator behind the public one.
func reconcileRevisions(ctx context.Context, e *harness.Env) error {
	all, err := e.Ebbtide.NetworkingV1alpha1().ServerlessServices(e.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	activator, err := e.Kube.CoreV1().Endpoints(harness.SystemNamespace).Get(ctx, "activator", metav1.GetOptions{})
	if err != nil {
		return err
	}
	for _, sks := range all.Items {
		meta := metav1.ObjectMeta{Name: sks.Name, Labels: sks.Labels, OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(&sks)}}
		public := &corev1.Service{ObjectMeta: meta, Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Name: "http", Port: 80, TargetPort: intstr.FromInt32(8012)}}}}
		private := public.DeepCopy()
		private.Name, private.Spec.Selector = sks.Name+"-private", map[string]string{"serving.knative.dev/revision": sks.Name}
		for _, service := range []*corev1.Service{public, private} {
			if _, err := e.Kube.CoreV1().Services(e.Namespace).Create(ctx, service, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
				return err
			}
		}
		endpoints := activator.DeepCopy()
		endpoints.ObjectMeta = meta
		if _, err := e.Kube.CoreV1().Endpoints(e.Namespace).Update(ctx, endpoints, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	return nil
}

type ingressRule struct {
	Hosts []string `json:"hosts"`
	HTTP  struct {
		Paths []ingressPath `json:"paths"`
	} `json:"http"`
}

type ingressPath struct {
	Splits []ingressSplit `json:"splits"`
}

type ingressSplit struct {
	ServiceName string `json:"serviceName"`
}

type ingressSpec struct {
	Rules []ingressRule `json:"rules"`
}

// reconcileRoutes gives each Route an Ingress to its first Revision, and points its core Service at the ingress.
func reconcileRoutes(ctx context.Context, e *harness.Env) error {
	routes, err := e.Routes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	client := e.Dynamic.Resource(ingresses).Namespace(e.Namespace)
	for _, route := range routes.Items {
		rule := ingressRule{Hosts: []string{route.Status.Address.URL.Host}}
		rule.HTTP.Paths = []ingressPath{{Splits: []ingressSplit{{route.Status.Traffic[0].RevisionName}}}}
		spec, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&ingressSpec{[]ingressRule{rule}})
		if err != nil {
			return err
		}
		ingress := &unstructured.Unstructured{Object: map[string]any{"apiVersion": ingresses.GroupVersion().String(), "kind": "Ingress", "spec": spec}}
		ingress.SetName(route.Name)
		ingress.SetOwnerReferences([]metav1.OwnerReference{*kmeta.NewControllerRef(&route)})
		if _, err := client.Apply(ctx, route.Name, ingress, metav1.ApplyOptions{FieldManager: byKnative, Force: true}); err != nil {
			return err
		}
		service, err := e.Kube.CoreV1().Services(e.Namespace).Get(ctx, route.Name, metav1.GetOptions{})
		if err == nil && service.Spec.ExternalName != knativeIngress {
			service.Spec.ExternalName = knativeIngress
			_, err = e.Kube.CoreV1().Services(e.Namespace).Update(ctx, service, metav1.UpdateOptions{})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// programIngress sends each host to the cluster IP of its Service, and then calls the Ingresses Ready.
func (k *standIn) programIngress(ctx context.Context) error {
	client := k.Dynamic.Resource(ingresses).Namespace(k.Namespace)
	all, err := client.List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	backends := map[string]string{}
	for _, ingress := range all.Items {
		var spec ingressSpec
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(ingress.Object["spec"].(map[string]any), &spec); err != nil {
			return err
		}
		service, err := k.Kube.CoreV1().Services(k.Namespace).Get(ctx, spec.Rules[0].HTTP.Paths[0].Splits[0].ServiceName, metav1.GetOptions{})
		if err == nil {
			backends[spec.Rules[0].Hosts[0]] = net.JoinHostPort(service.Spec.ClusterIP, "80")
		} else if !apierrors.IsNotFound(err) {
			return err
		}
	}
	k.backends.Store(&backends)
	for _, ingress := range all.Items {
		ingress.Object["status"] = map[string]any{"observedGeneration": ingress.GetGeneration(), "conditions": []any{map[string]any{"type": "Ready", "status": "True"}}}
		if _, err := client.UpdateStatus(ctx, &ingress, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	return nil
}

// sidecars returns a check that this many of the namespace's pods have one.
func (k *standIn) sidecars(want int) func() error {
	return func() error {
		var names []string
		for _, pod := range k.Pods("") {
			if slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == "queue-proxy" }) {
				names = append(names, pod.Name)
			}
		}
		if len(names) != want {
			return fmt.Errorf("these pods have a sidecar, and %d should: %s", want, strings.Join(names, " "))
		}
		return nil
	}
}
