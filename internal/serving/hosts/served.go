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

// Served says whether every gateway serves this version of a Route, DomainMapping, ResolvedRoute or certificate Secret.
// The caller passes confirmed if that was so before. A gateway that starts later takes no traffic until
// its table is current, so it need not be waited for.
func Served(reports *report.Aggregator, uid types.UID, version int64, confirmed bool) conditions.Verdict {
	switch complete := reports.Complete(); {
	case complete && len(reports.Members()) == 0:
		return conditions.Unknown(ReasonNoGateway,
			"No gateway is running, or the controller can reach none. Check the Deployment \"gateway\" in Ebbtide's namespace.")
	case confirmed, complete && len(reports.Lagging(uid, version)) == 0:
		return conditions.True()
	}
	return conditions.Unknown(ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing.")
}
