package zones

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

var now = time.Unix(1e9, 0)

// viewOf builds zones a, b, … from a picture such as "rr ru r-", which has a letter for each pod:
// r is ready, y ready since just now, o ready but outdated, u unready, p pending and - missing.
func viewOf(t *testing.T, picture string, specs ...budgetSpec) *View {
	t.Helper()
	var pods []*corev1.Pod
	src := Source{Pods: func(*appsv1.StatefulSet) ([]*corev1.Pod, error) { return pods, nil }}
	for i, states := range strings.Fields(picture) {
		set := testSet(string(rune('a'+i)), int32(len(states)), nil)
		src.Sets = append(src.Sets, set)
		for ordinal, state := range states {
			if state != '-' {
				pods = append(pods, TrimPod(testPod(set, ordinal, state)))
			}
		}
	}
	for _, spec := range specs {
		budget, err := CompileBudget(testBudget(spec))
		if err != nil {
			t.Fatal(err)
		}
		src.Budgets = append(src.Budgets, budget)
	}
	v, err := Observe(now, src, InGroup("g"))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func testPod(set *appsv1.StatefulSet, ordinal int, state rune) *corev1.Pod {
	name := fmt.Sprintf("%s-%d", set.Name, ordinal)
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name: name, UID: types.UID(name), Labels: pairs{"app": "store", appsv1.StatefulSetRevisionLabel: "v1"},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(set, appsv1.SchemeGroupVersion.WithKind("StatefulSet"))},
		},
		Status: corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{
			{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.NewTime(now.Add(-time.Hour))},
		}},
	}
	switch state {
	case 'y':
		pod.Status.Conditions[0].LastTransitionTime.Time = now
	case 'o':
		pod.Labels[appsv1.StatefulSetRevisionLabel] = "v0"
	case 'u':
		pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Ready: false}}
	case 'p':
		pod.Status.Phase = corev1.PodPending
	}
	return pod
}

func TestEvictingTheFirstPod(t *testing.T) {
	byZone, byPartition := budgetSpec{}, budgetSpec{PodNamePartitionRegex: partitions}
	one := func(spec budgetSpec) []budgetSpec { return []budgetSpec{spec} }
	for _, tc := range []struct {
		picture string
		budgets []budgetSpec
		want    string
	}{
		{"pr uu", one(byZone), "200 pod-not-ready"},
		{"rr rr", []budgetSpec{byZone, byZone}, "400 cfg-not-found"},
		{"rr uu", nil, "200 pod-not-in-scope"},
		{"rr rr", one(budgetSpec{MaxUnavailable: n(0)}), "403 max-unavailable-0"},
		{"rr rr", one(budgetSpec{MaxUnavailablePercentage: n(0)}), "403 max-unavailable-0"},
		{"rr", one(byZone), "400 min-sts-not-found"},
		{"rr rr", one(budgetSpec{PodNamePartitionRegex: "x(.*)"}), "400 partition-not-identified"},

		{"rr rr", one(byZone), "200 allowed"},
		{"ur rr", one(byZone), "200 allowed"},
		{"ru rr", one(byZone), "429 denied"},
		{"r- rr", one(byZone), "429 denied"},
		{"rr r-", one(budgetSpec{MaxUnavailable: n(2)}), "429 denied"},
		{"ru rr", one(budgetSpec{MaxUnavailable: n(2)}), "200 allowed"},
		{"rrru rr", one(budgetSpec{MaxUnavailablePercentage: n(50)}), "200 allowed"},
		{"rrru rr", one(budgetSpec{MaxUnavailablePercentage: n(49)}), "429 denied"},
		{"rr rr", one(budgetSpec{MaxUnavailablePercentage: n(1)}), "200 allowed"},

		{"ru ru ru", one(byPartition), "200 allowed"},
		{"rr ur rr", one(byPartition), "429 denied"},
		{"rr r- rr", one(byPartition), "429 denied"},
		{"rr ur rr", one(budgetSpec{PodNamePartitionRegex: "([a-z])-([0-9]+)", PodNameRegexGroup: n(2), MaxUnavailable: n(2)}), "200 allowed"},
		{"rr rr", one(budgetSpec{PodNamePartitionRegex: "([a-z])-[0-9]+"}), "429 denied"}, // No peer.
		{"rr yr", one(budgetSpec{PodNamePartitionRegex: partitions, CrossZoneEvictionDelay: "1m"}), "429 denied"},
		{"rr ry", one(budgetSpec{PodNamePartitionRegex: partitions, CrossZoneEvictionDelay: "1m"}), "200 allowed"},
	} {
		v := viewOf(t, tc.picture, tc.budgets...)
		ruling := v.ApproveEviction(v.Zones[0].Pods[0].Pod)
		if got := fmt.Sprint(ruling.Code, " ", ruling.Reason); got != tc.want {
			t.Errorf("%q under %+v: %s (%s), want %s", tc.picture, tc.budgets, got, ruling.Message, tc.want)
		}
		if reserved := len(v.Ledger.Reservations) > 0; reserved != (ruling.Reason == "allowed") {
			t.Errorf("%q: %s, with the reservations %v", tc.picture, ruling.Reason, v.Ledger.Reservations)
		}
	}
}

func TestEvictingAPodOfNoSet(t *testing.T) {
	v := viewOf(t, "r r", budgetSpec{})
	if got := v.ApproveEviction(testPod(testSet("gone", 1, nil), 0, 'r')); got.Code != 500 || got.Reason != "sts-no-found" {
		t.Errorf("ApproveEviction() = %+v", got)
	}
}

func TestALimitOfZeroStopsEvictionsButNotRollouts(t *testing.T) {
	for _, regex := range []string{"", partitions} {
		step := viewOf(t, "oo oo", budgetSpec{MaxUnavailable: n(0), PodNamePartitionRegex: regex}).Roll("g", nil)
		if len(step.Replace) != 1 {
			t.Errorf("with the regex %q, Roll() = %+v, want one pod", regex, step)
		}
	}
}

func TestServingPodsAreOnlyTakenFromTheOneDisruptedZone(t *testing.T) {
	approvals := 0
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 0))
		const states = "rrrrrrooooooup-"
		picture := []byte("... ... ...")
		for i := range picture {
			if picture[i] == '.' {
				picture[i] = states[r.IntN(len(states))]
			}
		}
		v := viewOf(t, string(picture), budgetSpec{MaxUnavailable: n(1 + r.Int32N(3))})
		for range 6 {
			switch z := v.Zones[r.IntN(3)]; {
			case r.IntN(3) == 0:
				v.Roll("g", nil)
			case r.IntN(2) == 0 && len(z.Pods) > 0:
				v.ApproveEviction(z.Pods[r.IntN(len(z.Pods))].Pod)
			case v.CheckDownscale(z, 2).IsTrue():
				v.ReserveDownscale(z, 2, "holder")
			}
		}
		for _, z := range v.Zones {
			if z.Count(func(p *Pod) bool { return p.Health == Serving && p.Reserved != "" }) == 0 {
				continue
			}
			approvals++
			if troubles := Troubles(v.othersInGroup(z)); troubles != "" {
				t.Fatalf("seed %d, %s: %s lost a serving pod although %s", seed, picture, z.Name(), troubles)
			}
		}
	}
	if approvals < 100 {
		t.Errorf("only %d approvals were checked", approvals)
	}
}
