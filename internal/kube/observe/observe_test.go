package observe

import "testing"

func TestParse(t *testing.T) {
	const protocol, endpoint, refused = "metrics-protocol", "metrics-endpoint", ""
	for _, tc := range []struct {
		data map[string]string
		want string
	}{
		{nil, "prometheus"},
		{map[string]string{"runtime-profiling": "enabled", protocol: " "}, "prometheus"},
		{map[string]string{endpoint: ":9091"}, "prometheus"},
		{map[string]string{protocol: "none\n"}, "none"},
		{map[string]string{protocol: "grpc", endpoint: "collector:4317"}, "grpc"},
		{map[string]string{protocol: "carrier-pigeon"}, refused},
		{map[string]string{endpoint: "9091"}, refused},
		{map[string]string{endpoint: ":80"}, refused},
	} {
		got := refused
		settings, err := Parse(tc.data)
		if err == nil {
			got = settings.Metrics.Protocol
		}
		if got != tc.want {
			t.Errorf("Parse(%q) gives the protocol %q, error %v; want %q", tc.data, got, err, tc.want)
		}
	}
}
