package zones

import (
	"fmt"
	"net/http"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Decision says whether a pod may be disrupted. Code and Reason are those of rollout-operator, because eviction
// clients and dashboards rely on them.
type Decision struct {
	Code    int32
	Reason  string
	Message string
}

// Allowed reports whether the pod may go.
func (d Decision) Allowed() bool { return d.Code == http.StatusOK }

// Decisionf returns a Decision with a formatted message.
func Decisionf(code int32, reason, format string, args ...any) Decision {
	return Decision{Code: code, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// NotInScope is the decision for a pod that no budget selects.
var NotInScope = Decision{Code: http.StatusOK, Reason: "pod-not-in-scope"}

// BudgetForEviction returns the budget that governs a pod's eviction. If there is none to consult, it returns nil
// and the decision.
func BudgetForEviction(pod *corev1.Pod, budgets []*Budget) (*Budget, Decision) {
	if (pod.Status.Phase == corev1.PodPending && len(readyContainers(pod)) == 0) || !podstatus.IsActive(pod) {
		return nil, Decisionf(http.StatusOK, "pod-not-ready", "pod %s is not running, so no zone budget applies", pod.Name)
	}
	return budgetOf(pod, budgets)
}

func budgetOf(pod *corev1.Pod, budgets []*Budget) (*Budget, Decision) {
	switch matching := filter(budgets, func(b *Budget) bool { return b.Selects(pod) }); len(matching) {
	case 0:
		return nil, NotInScope
	case 1:
		return matching[0], Decision{}
	default:
		return nil, Decisionf(http.StatusBadRequest, "cfg-not-found",
			"ZoneAwarePodDisruptionBudgets %s and %s both select pod %s; narrow their selectors", matching[0].Name, matching[1].Name, pod.Name)
	}
}

// ApproveEviction decides on a pod's eviction, and reserves the pod if a budget allows it.
func (v *View) ApproveEviction(pod *corev1.Pod) Decision {
	var p *Pod
	if z := v.Zone(Owner(pod)); z != nil {
		if p = z.Pod(pod.Name); p != nil {
			pod = p.Pod
		}
	}
	budget, decision := BudgetForEviction(pod, v.Budgets)
	switch {
	case budget == nil:
		return decision
	case p == nil:
		return Decisionf(http.StatusInternalServerError, "sts-no-found",
			"ZoneAwarePodDisruptionBudget %s selects pod %s, but no StatefulSet owns it", budget.Name, pod.Name)
	}
	if decision = v.checkBudget(budget, p, v1alpha1.DisruptionEviction); decision.Allowed() {
		v.reserve(p, v1alpha1.DisruptionEviction, evictionLifetime)
	}
	return decision
}

func (v *View) decideUpdate(p *Pod) Decision {
	budget, decision := budgetOf(p.Pod, v.Budgets)
	if budget == nil {
		return decision
	}
	return v.checkBudget(budget, p, v1alpha1.DisruptionUpdate)
}

func (v *View) checkBudget(b *Budget, p *Pod, disruption v1alpha1.Disruption) Decision {
	limit := b.limitFor(p.Zone)
	switch {
	case limit > 0:
	case disruption == v1alpha1.DisruptionEviction:
		return Decisionf(http.StatusForbidden, "max-unavailable-0", "ZoneAwarePodDisruptionBudget %s allows no eviction: its limit is 0", b.Name)
	case b.partitions == nil:
		limit = p.Zone.MaxUnavailable
	default:
		limit = 1
	}
	if err := v.checkZoneCount(b); err != nil {
		return Decisionf(http.StatusBadRequest, "min-sts-not-found", "%v", err)
	}

	others := filter(v.Zones, func(z *Zone) bool { return z != p.Zone && b.Selects(z.Set) })
	isDown := besides(p)
	if disruption == v1alpha1.DisruptionUpdate {
		isDown = v.holdsBack(p)
	}
	var obstacle string
	switch {
	case b.partitions == nil:
		if obstacle = whyDisrupted(others, isDown); obstacle == "" && p.Zone.countDown(isDown) >= limit {
			obstacle = p.Zone.whyDown(isDown)
		}
	case b.partitionOf(p) == "":
		return noPartition(b, p)
	default:
		if down, causes := v.peersDown(b, b.partitionOf(p), others, isDown, disruption); down >= limit {
			obstacle = strings.Join(causes, "; ")
		}
	}
	if obstacle != "" {
		return Decisionf(http.StatusTooManyRequests, "denied", "ZoneAwarePodDisruptionBudget %s holds pod %s back: %s", b.Name, p.Name, obstacle)
	}
	return Decision{Code: http.StatusOK, Reason: "allowed"}
}

func noPartition(b *Budget, p *Pod) Decision {
	return Decisionf(http.StatusBadRequest, "partition-not-identified",
		"the podNamePartitionRegex of ZoneAwarePodDisruptionBudget %s finds no partition in the name %s", b.Name, p.Name)
}

// checkZoneCount fails if a budget selects fewer than two sets, since it then has no zones to compare.
func (v *View) checkZoneCount(b *Budget) error {
	if n := len(filter(v.Zones, func(z *Zone) bool { return b.Selects(z.Set) })); n < 2 {
		return fmt.Errorf("ZoneAwarePodDisruptionBudget %s selects %d StatefulSets but needs at least 2; its labels must be on the sets as well as on their pods", b.Name, n)
	}
	return nil
}

// peersDown counts the pods of a partition that are down or missing in the other zones.
func (v *View) peersDown(b *Budget, partition string, others []*Zone, isDown func(*Pod) bool, disruption v1alpha1.Disruption) (down int, causes []string) {
	add := func(n int, cause string) { down, causes = down+n, append(causes, cause) }
	for _, z := range others {
		peers := filter(z.Pods, func(p *Pod) bool { return b.partitionOf(p) == partition })
		for _, peer := range peers {
			if until := peer.Since.Add(b.delay); isDown(peer) {
				add(1, peer.whyDown())
			} else if b.delay > 0 && v.Before(until) {
				add(1, fmt.Sprintf("pod %s is within crossZoneEvictionDelay until %s", peer.Name, formatTime(until)))
			}
		}
		switch {
		case z.Missing > 0:
			add(z.Missing, "pod "+z.podName(z.firstMissing())+" does not exist")
		case len(peers) == 0 && disruption == v1alpha1.DisruptionEviction:
			// This zone is too small to have the partition. That blocks an eviction, but not an update: the rollout
			// would wait for a downscale, which may itself be waiting for the rollout.
			add(1, fmt.Sprintf("%s has no pod of partition %s", z.Name(), partition))
		}
	}
	return down, causes
}
