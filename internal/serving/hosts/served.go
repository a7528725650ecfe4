package hosts

import (
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/protocol/report"
)

// Reasons why a routing version is not served yet.
const (
	ReasonIngressNotConfigured = "IngressNotConfigured"
	ReasonNoGateway            = "NoGateway"
)

// Enforced says whether every gateway that is heard can serve a Route that has a policy.
func Enforced(reports *report.Aggregator) conditions.Verdict {
	for _, gateway := range reports.Heard() {
		if !gateway.Policies {
			return conditions.Unknown(ReasonIngressNotConfigured,
				"Gateway %q is of a release that knows no policies, so it does not serve this Route. Waiting for it to be upgraded.", gateway.Name)
		}
	}
	return conditions.True()
}

// NoGateway reports whether no gateway runs, or none has reported for a long time. Nothing else takes back what Served has
// confirmed, so until then a gateway that comes or goes is no news to an object that is served.
func NoGateway(reports *report.Aggregator) bool {
	return reports.Complete() && len(reports.Members()) == 0
}

// Served says whether every gateway serves this version of a Route, DomainMapping, ResolvedRoute or certificate Secret.
// The caller passes confirmed if that was so before. A gateway that starts later takes no traffic until
// its table is current, so it need not be waited for.
func Served(reports *report.Aggregator, uid types.UID, version int64, confirmed bool) conditions.Verdict {
	switch {
	case NoGateway(reports):
		return conditions.Unknown(ReasonNoGateway,
			"No gateway is running, or the controller can reach none. Check the Deployment \"gateway\" in Ebbtide's namespace.")
	case confirmed, reports.Complete() && len(reports.Lagging(uid, version)) == 0:
		return conditions.True()
	}
	return conditions.Unknown(ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing.")
}
