package doctor

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/clientset/versioned/scheme"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
)

func TestCheckCertificates(t *testing.T) {
	// Each has a life of 90 days, of which that many are left. With 0 there is none yet.
	life := func(days int) (time.Time, time.Time) {
		return time.Now().AddDate(0, 0, days-90), time.Now().AddDate(0, 0, days)
	}
	issued := func(host string, days int, upToDate conditions.Verdict) runtime.Object {
		c := &v1alpha1.HostCertificate{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: host}, Spec: v1alpha1.HostCertificateSpec{Host: host}}
		if from, to := life(days); days != 0 {
			c.Status.NotBefore, c.Status.NotAfter = new(metav1.NewTime(from)), new(metav1.NewTime(to))
		}
		conditions.Set(c, v1alpha1.ConditionUpToDate, upToDate)
		return c
	}
	brought := func(name string, days int) []runtime.Object {
		return []runtime.Object{&corev1.Secret{ObjectMeta: named(name), Type: corev1.SecretTypeTLS, Data: certtest.Pair(life(days))}}
	}
	yes, working, down := conditions.True(), conditions.Unknown(v1alpha1.ReasonIssuing, "Working."), conditions.Unknown("IssuerUnavailable", "It is down.")
	var crowd []runtime.Object
	for i := range 12 {
		crowd = append(crowd, issued(fmt.Sprint("a", i), 29, down))
	}

	for name, tc := range map[string]struct {
		issued, brought []runtime.Object
		results, words  string
	}{
		"none":                       {brought: brought("unrelated", -1)},
		"all is well":                {[]runtime.Object{issued("a", 29, working), issued("b", 0, working)}, brought("default-certificate", 30), "ok", "2 asked for and 1 brought"},
		"a renewal fails":            {[]runtime.Object{issued("a", 29, down)}, nil, "warning", "It is down."},
		"a first one is held up":     {[]runtime.Object{issued("a", 0, down)}, nil, "warning", "a has none yet"},
		"the controller is down":     {[]runtime.Object{issued("a", 20, yes)}, nil, "warning", "has not renewed"},
		"an admin's is near its end": {nil, brought("default-certificate-shop", 20), "warning", "default-certificate-shop expires"},
		"an admin's has expired":     {nil, brought("default-certificate", -1), "failed", "expired"},
		"an expired one comes first": {append(crowd, issued("z", -1, down)), nil, "failed" + strings.Repeat(" warning", 10), "3 more"},
	} {
		i := healthy()
		i.apis, i.others = append(i.apis, v1alpha1.SchemeGroupVersion.String()), tc.brought
		d := &doctor{Client: i.client()}
		d.Dynamic = dynamicfake.NewSimpleDynamicClient(scheme.Scheme, tc.issued...)
		d.checkCertificates(t.Context())
		var results []string
		for _, check := range d.report.Checks {
			results = append(results, string(check.Result))
		}
		if strings.Join(results, " ") != tc.results || !strings.Contains(fmt.Sprint(d.report.Checks), tc.words) {
			t.Errorf("%s: got %v, want %s with %q", name, d.report.Checks, tc.results, tc.words)
		}
	}
}
