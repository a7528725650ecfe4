package h2server

const (
	// MaxStreams bounds the requests that a client may have open on one connection.
	MaxStreams = 250
	// StreamWindow is how much of a request's body is buffered before its handler reads it.
	StreamWindow = 256 << 10

	// connectionWindow is so large that it never holds a client back. Memory is bounded by the streams' windows,
	// so requests that leave their bodies unread cannot stall the others.
	connectionWindow = 1 << 30

	// maxOutboxBytes is how much may wait to be written before handlers wait too.
	maxOutboxBytes = 64 << 10
)

// Limits against floods. A connection may carry the requests of many users, as a load balancer's or another
// gateway's does. So where honest traffic can reach a limit, the client is first asked to move to a new
// connection, which fails no request.
const (
	// A reset frees its stream at once, so resets let a client start work without bound. resetBurst and
	// resetsPerSecond count those that the client sends, those that its errors cause, and its SETTINGS, each of
	// which touches every stream. Over the limit it is asked to move. After resetBurst more, it is cut off.
	resetBurst, resetsPerSecond = 1000, 100

	// A handler may run on after its stream was reset. With more than crowdedHandlers the client is asked to
	// move, and at maxHandlers new streams are refused.
	crowdedHandlers, maxHandlers = 2 * MaxStreams, 4 * MaxStreams

	// maxUnsentControlFrames bounds the answers, such as to PINGs, that a client causes and does not read.
	maxUnsentControlFrames = 10_000
)

// These are the protocol's.
const (
	defaultWindow    = 65535
	defaultFrameSize = 16 << 10
	defaultTableSize = 4096
	maxWindow        = 1<<31 - 1
	maxStreamID      = 1<<31 - 1
)
