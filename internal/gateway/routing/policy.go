package routing

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/gateway/ratelimit"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Policy is who may call a Route, and how often. It never changes once its Object is in the Table.
type Policy struct {
	annotations.Policy
	Namespace string
	Route     types.UID
	Audience  string

	// AuthHost is where the table has the auth Service, unless that is a plain core Service at AuthAddress.
	AuthHost, AuthAddress string

	// Limit counts the requests against Rate.
	Limit *ratelimit.Shared

	text string
}

// Same reports whether a request that one policy has admitted needs no check by the other. Either may be nil.
func (p *Policy) Same(other *Policy) bool {
	return p == other || p != nil && other != nil && p.Route == other.Route && p.text == other.text
}

// policiesOf returns a Route's policy, and the one for its cluster-local hosts. Either may be nil.
//
// It goes by the annotations themselves, and not by what the controller has made of them. So a policy is in force from the
// moment that it is on the Route, even if the controller is away, or is of a release that knows no policies.
func policiesOf(route *v1.Route, stored v1.RoutingPolicy) (policy, local *Policy) {
	if own := annotations.PolicyOf(route.Annotations, route.Namespace); own != nil {
		policy = &Policy{
			Policy: *own, Namespace: route.Namespace, Route: route.UID, Audience: annotations.Audience(route),
			AuthHost: own.Auth.Service + "." + route.Namespace, text: annotations.PolicyText(route.Annotations),
		}
		policy.From = inNamespace(own.From, route.Namespace)
		if stored.AuthService == own.Auth.Service {
			policy.AuthAddress = stored.AuthAddress
		}
	}
	if stored.DefaultAllowFrom == "" || policy != nil && policy.From != nil {
		return policy, policy
	}

	local = &Policy{Namespace: route.Namespace, Route: route.UID}
	if policy != nil {
		*local = *policy
	}
	from, err := config.ParseSources(stored.DefaultAllowFrom)
	if err != nil {
		local.Invalid = err
	}
	local.From, local.text = inNamespace(from, route.Namespace), local.text+stored.DefaultAllowFrom
	return policy, local
}

// inNamespace puts a namespace in the place of the word that stands for it.
func inNamespace(from *config.Sources, namespace string) *config.Sources {
	if from != nil {
		if i := slices.Index(from.Namespaces, config.OwnNamespace); i >= 0 {
			from.Namespaces[i] = namespace
		}
	}
	return from
}
