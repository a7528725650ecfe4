package hosts

import (
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/conditions"
	"ebbtide.dev/serving/internal/report"
)

// Reasons why a routing version is not served yet.
const (
	ReasonIngressNotConfigured = "IngressNotConfigured"
	ReasonNoGateway            = "NoGateway"
)

// Served says whether every gateway serves this routing version of a Route or DomainMapping.
// Once that was so, the caller passes confirmed: a gateway that comes later takes no traffic before
// its table is current, so it changes nothing.
func Served(ledger *report.Ledger, uid types.UID, version int64, confirmed bool) conditions.Verdict {
	switch complete := ledger.Complete(); {
	case complete && len(ledger.Members()) == 0:
		return conditions.Unknown(ReasonNoGateway,
			"No gateway is running, or the controller can reach none. Check the Deployment \"gateway\" in Ebbtide's namespace.")
	case confirmed, complete && len(ledger.Lagging(uid, version)) == 0:
		return conditions.True()
	}
	return conditions.Unknown(ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing.")
}
