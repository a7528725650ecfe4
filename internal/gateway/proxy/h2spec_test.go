package proxy

import (
	"bytes"
	"crypto/tls"
	"flag"
	"io"
	"net"
	"net/http"
	"os/exec"
	"testing"
)

var h2spec = flag.String("h2spec", "", "the path of h2spec, which hack/test.sh builds")

func TestH2Spec(t *testing.T) {
	if *h2spec == "" {
		t.Skip("Needs -h2spec")
	}
	app := newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		see(r) // Many cases break the protocol after the header, and expect no answer before that.
		_, _ = io.WriteString(w, "long enough for the cases on flow control")
	}), HTTP1)
	serverTLS, _ := mutualTLS()
	for name, config := range map[string]*tls.Config{"h2c": nil, "h2": {Certificates: serverTLS.Certificates}} {
		t.Run(name, func(t *testing.T) {
			_, address := serve(t, ServerConfig{TLS: config, Handler: new(gateway).handler(Trust{}, Options{}, []*Upstream{app})})
			host, port, _ := net.SplitHostPort(address)
			args := []string{"--strict", "--host", host, "--port", port, "--timeout", "30"}
			if config != nil {
				args = append(args, "--tls", "--insecure")
			}
			out, _ := exec.Command(*h2spec, args...).CombinedOutput()
			want := "146 tests, 146 passed, 0 skipped, 0 failed"
			// The cleartext port serves HTTP/1.1 too, and so answers this case with a 400 before it closes.
			if config == nil && bytes.Contains(out, []byte("× 2: Sends invalid connection preface")) {
				want = "146 tests, 145 passed, 0 skipped, 1 failed"
			}
			if !bytes.Contains(out, []byte(want)) {
				t.Errorf("Want %q from h2spec:\n%s", want, out)
			}
		})
	}
}
