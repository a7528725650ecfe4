package proxy

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// stuckClient takes no informational response until it is freed.
type stuckClient struct {
	*httptest.ResponseRecorder
	stuck, freed chan struct{}
}

func (c stuckClient) WriteHeader(status int) {
	if status < http.StatusOK {
		close(c.stuck)
		<-c.freed
	}
}

func TestAClientThatTakesNoEarlyHintsHoldsUpNoOther(t *testing.T) {
	app := newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/hints" {
			w.WriteHeader(http.StatusEarlyHints)
		}
	}), HTTP2)
	g := newGateway(t, Options{}, app)
	client := stuckClient{httptest.NewRecorder(), make(chan struct{}), make(chan struct{})}
	defer close(client.freed)
	go g.handler(Trust{}, Options{}, []*Upstream{app})(client, httptest.NewRequest(http.MethodGet, "/hints", nil))
	receive(t, client.stuck)
	dial(t, g.address).send(getRequest).reply().want(t, 200, "")
}

// HTTP/2 counts 32 bytes more for each field, and ends a whole connection over a header that is far too large.
func TestAHeaderOfVeryManyFieldsCostsOnlyItsRequest(t *testing.T) {
	var fields strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&fields, "A%x:\r\n", i)
	}
	peer := viaPeer(t, HTTP2, newUpstream(t, serveScript(t, func(w *wire) {
		w.request()
		w.send("HTTP/1.1 204 No Content\r\n" + fields.String() + "\r\n")
	}), HTTP1))
	g := newGateway(t, Options{}, peer)
	dial(t, g.address).send(postRequest).reply().wantError(t, http.StatusBadGateway, ReasonUpstreamFailed)
	g.wantResult(t, Result{Status: http.StatusBadGateway}) // The peer's answer, and no failure of the connection.
}
