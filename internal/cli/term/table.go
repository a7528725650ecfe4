package term

import (
	"strings"
	"unicode/utf8"
)

// Table aligns columns as kubectl does. It remembers their widths, so that later rows line up too.
type Table struct {
	widths []int
}

// Print writes the rows.
func (t *Table) Print(p *Printer, rows ...[]Span) {
	const gap = 3
	for _, row := range rows {
		for i, cell := range row {
			if i == len(t.widths) {
				t.widths = append(t.widths, 0)
			}
			t.widths[i] = max(t.widths[i], width(cell))
		}
	}
	for _, row := range rows {
		var line []Span
		for i, cell := range row {
			line = append(line, cell, Span{Text: strings.Repeat(" ", t.widths[i]-width(cell)+gap)})
		}
		p.Line(line...)
	}
}

// Cells returns a row of plain cells.
func Cells(texts ...string) []Span {
	cells := make([]Span, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

func width(cell Span) int { return utf8.RuneCountInString(Clean(cell.Text)) }
