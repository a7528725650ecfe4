package doctor

import (
	"context"
	"crypto/tls"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/serving/orders"
)

const (
	certificatesCheck = "Certificates"
	// maxListed keeps the report readable when every certificate fails, as in an outage of the authority.
	maxListed = 10
)

// checkCertificates says nothing if there are none.
func (d *doctor) checkCertificates(ctx context.Context) {
	issued, issuedTotal := d.checkIssued(ctx)
	brought, broughtTotal := d.checkBrought(ctx)
	var failed, others []Check
	for _, check := range append(brought, issued...) {
		if check.Result == Failed {
			failed = append(failed, check)
		} else {
			others = append(others, check)
		}
	}
	findings := slices.Concat(failed, others)
	for _, check := range findings[:min(len(findings), maxListed)] {
		d.add(certificatesCheck, check)
	}
	if more := len(findings) - maxListed; more > 0 {
		d.add(certificatesCheck, found(Warning, "%d more need attention.", more).then(d.Command("", "get hostcertificates --all-namespaces")))
	} else if len(findings) == 0 && issuedTotal+broughtTotal > 0 {
		d.add(certificatesCheck, found(OK, "%d asked for and %d brought by an admin; none is in trouble.", issuedTotal, broughtTotal))
	}
}

func (d *doctor) checkIssued(ctx context.Context) (findings []Check, total int) {
	// The cluster may run an earlier release, which has no such API.
	if _, err := interruptibly(ctx, func() (*metav1.APIResourceList, error) {
		return d.Kube.Discovery().ServerResourcesForGroupVersion(v1alpha1.SchemeGroupVersion.String())
	}); apierrors.IsNotFound(err) {
		return nil, 0
	}
	var all v1alpha1.HostCertificateList
	list, err := d.Dynamic.Resource(v1alpha1.SchemeGroupVersion.WithResource("hostcertificates")).List(ctx, metav1.ListOptions{})
	if err == nil {
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(list.UnstructuredContent(), &all)
	}
	if err != nil {
		return []Check{unreadable(err)}, 0
	}
	for _, c := range all.Items {
		// Times are judged here too, since a controller that is down writes no condition.
		why, expiry := "The controller has not renewed it.", c.Status.NotAfter
		if trouble := c.Trouble(); trouble != nil {
			why = trouble.Message
		}
		var check Check
		switch {
		case expiry != nil && time.Now().After(expiry.Time):
			check = found(Failed, "%s expired at %s. %s", c.Spec.Host, timestamp(expiry.Time), why)
		case expiry != nil && (c.Trouble() != nil || c.Status.NotBefore != nil && time.Now().After(orders.OverdueTime(c.Status.NotBefore.Time, expiry.Time))):
			check = found(Warning, "%s expires at %s. %s", c.Spec.Host, timestamp(expiry.Time), why)
		case c.Trouble() != nil:
			check = found(Warning, "%s has none yet. %s", c.Spec.Host, why)
		default:
			continue
		}
		findings = append(findings, check.then(d.Command(c.Namespace, "describe hostcertificate %s", c.Name)))
	}
	return findings, len(all.Items)
}

func (d *doctor) checkBrought(ctx context.Context) (findings []Check, total int) {
	// The type leaves out the Secrets of issued certificates, which may be thousands.
	secrets, err := d.Kube.CoreV1().Secrets(servingNamespace).List(ctx, metav1.ListOptions{FieldSelector: "type=" + string(corev1.SecretTypeTLS)})
	if err != nil {
		return []Check{unreadable(err)}, 0
	}
	for _, secret := range secrets.Items {
		if !certsecret.IsAdmins(secret.Name) {
			continue
		}
		total++
		var check Check
		switch pair, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); {
		case err != nil:
			check = found(Failed, "Secret %s cannot be used: %v", secret.Name, err)
		case time.Now().After(pair.Leaf.NotAfter):
			check = found(Failed, "Secret %s expired at %s.", secret.Name, timestamp(pair.Leaf.NotAfter))
		case time.Now().After(orders.OverdueTime(pair.Leaf.NotBefore, pair.Leaf.NotAfter)):
			check = found(Warning, "Secret %s expires at %s.", secret.Name, timestamp(pair.Leaf.NotAfter))
		default:
			continue
		}
		findings = append(findings, check.then("Put a new certificate in it, or delete it. Ebbtide does not renew it."))
	}
	return findings, total
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
