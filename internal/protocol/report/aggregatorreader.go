package report

import (
	"errors"
	"maps"
	"syscall"

	"k8s.io/apimachinery/pkg/types"
)

// Reader returns the Reader that enters a gateway's Reports in the Aggregator.
func (a *Aggregator) Reader(name string) Reader { return &aggregatorReader{reports: a, name: name} }

type aggregatorReader struct {
	reports *Aggregator
	name    string
	// missing is what the other gateways served when the stream began, and this one still does not. Later
	// versions need no check, since no Route turns Ready until every member serves it.
	missing map[types.UID]int64
}

func (r *aggregatorReader) Read(report Report) (bool, error) {
	if !r.reports.Apply(r.name, report) {
		return false, errors.New("the gateway was dropped as a member")
	}
	if report.Full {
		r.missing = r.reports.Behind(r.name)
	} else if len(r.missing) > 0 {
		behind := r.reports.Behind(r.name)
		maps.DeleteFunc(r.missing, func(uid types.UID, version int64) bool {
			return behind[uid] == 0 || report.Routes[uid] >= version
		})
	}
	return len(r.missing) == 0, nil
}

func (r *aggregatorReader) Broken(err error) {
	r.reports.StreamEnded(r.name)
	if errors.Is(err, syscall.ECONNREFUSED) {
		r.reports.Refused(r.name)
	} else {
		r.reports.change(func(c *changes) { r.reports.gateways[r.name].setRefusing(false, c) })
	}
}
