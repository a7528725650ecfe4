package migrate

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"ebbtide.dev/serving/internal/api/annotations"
)

const (
	// originalSpecKey holds the spec that Knative gave an Ingress that we have changed.
	originalSpecKey = annotations.InternalPrefix + "knative-spec"
	// rolloutKey is where Knative remembers which Revisions had the traffic. After an undo it would roll out from those.
	rolloutKey = "networking.internal.knative.dev/rollout"
)

// bridgeOf returns the bridge that takes the place of a core Service in an Ingress, or "" if the Service does not
// depend on Knative, as one that answers an ACME challenge.
type bridgeOf func(namespace, service string) string

// bridgeIngress points an Ingress at bridges, and returns those that it uses.
//
// Each path keeps its host and gets a single split, so the gateways route the request as one of their own. The old
// load balancer then follows later releases, although nothing changes its Ingresses any more.
func bridgeIngress(ingress *object, bridgeOf bridgeOf) (bridges []string, _ error) {
	original, err := json.Marshal(ingress.Object["spec"])
	if err != nil {
		return nil, err
	}
	for _, path := range pathsOf(ingress) {
		splits := children(path, "splits")
		if len(splits) == 0 {
			continue
		}
		name, _ := splits[0]["serviceName"].(string)
		bridge := bridgeOf(ingress.GetNamespace(), name)
		if bridge == "" {
			continue
		}
		split := fields{"serviceNamespace": ingress.GetNamespace(), "serviceName": bridge, "servicePort": int64(80), "percent": int64(100)}
		path["splits"], bridges = []any{split}, append(bridges, bridge)
		// The gateways know a mapping's host, and set the headers of tags themselves.
		delete(path, "rewriteHost")
		delete(path, "appendHeaders")
	}
	if len(bridges) > 0 {
		unstructured.RemoveNestedField(ingress.Object, "metadata", "annotations", rolloutKey)
		err = unstructured.SetNestedField(ingress.Object, string(original), "metadata", "annotations", originalSpecKey)
	}
	return bridges, err
}

// isBridged goes by the spec, since Knative keeps annotations that it does not know.
func isBridged(ingress *object) bool { return slices.ContainsFunc(servicesOf(ingress), isBridgeName) }

func isBridgeName(service string) bool { return strings.HasPrefix(service, bridgePrefix) }

// unbridgeIngress takes our annotation off an Ingress. If that still leads to a bridge, it gets its old spec back.
func unbridgeIngress(ingress *object) error {
	if isBridged(ingress) {
		var spec fields
		if err := json.Unmarshal([]byte(ingress.GetAnnotations()[originalSpecKey]), &spec); err != nil {
			return fmt.Errorf("read annotation %s of %s: %w", originalSpecKey, describe(ingress), err)
		}
		ingress.Object["spec"] = spec
	}
	unstructured.RemoveNestedField(ingress.Object, "metadata", "annotations", originalSpecKey)
	return nil
}

func servicesOf(ingress *object) (names []string) {
	for _, path := range pathsOf(ingress) {
		for _, split := range children(path, "splits") {
			name, _ := split["serviceName"].(string)
			names = append(names, name)
		}
	}
	return names
}

func pathsOf(ingress *object) (paths []fields) {
	for _, rule := range children(ingress.Object, "spec", "rules") {
		paths = append(paths, children(rule, "http", "paths")...)
	}
	return paths
}
