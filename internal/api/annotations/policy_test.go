package annotations

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"ebbtide.dev/serving/internal/api/config"
)

func TestPolicyAsPeopleTypeIt(t *testing.T) {
	got := PolicyOf(map[string]string{
		AllowCallersKey:    " Shop/Checkout,\r\n billing/* , system:serviceaccount:ci:runner,\r\n",
		AllowFromKey:       "10.1.2.3/8 Own-Namespace,192.0.2.1",
		AuthURLKey:         " HTTP://OAuth2-Proxy.shop.svc.cluster.local:4180/oauth2/auth?group=A\n",
		RateLimitKey:       "100 / Second",
		ClientRateLimitKey: "5/m\r\n",
	}, "shop")
	want := &Policy{
		Callers: []string{"billing/*", "shop/checkout", "ci/runner"},
		From:    &config.Sources{Namespaces: []string{config.OwnNamespace}, Prefixes: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("192.0.2.1/32")}},
		Auth:    AuthURL{Service: "oauth2-proxy", namespace: "shop", Port: 4180, Target: "/oauth2/auth?group=A"},
		Rate:    Rate{100, time.Second}, ClientRate: Rate{5, time.Minute},
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(netip.Prefix{}, AuthURL{})); diff != "" {
		t.Errorf("PolicyOf() (-want +got):\n%s", diff)
	}
	if got := PolicyOf(map[string]string{AllowCallersKey: " \n", SessionAffinityKey: "true"}, "shop"); got != nil {
		t.Errorf("A blank annotation gives the policy %+v", got)
	}
}

func TestBadPolicyIsNamedAndFailsClosed(t *testing.T) {
	for key, values := range map[string][]string{
		AllowCallersKey:    {"checkout", "*/checkout", "shop/", "shop/a*", ",", "shop/a/b"},
		AllowFromKey:       {"10.0.0.0/33", "shop.example.com", ",", "shop/*"},
		AuthURLKey:         {"https://auth", "http://auth.other", "http://auth.shop.example.com", "http://10.0.0.1/", "http://u@auth", "auth:0", "/check"},
		RateLimitKey:       {"100", "0/s", "-1/s", "1.5/s", "1/d", "1000001/s"},
		ClientRateLimitKey: {"/s"},
	} {
		for _, value := range values {
			if policy := PolicyOf(map[string]string{key: value}, "shop"); policy.Invalid == nil || !strings.Contains(policy.Invalid.Error(), key) {
				t.Errorf("%s: %q gives the error %v", key, value, policy.Invalid)
			}
		}
	}
}
