package zones

import (
	"fmt"
	"net/http"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Ruling is the answer to whether a pod may go. Code and Reason are rollout-operator's, which
// evictors and dashboards know.
type Ruling struct {
	Code    int32
	Reason  string
	Message string
}

// Allowed reports whether the pod may go.
func (r Ruling) Allowed() bool { return r.Code == http.StatusOK }

// Rule builds a Ruling.
func Rule(code int32, reason, format string, args ...any) Ruling {
	return Ruling{Code: code, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// NotInScope is the ruling on a pod that no budget covers.
var NotInScope = Ruling{Code: http.StatusOK, Reason: "pod-not-in-scope"}

// Screen returns the budget that decides a pod's eviction, or else the ruling that needs none.
func Screen(pod *corev1.Pod, budgets []*Budget) (*Budget, Ruling) {
	switch phase := pod.Status.Phase; {
	case phase == corev1.PodPending, phase == corev1.PodSucceeded, phase == corev1.PodFailed, pod.DeletionTimestamp != nil:
		return nil, Rule(http.StatusOK, "pod-not-ready", "pod %s is not running, so no zone budget applies", pod.Name)
	}
	return budgetOf(pod, budgets)
}

func budgetOf(pod *corev1.Pod, budgets []*Budget) (*Budget, Ruling) {
	switch matching := filter(budgets, func(b *Budget) bool { return b.Selects(pod) }); len(matching) {
	case 0:
		return nil, NotInScope
	case 1:
		return matching[0], Ruling{}
	default:
		return nil, Rule(http.StatusBadRequest, "cfg-not-found",
			"ZoneAwarePodDisruptionBudgets %s and %s both select pod %s; narrow their selectors", matching[0].Name, matching[1].Name, pod.Name)
	}
}

// ApproveEviction rules on a pod's eviction, and reserves it if a budget allows it.
func (v *View) ApproveEviction(pod *corev1.Pod) Ruling {
	var p *Pod
	if z := v.Zone(Owner(pod)); z != nil {
		if p = z.Pod(pod.Name); p != nil {
			pod = p.Pod
		}
	}
	budget, ruling := Screen(pod, v.Budgets)
	switch {
	case budget == nil:
		return ruling
	case p == nil:
		return Rule(http.StatusInternalServerError, "sts-no-found",
			"ZoneAwarePodDisruptionBudget %s selects pod %s, but no StatefulSet owns it", budget.Name, pod.Name)
	}
	if ruling = v.rule(budget, p, v1alpha1.DisruptionEviction); ruling.Allowed() {
		v.reserve(p, v1alpha1.DisruptionEviction, evictionLifetime)
	}
	return ruling
}

func (v *View) ruleOnUpdate(p *Pod) Ruling {
	budget, ruling := budgetOf(p.Pod, v.Budgets)
	if budget == nil {
		return ruling
	}
	return v.rule(budget, p, v1alpha1.DisruptionUpdate)
}

func (v *View) rule(b *Budget, p *Pod, disruption v1alpha1.Disruption) Ruling {
	limit := b.limitFor(p.Zone)
	switch {
	case limit > 0:
	case disruption == v1alpha1.DisruptionEviction:
		return Rule(http.StatusForbidden, "max-unavailable-0", "ZoneAwarePodDisruptionBudget %s allows no eviction: its limit is 0", b.Name)
	case b.partitions == nil:
		limit = p.Zone.MaxUnavailable
	default:
		limit = 1
	}
	if err := v.checkZoneCount(b); err != nil {
		return Rule(http.StatusBadRequest, "min-sts-not-found", "%v", err)
	}

	others := filter(v.Zones, func(z *Zone) bool { return z != p.Zone && b.Selects(z.Set) })
	var obstacle string
	switch {
	case b.partitions == nil:
		if obstacle = Troubles(others); obstacle == "" && p.Zone.downBesides(p) >= limit {
			obstacle = p.Zone.troubleBesides(p)
		}
	case b.partitionOf(p) == "":
		return noPartition(b, p)
	default:
		if down, troubles := v.peersDown(b, b.partitionOf(p), others, disruption); down >= limit {
			obstacle = strings.Join(troubles, "; ")
		}
	}
	if obstacle != "" {
		return Rule(http.StatusTooManyRequests, "denied", "ZoneAwarePodDisruptionBudget %s holds pod %s back: %s", b.Name, p.Name, obstacle)
	}
	return Ruling{Code: http.StatusOK, Reason: "allowed"}
}

func noPartition(b *Budget, p *Pod) Ruling {
	return Rule(http.StatusBadRequest, "partition-not-identified",
		"the podNamePartitionRegex of ZoneAwarePodDisruptionBudget %s finds no partition in the name %s", b.Name, p.Name)
}

// checkZoneCount fails for a budget that has no zones to weigh against each other.
func (v *View) checkZoneCount(b *Budget) error {
	if n := len(filter(v.Zones, func(z *Zone) bool { return b.Selects(z.Set) })); n < 2 {
		return fmt.Errorf("ZoneAwarePodDisruptionBudget %s selects %d StatefulSets but needs at least 2; its labels must be on the sets as well as on their pods", b.Name, n)
	}
	return nil
}

// peersDown counts the replicas of a partition that the other zones lack.
func (v *View) peersDown(b *Budget, partition string, others []*Zone, disruption v1alpha1.Disruption) (down int, troubles []string) {
	add := func(n int, trouble string) { down, troubles = down+n, append(troubles, trouble) }
	for _, z := range others {
		peers := filter(z.Pods, func(p *Pod) bool { return b.partitionOf(p) == partition })
		for _, peer := range peers {
			if until := peer.Since.Add(b.delay); peer.Down() {
				add(1, peer.trouble())
			} else if b.delay > 0 && v.Before(until) {
				add(1, fmt.Sprintf("pod %s is within crossZoneEvictionDelay until %s", peer.Name, clock(until)))
			}
		}
		switch {
		case z.Missing > 0:
			add(z.Missing, "pod "+z.firstMissing()+" does not exist")
		case len(peers) == 0 && disruption == v1alpha1.DisruptionEviction:
			// An update does not wait for a peer that no set asks for: that would make the rollout
			// wait for a downscale, which may itself be waiting for the rollout.
			add(1, fmt.Sprintf("%s has no pod of partition %s", z.Name(), partition))
		}
	}
	return down, troubles
}
