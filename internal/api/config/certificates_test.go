package config_test

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
)

func TestCertificateSettingsAsPeopleTypeThem(t *testing.T) {
	network := mustLoad(t, config.NetworkName, data{
		"autoTLS": "Enabled\r\n", "certificate.class": " Cert-Manager.certificate.networking.knative.dev",
		"namespace-wildcard-cert-selector": "matchExpressions:\r\n- key: team\r\n  operator: NotIn\r\n  values: [system]\r\n",
	}).Network
	if c := network.Certificates; !c.Enabled || c.Class != config.ClassCertManager || !c.GetsWildcard(nil) || c.GetsWildcard(data{"team": "system"}) {
		t.Errorf("Got %+v", c)
	}
	for value, want := range map[string]bool{"": false, "# none": false, "{}": true} {
		if got := mustLoad(t, config.NetworkName, data{"namespace-wildcard-cert-selector": value}).Network.Certificates.GetsWildcard(nil); got != want {
			t.Errorf("The selector %q selects: %t", value, got)
		}
	}

	for value, want := range map[string]config.IssuerRef{
		"kind: clusterissuer \r\nname: le\r\n": {Group: "cert-manager.io", Kind: "ClusterIssuer", Name: "le"},
		"name: le":                             {Group: "cert-manager.io", Kind: "ClusterIssuer", Name: "le"},
		"{kind: Vaulted, name: le, group: vault.example}": {Group: "vault.example", Kind: "Vaulted", Name: "le"},
	} {
		if got := mustLoad(t, config.CertManagerName, data{"issuerRef": value}).CertManager.Issuer; got != want {
			t.Errorf("%q gives %+v", value, got)
		}
	}

	root := string(certtest.Pair(time.Now(), time.Now(), "ca.test")["tls.crt"])
	got := mustLoad(t, config.ACMEName, data{
		"directory": "HTTPS://CA.test/Dir ", "email": "Ops <ops@example.com>", "accept-terms": "Yes", "certificates-per-week": "Disabled",
		"ca-bundle": strings.ReplaceAll(root, "\n", " \r\n  "), "external-account-secret": "EAB", "self-check": "off",
	}).ACME
	want := &config.ACME{
		Directory: "https://ca.test/Dir", Email: "ops@example.com", AcceptTerms: true, CABundle: root, ExternalAccountSecret: "eab",
		Quota: config.Quota{CertificatesPerWeek: config.Disabled, OrdersPerThreeHours: 300},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("config-acme (-want +got):\n%s", diff)
	}
}

func TestBadCertificateSettingsAreNamed(t *testing.T) {
	const selector = "namespace-wildcard-cert-selector"
	key := string(certtest.Pair(time.Now(), time.Now())["tls.key"])
	for _, tc := range []struct {
		name             string
		data             data
		refusal, warning string
	}{
		{config.NetworkName, data{"auto-tls": "Enabled", "certificate-class": "net-http01"}, "certificate-class: invalid value", ""},
		{config.NetworkName, data{"certificate-class": "net-http01"}, "", "acme.ebbtide.dev"},
		{config.NetworkName, data{"auto-tls": "Enabled", selector: "matchLabel: {a: b}"}, "matchLabels or matchExpressions", ""},
		{config.NetworkName, data{"certificate-class": "acme.ebbtide.dev", selector: "{}"}, "", "needs DNS-01"},
		{config.NetworkName, data{"domain-template": "{{.Name}}-{{.Namespace}}.{{.Domain}}", selector: "{}"}, "", "a wildcard of its own"},
		{config.NetworkName, data{"domain-template": "{{.Name}}.{{.Domain}}", selector: "{}"}, "", "a wildcard of its own"},
		{config.DomainName, data{"example.com": "{type: wild, selector: {a: b}}"}, "", "the only one is wildcard"},
		{config.CertManagerName, data{"issuerRef": "letsencrypt"}, "{kind: ClusterIssuer, name: letsencrypt}", ""},
		{config.CertManagerName, data{"issuerRef": "{kind: Isuer, name: a}"}, "ClusterIssuer, Issuer", ""},
		{config.CertManagerName, data{"issuerRef": "{name: a, namespace: b}"}, "", "takes kind, name and group"},
		{config.CertManagerName, data{"clusterLocalIssuerRef": "name: a"}, "", "has no effect"},
		{config.ACMEName, data{"directory": "http://ca.test"}, "https URL", ""},
		{config.ACMEName, data{"email": "a@example.com, b@example.com"}, "one address", ""},
		{config.ACMEName, data{"ca-bundle": "/etc/ssl/ca.pem"}, "BEGIN CERTIFICATE", ""},
		{config.ACMEName, data{"ca-bundle": key}, "holds a private key", ""},
		{config.ACMEName, data{"certificates-per-week": "0"}, "at least 1, or disabled", ""},
	} {
		_, warnings, err := config.Default().With(tc.name, tc.data)
		var refusal string
		if err != nil {
			refusal = err.Error()
		}
		warning := strings.Join(warnings, "\n")
		if (refusal == "") != (tc.refusal == "") || !strings.Contains(refusal, tc.refusal) || !strings.Contains(warning, tc.warning) {
			t.Errorf("%v gives the error %q and the warnings %q", tc.data, refusal, warning)
		}
		if strings.Contains(refusal, strings.Split(key, "\n")[2]) {
			t.Error("The error quotes a private key")
		}
	}
}
