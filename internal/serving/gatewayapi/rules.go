package gatewayapi

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/protocol/urlpath"
)

// Rules translates a route's rules. resolve says where a backendRef leads. There is one problem for each rule that
// cannot be served as it is written.
//
// The requests of such a rule fail. They must not go on to another rule, because the part that we do not support
// may be what guards them.
func Rules(route *gwv1.HTTPRoute, resolve func(gwv1.BackendObjectReference) routingv1alpha1.Backend) (rules []routingv1alpha1.Rule, problems []string) {
	for i, written := range route.Spec.Rules {
		matches, matchErr := matchesOf(written.Matches)
		rule, err := ruleOf(written, resolve)
		if err != nil {
			rule = routingv1alpha1.Rule{}
		}
		if rule.Matches = matches; len(matches) > 0 {
			rules = append(rules, rule)
		}
		if err = cmp.Or(matchErr, err); err != nil {
			problems = append(problems, fmt.Sprintf("spec.rules[%d].%v.", i, err))
		}
	}
	return rules, problems
}

// matchesOf leaves out a match that cannot be served.
func matchesOf(written []gwv1.HTTPRouteMatch) (matches []routingv1alpha1.Match, firstErr error) {
	if len(written) == 0 {
		written = []gwv1.HTTPRouteMatch{{}}
	}
	for i, one := range written {
		if match, err := matchOf(one); err != nil {
			firstErr = cmp.Or(firstErr, fmt.Errorf("matches[%d].%w", i, err))
		} else {
			matches = append(matches, match)
		}
	}
	return matches, firstErr
}

func matchOf(written gwv1.HTTPRouteMatch) (match routingv1alpha1.Match, err error) {
	path := ptr.Deref(written.Path, gwv1.HTTPPathMatch{})
	kind := ptr.Deref(path.Type, gwv1.PathMatchPathPrefix)
	if kind != gwv1.PathMatchExact && kind != gwv1.PathMatchPathPrefix {
		return match, fmt.Errorf("path has the type %s; use PathPrefix or Exact", kind)
	}
	if match.Path, err = normalized(ptr.Deref(path.Value, "/")); err != nil {
		return match, err
	}
	match.Exact, match.Method = kind == gwv1.PathMatchExact, string(ptr.Deref(written.Method, ""))
	for _, header := range written.Headers {
		if kind := ptr.Deref(header.Type, gwv1.HeaderMatchExact); kind != gwv1.HeaderMatchExact {
			return match, fmt.Errorf("headers has the type %s; use Exact", kind)
		}
		match.Headers = addFirst(match.Headers, http.CanonicalHeaderKey(string(header.Name)), header.Value)
	}
	for _, param := range written.QueryParams {
		if kind := ptr.Deref(param.Type, gwv1.QueryParamMatchExact); kind != gwv1.QueryParamMatchExact {
			return match, fmt.Errorf("queryParams has the type %s; use Exact", kind)
		}
		match.Query = addFirst(match.Query, string(param.Name), param.Value)
	}
	return match, nil
}

// addFirst keeps the first entry of a name, as Gateway API asks.
func addFirst(pairs []routingv1alpha1.Pair, name, value string) []routingv1alpha1.Pair {
	if slices.ContainsFunc(pairs, func(p routingv1alpha1.Pair) bool { return p.Name == name }) {
		return pairs
	}
	return append(pairs, routingv1alpha1.Pair{Name: name, Value: value})
}

func normalized(written string) (string, error) {
	path, ok := urlpath.Normalize(written)
	if !ok || strings.ContainsAny(written, "?#") {
		return "", fmt.Errorf("path has %q; give a path that starts with a slash, with valid escapes and no query", written)
	}
	return path, nil
}

func ruleOf(written gwv1.HTTPRouteRule, resolve func(gwv1.BackendObjectReference) routingv1alpha1.Backend) (rule routingv1alpha1.Rule, err error) {
	rule, err = filtersOf(written.Filters)
	for i, ref := range written.BackendRefs {
		own, filterErr := filtersOf(ref.Filters)
		if own.Redirect != nil || own.Rewrite != nil {
			filterErr = errors.New("filters may only change headers; put a redirect or a rewrite on the rule")
		}
		if filterErr != nil {
			err = cmp.Or(err, fmt.Errorf("backendRefs[%d].%w", i, filterErr))
		}
		backend := resolve(ref.BackendObjectReference)
		backend.Weight, backend.HeaderEdits = ptr.Deref(ref.Weight, 1), own.HeaderEdits
		rule.Backends = append(rule.Backends, backend)
	}
	switch {
	case written.Retry != nil:
		return rule, errors.New("retry is not supported; gateways repeat what is safe to repeat by themselves")
	case written.SessionPersistence != nil:
		return rule, errors.New("sessionPersistence is not supported; put ebbtide.dev/session-affinity on the Service")
	}
	rule.Timeout = timeoutOf(ptr.Deref(written.Timeouts, gwv1.HTTPRouteTimeouts{}))
	return rule, err
}

// timeoutOf takes the shorter of the two, since a request that times out is not tried again. Zero is none.
func timeoutOf(timeouts gwv1.HTTPRouteTimeouts) (shortest *metav1.Duration) {
	for _, written := range []*gwv1.Duration{timeouts.Request, timeouts.BackendRequest} {
		// The CRD allows only what Go reads as a duration.
		if d, err := time.ParseDuration(string(ptr.Deref(written, ""))); err == nil && (shortest == nil || shortest.Duration == 0 || d > 0 && d < shortest.Duration) {
			shortest = &metav1.Duration{Duration: d}
		}
	}
	return shortest
}
