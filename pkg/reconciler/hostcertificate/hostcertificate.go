package hostcertificate

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/acme"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/orders"
)

// The reasons of the condition UpToDate, beside v1alpha1.ReasonIssuing.
const (
	reasonAdmins            = "AdminsCertificate"
	reasonTermsNotAccepted  = "TermsNotAccepted"
	reasonHostUnreachable   = "HostUnreachable"
	reasonIssuerUnavailable = "IssuerUnavailable"
	reasonBackingOff        = "BackingOff"
	reasonQuotaExhausted    = "QuotaExhausted"
	reasonIssuanceFailed    = "IssuanceFailed"
	reasonOverdue           = "Overdue"
)

type reconciler struct {
	kube   kubernetes.Interface
	client versioned.Interface

	secrets              corelisters.SecretNamespaceLister
	secretsByCertificate watch.Index[*corev1.Secret]
	admins               certificates.Admins
	ledgers              ledgers
	certManager          certManager
	reports              *report.Aggregator

	open      func(context.Context, *config.ACME) (acme.Authority, error)
	selfCheck func(context.Context, certsecret.Challenge) error
}

// progress is how far an issuer has got.
type progress struct {
	verdict conditions.Verdict
	recheck time.Duration
}

// pass is what one reconcile knows.
type pass struct {
	*v1alpha1.HostCertificate
	stored *stored
	// covered is set if an admin's certificate makes it needless to order a first one.
	covered *progress
}

func (r *reconciler) ReconcileKind(ctx context.Context, certificate *v1alpha1.HostCertificate) pkgreconciler.Event {
	if len(certificate.OwnerReferences) == 0 {
		return r.deleteUnused(ctx, certificate)
	}
	conditions.ResetIfStale(certificate, v1alpha1.ConditionServed)
	before := certificate.DeepCopy()

	p := pass{HostCertificate: certificate}
	admins, adminsLeaf, adminsRecheck := r.admins.Covering(certificate.Spec.Host, time.Now())
	stored, err := r.load(ctx, certificate)
	var issued progress
	if p.stored = stored; err == nil {
		if admins != nil && !certificates.ValidAt(stored.leaf, time.Now()) {
			p.covered = coveredBy(admins, adminsLeaf)
		}
		issued, err = r.issue(ctx, p)
	}
	if apierrors.IsConflict(err) || stored == nil && err != nil && conditions.Get(certificate, v1alpha1.ConditionServed).IsTrue() {
		// This pass has seen too little to judge by. A conflict's watch event brings the next one.
		return reconcile.Result(ignoreConflict(err), time.Second)
	} else if err != nil {
		issued.verdict = conditions.OfChild(err)
	}

	current := offer{}
	switch now := time.Now(); {
	case admins != nil && (stored == nil || !certificates.ValidAt(stored.leaf, now)):
		current = offer{admins.UID, adminsLeaf.NotAfter.Unix(), adminsLeaf}
	case stored != nil:
		current = offer{stored.secret.UID, stored.manifest.Version, stored.leaf}
	}
	recheck := r.judge(certificate, current, issued.verdict)
	recordEvents(ctx, before, certificate)
	return reconcile.Result(err, issued.recheck, adminsRecheck, recheck)
}

func (r *reconciler) issue(ctx context.Context, p pass) (progress, error) {
	if config.CertificateClass(p.Spec.Class) == config.ClassCertManager {
		return r.askCertManager(ctx, p)
	}
	issued, err := r.order(ctx, p)
	return issued, errors.Join(err, r.dismissCertManager(ctx, p))
}

// coveredBy returns nil once the admin's certificate should have been renewed, so that ours is there before it expires.
func coveredBy(secret *corev1.Secret, leaf *x509.Certificate) *progress {
	left := time.Until(orders.OverdueTime(leaf.NotBefore, leaf.NotAfter))
	if left <= 0 {
		return nil
	}
	return &progress{conditions.TrueBecause(reasonAdmins, "None is ordered, as the admin's Secret %q covers the host.", secret.Name), left}
}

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

func (r *reconciler) deleteUnused(ctx context.Context, certificate *v1alpha1.HostCertificate) error {
	err := r.client.CertificatesV1alpha1().HostCertificates(certificate.Namespace).Delete(ctx, certificate.Name, unchanged(certificate))
	if err = ignoreConflict(err); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete the unused HostCertificate: %w", err)
	}
	return nil
}

// unchanged makes a deletion conflict if obj has changed since it was read.
func unchanged(obj metav1.Object) metav1.DeleteOptions {
	return metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: new(obj.GetUID()), ResourceVersion: new(obj.GetResourceVersion())}}
}

func ignoreConflict(err error) error {
	if apierrors.IsConflict(err) {
		return nil
	}
	return err
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
