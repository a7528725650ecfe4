package hostcertificate

import (
	"context"
	"crypto/x509"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/orders"
)

// offer is the version of a Secret that gateways should serve for the host. Its leaf is nil if it has no certificate.
type offer struct {
	uid     types.UID
	version int64
	leaf    *x509.Certificate
}

// judge sets the status, and returns how soon time alone changes it.
func (r *reconciler) judge(certificate *v1alpha1.HostCertificate, current offer, upToDate conditions.Verdict) (recheck time.Duration) {
	status, leaf, now := &certificate.Status, current.leaf, time.Now()
	status.NotBefore, status.NotAfter = nil, nil
	if leaf != nil {
		status.NotBefore, status.NotAfter = new(metav1.NewTime(leaf.NotBefore)), new(metav1.NewTime(leaf.NotAfter))
		overdue := orders.OverdueTime(leaf.NotBefore, leaf.NotAfter)
		recheck = requeue.Soonest(leaf.NotBefore.Sub(now), overdue.Sub(now), leaf.NotAfter.Sub(now))
		if !now.Before(overdue) && (upToDate.IsTrue() || upToDate.Reason == v1alpha1.ReasonIssuing) {
			upToDate = conditions.Unknown(reasonOverdue, "It should have been renewed by %s. %s", timestamp(overdue), upToDate.Message)
		}
	}

	served := conditions.Unknown(certificates.ReasonNotReady, "%s", upToDate.Message)
	switch {
	case certificates.ValidAt(leaf, now):
		// A gateway that has not loaded a renewal yet serves the certificate before it. So only the first is waited for.
		wasServed := conditions.Get(certificate, v1alpha1.ConditionServed).IsTrue()
		if wasServed || hosts.Served(r.reports, current.uid, current.version, false).IsTrue() {
			served = conditions.True()
		} else {
			served.Message = "Waiting for every gateway to serve it."
		}
	case upToDate.Reason == certificates.ReasonNotOwned:
		served = upToDate
	case leaf != nil && !now.Before(leaf.NotAfter):
		served = conditions.False(certificates.ReasonFailed, "It expired at %s. %s", timestamp(leaf.NotAfter), upToDate.Message)
	case upToDate.IsFalse():
		served = conditions.False(certificates.ReasonFailed, "%s", upToDate.Message)
	}
	conditions.Set(certificate, v1alpha1.ConditionUpToDate, upToDate)
	conditions.Set(certificate, v1alpha1.ConditionServed, served)
	return recheck
}

func recordEvents(ctx context.Context, before, after *v1alpha1.HostCertificate) {
	recorder := controller.GetEventRecorder(ctx)
	isAdmins := conditions.Get(after, v1alpha1.ConditionUpToDate).Reason == reasonAdmins
	if expiry := after.Status.NotAfter; expiry != nil && !expiry.Equal(before.Status.NotAfter) && !isAdmins {
		recorder.Eventf(after, corev1.EventTypeNormal, "Issued", "The certificate for %s is valid until %s.", after.Spec.Host, timestamp(expiry.Time))
	}
	if now, was := after.Trouble(), before.Trouble(); now != nil && (was == nil || was.Reason != now.Reason) {
		recorder.Event(after, corev1.EventTypeWarning, now.Reason, now.Message)
	}
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
