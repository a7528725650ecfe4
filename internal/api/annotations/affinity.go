package annotations

import (
	"errors"
	"time"

	"ebbtide.dev/serving/internal/api/config"
)

// SessionAffinityKey keeps a client on one Revision and pod.
const SessionAffinityKey = EbbtidePrefix + "session-affinity"

// maxCookieAge is the longest that browsers keep a cookie.
const maxCookieAge = 400 * 24 * time.Hour

var sessionAffinity = define(SessionAffinityKey, parseAffinity)

// Affinity says whether a cookie keeps a client on its Revision and pod.
type Affinity struct {
	Enabled bool
	// MaxAge is 0 for a cookie that ends with the browser's session.
	MaxAge time.Duration
}

// SessionAffinity returns the setting of the Route with these annotations.
func SessionAffinity(annotations map[string]string) Affinity {
	return sessionAffinity.or(annotations, Affinity{})
}

func parseAffinity(s string) (Affinity, error) {
	if enabled, err := config.Bool(s); err == nil {
		return Affinity{Enabled: enabled}, nil
	}
	age, err := config.Seconds(time.Second, maxCookieAge)(s)
	if err != nil {
		return Affinity{}, errors.New("must be true, false, or how long the cookie lasts, from 1s to 9600h")
	}
	return Affinity{Enabled: true, MaxAge: age}, nil
}
