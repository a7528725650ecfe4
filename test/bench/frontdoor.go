package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// An HTTPRoute has at most 16 rules.
const pathRules, rulesPerRoute = 1000, 10

// measureFrontDoor compares requests that go through path rules, or a check of their token, with requests that do not.
// A token is a kilobyte, which client, gateway and app must read whether or not it is checked. So it has two baselines.
func measureFrontDoor(ctx context.Context, r *rig) (_ []row, err error) {
	restore, err := r.Configure(ctx, "config-network", map[string]string{"autocreate-cluster-domain-claims": "true"})
	if err != nil {
		return nil, err
	}
	lasting := context.WithoutCancel(ctx)
	defer func() { err = errors.Join(err, harness.RemoveGatewayAPI(lasting), restore()) }()

	open, openErr := r.createReady(ctx, "open", harness.WithScale(1, 1))
	guarded, guardedErr := r.createReady(ctx, "guarded", harness.WithScale(1, 1), harness.WithAnnotation("ebbtide.dev/allow-callers", r.namespace+"/default"))
	host := r.namespace + ".test"
	if err := errors.Join(openErr, guardedErr, r.createPathRules(ctx, host)); err != nil {
		return nil, err
	}
	token, err := r.Kube.CoreV1().ServiceAccounts(r.namespace).CreateToken(ctx, "default",
		&authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{Audiences: []string{*guarded.Status.Address.Audience}}}, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}

	path, bearer := fmt.Sprintf("/section-%d/item/42", pathRules/2), "Authorization: Bearer "+token.Status.Token
	send := func(host, header string) loader {
		return wrkRequest{host: host, path: path, header: header}.loader(r.gatewayAddress(), 64).through(r.gateway)
	}
	results, err := r.inTurns(ctx,
		send(harness.InternalHost(open), ""), send(host, ""), send(harness.InternalHost(guarded), bearer), send(harness.InternalHost(open), bearer))
	if err != nil {
		return nil, err
	}
	plain, rules, checked, unchecked := results[0], results[1], results[2], results[3]
	return slices.Concat(
		rateRows(fmt.Sprintf("Requests a second: %d path rules", pathRules), rules, plain, 0.9),
		rateRows("Requests a second: a token on each", checked, plain, 0.9),
		rateRows("  beside the same token, unchecked", checked, unchecked, 0)[:1],
	), nil
}

func (r *rig) createPathRules(ctx context.Context, host string) error {
	if err := r.InstallGatewayAPI(ctx); err != nil {
		return err
	}
	name := func(route int) string { return fmt.Sprint("paths-", route) }
	for route := range pathRules / rulesPerRoute {
		var rules []gwv1.HTTPRouteRule
		for rule := range rulesPerRoute {
			rules = append(rules, harness.PathTo(fmt.Sprint("/section-", route*rulesPerRoute+rule), "open"))
		}
		if err := r.CreateHTTPRoute(ctx, r.namespace, name(route), host, rules...); err != nil {
			return err
		}
	}
	for route := range pathRules / rulesPerRoute {
		if err := harness.Poll(ctx, harness.Patience, r.HTTPRouteIs(ctx, r.namespace, name(route), "True")); err != nil {
			return err
		}
	}
	return nil
}
