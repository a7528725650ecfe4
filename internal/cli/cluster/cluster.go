// Package cluster finds the objects that the plugin's commands act on.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	zonesv1alpha1 "ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
)

// The kinds that a command can be given.
const (
	KindService   = "Service"
	KindGroup     = "RolloutGroup"
	KindRoute     = "Route"
	KindMapping   = "DomainMapping"
	KindHTTPRoute = "HTTPRoute"
)

var shortKinds = map[string]string{KindService: "ksvc", KindGroup: "rg", KindRoute: "rt"}

// ShortName returns an object as the commands, and kubectl, take it.
func ShortName(kind, name string) string {
	return cmp.Or(shortKinds[kind], strings.ToLower(kind)) + "/" + name
}

// FieldManager owns the fields that the plugin writes.
const FieldManager = "kubectl-ebb"

// Client reaches one cluster.
type Client struct {
	Kube    kubernetes.Interface
	Ebbtide versioned.Interface
	Dynamic dynamic.Interface
	// Namespace is empty for all of them.
	Namespace string
	// Flags point a suggested command at the same cluster. Each starts with a space.
	Flags string
}

// Command returns a kubectl command line for the user to copy.
func (c Client) Command(namespace, format string, args ...any) string {
	command := "kubectl " + fmt.Sprintf(format, args...)
	if namespace != "" {
		command += " -n " + namespace
	}
	return command + c.Flags
}

// Target is what a NAME stands for. Exactly one field is set.
type Target struct {
	Service  *v1.Service
	Group    *zonesv1alpha1.RolloutGroup
	Entrance *Entrance
}

// Find looks up NAME or KIND/NAME. A bare name stands for an Entrance only if no Service or RolloutGroup has it.
func (c Client) Find(ctx context.Context, argument string) (Target, error) {
	kind, name, err := parse(argument)
	if err != nil {
		return Target{}, err
	}
	var target Target
	var failures []error
	if kind == "" || kind == KindService {
		switch service, err := c.Ebbtide.ServingV1().Services(c.Namespace).Get(ctx, name, metav1.GetOptions{}); {
		case err == nil:
			target.Service = service
		case apierrors.IsForbidden(err):
			failures = append(failures, err)
		case !apierrors.IsNotFound(err):
			return Target{}, err
		}
	}
	if kind == "" || kind == KindGroup {
		switch group, err := c.Ebbtide.ZonesV1alpha1().RolloutGroups(c.Namespace).Get(ctx, name, metav1.GetOptions{}); {
		case err == nil:
			target.Group = group
		case !apierrors.IsNotFound(err):
			failures = append(failures, err)
		}
	}
	for _, entranceKind := range []string{KindRoute, KindMapping, KindHTTPRoute} {
		if kind == entranceKind || kind == "" && target == (Target{}) && len(failures) == 0 {
			// Few may read HTTPRoutes, which must not turn "there is no such Service" into "forbidden".
			if target.Entrance, err = c.getEntrance(ctx, entranceKind, name); err != nil && !apierrors.IsNotFound(err) && (kind != "" || !apierrors.IsForbidden(err)) {
				return Target{}, err
			}
		}
	}
	switch {
	case target.Service != nil && target.Group != nil:
		return Target{}, fmt.Errorf("%q is both a Service and a RolloutGroup: say ksvc/%[1]s or rg/%[1]s", name)
	case target != Target{}:
		return target, nil
	case len(failures) > 0:
		return Target{}, errors.Join(failures...)
	case kind == "":
		kind = KindService + " or " + KindGroup
	}
	return Target{}, fmt.Errorf("there is no %s %q in namespace %q; to list them, run: %s", kind, name, c.Namespace, c.Command(c.Namespace, "ebb status"))
}

func parse(argument string) (kind, name string, _ error) {
	resource, name, hasKind := strings.Cut(argument, "/")
	if !hasKind {
		resource, name = "", argument
	}
	if name == "" {
		return "", "", errors.New("the name is empty: say NAME, ksvc/NAME or rg/NAME")
	}
	switch short, _, _ := strings.Cut(strings.ToLower(resource), "."); short {
	case "":
		return "", name, nil
	case "ksvc", "kservice", "service", "services":
		return KindService, name, nil
	case "rg", "rolloutgroup", "rolloutgroups":
		return KindGroup, name, nil
	case "rt", "route", "routes":
		return KindRoute, name, nil
	case "dm", "domainmapping", "domainmappings":
		return KindMapping, name, nil
	case "httproute", "httproutes":
		return KindHTTPRoute, name, nil
	}
	return "", "", fmt.Errorf("the kind %q is not known: say ksvc/%s or rg/%[2]s, or name the kind rt, domainmapping or httproute", resource, name)
}

// IsMissingOrForbidden reports whether a call failed because the kind is not installed, or the user may not read it.
func IsMissingOrForbidden(err error) bool {
	return apierrors.IsNotFound(err) || apierrors.IsForbidden(err)
}
