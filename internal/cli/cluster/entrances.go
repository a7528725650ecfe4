package cluster

import (
	"cmp"
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Entrance is a way in that is not a Service's own: a plain Route, a DomainMapping or an HTTPRoute.
type Entrance struct {
	Kind, Namespace, Name string
	Ready                 conditions.Verdict
	// URL is an HTTPRoute's hosts, since it has no one scheme.
	URL string
	// Traffic is a Route's, and Backends are what the others lead to.
	Traffic  []v1.TrafficTarget
	Backends []Backend
	// Unlisted means that it is a Service's own Route, or an HTTPRoute of another controller's.
	Unlisted bool
}

// Backend names an object. Its Kind is KindService or KindRoute for ours, and otherwise for display only.
type Backend struct{ Kind, Namespace, Name string }

// EntranceKinds holds the resource of each kind of Entrance.
var EntranceKinds = map[string]schema.GroupVersionResource{
	KindRoute:     v1.SchemeGroupVersion.WithResource("routes"),
	KindMapping:   v1beta1.SchemeGroupVersion.WithResource("domainmappings"),
	KindHTTPRoute: schema.GroupVersion(gwv1.GroupVersion).WithResource("httproutes"),
}

func (c Client) getEntrance(ctx context.Context, kind, name string) (*Entrance, error) {
	obj, err := c.Dynamic.Resource(EntranceKinds[kind]).Namespace(c.Namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return EntranceOf(obj)
}

// EntranceOf reads an object of one of EntranceKinds.
func EntranceOf(obj *unstructured.Unstructured) (*Entrance, error) {
	e := &Entrance{Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}
	read := func(into any) error { return runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, into) }
	var err error
	switch e.Kind {
	case KindRoute:
		var route v1.Route
		err = read(&route)
		e.Ready, e.URL, e.Traffic, e.Unlisted = Readiness(&route), route.Status.URL.String(), route.Status.Traffic, route.Labels[keys.Service] != ""
	case KindMapping:
		var mapping v1beta1.DomainMapping
		err = read(&mapping)
		ref := mapping.Spec.Ref
		e.Ready, e.URL = Readiness(&mapping), mapping.Status.URL.String()
		e.addBackend(schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).Group, ref.Kind, e.Namespace, ref.Name)
	default:
		var route gwv1.HTTPRoute
		err = read(&route)
		e.readHTTPRoute(&route)
	}
	return e, err
}

// Readiness is Pending for an object that the controller has not yet written to.
func Readiness(obj duckv1.KRShaped) conditions.Verdict {
	if len(obj.GetStatus().Conditions) == 0 {
		return conditions.Pending()
	}
	return conditions.Ready(obj)
}

// ReasonNoParent means that no Gateway of Ebbtide's has taken an HTTPRoute up.
const ReasonNoParent = "NoParent"

func (e *Entrance) readHTTPRoute(route *gwv1.HTTPRoute) {
	var verdicts []conditions.Verdict
	for _, parent := range route.Status.Parents {
		switch ready := meta.FindStatusCondition(parent.Conditions, keys.HTTPRouteReady); {
		case ready == nil:
		case ready.ObservedGeneration != route.Generation:
			verdicts = append(verdicts, conditions.Pending())
		default:
			verdicts = append(verdicts, conditions.Verdict{Status: corev1.ConditionStatus(ready.Status), Reason: ready.Reason, Message: ready.Message})
		}
	}
	if e.Ready = conditions.Worst(verdicts...); len(verdicts) == 0 {
		e.Ready = conditions.Unknown(ReasonNoParent, "None of spec.parentRefs has been found to be a Gateway of Ebbtide's.")
		e.Unlisted = len(route.Status.Parents) > 0
	}

	var hosts []string
	for _, host := range route.Spec.Hostnames {
		hosts = append(hosts, string(host))
	}
	e.URL = strings.Join(hosts, ",")
	for _, rule := range route.Spec.Rules {
		for _, ref := range rule.BackendRefs {
			namespace := cmp.Or(string(ptr.Deref(ref.Namespace, "")), e.Namespace)
			e.addBackend(string(ptr.Deref(ref.Group, "")), string(ptr.Deref(ref.Kind, KindService)), namespace, string(ref.Name))
		}
	}
}

func (e *Entrance) addBackend(group, kind, namespace, name string) {
	if group != v1.SchemeGroupVersion.Group {
		kind += "." + cmp.Or(group, "core")
	}
	if backend := (Backend{kind, namespace, name}); !slices.Contains(e.Backends, backend) {
		e.Backends = append(e.Backends, backend)
	}
}
