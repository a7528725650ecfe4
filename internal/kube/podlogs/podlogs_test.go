package podlogs

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEachLine(t *testing.T) {
	const maxLineBytes = 1000
	huge, cut := strings.Repeat("x", 2<<20), strings.Repeat("x", maxLineBytes)+"…"
	for _, tc := range []struct {
		name, log string
		want      []string
	}{
		{"no log", "", []string{}},
		{"each kind of line end", "a\r\n\nb", []string{"a", "", "b"}},
		{"the last line comes after a huge one", huge + "\npanic\n", []string{cut, "panic"}},
		{"the last line is huge and has no end", huge, []string{cut}},
		{"a character is not cut in two", huge[:maxLineBytes-1] + "é", []string{cut[1:]}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			got := []string{}
			err := eachLine(strings.NewReader(tc.log), maxLineBytes, func(line string) { got = append(got, line) })
			if diff := cmp.Diff(tc.want, got); err != nil || diff != "" {
				t.Errorf("eachLine() fails with %v, or differs (-want +got):\n%s", err, diff)
			}
		})
	}
}
