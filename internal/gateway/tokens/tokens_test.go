package tokens

import (
	"encoding/base64"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-jose/go-jose/v4/jwt"
	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/gateway/tokens/tokenstest"
)

const account, audience = "shop/checkout", "serving.knative.dev/service/shop/orders"

// run gives a test, in virtual time, a check of one token by a running Verifier.
func run(t *testing.T, startDown bool, test func(issuer *tokenstest.Issuer, expect func(what, token string, want error))) {
	synctest.Test(t, func(t *testing.T) {
		issuer, v := tokenstest.NewIssuer(t), NewVerifier(zap.NewNop())
		issuer.Down.Store(startDown)
		go v.Run(t.Context(), issuer.Get, func() {})
		test(issuer, func(what, token string, want error) {
			if caller, err := v.Verify(t.Context(), token, audience, time.Now()); !errors.Is(err, want) || err == nil && caller[0] != account {
				t.Errorf("%s: Verify() = %q, %v; want the error %v", what, caller, err, want)
			}
		})
	})
}

func TestOnlyTheClustersTokenForTheAudiencePasses(t *testing.T) {
	run(t, false, func(issuer *tokenstest.Issuer, expect func(string, string, error)) {
		good := issuer.Token(account, audience)
		parts, other := strings.Split(good, "."), strings.Split(issuer.Token("shop/admin", audience), ".")
		header := func(alg string) string { return base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"` + alg + `"}`)) }
		for range 2 { // The second time from the cache.
			expect("good", good, nil)
			expect("another audience", issuer.Token(account, audience+"2"), errAudience)
			expect("not valid yet", issuer.Token(account, audience, func(c *jwt.Claims) { c.NotBefore = c.Expiry }), errExpired)
			expect("no expiry", issuer.Token(account, audience, func(c *jwt.Claims) { c.Expiry = nil }), errMalformed)
			expect("a user", issuer.Token(account, audience, func(c *jwt.Claims) { c.Subject = account }), errMalformed)
			expect("another issuer", issuer.Token(account, audience, func(c *jwt.Claims) { c.Issuer += "2" }), errSignature)
			expect("another cluster", tokenstest.NewIssuer(t).Token(account, audience), errSignature)
			expect("another token's claims", parts[0]+"."+other[1]+"."+parts[2], errSignature)
			expect("unsigned", header("none")+"."+parts[1]+".", errMalformed)
			expect("a shared secret", header("HS256")+"."+parts[1]+"."+parts[2], errMalformed)
			expect("no token", "", errMalformed)
		}
		time.Sleep(time.Hour + time.Minute)
		expect("expired since it was cached", good, errExpired)
	})
}

func TestKeysAreFollowedAndOutlastAnOutage(t *testing.T) {
	run(t, true, func(issuer *tokenstest.Issuer, expect func(string, string, error)) {
		old := issuer.Token(account, audience)
		expect("before there are keys", old, ErrNoKeys)
		issuer.Down.Store(false)
		expect("once there are", old, nil)

		issuer.Down.Store(true)
		time.Sleep(10 * time.Minute)
		expect("a new token in an outage", issuer.Token(account, audience), nil)

		issuer.Down.Store(false)
		issuer.Rotate()
		current := issuer.Token(account, audience)
		expect("the first token of a new key", current, nil)
		expect("a cached token of a dropped key", old, errSignature)

		issuer.Rotate()
		time.Sleep(refreshInterval + 2*minRefreshInterval)
		expect("a key that was dropped while no new one was seen", current, errSignature)
	})
}

func TestUnknownKeysCauseFewCalls(t *testing.T) {
	run(t, false, func(issuer *tokenstest.Issuer, expect func(string, string, error)) {
		foreign := tokenstest.NewIssuer(t).Token(account, audience)
		var callers sync.WaitGroup
		for range 200 {
			callers.Go(func() { expect("unknown key", foreign, errSignature) })
			time.Sleep(50 * time.Millisecond)
		}
		callers.Wait()
		if got := issuer.Fetches.Load(); got > 12 {
			t.Errorf("The keys were fetched %d times in 10 s", got)
		}
	})
}
