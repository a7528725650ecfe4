package term

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"plain ünïcode ✓":              "plain ünïcode ✓",
		"\x1b[31mred\x1b[0m":           "red",
		"\x1b]0;title\aafter":          "after",
		"over\rwritten\b":              "overwritten",
		"two\nlines\tand a tab":        "two lines and a tab",
		"c1 \u009b2J, bidi \u202eevil": "c1 2J, bidi evil",
		"raw \x9b":                     "raw \ufffd",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestNoControlCharacterIsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	alphabet := []rune("\x1b\x00\a\b\r\n\t\x7f\u009b\u202e\u2028[];m2Ja\"\\")
	for range 2000 {
		runes := make([]rune, random.IntN(20))
		for i := range runes {
			runes[i] = alphabet[random.IntN(len(alphabet))]
		}
		text := string(runes)

		var lines, encoded strings.Builder
		NewPrinter(&lines).Block("|", text)
		NewPrinter(&encoded).JSON(text)
		if all := lines.String() + encoded.String(); strings.ContainsFunc(all, func(r rune) bool { return r != '\n' && isControl(r) }) {
			t.Fatalf("%q was written as %q", text, all)
		}
		for line := range strings.Lines(lines.String()) {
			if !strings.HasPrefix(line, "|") {
				t.Fatalf("%q escaped its prefix: %q", text, lines.String())
			}
		}
		var decoded string
		if err := json.Unmarshal([]byte(encoded.String()), &decoded); err != nil || decoded != text {
			t.Fatalf("%q came back from JSON as %q, %v", text, decoded, err)
		}
	}
}

func TestColorTakesNoRoom(t *testing.T) {
	rows := [][]Span{{{"a", Red}, {"b", Plain}}, Cells("long", "c")}
	for color, want := range map[bool]string{false: "a      b\nlong   c\n", true: "\x1b[31ma\x1b[0m      b\nlong   c\n"} {
		var out strings.Builder
		new(Table).Print(&Printer{out: &out, color: color}, rows...)
		if out.String() != want {
			t.Errorf("With color %t: %q, want %q", color, out.String(), want)
		}
	}
}
