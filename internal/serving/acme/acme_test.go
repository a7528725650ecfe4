package acme

import (
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"k8s.io/client-go/kubernetes/fake"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/protocol/certsecret"
)

// The whole protocol runs against Pebble in test/e2e/https. These are the answers that Pebble never gives.

// scripted is an authority that knows every account, and leaves all else to handle.
func scripted(t *testing.T, handle http.HandlerFunc) (*Accounts, *config.ACME, *atomic.Int32) {
	var calls atomic.Int32
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		base := "https://" + r.Host
		w.Header().Set("Replay-Nonce", "nonce")
		w.Header().Set("Content-Type", "application/json")
		switch r.URL.Path {
		case "/" + t.Name():
			fmt.Fprintf(w, `{"newNonce": "%s/nonce", "newAccount": "%[1]s/account", "newOrder": "%[1]s/order"}`, base)
		case "/nonce":
		case "/account":
			w.Header().Set("Location", base+"/account/1")
			fmt.Fprint(w, `{"status": "valid"}`)
		default:
			handle(w, r)
		}
	}))
	t.Cleanup(server.Close)
	accounts := &Accounts{
		Client: fake.NewClientset().CoreV1().Secrets("system"),
		Lister: corelisters.NewSecretLister(cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)).Secrets("system"),
	}
	root := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	return accounts, &config.ACME{Directory: server.URL + "/" + t.Name(), CABundle: string(root)}, &calls
}

func TestARateLimitGivesItsWordsAndItsTime(t *testing.T) {
	accounts, cfg, calls := scripted(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/problem+json")
		w.Header().Set("Retry-After", "7200")
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprint(w, `{"type": "urn:ietf:params:acme:error:rateLimited", "detail": "too many certificates."}`)
	})
	authority, err := accounts.Open(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	before := calls.Load()
	if _, err := accounts.Open(t.Context(), cfg); err != nil || calls.Load() != before {
		t.Errorf("Opening it again made %d calls, and gave %v", calls.Load()-before, err)
	}

	_, err = authority.Place(t.Context(), "app.test")
	failure, _ := errors.AsType[*Error](err)
	if failure == nil || failure.Refused || failure.Message != "rateLimited: too many certificates" || time.Until(failure.RetryAfter).Round(time.Hour) != 2*time.Hour {
		t.Errorf("Place() = %#v", err)
	}
}

func TestAFailedValidationGivesItsCause(t *testing.T) {
	accounts, cfg, _ := scripted(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/order/1" {
			fmt.Fprintf(w, `{"status": "invalid", "authorizations": ["https://%s/authz"]}`, r.Host)
		} else {
			fmt.Fprint(w, `{"status": "invalid", "challenges": [{"type": "http-01", "error": {"type": "urn:ietf:params:acme:error:caa", "detail": "not us"}}]}`)
		}
	})
	authority, err := accounts.Open(t.Context(), cfg)
	if err == nil {
		_, err = authority.Read(t.Context(), strings.TrimSuffix(cfg.Directory, t.Name())+"order/1")
	}
	if failure, _ := errors.AsType[*Error](err); failure == nil || !failure.Refused || failure.Message != "caa: not us" {
		t.Errorf("Read() = %#v", err)
	}
}

func TestOpenNamesWhatIsMissing(t *testing.T) {
	accounts, cfg, calls := scripted(t, http.NotFound)
	for says, cfg := range map[string]*config.ACME{
		"belongs in ca-bundle": {Directory: cfg.Directory},
		`Secret "eab", which external-account-secret names, does not exist`: {Directory: cfg.Directory, CABundle: cfg.CABundle, ExternalAccountSecret: "eab"},
	} {
		if _, err := accounts.Open(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), says) || calls.Load() > 0 {
			t.Errorf("Open() = %v after %d calls, want %q", err, calls.Load(), says)
		}
	}
}

func TestParseRetryAfter(t *testing.T) {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	for value, want := range map[string]time.Time{
		"": {}, "soon": {}, "-5": {}, "60": now.Add(time.Minute), "4000000000": now.Add(maxRetryAfter),
		"Tue, 01 Jan 2030 01:00:00 GMT": now.Add(time.Hour), "Mon, 01 Jan 2029 01:00:00 GMT": {},
	} {
		if got := parseRetryAfter(value, now); !got.Equal(want) {
			t.Errorf("parseRetryAfter(%q) = %v", value, got)
		}
	}
}

// No address here is ever dialled: the checker's dial leads to the test's own servers.
func TestSelfCheck(t *testing.T) {
	challenge := certsecret.Challenge{Host: "app.test", Token: "token", Answer: "token.key"}
	servers := map[string]string{}
	for address, handle := range map[string]http.HandlerFunc{
		"192.0.2.1:80": func(w http.ResponseWriter, r *http.Request) {
			if r.Host == "app.test" && r.URL.Path == certsecret.ChallengePath+"token" {
				_, _ = io.WriteString(w, "token.key")
			}
		},
		"192.0.2.2:80": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "token.key and private text") },
		"192.0.2.3:80": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/private", http.StatusFound) },
	} {
		server := httptest.NewServer(handle)
		t.Cleanup(server.Close)
		servers[address] = server.Listener.Addr().String()
	}
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		switch {
		case servers[address] != "":
			return new(net.Dialer).DialContext(ctx, network, servers[address])
		case strings.HasPrefix(address, "[2001:"):
			return nil, &net.OpError{Op: "dial", Err: syscall.ENETUNREACH}
		case address != "192.0.2.4:80":
			t.Error("It dialled", address)
		}
		return nil, &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}
	}

	for addresses, want := range map[string]string{
		"192.0.2.1":             "<nil>",
		"192.0.2.1 2001:db8::1": "<nil>",
		"":                      "it is not in DNS",
		"2001:db8::1":           "the controller has no route to its addresses",
		"192.0.2.1 192.0.2.2":   "at port 80 of 192.0.2.2: status 200 came, without the gateways' answer",
		"192.0.2.3":             "at port 80 of 192.0.2.3: status 302 came, without the gateways' answer",
		"192.0.2.4":             "at port 80 of 192.0.2.4: connection refused",
		"::ffff:127.0.0.1":      "it has the address 127.0.0.1, which no authority can reach",
		"169.254.7.7":           "it has the address 169.254.7.7, which no authority can reach",
	} {
		lookUp := func(context.Context, string, string) (found []netip.Addr, _ error) {
			for address := range strings.FieldsSeq(addresses) {
				found = append(found, netip.MustParseAddr(address))
			}
			if found == nil {
				return nil, &net.DNSError{IsNotFound: true}
			}
			return found, nil
		}
		if got := fmt.Sprint(checker{lookUp, dial}.check(t.Context(), challenge)); got != want {
			t.Errorf("With the addresses %q: %s, want %s", addresses, got, want)
		}
	}
}
