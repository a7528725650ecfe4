// Package ratelimit holds a Route to its rate over all gateways, and each of its clients to theirs.
//
// Both rest on a count of requests that fades exponentially, by a factor of e in the limit's period. At a steady
// rate that count settles at the number of requests in one period. Such counts can be added up across gateways,
// and need no history, so a gateway that starts knows all there is to know from the others' next message.
package ratelimit

import (
	"math"
	"time"
)

// count is a number of requests, which fades.
type count struct {
	value float64
	at    time.Time
}

// now returns the count at a time. It has not faded at a time before its last change, as when two requests race.
func (c count) now(now time.Time, period time.Duration) float64 {
	return c.value * math.Exp(-max(now.Sub(c.at), 0).Seconds()/period.Seconds())
}

func (c *count) set(now time.Time, value float64) {
	if c.value = value; now.After(c.at) {
		c.at = now
	}
}

// admit counts a request if it fits within limit requests in a period, and otherwise says how soon one will.
func (c *count) admit(now time.Time, limit float64, period time.Duration) (retryAfter time.Duration, ok bool) {
	// The count takes period/limit to fade from one above this level back to it. It is about limit - 1/2.
	level := 1 / math.Expm1(1/limit)
	value := c.now(now, period)
	if value > level {
		return time.Duration(min(math.Log(value/level), 1) * float64(period)), false
	}
	c.set(now, value+1)
	return 0, true
}
