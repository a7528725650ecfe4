package why

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/cli/term"
)

// Print writes the report for a person.
func (r *Report) Print(p *term.Printer) {
	heading := func(text string) { p.Line(term.Span{Text: text, Color: term.Bold}) }
	p.Line(r.Impact.headline(), term.Textf(" %s", r.Impact.Message))
	p.Line()
	new(term.Table).Print(p, r.Tree.rows("", "")...)
	p.Line()
	if b := r.Blocker; b == nil {
		p.Linef("Nothing blocks %s %s.", r.Tree.Kind, r.Tree.Name)
	} else {
		heading("Blocked at " + b.Kind + " " + b.Name + ": " + cmp.Or(b.Reason, "NotReady"))
		p.Block("  ", b.Message)
		if len(b.Events) > 0 {
			p.Line()
			heading("Events")
			for _, event := range b.Events {
				p.Block("  ", event)
			}
		}
		if b.Logs != nil && len(b.Logs.Lines) > 0 {
			p.Line()
			heading("Last log lines of container " + b.Logs.Container)
			for _, line := range b.Logs.Lines {
				p.Linef("  | %s", line)
			}
		}
		p.Line()
		heading("Next")
		p.Block("  ", b.Next.Advice)
		p.Block("  $ ", b.Next.Command)
	}
	if len(r.Warnings) > 0 {
		p.Line()
		heading("Warnings")
		for _, warning := range r.Warnings {
			p.Block("  ", warning)
		}
	}
	for _, note := range r.Notes {
		p.Line(term.Span{Text: "Note: " + note, Color: term.Yellow})
	}
}

// rows draws n behind branch, and its children behind trunk.
func (n *Node) rows(branch, trunk string) [][]term.Span {
	state := cmp.Or(n.Reason, "NotReady")
	if n.Ready == corev1.ConditionTrue {
		state = "Ready"
	}
	row := []term.Span{term.Textf("%s%s/%s", branch, n.Kind, n.Name), {Text: state, Color: term.ColorOf(n.Ready)}, {Text: n.Detail}}
	if n.Blocks {
		row[0].Color = term.Bold
		row[1].Text += " ◀ blocks"
	}
	rows := [][]term.Span{row}
	for i, child := range n.Children {
		if i == len(n.Children)-1 && n.Omitted == 0 {
			rows = append(rows, child.rows(trunk+"└─ ", trunk+"   ")...)
		} else {
			rows = append(rows, child.rows(trunk+"├─ ", trunk+"│  ")...)
		}
	}
	if n.Omitted > 0 {
		rows = append(rows, []term.Span{term.Textf("%s└─ and %d more", trunk, n.Omitted)})
	}
	return rows
}
