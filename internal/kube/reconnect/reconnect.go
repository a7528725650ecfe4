// Package reconnect brings watches back as soon as the API server is.
package reconnect

import (
	"log"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// pause is the least time between attempts, and the most is twice that.
const pause = 2 * time.Second

// Watches makes a watch that cannot reach the API server keep trying, rather than fail. An informer
// that sees failures backs off for up to a minute, and offers no way to change that. Any answer of the
// API server is passed on, so one that is overloaded still gets the back-off.
func Watches(next http.RoundTripper) http.RoundTripper { return patient{next} }

type patient struct{ next http.RoundTripper }

func (p patient) RoundTrip(request *http.Request) (*http.Response, error) {
	for attempt := 0; ; attempt++ {
		response, err := p.next.RoundTrip(request)
		if err == nil || request.Context().Err() != nil || request.Method != http.MethodGet || request.URL.Query().Get("watch") != "true" {
			return response, err
		}
		if attempt == 0 {
			log.Printf("Cannot watch %s, and will keep trying: %v", request.URL.Path, err)
		}
		select {
		case <-request.Context().Done():
			return nil, request.Context().Err()
		case <-time.After(wait.Jitter(pause, 1)):
		}
	}
}

// WrappedRoundTripper lets client-go find the transport, to close its idle connections.
func (p patient) WrappedRoundTripper() http.RoundTripper { return p.next }
