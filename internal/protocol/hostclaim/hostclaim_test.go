package hostclaim

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestWinnerDoesNotDependOnWhoAsks(t *testing.T) {
	claim := func(public bool, since, created int64, name string, kind Kind) Claim {
		return Claim{v1.Host{Public: public, Since: metav1.NewMicroTime(time.Unix(since, 0))}, Holder{kind, "ns", name}, false, time.Unix(created, 0)}
	}
	first, local := claim(true, 1, 1, "b", DomainMapping), claim(false, 2, 0, "a", Route)
	for name, tc := range map[string]struct{ rival, wantPublic, wantInternal Claim }{
		"a later claim":               {claim(true, 2, 0, "a", DomainMapping), first, first},
		"a younger object":            {claim(true, 1, 2, "a", DomainMapping), first, first},
		"a later name":                {claim(true, 1, 1, "c", DomainMapping), first, first},
		"only the kind differs":       {claim(true, 1, 1, "b", Route), first, first},
		"a later cluster-local claim": {local, first, local},
	} {
		for _, claims := range [][]Claim{{first, tc.rival}, {tc.rival, first}} {
			if public, internal := Winner(claims, true), Winner(claims, false); public != tc.wantPublic || internal != tc.wantInternal {
				t.Errorf("%s: the winners of %v are %v outside and %v inside", name, claims, public, internal)
			}
		}
	}
}
