package report

import (
	"errors"
	"maps"
	"syscall"

	"k8s.io/apimachinery/pkg/types"
)

// Reader returns the Reader that enters a gateway's Reports in the Aggregator.
func (l *Aggregator) Reader(name string) Reader { return &aggregatorReader{reports: l, name: name} }

type aggregatorReader struct {
	reports *Aggregator
	name    string
	// missing is what the other gateways served when the stream began, and this one still does not. Later
	// versions need no check, since no Route turns Ready until every member serves it.
	missing map[types.UID]int64
}

func (lr *aggregatorReader) Read(r Report) (bool, error) {
	if !lr.reports.Apply(lr.name, r) {
		return false, errors.New("the gateway was dropped as a member")
	}
	if r.Full {
		lr.missing = lr.reports.Behind(lr.name)
	} else if len(lr.missing) > 0 {
		behind := lr.reports.Behind(lr.name)
		maps.DeleteFunc(lr.missing, func(uid types.UID, version int64) bool {
			return behind[uid] == 0 || r.Routes[uid] >= version
		})
	}
	return len(lr.missing) == 0, nil
}

func (lr *aggregatorReader) Broken(err error) {
	lr.reports.Lost(lr.name)
	if errors.Is(err, syscall.ECONNREFUSED) {
		lr.reports.Refused(lr.name)
	} else {
		lr.reports.change(func(c *changes) { lr.reports.gateways[lr.name].setRefusing(false, c) })
	}
}
