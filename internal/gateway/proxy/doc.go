// Package proxy forwards one request to one upstream address, and serves the
// clients that send them. It knows nothing of routes, queues or Kubernetes.
// Whether a request may go on at all is for admit, in package dispatch, to check.
//
// A handler, served by a [Server], has this shape:
//
//	x := proxy.NewExchange(w, r, trust)
//	defer x.Finish()
//	// Edit r.Header and r.Host here.
//	for {
//		pod := pick() // To wait for one, select on x.WatchClient().Done() too.
//		res := pod.Upstream.Forward(x, opts)
//		if res.Unreachable {
//			eject(pod)
//		}
//		if !res.Retry {
//			return // Answered, with an error if need be.
//		}
//		// Nothing has been written: go round again, or call WriteError.
//	}
//
// Forward never panics to abort a response, so the code after it always runs.
// The ResponseWriter must be the Server's own, or unwrap to it.
package proxy
