package why

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/status"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func (e *explainer) explainEntrance(ctx context.Context, entrance *cluster.Entrance) {
	verdict := entrance.Ready
	root := &Node{Kind: entrance.Kind, Name: entrance.Name, Ready: verdict.Status, Reason: verdict.Reason, Detail: entrance.URL}
	e.report.Tree, e.report.Impact = root, impactOfRouting(entrance.Kind, verdict)

	// A DomainMapping is Ready whether or not its Service can answer, so what lies behind may block even then.
	behind := verdict.IsTrue() || verdict.Reason == "BackendNotReady" || verdict.Reason == reasonRevisionMissing
	for _, backend := range entrance.Backends {
		e.addBackend(ctx, root, backend, behind)
	}
	if entrance.Kind == cluster.KindRoute {
		e.addRevisions(ctx, root, entrance, behind)
	}
	if e.report.Blocker == nil && !verdict.IsTrue() {
		e.block(root, verdict, e.adviseEntrance(entrance))
	}
}

// addBackend adds a backend's whole tree. With mayBlock, its blocker becomes the report's if that has none yet.
func (e *explainer) addBackend(ctx context.Context, root *Node, backend cluster.Backend, mayBlock bool) {
	if backend.Kind != cluster.KindService && backend.Kind != cluster.KindRoute {
		return // The entrance's own condition says all that is known of it.
	}
	client := e.Client
	client.Namespace = backend.Namespace
	target, err := client.Find(ctx, backend.Kind+"/"+backend.Name)
	var report *Report
	if err == nil {
		report, err = Explain(ctx, client, target, e.tail)
	}
	if !e.readable(fmt.Sprintf("%s %q", backend.Kind, backend.Name), err) {
		return
	}
	root.add(report.Tree)
	report.Impact.Message = fmt.Sprintf("Behind it is %s %s. %s", backend.Kind, backend.Name, report.Impact.Message)
	e.report.Impact = worse(e.report.Impact, report.Impact)
	e.report.Warnings, e.report.Notes = append(e.report.Warnings, report.Warnings...), append(e.report.Notes, report.Notes...)
	if mayBlock && e.report.Blocker == nil {
		e.report.Blocker = report.Blocker
	} else {
		report.Tree.unblock()
	}
}

func (n *Node) unblock() {
	n.Blocks = false
	for _, child := range n.Children {
		child.unblock()
	}
}

// addRevisions adds those that a Route has traffic for.
func (e *explainer) addRevisions(ctx context.Context, root *Node, route *cluster.Entrance, mayBlock bool) {
	// makeBranch and blockRevision take a Service, so the Route's traffic goes into an empty one.
	standIn := &v1.Service{}
	standIn.Status.Traffic = route.Traffic
	var branches []branch
	for _, share := range status.Traffic(route.Traffic) {
		revision, err := e.Ebbtide.ServingV1().Revisions(e.Namespace).Get(ctx, share.Revision, metav1.GetOptions{})
		if !e.readable("Revision "+share.Revision, err) {
			continue
		}
		deployments, pods := e.workloads(ctx, metav1.ListOptions{LabelSelector: keys.Revision + "=" + revision.Name})
		branches = append(branches, e.makeBranch(revision, standIn, deployments, pods))
		root.add(branches[len(branches)-1].node)
	}
	e.report.Impact = e.measureImpact(ctx, route.Name, impactOf(route.Ready, branches))
	if culprit := worstRevision(branches); mayBlock && culprit != nil && root.Ready != corev1.ConditionTrue {
		standIn.Name = culprit.revision.Labels[keys.Service]
		if e.blockRevision(ctx, standIn, culprit); standIn.Name == "" {
			e.report.Blocker.Next.Command = e.Command(e.Namespace, "describe configuration %s", culprit.revision.Labels[keys.Configuration])
		}
	}
}

func (e *explainer) adviseEntrance(entrance *cluster.Entrance) Step {
	object := cluster.ShortName(entrance.Kind, entrance.Name)
	switch entrance.Ready.Reason {
	case conditions.ReasonOutOfDate, conditions.ReasonWriteFailed, reasonNoGateway, reasonIngressNotConfigured:
		return e.adviseService(&v1.Service{}, entrance.Ready) // Its advice for these reasons names no Service.
	case reasonRolloutInProgress:
		return e.watchStatus(object)
	case "DomainAlreadyClaimed":
		return Step{"Ask a cluster admin for the host's ClusterDomainClaim, or choose another host.", e.Command("", "get clusterdomainclaims")}
	case "HostTaken":
		return e.step("Choose another host, or remove the object that has this one.", "edit %s", object)
	case cluster.ReasonNoParent:
		return e.step("Name the Gateway "+keys.SharedGateway+", with Ebbtide's namespace, in spec.parentRefs. If it is there already, the controller is not running.", "edit %s", object)
	}
	return e.step("Act on the cause above.", "describe %s", object)
}
