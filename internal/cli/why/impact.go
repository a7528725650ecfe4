package why

import (
	"context"
	"fmt"
	"slices"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/term"
	"ebbtide.dev/serving/internal/protocol/activity"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	zonesv1alpha1 "ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Impact says whether users are affected now. A failed update that has left the old Revision serving does not affect them.
type Impact struct {
	Affected Answer `json:"affected"`
	Message  string `json:"message"`
}

// Answer is whether users are affected.
type Answer string

// The answers.
const (
	No    Answer = "No"
	Maybe Answer = "Maybe"
	Yes   Answer = "Yes"
)

func (i Impact) headline() term.Span {
	switch i.Affected {
	case No:
		return term.Span{Text: "Users are not affected.", Color: term.Green}
	case Yes:
		return term.Span{Text: "Users are affected.", Color: term.Red}
	default:
		return term.Span{Text: "Users may be affected.", Color: term.Yellow}
	}
}

// worse returns the first of two that are equally bad.
func worse(a, b Impact) Impact {
	if order := []Answer{No, Maybe, Yes}; slices.Index(order, b.Affected) > slices.Index(order, a.Affected) {
		return b
	}
	return a
}

// impactOf goes by the status of a Route and of its Revisions.
func impactOf(route conditions.Verdict, branches []branch) Impact {
	var routed, failing int64
	var ejecting bool
	for _, b := range branches {
		if routed += b.percent; !b.verdict.IsTrue() {
			failing += b.percent
		}
		ejecting = ejecting || b.percent > 0 && conditions.Get(b.revision, v1.RevisionConditionPodsHealthy).IsFalse()
	}
	switch {
	case routed == 0:
		return Impact{Yes, "No Revision has its traffic yet."}
	case failing > 0:
		return Impact{Yes, fmt.Sprintf("%d%% of the traffic goes to a Revision that is not ready, so those requests wait or fail.", failing)}
	case ejecting:
		return Impact{Maybe, "Some of the pods are unhealthy, and the others have their requests."}
	}
	return worse(Impact{No, "All of the traffic goes to ready Revisions."}, impactOfRouting(cluster.KindRoute, route))
}

// impactOfRouting knows the reasons for which gateways go on serving what they did before.
func impactOfRouting(kind string, ready conditions.Verdict) Impact {
	serving := []string{reasonRolledBack, reasonRolloutInProgress, reasonTrafficNotMigrated, reasonRevisionMissing, conditions.ReasonOutOfDate}
	if ready.IsTrue() || kind == cluster.KindRoute && slices.Contains(serving, ready.Reason) {
		return Impact{No, "Every gateway serves it."}
	}
	return Impact{Maybe, fmt.Sprintf("The %s is not ready, so some of its hosts may not answer.", kind)}
}

// measureImpact adds what status cannot show: an app that is ready, and answers with errors. A user who may not ask the
// gateways still gets the rest.
func (e *explainer) measureImpact(ctx context.Context, route string, impact Impact) Impact {
	seen, err := e.Activity(ctx, e.Namespace, activity.Spec{Route: route})
	if err != nil || len(seen.Summaries) == 0 || seen.Summaries[0].Errors == 0 {
		return impact
	}
	failures := fmt.Sprintf("In the last %d s, %d of %d requests failed.", activity.PeriodSeconds, seen.Summaries[0].Errors, seen.Summaries[0].Requests)
	if impact.Affected == No {
		return Impact{Yes, failures + " To see them, run: " + e.Command(e.Namespace, "ebb logs rt/%s --requests", route)}
	}
	return Impact{Yes, failures + " " + impact.Message}
}

// impactOnGroup cannot know how many pods the app can spare, but it is built to spare one zone.
func impactOnGroup(group *zonesv1alpha1.RolloutGroup) Impact {
	var short int
	for _, zone := range group.Status.Zones {
		if zone.ReadyReplicas < zone.Replicas {
			short++
		}
	}
	switch {
	case group.Status.ReadyReplicas == 0 && group.Status.Replicas > 0:
		return Impact{Yes, "None of its pods is ready."}
	case short > 1:
		return Impact{Maybe, fmt.Sprintf("Pods are not ready in %d zones.", short)}
	case short == 1:
		return Impact{Maybe, "Pods are not ready in one zone, which an app that is replicated by zone can bear."}
	}
	return Impact{No, "All of its pods are ready."}
}
