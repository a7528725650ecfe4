package gateway

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func (c *cluster) stickyRoute(revisions ...string) *v1.Route {
	route := c.newRoute("app", "")
	route.Annotations = map[string]string{annotations.SessionAffinityKey: "1h"}
	route.Status.Traffic, route.Status.Routing.Revisions = nil, map[string]types.UID{}
	for _, name := range revisions {
		route.Status.Traffic = append(route.Status.Traffic, v1.TrafficTarget{RevisionName: name, Percent: new(int64(100 / len(revisions)))})
		route.Status.Routing.Revisions[name] = types.UID(name)
	}
	return route
}

// session sends requests with the last cookie that it was given.
type session struct {
	t      *testing.T
	cookie string
}

// pod returns the one pod that answers 20 requests, of which only the first may be given a cookie.
func (s *session) pod(gateways ...*running) (name string) {
	s.t.Helper()
	for i := range 20 {
		got := gateways[i%len(gateways)].post("app.example.com", "Cookie", "other=1; "+s.cookie)
		if set := got.header.Get("Set-Cookie"); i == 0 {
			name = got.body
			if s.cookie, _, _ = strings.Cut(set, ";"); !strings.Contains(set, "Max-Age=3600; HttpOnly") {
				s.t.Fatalf("The cookie is %q", set)
			}
		} else if set != "" {
			s.t.Fatalf("Request %d was given the cookie %q", i, set)
		}
		got.wantBody(s.t, name)
	}
	return name
}

func TestCookieKeepsAClientOnItsRevisionAndPod(t *testing.T) {
	c := newCluster(t)
	first, second := c.startGateway(), c.startGateway()
	c.setRevision("a")
	c.setRevision("b")
	c.serve(c.stickyRoute("a", "b"))
	apps := map[string]*app{}
	for _, name := range []string{"a1", "a2", "b1", "b2"} {
		apps[name] = c.readyApp(name, name[:1], first, second)
	}

	s := &session{t: t, cookie: "none=1"}
	pod := s.pod(first, second)
	apps[pod].update(drainRequested("1"))
	first.awaitInService(apps[pod], false)
	second.awaitInService(apps[pod], false)
	if next := s.pod(first, second); next == pod || next[0] != pod[0] {
		t.Errorf("After %s was drained the client went to %s, want its Revision's other pod", pod, next)
	}

	other := map[byte]string{'a': "b", 'b': "a"}[pod[0]]
	c.serve(c.stickyRoute(other))
	if next := s.pod(first, second); next[:1] != other {
		t.Errorf("After its Revision lost its traffic the client went to %s", next)
	}
}

func TestCookieHoldsThroughTheOwnerOfTheSlots(t *testing.T) {
	c, owner, other := limited(t, "one", "two")
	c.serve(c.stickyRoute("rev"))
	c.readyApp("one", "rev", owner)
	c.readyApp("two", "rev", owner)
	(&session{t: t, cookie: "none=1"}).pod(other, owner)
}
