package domainmapping

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	"knative.dev/pkg/network"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/serving/hosts"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

const (
	reasonResolveFailed = "ResolveFailed"
	targetPort          = 80

	// kindPoll is how often to try a kind that is not installed or may not be read, and so cannot be watched.
	kindPoll = 15 * time.Second
)

// target is where a mapped host's requests go: a Route's host, or directly to a core Service.
type target struct {
	host      string
	clusterIP string
}

type resolution struct {
	// target is empty unless the verdict is True.
	target  target
	verdict conditions.Verdict
	recheck time.Duration
}

func (r *reconciler) resolve(pass *objectwatch.Pass, mapping *v1beta1.DomainMapping) (resolution, error) {
	ref, ns := mapping.Spec.Ref, mapping.Namespace
	if !namesAKind(ref) {
		return resolution{verdict: conditions.False(reasonResolveFailed,
			"spec.ref has apiVersion %q and kind %q, which name no kind. Correct them, such as to %s and Service.",
			ref.APIVersion, ref.Kind, v1.SchemeGroupVersion)}, nil
	}

	address, exists, err := r.addressOf(pass, ns, ref)
	switch {
	case apierrors.IsNotFound(err):
		return resolution{recheck: kindPoll, verdict: conditions.False(reasonResolveFailed,
			"The cluster has no kind %s in %s. Correct spec.ref, or install that kind.", ref.Kind, ref.APIVersion)}, nil
	case apierrors.IsForbidden(err):
		return resolution{recheck: kindPoll, verdict: conditions.False(reasonResolveFailed,
			"Ebbtide may not read the kind %s. A ClusterRole with the label duck.knative.dev/addressable=true can allow it.", ref.Kind)}, nil
	case err != nil:
		return resolution{verdict: conditions.Unknown(reasonResolveFailed, "Could not read %s %q: %v. Trying again.", ref.Kind, ref.Name, err)}, err
	case !exists:
		return resolution{verdict: conditions.False(reasonResolveFailed, "%s %q does not exist. It is used as soon as it does.", ref.Kind, ref.Name)}, nil
	case address == "":
		return resolution{verdict: conditions.Unknown(reasonResolveFailed, "Waiting for %s %q to have a status.address.url.", ref.Kind, ref.Name)}, nil
	}

	host, ok := hostOfAddress(address, ns)
	if !ok {
		return resolution{verdict: conditions.False(reasonResolveFailed,
			"The address of %s %q is %q. Only one of the form http://%s, with no path, can be mapped.",
			ref.Kind, ref.Name, address, network.GetServiceHostname("<name>", ns))}, nil
	}
	// A core Service that merely has a Route's name is not that Route.
	mayDial := ref.APIVersion != v1.SchemeGroupVersion.String()
	found, verdict := r.targetOfHost(pass, ns, host, mayDial)
	return resolution{target: found, verdict: verdict}, nil
}

// namesAKind checks a reference against the rules for a CRD's names. The dynamic client puts them in a URL's
// path as they are, so a kind such as "../other/Secret" would have the controller read outside the namespace.
func namesAKind(ref duckv1.KReference) bool {
	kind := schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
	return (kind.Group == "" || len(validation.IsDNS1123Subdomain(kind.Group)) == 0) &&
		len(validation.IsDNS1035Label(kind.Version)) == 0 &&
		len(validation.IsDNS1035Label(strings.ToLower(kind.Kind))) == 0
}

// lastTarget keeps the host served while a new reference cannot be, provided the old target is still valid.
func (r *reconciler) lastTarget(pass *objectwatch.Pass, mapping *v1beta1.DomainMapping) target {
	switch routing := mapping.Status.Routing; {
	case routing == nil:
		return target{}
	case routing.ClusterIP == "":
		// Gateways look this up among the Routes and dial nothing by name, so it can do no harm.
		return target{host: routing.Target}
	default:
		found, _ := r.targetOfHost(pass, mapping.Namespace, routing.Target, true)
		return found
	}
}

func (r *reconciler) addressOf(pass *objectwatch.Pass, ns string, ref duckv1.KReference) (address string, exists bool, _ error) {
	pass.Note(nameKey(ns, ref.Name))
	kind := schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
	switch kind {
	case corev1.SchemeGroupVersion.WithKind("Service"):
		_, err := r.services.Services(ns).Get(ref.Name)
		return "http://" + network.GetServiceHostname(ref.Name, ns), err == nil, nil
	case v1.SchemeGroupVersion.WithKind("Service"):
		service, _ := r.kservices.Services(ns).Get(ref.Name)
		if service != nil {
			address = urlOf(service.Status.Address)
		}
		return address, service != nil, nil
	case v1.SchemeGroupVersion.WithKind("Route"):
		route, _ := r.routes.Routes(ns).Get(ref.Name)
		if route != nil {
			address = urlOf(route.Status.Address)
		}
		return address, route != nil, nil
	}

	resource, _ := meta.UnsafeGuessKindToResource(kind)
	key := objectwatch.Key{Kind: resource.String(), Namespace: ns, Name: ref.Name}
	obj, err := objectwatch.Get[unstructured.Unstructured](pass, key, r.dynamic.Resource(resource).Namespace(ns))
	if err != nil {
		return "", false, fmt.Errorf("watch %s %q: %w", ref.Kind, ref.Name, err)
	}
	if obj != nil {
		address, _, _ = unstructured.NestedString(obj.Object, "status", "address", "url")
	}
	return address, obj != nil, nil
}

func urlOf(address *duckv1.Addressable) string {
	if address == nil {
		return ""
	}
	return address.URL.String()
}

// hostOfAddress accepts the plain address of a Service in the namespace, and no other.
func hostOfAddress(address, namespace string) (string, bool) {
	url, err := apis.ParseURL(address)
	if err != nil {
		return "", false
	}
	host := strings.TrimSuffix(strings.ToLower(url.URL().Hostname()), ".")
	_, own := serviceOfHost(host, namespace)
	port := url.URL().Port()
	return host, own && url.Scheme == "http" && (port == "" || port == "80") && strings.Trim(url.Path, "/") == "" && url.RawQuery == ""
}

func serviceOfHost(host, namespace string) (name string, ok bool) {
	name, _, _ = strings.Cut(host, ".")
	return name, name != "" && host == network.GetServiceHostname(name, namespace)
}

// targetOfHost finds what answers to a host of the namespace. The target is empty unless the verdict is True.
func (r *reconciler) targetOfHost(pass *objectwatch.Pass, ns, host string, mayDial bool) (target, conditions.Verdict) {
	name, own := serviceOfHost(host, ns)
	if !own {
		return target{}, conditions.False(reasonResolveFailed, "%q is not a host of this namespace.", host)
	}
	pass.Note(hostKey(host))
	pass.Note(nameKey(ns, name))
	service, _ := r.services.Services(ns).Get(name)
	if !mayDial || service == nil || service.Labels[keys.Route] != "" {
		if len(r.routesByHost.Get(host)) > 0 {
			return target{host: host}, conditions.True()
		}
		return target{}, conditions.Unknown(reasonResolveFailed, "Waiting for %q to be served. If it is a Route's, see why that is not Ready.", host)
	}
	if problem := hosts.WhyNotDial(service, targetPort, hosts.Allow{}); problem != "" {
		return target{}, conditions.False(reasonResolveFailed, "Core Service %q %s.", name, problem)
	}
	return target{host: host, clusterIP: service.Spec.ClusterIP}, conditions.True()
}
