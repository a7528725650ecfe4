package slots

import (
	"cmp"
	"crypto/sha256"
	"net"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// missingGrace is how long a former owner may be missing before the pods that it may be using are replaced.
// Without it, a short stall of the controller itself would get pods replaced.
const missingGrace = 5 * time.Second

// Facts is the input of Assign.
type Facts struct {
	Revision types.UID
	// Pods lists the Revision's pods, terminating ones included.
	Pods []types.UID
	// Inherited means that some pod is older than the ServerlessService. Nothing records who owned its slots
	// before, so any gateway may have requests open on it.
	Inherited bool

	Reports *report.Aggregator
	Now     time.Time
}

// Assign returns the next state of the slots of a Revision with a concurrency limit, and when to decide again
// even if nothing is reported. The result must be stored by compare-and-swap before it is acted on.
//
// A Revision with no pod keeps its owner for as long as that gateway runs, and then has none until it wakes.
// So scaling to zero and back writes nothing, and replacing all gateways writes at most once.
func Assign(current *v1alpha1.Slots, f Facts) (_ *v1alpha1.Slots, recheckIn time.Duration) {
	members := f.Reports.Heard()
	successor := choose(f.Revision, members)
	if len(f.Pods) == 0 {
		successor = nil
	}

	next := current.DeepCopy()
	if next == nil {
		if successor == nil || (f.Inherited && !f.Reports.Complete()) {
			return nil, 0
		}
		next = &v1alpha1.Slots{}
		for _, member := range members {
			if f.Inherited {
				next.Former = append(next.Former, v1alpha1.FormerOwner{Gateway: *gatewayOf(member), Until: metav1.NewTime(f.Now)})
			}
		}
	}

	if mustMove(next.Owner, successor, members, f) {
		if next.Owner != nil {
			next.Former = append(next.Former, v1alpha1.FormerOwner{Gateway: *next.Owner, Until: metav1.NewTime(f.Now)})
		}
		// Epochs come from the clock, so that they still rise if the ServerlessService is deleted and recreated.
		next.Owner, next.Epoch = successor, max(next.Epoch+1, f.Now.UnixMilli())
	}

	next.Former = slices.DeleteFunc(next.Former, func(former v1alpha1.FormerOwner) bool {
		if next.Owner != nil && next.Owner.ID == former.ID {
			return true // It is the owner again, and counts its own requests.
		}
		if f.Reports.Released(former.Name, former.ID, f.Revision, next.Epoch) {
			return true
		}
		switch exit := f.Reports.Exit(former.Name, former.ID); exit.State {
		case report.Exited:
			next.Retired = append(next.Retired, exit.Used...)
			return true
		case report.Missing:
			// If no gateway reports at all, the fault is probably the controller's, so replace no pod.
			if len(members) == 0 {
				return false
			}
			if left := former.Until.Add(missingGrace).Sub(f.Now); left > 0 && len(f.Pods) > 0 {
				recheckIn = max(recheckIn, left)
				return false
			}
			next.Retired = append(next.Retired, f.Pods...)
			return true
		}
		return false
	})

	next.Retired = slices.DeleteFunc(next.Retired, func(pod types.UID) bool { return !slices.Contains(f.Pods, pod) })
	slices.Sort(next.Retired)
	// Empty lists come back from the API server as nil. Use nil here too, so that they compare equal.
	next.Retired = append([]types.UID(nil), slices.Compact(next.Retired)...)
	next.Former = append([]v1alpha1.FormerOwner(nil), next.Former...)
	return next, recheckIn
}

func mustMove(owner, successor *v1alpha1.Gateway, members []report.Member, f Facts) bool {
	if owner == nil {
		return successor != nil
	}
	switch f.Reports.Exit(owner.Name, owner.ID).State {
	case report.Exited:
		return true
	case report.Missing:
		// It may still be serving, so keep it unless there is a successor or nothing left to own.
		return successor != nil || (len(f.Pods) == 0 && len(members) > 0)
	}
	return successor != nil && slices.ContainsFunc(members, func(m report.Member) bool {
		return m.ID == owner.ID && m.Phase == report.PhaseLeaving
	})
}

// choose spreads Revisions evenly over the serving gateways, by rendezvous hashing.
func choose(revision types.UID, members []report.Member) *v1alpha1.Gateway {
	serving := slices.DeleteFunc(slices.Clone(members), func(m report.Member) bool { return m.Phase != report.PhaseServing })
	if len(serving) == 0 {
		return nil
	}
	score := func(m report.Member) string {
		sum := sha256.Sum256([]byte(string(revision) + "/" + m.Name))
		return string(sum[:])
	}
	return gatewayOf(slices.MaxFunc(serving, func(a, b report.Member) int { return cmp.Compare(score(a), score(b)) }))
}

func gatewayOf(m report.Member) *v1alpha1.Gateway {
	host, _, _ := net.SplitHostPort(m.Address)
	return &v1alpha1.Gateway{
		Name: m.Name, ID: m.ID, ReportAddress: m.Address, ForwardAddress: net.JoinHostPort(host, strconv.Itoa(m.ForwardPort)),
	}
}
