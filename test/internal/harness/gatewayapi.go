package harness

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"
)

// GatewayAPI returns one of Gateway API's resources.
func GatewayAPI(resource string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: gwv1.GroupName, Version: "v1", Resource: resource}
}

// InstallGatewayAPI applies the CRDs that hack/lib.sh has found, and waits for the shared Gateway to appear.
func (c *Cluster) InstallGatewayAPI(ctx context.Context) error {
	if err := onGatewayAPI(ctx, "apply", "--server-side"); err != nil {
		return err
	}
	return Poll(ctx, Patience, func() error {
		_, err := c.Dynamic.Resource(GatewayAPI("gateways")).Namespace(SystemNamespace).Get(ctx, "ebbtide", metav1.GetOptions{})
		return err
	})
}

// RemoveGatewayAPI deletes those CRDs, and so every object of theirs.
func RemoveGatewayAPI(ctx context.Context) error {
	return onGatewayAPI(ctx, "delete", "--ignore-not-found")
}

func onGatewayAPI(ctx context.Context, args ...string) error {
	dir := os.Getenv("GATEWAY_API_CRDS")
	if dir == "" {
		return errors.New("GATEWAY_API_CRDS is not set: run this through hack/test.sh or hack/bench.sh")
	}
	for _, resource := range []string{"gatewayclasses", "gateways", "httproutes", "referencegrants"} {
		args = append(args, "--filename", filepath.Join(dir, gwv1.GroupName+"_"+resource+".yaml"))
	}
	if out, err := exec.CommandContext(ctx, "kubectl", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("kubectl %s: %w\n%s", args[0], err, out)
	}
	return nil
}

// PathTo is a rule that sends a prefix to a Knative Service.
func PathTo(prefix, service string) gwv1.HTTPRouteRule {
	backend := gwv1.BackendObjectReference{Group: new(gwv1.Group("serving.knative.dev")), Name: gwv1.ObjectName(service)}
	return gwv1.HTTPRouteRule{
		Matches:     []gwv1.HTTPRouteMatch{{Path: &gwv1.HTTPPathMatch{Value: &prefix}}},
		BackendRefs: []gwv1.HTTPBackendRef{{BackendRef: gwv1.BackendRef{BackendObjectReference: backend}}},
	}
}

// CreateHTTPRoute attaches rules for a host to the shared Gateway.
func (c *Cluster) CreateHTTPRoute(ctx context.Context, namespace, name, host string, rules ...gwv1.HTTPRouteRule) error {
	route := &gwv1.HTTPRoute{
		TypeMeta:   metav1.TypeMeta{APIVersion: gwv1.GroupVersion.String(), Kind: "HTTPRoute"},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       gwv1.HTTPRouteSpec{Hostnames: []gwv1.Hostname{gwv1.Hostname(host)}, Rules: rules},
	}
	route.Spec.ParentRefs = []gwv1.ParentReference{{Name: "ebbtide", Namespace: new(gwv1.Namespace(SystemNamespace))}}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(route)
	if err == nil {
		_, err = c.Dynamic.Resource(GatewayAPI("httproutes")).Namespace(namespace).Create(ctx, &unstructured.Unstructured{Object: content}, metav1.CreateOptions{})
	}
	return err
}

// HTTPRouteIs is a check that an HTTPRoute's Ready condition is current, and has these words in "Status Reason: Message".
func (c *Cluster) HTTPRouteIs(ctx context.Context, namespace, name string, words ...string) func() error {
	return func() error {
		stored, err := c.Dynamic.Resource(GatewayAPI("httproutes")).Namespace(namespace).Get(ctx, name, metav1.GetOptions{})
		var route gwv1.HTTPRoute
		if err == nil {
			err = runtime.DefaultUnstructuredConverter.FromUnstructured(stored.Object, &route)
		}
		if err != nil {
			return err
		}
		for _, parent := range route.Status.Parents {
			for _, ready := range parent.Conditions {
				if ready.Type == "ebbtide.dev/Ready" && ready.ObservedGeneration == route.Generation {
					return HasWords(fmt.Sprintf("%s %s: %s", ready.Status, ready.Reason, ready.Message), words...)
				}
			}
		}
		return fmt.Errorf("HTTPRoute %s has no current Ready condition", name)
	}
}
