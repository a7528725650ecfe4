package route

import (
	"crypto/sha256"
	"fmt"
	"net"
	"strconv"
	"strings"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/serving/hosts"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	reasonPolicyInvalid       = "PolicyInvalid"
	reasonAuthServiceNotReady = "AuthServiceNotReady"
)

// publishPolicy puts a Route's policy in its status, and says whether those whom it allows can get through.
func (r *reconciler) publishPolicy(route *v1.Route, cfg *config.Network) conditions.Verdict {
	policy, verdict := annotations.PolicyOf(route.Annotations, route.Namespace), conditions.True()
	if address := route.Status.Address; address != nil {
		if address.Audience = nil; policy != nil && policy.Callers != nil {
			address.Audience = new(annotations.Audience(route))
		}
	}
	routing := route.Status.Routing
	if routing == nil {
		return verdict
	}
	if routing.Hosts, routing.Policy = hostclaim.HostsOf(routing), nil; policy == nil && cfg.DefaultAllowFrom == nil {
		return verdict
	}

	stored := &v1.RoutingPolicy{Hosts: routing.Hosts}
	routing.Hosts, routing.Policy = nil, stored
	if cfg.DefaultAllowFrom != nil {
		stored.DefaultAllowFrom = cfg.DefaultAllowFrom.String()
	}
	if policy != nil {
		sum := sha256.Sum256([]byte(annotations.PolicyText(route.Annotations)))
		stored.Digest = fmt.Sprintf("%x", sum[:8])
		if policy.Invalid != nil {
			verdict = conditions.False(reasonPolicyInvalid, "Every request is refused until this is mended: %s", strings.ReplaceAll(policy.Invalid.Error(), "\n", ": "))
		} else if policy.Auth.Service != "" {
			verdict = r.findAuthService(route.Namespace, policy.Auth, stored)
		}
	}
	return conditions.Worst(verdict, hosts.Enforced(r.reports))
}

// findAuthService says whether the Service that auth-url names can be asked. If it is a plain core Service, it stores where.
func (r *reconciler) findAuthService(namespace string, auth annotations.AuthURL, stored *v1.RoutingPolicy) conditions.Verdict {
	unusable := func(problem string) conditions.Verdict {
		return conditions.False(reasonAuthServiceNotReady, "Every request is refused, because Service %q in %s %s.", auth.Service, annotations.AuthURLKey, problem)
	}
	authRoute, err := r.routeLister.Routes(namespace).Get(auth.Service)
	if err != nil {
		service, err := r.services.Services(namespace).Get(auth.Service)
		if err != nil {
			return unusable("does not exist")
		}
		if service.Labels[keys.Route] != "" {
			return unusable("is a tag. Name the Service itself")
		}
		if problem := hosts.WhyNotDial(service, auth.Port, hosts.Allow{}); problem != "" {
			return unusable(problem)
		}
		stored.AuthService, stored.AuthAddress = auth.Service, net.JoinHostPort(service.Spec.ClusterIP, strconv.Itoa(int(auth.Port)))
		return conditions.True()
	}

	own := annotations.PolicyOf(authRoute.Annotations, namespace)
	// Only this condition is read, since it does not depend on a policy. So no two Routes can wait for each other.
	switch assigned := conditions.Get(authRoute, v1.RouteConditionAllTrafficAssigned); {
	case own != nil && (own.Callers != nil || own.Auth.Service != "" || own.Invalid != nil):
		return unusable("has " + annotations.AllowCallersKey + ", " + annotations.AuthURLKey + " or an invalid policy itself. Remove that")
	case auth.Port != 80:
		return unusable(fmt.Sprintf("has no port %d. Leave the port out", auth.Port))
	case !assigned.IsTrue():
		return conditions.Verdict{
			Status: assigned.Status, Reason: reasonAuthServiceNotReady,
			Message: fmt.Sprintf("Service %q in %s is not ready. %s", auth.Service, annotations.AuthURLKey, assigned.Message),
		}
	}
	return conditions.True()
}

// authServiceOf indexes a Route by the Service that it asks.
func authServiceOf(route *v1.Route) []string {
	if policy := annotations.PolicyOf(route.Annotations, route.Namespace); policy != nil && policy.Auth.Service != "" {
		return []string{watch.Key(route.Namespace, policy.Auth.Service)}
	}
	return nil
}
