package gateway

import (
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/routing"
)

// Headers, in canonical form.
const (
	headerTag          = "Knative-Serving-Tag"
	headerDefaultRoute = "Knative-Serving-Default-Route"
	headerOriginalHost = "K-Original-Host"
)

// internalHeaders are those that an app or another gateway believes because a gateway set them.
var internalHeaders = [...]string{headerDefaultRoute, headerOriginalHost, headerHandoff}

// The reasons, in proxy.ReasonHeader, of the answers made here.
const (
	reasonUnknownHost     = "UnknownHost"
	reasonHTTPSRequired   = "HTTPSRequired"
	reasonQueueFull       = "QueueFull"
	reasonRevisionMissing = "RevisionMissing"
)

// serviceTimeout bounds a request to a core Service, which has no timeoutSeconds.
const serviceTimeout = 10 * time.Minute

// trueValue is shared by all requests, and never written to.
var trueValue = []string{"true"}

func (g *Gateway) servePublic(w http.ResponseWriter, r *http.Request)   { g.serveClient(w, r, true) }
func (g *Gateway) serveInternal(w http.ResponseWriter, r *http.Request) { g.serveClient(w, r, false) }

func (g *Gateway) serveClient(w http.ResponseWriter, r *http.Request, public bool) {
	if d := g.departure.Load(); d != nil {
		d.note(&d.lastClient)
	}
	for _, name := range internalHeaders {
		delete(r.Header, name)
	}
	settings := g.settings.Load()
	req := request{
		gateway: g, w: w, r: r, arrival: time.Now(),
		exchange: proxy.NewExchange(w, r, proxy.Trust{Proxies: settings.TrustedProxies}),
		query:    queryOf(r, public, rand.Uint32()),
	}
	req.entry = g.journal.Begin(settings, r, false)
	defer req.finish()
	defer req.exchange.Finish()

	for again := true; again; {
		dest, found := g.table.Resolve(req.query)
		switch {
		case !found:
			// A cluster-local host gets the same answer as one that does not exist.
			req.refuse(http.StatusNotFound, reasonUnknownHost,
				"no service has this host name; compare the Host header with the URL in the service's status")
			return
		case dest.RedirectToHTTPS && public && first(r.Header, "X-Forwarded-Proto") != "https":
			req.status = redirectToHTTPS(w, r, req.query.Host)
			return
		case dest.Service != "":
			req.toService(dest.Service, dest.ClusterIP)
			return
		}
		if dest.Tag != "" {
			r.Header[headerTag] = []string{dest.Tag}
		}
		if dest.DefaultRoute {
			r.Header[headerDefaultRoute] = trueValue
		}
		if again = req.toRevision(dest); again {
			delete(r.Header, headerDefaultRoute)
		}
	}
}

func queryOf(r *http.Request, public bool, roll uint32) routing.Query {
	return routing.Query{Host: routing.Normalize(r.Host), Tag: first(r.Header, headerTag), Public: public, Roll: roll}
}

// first is Header.Get for a name that is in canonical form already.
func first(h http.Header, name string) string {
	if values := h[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func redirectToHTTPS(w http.ResponseWriter, r *http.Request, host string) (status int) {
	status = http.StatusPermanentRedirect // Keeps the method and the body.
	if r.Method == http.MethodGet || r.Method == http.MethodHead {
		status = http.StatusMovedPermanently
	}
	target := r.URL.RequestURI()
	if !strings.HasPrefix(target, "/") {
		target = "/"
	}
	w.Header().Set("Location", "https://"+host+target)
	proxy.WriteError(w, r, status, reasonHTTPSRequired, "this host is served over HTTPS")
	return status
}

func (req *request) toService(host, clusterIP string) {
	g := req.gateway
	delete(req.r.Header, headerDefaultRoute)
	req.r.Header[headerOriginalHost] = []string{req.query.Host}
	req.r.Host = host
	upstream := g.upstreams.get(upstreamKey{address: g.serviceAddress(clusterIP)})
	options := proxy.Options{Arrival: req.arrival, Timeouts: proxy.Timeouts{Total: serviceTimeout}, MaxBodyBytes: g.cfg.MaxBodyBytes}
	for req.mayRetry(req.forward(upstream, options, ""), maxReplays) {
		// Each new connection may reach another of the Service's pods.
		continue
	}
}
