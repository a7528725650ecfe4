package proxy

import "time"

// Limits on clients. Package h2server has those on HTTP/2.
const (
	// headerTimeout bounds the TLS handshake, and then each request's header.
	headerTimeout = 10 * time.Second
	// maxRequestHeaderBytes bounds a request's target and header fields together.
	maxRequestHeaderBytes = 64 << 10
	// maxParsedHeaderBytes is where the parsers give up. It is higher, so that we refuse first and can give a reason.
	maxParsedHeaderBytes = 2 * maxRequestHeaderBytes
	// clientIdleTimeout is longer than the 600 s for which cloud load balancers keep an idle connection. They
	// close it first, and so never send a request on one that we are closing.
	clientIdleTimeout = 620 * time.Second
	// stallTimeout is how long a client may take no bytes of a response, or send
	// none of a half-duplex HTTP/1 request body.
	stallTimeout = 60 * time.Second
	// lingerTimeout is how long a client may go on sending or reading once its request is over.
	lingerTimeout = 5 * time.Second
	// closeTimeout is how long a stream that we close may take to finish its frame, and its client to answer.
	closeTimeout = 2 * time.Second
	// defaultDrainIdle is the default of ServerConfig.DrainIdle.
	defaultDrainIdle = 5 * time.Second
	// acceptRetry is the pause after a failure to accept a connection.
	acceptRetry = 100 * time.Millisecond
)

// Limits on upstreams.
const (
	// dialTimeout allows for one lost SYN.
	dialTimeout = 2500 * time.Millisecond
	// deadTimeout is how long an upstream's machine may answer nothing at all before we give it up.
	deadTimeout = 10 * time.Second
	// maxResponseHeaderBytes bounds each header block of a response, with 32 bytes counted for each field.
	maxResponseHeaderBytes = 256 << 10
	// maxInformational bounds the 1xx responses to one request.
	maxInformational = 100
	// continueTimeout is how long an app may ignore "Expect: 100-continue".
	continueTimeout = time.Second
	// maxIdleConns bounds the pool of one upstream.
	maxIdleConns = 512
	// upstreamIdleTimeout is how long a pooled connection is kept.
	upstreamIdleTimeout = 30 * time.Second
	// minSafeIdle and maxSafeIdle bound how long a connection may have been idle and still be used for a
	// request that cannot be repeated.
	minSafeIdle, maxSafeIdle = 20 * time.Millisecond, time.Second
	// distrustPeriod is how long such requests get new connections, after an app closed an idle one so soon
	// that even minSafeIdle is not safe.
	distrustPeriod = time.Minute
	// oldPeerPeriod is how long we send requests without Options.Confirm to a peer that has refused it.
	oldPeerPeriod = time.Minute
	// halfClosedTimeout ends a silent tunnel of which one side has finished.
	halfClosedTimeout = 30 * time.Second
)

const (
	// replayBytes is how much of a request body is kept for another attempt.
	replayBytes = 64 << 10
	// keptOutBytes is the size of the largest write buffer that a pooled connection keeps.
	keptOutBytes = 4 << 10
	// bufferBytes is the size of a copy buffer.
	bufferBytes = 32 << 10
)
