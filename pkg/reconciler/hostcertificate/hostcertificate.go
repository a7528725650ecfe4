package hostcertificate

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/acme"
	"ebbtide.dev/serving/internal/serving/certificates"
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

func (r *reconciler) deleteUnused(ctx context.Context, certificate *v1alpha1.HostCertificate) error {
	err := r.client.CertificatesV1alpha1().HostCertificates(certificate.Namespace).Delete(ctx, certificate.Name, child.IfUnchanged(certificate))
	if err = ignoreConflict(err); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete the unused HostCertificate: %w", err)
	}
	return nil
}

func ignoreConflict(err error) error {
	if apierrors.IsConflict(err) {
		return nil
	}
	return err
}
