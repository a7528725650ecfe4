package certificate

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	certresources "knative.dev/pkg/webhook/certificates/resources"
)

type secretData = map[string][]byte

var yearly = Issuer{Service: "hooks", Lifetime: 365 * 24 * time.Hour}

func step(t *testing.T, data secretData) (secretData, time.Duration) {
	t.Helper()
	next, wait, err := yearly.renew(t.Context(), data, "system", time.Now())
	if err != nil || (next == nil) != (wait > 0) {
		t.Fatalf("renew() = %q, %v, %v; want either data or a wait", next, wait, err)
	}
	return next, wait
}

// trusts reports whether an API server with the CAs of one accepts a replica with the certificate of the other.
func trusts(apiServer, replica secretData) bool {
	leaf, _ := usable(replica[certresources.ServerCert], replica[certresources.ServerKey], apiServer[certresources.CACert], "hooks.system.svc", time.Now())
	return leaf != nil
}

func TestEachCertificateIsTrustedBeforeAndAfterItIsServed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, _ := step(t, nil)
		changed, renewals := time.Now(), 0
		for end := time.Now().Add(3 * yearly.Lifetime); time.Now().Before(end); {
			next, wait := step(t, data)
			switch {
			case next == nil:
				time.Sleep(wait)
				continue
			case !trusts(next, data) || !trusts(data, next):
				t.Fatal("an API server and a replica that are one step apart would disagree at", time.Now())
			case !bytes.Equal(next[certresources.ServerCert], data[certresources.ServerCert]):
				if renewals++; time.Since(changed) < overlap {
					t.Fatalf("a certificate was used %v after its CA was published", time.Since(changed))
				}
			}
			data, changed = next, time.Now()
		}
		if cas := bytes.Count(data[certresources.CACert], []byte("BEGIN")); renewals != 3 || cas != 2 {
			t.Errorf("%d renewals left %d CAs, want 3 and 2", renewals, cas)
		}
	})
}

func TestALateRenewalDoesNotWaitPastTheExpiry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, _ := step(t, nil)
		time.Sleep(yearly.Lifetime - overlap/2)
		data, _ = step(t, data)
		_, wait := step(t, data)
		time.Sleep(wait)
		if !trusts(data, data) {
			t.Error("the certificate expired while its successor waited")
		}
		if next, _ := step(t, data); !bytes.Equal(next[certresources.ServerCert], data[nextCert]) {
			t.Error("the successor did not take over")
		}
	})
}

func TestLosingTheSuccessorLeavesTheCertificateTrusted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, _ := step(t, nil)
		time.Sleep(yearly.Lifetime - renewBefore)
		data, _ = step(t, data)
		delete(data, nextKey)
		if next, _ := step(t, data); !trusts(next, data) {
			t.Error("the CA of the certificate in use was dropped")
		}
	})
}
