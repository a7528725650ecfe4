package certificates

import (
	"slices"
	"time"

	"ebbtide.dev/serving/internal/api/conditions"
)

// The reasons of the condition CertificateProvisioned. All but the last are Knative's.
const (
	ReasonTLSNotEnabled  = "TLSNotEnabled"
	ReasonHTTPDowngrade  = "HTTPDowngrade"
	ReasonNotReady       = "CertificateNotReady"
	ReasonFailed         = "CertificateProvisionFailed"
	ReasonNotOwned       = "CertificateNotOwned"
	ReasonRenewalFailing = "RenewalFailing"
)

// Result is the state of an object's certificates.
type Result struct {
	// Recheck, if not 0, is how soon the Result changes although no object does.
	Recheck time.Duration

	issuing, redirect bool
	defaultScheme     string
	hosts             []hostState
}

type hostState struct {
	name    string
	verdict conditions.Verdict
}

// awaited reports whether a certificate is coming for a host, and not every gateway serves it yet.
func (r Result) awaited(host string) bool {
	return r.issuing && !slices.ContainsFunc(r.hosts, func(h hostState) bool { return h.name == host && h.verdict.IsTrue() })
}

// Scheme returns the scheme of a public host's URL.
func (r Result) Scheme(host string) string {
	switch {
	case !r.issuing:
		return r.defaultScheme
	case r.awaited(host):
		return "http"
	}
	return "https"
}

// Redirects reports whether plain HTTP to a public host is to be redirected. A redirect waits for the first certificate.
// Once it has begun, which the caller says with before, it stays: losing a certificate must not open a host to plain HTTP.
func (r Result) Redirects(host string, before bool) bool {
	return r.redirect && (before || !r.awaited(host))
}

// Verdict returns the condition CertificateProvisioned.
func (r Result) Verdict() conditions.Verdict {
	var all []conditions.Verdict
	remark := conditions.True()
	for _, host := range r.hosts {
		verdict := host.verdict
		verdict.Message = "The certificate for " + host.name + ": " + verdict.Message
		if all = append(all, verdict); verdict.Reason == ReasonRenewalFailing {
			remark = verdict
		}
	}
	switch worst := conditions.Worst(all...); {
	case !worst.IsTrue() && !r.redirect:
		return conditions.TrueBecause(ReasonHTTPDowngrade, "Only plain HTTP is served for now. %s", worst.Message)
	case !worst.IsTrue():
		return worst
	case !r.issuing:
		return conditions.TrueBecause(ReasonTLSNotEnabled, "No certificate is ordered. Gateways use an admin's, if there is one.")
	}
	return remark
}
