package startup

import "testing"

func TestParseWebhookPort(t *testing.T) {
	for value, want := range map[string]int{"": 10250, " ": 10250, "9443": 9443, " 9443\r\n": 9443, "0": 0, "-1": 0, "65536": 0, "tcp://10.0.0.1:443": 0} {
		if got, err := parseWebhookPort(value); got != want || (err != nil) != (want == 0) {
			t.Errorf("parseWebhookPort(%q) = %d, %v, want %d", value, got, err, want)
		}
	}
}
