package digests

import (
	"context"
	"crypto/tls"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-containerregistry/pkg/authn"
)

func TestARegistryThatOnlyNodesCanTalkToDeniesUs(t *testing.T) {
	for _, tc := range []struct {
		name   string
		start  func(*httptest.Server)
		caFile string
		denied bool
	}{
		{"a private CA", (*httptest.Server).StartTLS, "other.crt", true},
		{"the cluster's CA", (*httptest.Server).StartTLS, "ca.crt", false},
		{"OpenShift's", (*httptest.Server).StartTLS, "service-ca.crt", false},
		{"plain HTTP", (*httptest.Server).Start, "", true},
		{"a client certificate", func(s *httptest.Server) {
			s.TLS = &tls.Config{ClientAuth: tls.RequireAnyClientCert, MaxVersion: tls.VersionTLS12}
			s.StartTLS()
		}, "ca.crt", true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
				w.Header().Set("Content-Length", "1")
				w.Header().Set("Docker-Content-Digest", digest)
			}))
			server.Config.ErrorLog = log.New(io.Discard, "", 0)
			tc.start(server)
			defer server.Close()
			dir := t.TempDir()
			if tc.caFile != "" {
				if err := os.WriteFile(filepath.Join(dir, tc.caFile), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			// Every name leads to the server, whose certificate is for this one.
			r := &registry{transport: &http.Transport{
				TLSClientConfig: &tls.Config{RootCAs: trustedRoots(dir)},
				DialContext: func(context.Context, string, string) (net.Conn, error) {
					return net.Dial("tcp", server.Listener.Addr().String())
				},
			}}
			req := request("example.com/app")
			req.Verify = true
			if got := r.resolve(t.Context(), req, credentials{keychain: authn.NewMultiKeychain()}); got.Denied != tc.denied || got.Missing || (got.Digests == nil) != tc.denied {
				t.Errorf("resolve() = %+v, want denied: %t", got, tc.denied)
			}
		})
	}
}
