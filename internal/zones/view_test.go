package zones

import (
	"math/rand/v2"
	"testing"
)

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
			if causes := WhyUnavailable(v.othersInGroup(z)); causes != "" {
				t.Fatalf("seed %d, %s: %s lost a serving pod although %s", seed, picture, z.Name(), causes)
			}
		}
	}
	if approvals < 100 {
		t.Errorf("only %d approvals were checked", approvals)
	}
}
