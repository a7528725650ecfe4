package proxy

import "time"

// Limits on clients.
const (
	// headerTimeout bounds the TLS handshake, and then each HTTP/1 request's header.
	headerTimeout = 10 * time.Second
	// maxRequestHeaderBytes bounds a request's target and header fields together.
	maxRequestHeaderBytes = 64 << 10
	// clientIdleTimeout outlasts the 600 s for which cloud load balancers keep a
	// connection, so that it is they who close it.
	clientIdleTimeout = 620 * time.Second
	// stallTimeout is how long a client may take no bytes of a response, or send
	// none of a half-duplex HTTP/1 request body.
	stallTimeout = 60 * time.Second
	// lingerTimeout is how long a client gets to wind up once its request is over.
	lingerTimeout = 5 * time.Second
	// defaultDrainIdle is the default of ServerConfig.DrainIdle.
	defaultDrainIdle = 5 * time.Second
	// acceptRetry is the pause after a failure to accept a connection.
	acceptRetry = 100 * time.Millisecond
	// maxStreams bounds the concurrent requests on one HTTP/2 connection.
	maxStreams = 250
)

// Limits on upstreams.
const (
	// dialTimeout leaves room for one lost SYN.
	dialTimeout = 2500 * time.Millisecond
	// maxResponseHeaderBytes bounds each header block of a response.
	maxResponseHeaderBytes = 256 << 10
	// maxInformational bounds the 1xx responses to one request.
	maxInformational = 100
	// continueTimeout is how long an app may ignore "Expect: 100-continue".
	continueTimeout = time.Second
	// maxIdleConns bounds the pool of one upstream.
	maxIdleConns = 512
	// upstreamIdleTimeout is how long a pooled connection is kept.
	upstreamIdleTimeout = 30 * time.Second
	// minSafeIdle and maxSafeIdle bound how long a pooled connection stays fit
	// for a request that cannot be repeated.
	minSafeIdle, maxSafeIdle = 20 * time.Millisecond, time.Second
	// distrustPeriod is how long such requests get new connections after an app
	// was seen to close one too soon even for minSafeIdle.
	distrustPeriod = time.Minute
	// halfClosedTimeout ends a silent tunnel of which one side has finished.
	halfClosedTimeout = 30 * time.Second
)

const (
	// replayBytes is how much of a request body is kept for another attempt.
	replayBytes = 64 << 10
	// bufferBytes is the size of a copy buffer.
	bufferBytes = 32 << 10
)
