package harness

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Client sends every request to one address, whatever its host. It follows no redirect and never
// retries: over HTTP/1.1 each request has a new connection, unless KeepAlive is asked for.
type Client struct {
	// Address is the host and port that is dialled.
	Address string
	// HTTP is for what Do cannot do, such as streams.
	HTTP *http.Client

	env    *Env
	scheme string
}

// ClientOption changes how a Client connects.
type ClientOption func(*http.Transport)

// H2C speaks cleartext HTTP/2.
func H2C(t *http.Transport) {
	t.Protocols = new(http.Protocols)
	t.Protocols.SetUnencryptedHTTP2(true)
	t.DisableKeepAlives = false
}

// HTTP2 offers HTTP/2 over TLS.
func HTTP2(t *http.Transport) { t.ForceAttemptHTTP2 = true }

// KeepAlive reuses connections. net/http then sends a request again if an idle connection turns
// out to be closed and the request is idempotent, or none of it was written.
func KeepAlive(t *http.Transport) { t.DisableKeepAlives = false }

// Gateway is a client of the public listener.
func (e *Env) Gateway(options ...ClientOption) *Client {
	e.T.Helper()
	return e.ClientAt(e.systemAddress("gateway", "80"), options...)
}

// InternalGateway is a client of the in-cluster listener.
func (e *Env) InternalGateway(options ...ClientOption) *Client {
	e.T.Helper()
	return e.ClientAt(e.systemAddress("gateway-internal", "80"), options...)
}

// TLSGateway is a client of the public TLS listener. The request's host is the SNI, unless config names one.
func (e *Env) TLSGateway(config *tls.Config, options ...ClientOption) *Client {
	e.T.Helper()
	client := e.ClientAt(e.systemAddress("gateway", "443"), append(options, func(t *http.Transport) { t.TLSClientConfig = config.Clone() })...)
	client.scheme = "https"
	return client
}

func (e *Env) systemAddress(service, port string) string {
	e.T.Helper()
	return net.JoinHostPort(Get(e, e.Kube.CoreV1().Services(SystemNamespace), service).Spec.ClusterIP, port)
}

// ClientAt is a client of an address in the cluster, such as one pod's.
func (e *Env) ClientAt(address string, options ...ClientOption) *Client {
	transport := &http.Transport{
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return (&net.Dialer{Timeout: 30 * time.Second}).DialContext(ctx, network, address)
		},
		DisableKeepAlives:   true,
		DisableCompression:  true,
		MaxIdleConnsPerHost: 256,
	}
	for _, option := range options {
		option(transport)
	}
	e.T.Cleanup(transport.CloseIdleConnections)
	return &Client{Address: address, env: e, scheme: "http", HTTP: &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// ClientOf is a client of one of a pod's ports.
func (e *Env) ClientOf(pod corev1.Pod, port string, options ...ClientOption) *Client {
	return e.ClientAt(net.JoinHostPort(pod.Status.PodIP, port), options...)
}

// Host is the host of a Service's URL.
func Host(service *v1.Service) string { return service.Status.URL.Host }

// InternalHost is the host of a Service's in-cluster URL.
func InternalHost(service *v1.Service) string { return service.Status.Address.URL.Host }

// Request is what Do sends. Only Host is needed.
type Request struct {
	Method, Host string
	// Path may have a query.
	Path   string
	Header http.Header
	Body   string
}

// Response is a whole answer.
type Response struct {
	Status          int
	Proto           string
	Header, Trailer http.Header
	Body            string
	TLS             *tls.ConnectionState
	Took            time.Duration
}

func (r *Response) String() string { return fmt.Sprintf("%d %.200q %v", r.Status, r.Body, r.Header) }

// Pod is the name of the pod in which the test app answered.
func (r *Response) Pod() string { return r.Header.Get("X-Pod") }

// Do sends one request and reads the whole answer. Any goroutine may call it.
func (c *Client) Do(ctx context.Context, r Request) (*Response, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, r.Method, c.scheme+"://"+r.Host+r.Path, strings.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	request.GetBody = nil // So that HTTP/2 cannot send the body again.
	if r.Header != nil {
		request.Header = r.Header.Clone()
	}
	start := time.Now()
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, fmt.Errorf("read the body of a %d: %w", response.StatusCode, err)
	}
	return &Response{
		Status: response.StatusCode, Proto: response.Proto, Header: response.Header, Trailer: response.Trailer,
		Body: string(body), TLS: response.TLS, Took: time.Since(start),
	}, nil
}

// Send is a Do that must get an answer, of any status.
func (c *Client) Send(r Request) *Response {
	c.env.T.Helper()
	response, err := c.Do(c.env.Ctx, r)
	c.env.Must(err)
	return response
}

// Get is a GET that must get an answer, of any status.
func (c *Client) Get(host, path string) *Response {
	c.env.T.Helper()
	return c.Send(Request{Host: host, Path: path})
}

// Answers is a check that one POST gets 200 and this body.
func (c *Client) Answers(host, body string) func() error {
	return func() error {
		response, err := c.Do(c.env.Ctx, Request{Method: http.MethodPost, Host: host, Path: "/", Body: "x"})
		if err == nil && (response.Status != http.StatusOK || response.Body != body) {
			return fmt.Errorf("%s answered %v, want 200 %q", host, response, body)
		}
		return err
	}
}

// Expect requires that one POST gets 200 and this body.
func (c *Client) Expect(host, body string) {
	c.env.T.Helper()
	c.env.Must(c.Answers(host, body)())
}

// JSON requires a 200, and decodes its body.
func (c *Client) JSON(r Request, into any) {
	c.env.T.Helper()
	response := c.Send(r)
	if response.Status != http.StatusOK {
		c.env.T.Fatalf("%s%s answered %v", r.Host, r.Path, response)
	}
	c.env.Must(json.Unmarshal([]byte(response.Body), into))
}
