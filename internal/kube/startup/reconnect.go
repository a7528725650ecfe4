package startup

import (
	"log"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// pause is the shortest time between two attempts. Jitter makes it up to twice as long.
const pause = 2 * time.Second

// retryWatches makes a watch keep trying while the API server is unreachable. Otherwise the informer would
// see failures and back off for up to a minute, which cannot be configured. Any response is passed on, so
// informers still back off from an API server that is overloaded.
func retryWatches(next http.RoundTripper) http.RoundTripper { return watchRetrier{next} }

type watchRetrier struct{ next http.RoundTripper }

func (r watchRetrier) RoundTrip(request *http.Request) (*http.Response, error) {
	for attempt := 0; ; attempt++ {
		response, err := r.next.RoundTrip(request)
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
func (r watchRetrier) WrappedRoundTripper() http.RoundTripper { return r.next }
