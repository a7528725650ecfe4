package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// An HTTPRoute has at most 16 rules.
const pathRules, rulesPerRoute = 1000, 10

// way is one kind of request to the gateway. All have the same path, and reach the same kind of pod.
type way struct {
	what    string
	request wrkRequest
	results []load
}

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
	plain := &way{request: wrkRequest{host: harness.InternalHost(open), path: path}}
	rules := &way{what: fmt.Sprintf("Requests a second, %d path rules", pathRules), request: wrkRequest{host: host, path: path}}
	checked := &way{what: "Requests a second, a token on each", request: wrkRequest{host: harness.InternalHost(guarded), path: path, header: bearer}}
	unchecked := &way{request: wrkRequest{host: harness.InternalHost(open), path: path, header: bearer}}
	if err := r.loadWays(ctx, plain, rules, checked, unchecked); err != nil {
		return nil, err
	}

	ratiosTo := func(w, baseline *way) (ratios []float64) {
		for i := range w.results {
			ratios = append(ratios, w.results[i].rate()/baseline.results[i].rate())
		}
		return ratios
	}
	var rows []row
	for _, w := range []*way{rules, checked} {
		ratio := median(ratiosTo(w, plain))
		rows = append(rows,
			row{
				what: w.what, figure: medianOf("%.0f", w.results, load.rate), baseline: medianOf("%.0f", plain.results, load.rate),
				ratio: times(ratio), target: "≥ 0.9×", verdict: judge(ratio >= 0.9),
			},
			row{what: "  lowest and highest round", ratio: spread("%.2f", ratiosTo(w, plain))},
			detail("CPU for a request", medianOf("%.1f µs", w.results, load.cpuPerRequest), medianOf("%.1f µs", plain.results, load.cpuPerRequest)))
	}
	return append(rows, row{
		what: "  beside the same token, unchecked", figure: medianOf("%.0f", checked.results, load.rate), baseline: medianOf("%.0f", unchecked.results, load.rate),
		ratio: times(median(ratiosTo(checked, unchecked))),
	}), nil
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

// loadWays loads the gateway in rounds, after one to warm up. Each round starts with another way.
func (r *rig) loadWays(ctx context.Context, ways ...*way) error {
	dir, err := os.MkdirTemp("", "ebbtide-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	script, gateway := filepath.Join(dir, "report.lua"), hop{address: r.gatewayAddress(), proxy: &r.gateway}
	if err := os.WriteFile(script, []byte(wrkScript), 0o600); err != nil {
		return err
	}
	for _, w := range ways {
		if _, err := gateway.load(ctx, script, w.request, 64, time.Second); err != nil {
			return fmt.Errorf("warm up: %w", err)
		}
	}
	for round := range r.size.rounds {
		for turn := range ways {
			w := ways[(round+turn)%len(ways)]
			l, err := gateway.load(ctx, script, w.request, 64, r.size.round)
			if err != nil {
				return err
			}
			w.results = append(w.results, l)
		}
	}
	return nil
}
