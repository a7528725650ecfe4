package hostcertificate

import (
	"crypto/x509"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/serving/orders"
)

// progress is how far an issuer has got.
type progress struct {
	verdict conditions.Verdict
	recheck time.Duration
}

func issuing(message string, recheck time.Duration) progress {
	return progress{conditions.Unknown(v1alpha1.ReasonIssuing, "%s", message), recheck}
}

// waiting explains a Wait. The quota's keys are in the named ConfigMap.
func waiting(wait *orders.Wait, configMap string) progress {
	p := progress{recheck: max(time.Until(wait.Until), time.Millisecond)}
	switch until := timestamp(wait.Until); {
	case wait.Quota != "":
		p.verdict = conditions.Unknown(reasonQuotaExhausted, "This namespace has used its share of %s, which is half of what the others "+
			"have left. It is tried again at %s. An admin sets the quotas in %s.", wait.Quota, until, configMap)
	case wait.Failure != "":
		p.verdict = conditions.False(reasonBackingOff, "The order failed: %s. It is tried again at %s.", wait.Failure, until)
	default:
		p.verdict = conditions.Unknown(reasonBackingOff, "One was ordered lately, so the next order waits until %s.", until)
	}
	return p
}

// coveredBy returns nil once the admin's certificate should have been renewed, so that ours is there before it expires.
func coveredBy(secret *corev1.Secret, leaf *x509.Certificate) *progress {
	left := time.Until(orders.OverdueTime(leaf.NotBefore, leaf.NotAfter))
	if left <= 0 {
		return nil
	}
	return &progress{conditions.TrueBecause(reasonAdmins, "None is ordered, as the admin's Secret %q covers the host.", secret.Name), left}
}
