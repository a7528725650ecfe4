// Package term writes for a person at a terminal, or for a program that reads JSON.
// Much of what it writes comes from tenants, so nothing reaches the terminal as a control sequence.
package term

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
	"unicode"

	xterm "golang.org/x/term"
	corev1 "k8s.io/api/core/v1"
)

// Color is an ANSI graphic rendition.
type Color string

// The colours in use.
const (
	Plain  Color = ""
	Bold   Color = "1"
	Red    Color = "31"
	Green  Color = "32"
	Yellow Color = "33"
)

// ColorOf returns the colour of a condition's status.
func ColorOf(status corev1.ConditionStatus) Color {
	switch status {
	case corev1.ConditionTrue:
		return Green
	case corev1.ConditionFalse:
		return Red
	}
	return Yellow
}

// Span is text of one colour.
type Span struct {
	Text  string
	Color Color
}

// Textf returns a plain Span.
func Textf(format string, args ...any) Span { return Span{Text: fmt.Sprintf(format, args...)} }

// Micros formats a duration in microseconds, rounded to about three digits. It returns "-" for 0.
func Micros(micros int64) string {
	if micros == 0 {
		return "-"
	}
	d, unit := time.Duration(micros)*time.Microsecond, time.Microsecond
	for d >= 1000*unit && unit < time.Second {
		unit *= 10
	}
	return d.Round(unit).String()
}

// Printer is the one way to write output. It keeps the first write error.
type Printer struct {
	out   io.Writer
	color bool
	err   error
}

// NewPrinter returns a Printer that uses colour only if out is a terminal whose user allows it.
func NewPrinter(out io.Writer) *Printer {
	file, isFile := out.(*os.File)
	isTerminal := isFile && xterm.IsTerminal(int(file.Fd()))
	return &Printer{out: out, color: isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// Err returns the first error that a write met.
func (p *Printer) Err() error { return p.err }

// Line writes the spans as exactly one line.
func (p *Printer) Line(spans ...Span) {
	var line strings.Builder
	for _, span := range spans {
		if p.color && span.Color != Plain {
			fmt.Fprintf(&line, "\x1b[%sm%s\x1b[0m", span.Color, Clean(span.Text))
		} else {
			line.WriteString(Clean(span.Text))
		}
	}
	p.write(strings.TrimRight(line.String(), " ") + "\n")
}

// Linef writes one plain line.
func (p *Printer) Linef(format string, args ...any) { p.Line(Textf(format, args...)) }

// Block writes each line of text behind a prefix, so that none can pass for a line of ours.
func (p *Printer) Block(prefix, text string) {
	for line := range strings.Lines(strings.TrimRight(text, "\n")) {
		p.Linef("%s%s", prefix, line)
	}
}

// JSON writes value without loss: what Clean would drop is escaped.
func (p *Printer) JSON(value any) { p.json(value, "    ") }

// JSONLine is JSON on one line.
func (p *Printer) JSONLine(value any) { p.json(value, "") }

func (p *Printer) json(value any, indent string) {
	var encoded, escaped strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil && p.err == nil {
		p.err = err
	}
	for _, r := range encoded.String() {
		if r != '\n' && isControl(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	p.write(escaped.String())
}

func (p *Printer) write(text string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.out, text)
	}
}

// sequence matches the colour and title escape sequences that logs often hold. Dropping only ESC would leave the
// rest as noise.
var sequence = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\))`)

// Clean returns text as one line with no control characters.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r == '\n':
			return ' '
		case isControl(r):
			return -1
		}
		return r
	}, sequence.ReplaceAllString(text, ""))
}

func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
