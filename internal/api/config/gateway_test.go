package config_test

import (
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"ebbtide.dev/serving/internal/api/config"
)

func TestParseGateway(t *testing.T) {
	got, warnings, err := config.ParseGateway(map[string]string{
		"trusted-proxies": "10.1.2.3/8,\n 192.0.2.1 2001:db8::/32\n", "proxy-protocol": "Required", "access-log": "errors",
		"tracing-endpoint": "http://collector:4318/", "tracing-sampling-rate": "0.5", "access_log": "all",
	})
	want := &config.Gateway{
		TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("2001:db8::/32")},
		ProxyProtocol:  config.ProxyProtocolRequired, AccessLog: config.AccessLogErrors,
		TracingEndpoint: "http://collector:4318/v1/traces", TracingSamplingRate: 0.5,
	}
	if !reflect.DeepEqual(got, want) || len(warnings) != 1 || err != nil {
		t.Errorf("Got %+v, warnings %q, error %v; want %+v and one warning", got, warnings, err, want)
	}
	for address, want := range map[string]bool{"10.9.9.9": true, "::ffff:10.9.9.9": true, "192.0.2.2": false} {
		if got.Trusts(netip.MustParseAddr(address)) != want {
			t.Errorf("Trusts(%s) = %v", address, !want)
		}
	}
}

func TestParseGatewayNamesABadKey(t *testing.T) {
	for _, bad := range [][2]string{
		{"trusted-proxies", "10.0.0.0/33"}, {"trusted-proxies", "lb.example.com"}, {"trusted-proxies", "::ffff:10.0.0.0/104"},
		{"proxy-protocol", "v2"}, {"proxy-protocol", "required"},
		{"access-log", "sometimes"},
		{"tracing-endpoint", "collector:4317"}, {"tracing-endpoint", "http://"},
		{"tracing-sampling-rate", "10"}, {"tracing-sampling-rate", "NaN"},
	} {
		got, _, err := config.ParseGateway(map[string]string{bad[0]: bad[1]})
		if got == nil || err == nil || !strings.HasPrefix(err.Error(), bad[0]+": ") {
			t.Errorf("%q gives %+v, error %v", bad, got, err)
		}
	}
}
