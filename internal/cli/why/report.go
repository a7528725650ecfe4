// Package why explains a Service, a way in to one, or a RolloutGroup: its tree, the one thing that blocks it, and the next step.
//
// The cause is always the controller's own verdict. What this package adds is where in the tree it
// lies, and the evidence that no status holds: Events and logs.
package why

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// Report is the whole answer. Its JSON form must stay compatible.
type Report struct {
	Namespace string `json:"namespace"`
	Impact    Impact `json:"impact"`
	Tree      *Node  `json:"tree"`
	// Blocker is nil when nothing is in the way.
	Blocker *Blocker `json:"blocker,omitempty"`
	// Warnings tell of pods that are or were unhealthy, and of pins and rejections, whether or not that blocks the Service.
	Warnings []string `json:"warnings,omitempty"`
	// Notes name what could not be read.
	Notes []string `json:"notes,omitempty"`
}

// Node is one object of the tree.
type Node struct {
	Kind   string                 `json:"kind"`
	Name   string                 `json:"name"`
	Ready  corev1.ConditionStatus `json:"ready"`
	Reason string                 `json:"reason,omitempty"`
	Detail string                 `json:"detail,omitempty"`
	// Blocks is set on at most one Node.
	Blocks   bool    `json:"blocks,omitempty"`
	Children []*Node `json:"children,omitempty"`
	// Omitted counts the pods that are left out of Children.
	Omitted int `json:"omitted,omitempty"`
}

// Blocker is the one thing in the way.
type Blocker struct {
	Kind    string   `json:"kind"`
	Name    string   `json:"name"`
	Reason  string   `json:"reason"`
	Message string   `json:"message"`
	Events  []string `json:"events,omitempty"`
	Logs    *Logs    `json:"logs,omitempty"`
	Next    Step     `json:"next"`
}

// Logs are a crashed container's last lines.
type Logs struct {
	Container string   `json:"container"`
	Lines     []string `json:"lines"`
}

// Step is what the user should do.
type Step struct {
	Advice  string `json:"advice"`
	Command string `json:"command,omitempty"`
}

// Explain reports on target, with at most tail lines of logs.
func Explain(ctx context.Context, client cluster.Client, target cluster.Target, tail int64) (*Report, error) {
	e := &explainer{Client: client, tail: tail, report: &Report{Namespace: client.Namespace}}
	if target.Group != nil {
		e.explainGroup(ctx, target.Group)
		e.report.Impact = impactOnGroup(target.Group)
	} else if target.Entrance != nil {
		e.explainEntrance(ctx, target.Entrance)
	} else if err := e.explainService(ctx, target.Service); err != nil {
		return nil, err
	}
	return e.report, ctx.Err() // After an interrupt the report would rest on reads that were cut short.
}

type explainer struct {
	cluster.Client
	tail   int64
	report *Report
	// faults holds, by name, the pods that gateways have ejected or whose node is lost.
	faults map[string]v1alpha1.PodFault
}

// readable notes a failed read. Part of an answer is better than none, above all for a user with few rights.
func (e *explainer) readable(what string, err error) bool {
	if err != nil {
		e.report.Notes = append(e.report.Notes, fmt.Sprintf("Could not read %s: %v", what, err))
	}
	return err == nil
}

func (e *explainer) block(node *Node, verdict conditions.Verdict, next Step) {
	node.Blocks = true
	e.report.Blocker = &Blocker{Kind: node.Kind, Name: node.Name, Reason: verdict.Reason, Message: verdict.Message, Next: next}
}

func (e *explainer) step(advice, format string, args ...any) Step {
	return Step{Advice: advice, Command: e.Command(e.Namespace, format, args...)}
}

func (e *explainer) checkInstall(advice string) Step {
	return Step{Advice: advice, Command: e.Command("", "ebb doctor")}
}

func nodeOf(kind string, obj duckv1.KRShaped) *Node {
	verdict := cluster.Readiness(obj)
	return &Node{Kind: kind, Name: obj.GetName(), Ready: verdict.Status, Reason: verdict.Reason}
}

func (n *Node) add(child *Node) *Node {
	n.Children = append(n.Children, child)
	return child
}

func statusOf(ready bool) corev1.ConditionStatus {
	if ready {
		return corev1.ConditionTrue
	}
	return corev1.ConditionUnknown
}
