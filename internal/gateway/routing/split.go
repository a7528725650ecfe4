package routing

import (
	"slices"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// split divides the range of a Roll among Revisions.
type split []share

type share struct {
	revision string
	// upTo is the sum of the weights of this share and those before it.
	upTo uint64
}

// splitOf returns the shares of a tag's host, or with no tag those of the main host.
func splitOf(route *v1.Route, tag string) split {
	targets := slices.DeleteFunc(slices.Clone(route.Status.Traffic), func(t v1.TrafficTarget) bool {
		return t.RevisionName == "" || (tag != "" && t.Tag != tag)
	})
	weight := percent
	if !slices.ContainsFunc(targets, func(t v1.TrafficTarget) bool { return percent(t) > 0 }) {
		weight = func(v1.TrafficTarget) uint64 { return 1 }
	}

	var shares split
	var sum uint64
	for _, t := range targets {
		if w := weight(t); w > 0 {
			sum += w
			shares = append(shares, share{route.Namespace + "/" + t.RevisionName, sum})
		}
	}
	return shares
}

func percent(t v1.TrafficTarget) uint64 {
	if t.Percent == nil {
		return 0
	}
	return uint64(min(max(*t.Percent, 0), 100))
}

func (s split) pick(roll uint32) string {
	if len(s) == 0 {
		return ""
	}
	point := uint64(roll) * s[len(s)-1].upTo >> 32
	i := 0
	for s[i].upTo <= point {
		i++
	}
	return s[i].revision
}
