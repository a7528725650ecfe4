package gateway

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
)

func TestARouteIsNotServedFromAnEarlierRevisionOfTheSameName(t *testing.T) {
	c := newCluster(t)
	c.startGateway()
	sks := c.setRevision("rev")
	route := c.newRoute("app", "rev")
	route.Status.Routing.Revisions = map[string]types.UID{"rev": "later"}
	put(c.routes, route)

	// Routes are taken in order, so the first has been seen once this one is served.
	c.serve(c.newRoute("other", "rev"))
	if len(c.reports.Lagging(route.UID, route.Status.Routing.Version)) == 0 {
		t.Error("The Route counts as served, though its requests would go to the earlier Revision.")
	}

	sks.Labels[keys.RevisionUID] = "later"
	put(c.services, sks)
	c.awaitServed(route.UID, route.Status.Routing.Version)
}
