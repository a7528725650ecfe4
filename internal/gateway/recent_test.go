package gateway

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/activity"
	"ebbtide.dev/serving/internal/protocol/report"
)

// recentRequests asks the gateways as a controller does.
func (c *cluster) recentRequests(route string, gateways ...*running) []activity.Request {
	client := report.NewPeerClient(func() *report.Identity { return c.identity }, patience)
	defer client.CloseIdleConnections()
	answers := make([]activity.Status, len(gateways))
	for i, g := range gateways {
		resp, err := client.Post("https://"+g.cfg.Listeners.Forward.Addr().String()+activity.Path, "", strings.NewReader(fmt.Sprintf(`{"namespace": "ns", "route": %q}`, route)))
		c.must(err)
		c.must(json.NewDecoder(resp.Body).Decode(&answers[i]))
		c.must(resp.Body.Close())
	}
	return activity.Merge(answers).Requests
}

func TestARequestThroughTwoGatewaysIsRecordedOnce(t *testing.T) {
	c, owner, other := limited(t, "pod")
	held := other.postLater(t.Context(), "app.example.com/cart?token=secret", "")
	c.awaitHeld("rev", 1)
	c.readyApp("pod", "rev")
	(<-held).wantBody(t, "pod")
	other.post("app.example.com/next").wantBody(t, "pod")

	var got []activity.Request
	c.await("both are recorded", func() bool { got = c.recentRequests("app", owner, other); return len(got) >= 2 })
	if r := got[0]; len(got) != 2 || r.Path != "/cart" || r.Status != http.StatusOK || r.Revision != "rev" || r.Pod != "pod" || r.HeldMicros == 0 || r.AppMicros == 0 {
		t.Errorf("Got %+v", got)
	}
}

func TestARefusalIsRecordedWithItsReason(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.readyRoute("app", map[string]string{annotations.AllowCallersKey: "shop/*"}, g)
	g.post("app.example.com" + activity.Path)
	c.await("it is recorded", func() bool {
		got := c.recentRequests("app", g)
		return len(got) == 1 && got[0].Status == http.StatusUnauthorized && got[0].Reason == "Unauthenticated"
	})
}

func TestAClientThatLeavesWhileTheAuthServiceWakesIsNoError(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.readyRoute("app", map[string]string{annotations.AuthURLKey: "http://auth/check"}, g)
	c.setRevision("auth")
	c.serve(c.newRoute("auth", "auth"))
	ctx, leave := context.WithCancel(t.Context())
	held := g.postLater(ctx, "app.example.com", "")
	c.awaitHeld("auth", 1)
	leave()
	<-held

	var got []activity.Request
	c.await("it is recorded", func() bool { got = c.recentRequests("app", g); return len(got) > 0 })
	if got[0].Status != proxy.StatusClientGone || got[0].Reason != proxy.ReasonClientGone {
		t.Errorf("Got %+v", got)
	}
}
