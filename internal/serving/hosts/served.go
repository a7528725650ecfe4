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

// Served says whether every gateway serves this routing version of a Route or DomainMapping.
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
