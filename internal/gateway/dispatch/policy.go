package dispatch

import (
	"errors"
	"math"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/tokens"
)

// headerCaller tells the app whose token came with the request, as namespace/name.
const headerCaller = "Ebbtide-Caller"

// The reasons of the answers by which a policy refuses.
const (
	ReasonSourceNotAllowed  = "SourceNotAllowed"
	ReasonUnauthenticated   = "Unauthenticated"
	ReasonCallerNotAllowed  = "CallerNotAllowed"
	ReasonAuthDenied        = "AuthDenied"
	ReasonRateLimited       = "RateLimited"
	ReasonClientRateLimited = "ClientRateLimited"
	ReasonPolicyUnavailable = "PolicyUnavailable"
)

// enforce answers a request that a Route's policy refuses. The cheap checks come first, and the Route's rate comes last,
// so that those who may not call cannot use it up.
func (req *request) enforce(policy *routing.Policy) (out outcome) {
	if req.admittedBy != nil {
		delete(req.r.Header, headerCaller) // It was meant for another Route.
	}
	if req.admittedBy = policy; policy == nil {
		return out
	}
	if out = req.checkClient(policy); !out.answered() && policy.Callers != nil {
		out = req.checkCaller(policy)
	}
	if !out.answered() && policy.Auth.Service != "" {
		out = req.askAuthService(policy)
	}
	if !out.answered() {
		out = req.checkRate(policy)
	}
	return out
}

// checkClient holds the checks that go by the client's address.
func (req *request) checkClient(policy *routing.Policy) outcome {
	if policy.Invalid != nil {
		return req.refuse(http.StatusServiceUnavailable, ReasonPolicyUnavailable, "the service's policy is not valid; see the service's status")
	}
	if policy.From == nil && policy.ClientRate.Requests == 0 {
		return outcome{}
	}
	client := req.d.State.Settings().ClientOf(req.exchange.ForwardedFor())
	if policy.From != nil && !req.comesFrom(client, policy) {
		return req.refuse(http.StatusForbidden, ReasonSourceNotAllowed, "this service takes no requests from "+client.String())
	}
	if policy.ClientRate.Requests > 0 {
		if after, ok := req.d.State.Clients.Admit(time.Now(), policy.Namespace, policy.Route, client, policy.ClientRate); !ok {
			return req.refuseRate(after, ReasonClientRateLimited, "this client has sent the service too many requests")
		}
	}
	return outcome{}
}

func (req *request) comesFrom(client netip.Addr, policy *routing.Policy) bool {
	from, pods := policy.From, &req.d.State.PodIPs
	if from.Any || slices.ContainsFunc(from.Prefixes, func(p netip.Prefix) bool { return p.Contains(client) }) {
		return true
	}
	allowed, sure := pods.Allows(client, from.Namespaces)
	// Inside the cluster, an unknown address may be a new pod's, so we wait for it. On a public listener most are unknown.
	if sure || req.query.Public || from.Namespaces == nil {
		return allowed
	}
	return pods.Await(req.exchange.WatchClient(), client, from.Namespaces)
}

func (req *request) checkCaller(policy *routing.Policy) outcome {
	values := req.r.Header["Authorization"]
	scheme, token, _ := strings.Cut(first(req.r.Header, "Authorization"), " ")
	if len(values) != 1 || !strings.EqualFold(scheme, "Bearer") {
		req.w.Header().Set("WWW-Authenticate", "Bearer")
		return req.refuse(http.StatusUnauthorized, ReasonUnauthenticated,
			"send a ServiceAccount's token for the audience in the service's status.address.audience, as Authorization: Bearer")
	}
	caller, err := req.d.State.Tokens.Verify(req.r.Context(), strings.TrimSpace(token), policy.Audience, req.arrival)
	switch {
	case errors.Is(err, tokens.ErrNoKeys):
		return req.refuse(http.StatusServiceUnavailable, ReasonPolicyUnavailable, err.Error())
	case err != nil:
		req.w.Header().Set("WWW-Authenticate", `Bearer error="invalid_token"`)
		return req.refuse(http.StatusUnauthorized, ReasonUnauthenticated, err.Error())
	case !slices.ContainsFunc(policy.Callers, func(allowed string) bool { return namesCaller(allowed, caller[0]) }):
		return req.refuse(http.StatusForbidden, ReasonCallerNotAllowed, "the ServiceAccount "+caller[0]+" may not call this service")
	}
	removeLookalikes(req.r.Header, headerCaller)
	req.r.Header[headerCaller] = caller
	return outcome{}
}

func namesCaller(allowed, caller string) bool {
	namespace, all := strings.CutSuffix(allowed, "*")
	return allowed == caller || all && strings.HasPrefix(caller, namespace)
}

func (req *request) checkRate(policy *routing.Policy) outcome {
	if policy.Limit != nil {
		if after, ok := policy.Limit.Admit(time.Now()); !ok {
			return req.refuseRate(after, ReasonRateLimited, "this service is getting more requests than its limit")
		}
	}
	return outcome{}
}

func (req *request) refuseRate(after time.Duration, reason, message string) outcome {
	req.w.Header().Set("Retry-After", strconv.Itoa(max(1, int(math.Ceil(after.Seconds())))))
	return req.refuse(http.StatusTooManyRequests, reason, message)
}
