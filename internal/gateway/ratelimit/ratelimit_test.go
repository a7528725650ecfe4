package ratelimit

import (
	"math"
	"math/rand/v2"
	"net/netip"
	"strconv"
	"testing"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
)

var start = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// gateways are several Shared of one rate, which hear each other a little late.
type gateways struct {
	random   *rand.Rand
	rate     annotations.Rate
	limits   []*Shared
	now      time.Time
	nextTell []time.Time
}

func newGateways(random *rand.Rand, rate annotations.Rate, n int) *gateways {
	g := &gateways{random: random, rate: rate, now: start}
	for range n {
		g.limits = append(g.limits, NewShared(rate))
		g.nextTell = append(g.nextTell, start.Add(time.Duration(random.Int64N(int64(Interval)))))
	}
	return g
}

// spread returns a way to choose a gateway that may favour a few of them greatly.
func (g *gateways) spread() func() int {
	skew, first := 1+8*g.random.Float64(), g.random.IntN(len(g.limits))
	return func() int {
		return (first + int(math.Pow(g.random.Float64(), skew)*float64(len(g.limits)))) % len(g.limits)
	}
}

// offer sends load times the limit, at random moments, and returns the requests offered and admitted, in limits.
func (g *gateways) offer(load float64, periods int, choose func() int) (offered, admitted float64) {
	one := 1 / float64(g.rate.Requests) / float64(periods)
	for end := g.now.Add(time.Duration(periods) * g.rate.Period); g.now.Before(end); offered += one {
		g.now = g.now.Add(time.Duration(g.random.ExpFloat64() * float64(g.rate.Period) / (load * float64(g.rate.Requests))))
		for i, from := range g.limits {
			if g.nextTell[i].After(g.now) {
				continue
			}
			g.nextTell[i] = g.nextTell[i].Add((g.now.Sub(g.nextTell[i])/Interval + 1) * Interval)
			demand := from.tell(g.now, len(g.limits))
			for j, to := range g.limits {
				if j != i && demand > 0 {
					to.hear(g.now, strconv.Itoa(i), demand)
				}
			}
		}
		if _, ok := g.limits[choose()].Admit(g.now); ok {
			admitted += one
		}
	}
	return offered, admitted
}

func TestSharedLimitHoldsHoweverGatewaysAreUsed(t *testing.T) {
	rates := []annotations.Rate{{Requests: 100, Period: time.Second}, {Requests: 20, Period: time.Second}, {Requests: 60, Period: time.Minute}}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		g := newGateways(random, rates[random.IntN(len(rates))], 1+random.IntN(20))
		for phase := range 2 { // The second moves the load to other gateways.
			load, choose := 1.3+9*math.Pow(random.Float64(), 2), g.spread()
			g.offer(load, 2, choose)
			if _, admitted := g.offer(load, 10, choose); math.Abs(admitted-1) > 0.2 {
				t.Errorf("Seed %d, phase %d: %d gateways admitted %.2f of %v, when offered %.1f", seed, phase, len(g.limits), admitted, g.rate, load)
			}
		}
	}
}

func TestSharedLimitRefusesNothingWellBelowIt(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		g := newGateways(random, annotations.Rate{Requests: 100, Period: time.Second}, 1+random.IntN(20))
		for range 3 {
			if offered, admitted := g.offer(0.5, 5, g.spread()); admitted != offered {
				t.Errorf("Seed %d: %d gateways admitted %.3f of the limit, when offered %.3f", seed, len(g.limits), admitted, offered)
			}
		}
	}
}

func TestRetryAfterIsWhenARequestFits(t *testing.T) {
	for _, rate := range []annotations.Rate{{Requests: 1, Period: time.Second}, {Requests: 5, Period: time.Hour}, {Requests: 1000, Period: time.Minute}} {
		limit := NewShared(rate)
		for i := range rate.Requests {
			if _, ok := limit.Admit(start); !ok {
				t.Fatalf("%v: request %d of a first burst was refused", rate, i+1)
			}
		}
		after, ok := limit.Admit(start)
		if _, early := limit.Admit(start.Add(after - time.Millisecond)); ok || early {
			t.Errorf("%v: a request past the burst was admitted before %v", rate, after)
		}
		if _, ok := limit.Admit(start.Add(after + time.Millisecond)); !ok {
			t.Errorf("%v: a request was refused after %v", rate, after)
		}
	}
}

func TestClientsAreCountedApartInBoundedTables(t *testing.T) {
	var clients Clients
	admit := func(namespace string, address netip.Addr) bool {
		_, ok := clients.Admit(start, namespace, "route", address, annotations.Rate{Requests: 1, Period: time.Hour})
		return ok
	}
	for _, step := range []struct {
		address string
		want    bool
	}{
		{"192.0.2.1", true}, {"192.0.2.1", false}, {"192.0.2.2", true},
		{"2001:db8::1", true}, {"2001:db8::2", false}, {"2001:db8:0:1::1", true},
		{"fd00::1", true}, {"fd00::2", true},
	} {
		if got := admit("quiet", netip.MustParseAddr(step.address)); got != step.want {
			t.Errorf("Admitted %s: %v, want %v", step.address, got, step.want)
		}
	}

	address := netip.MustParseAddr("10.0.0.0")
	for range 2 * maxClients {
		address = address.Next()
		admit("flooded", address)
	}
	if table, _ := clients.tables.Load("flooded"); table.(*clientTable).counts.Len() != maxClients {
		t.Errorf("The table has %d clients, want %d", table.(*clientTable).counts.Len(), maxClients)
	}
	if admit("quiet", netip.MustParseAddr("192.0.2.1")) {
		t.Error("A flood in one namespace made the gateway forget a client of another")
	}
}
