package routing

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
)

// Rules are those of all the HTTPRoutes that share a host. They never change.
type Rules struct {
	// CatchAll means that they are for any host that nothing else serves.
	CatchAll    bool
	http, https pathIndex
}

// Matched is a match that a request meets, and its rule.
type Matched struct {
	*routingv1alpha1.Match
	Rule *routingv1alpha1.Rule
}

// pathIndex finds a match in as many steps as the path has segments, however many rules there are.
type pathIndex struct {
	// Each list is in Gateway API's order of precedence. A prefix has no slash at its end.
	exact, prefixes map[string][]Matched
	longestPrefix   int
}

// rulesOf merges the rules of the claims, which are on one host.
func rulesOf(claims []*claim) *Rules {
	slices.SortFunc(claims, func(a, b *claim) int {
		x, y := a.object, b.object
		return cmp.Or(x.created.Compare(y.created), cmp.Compare(x.Key.Namespace+"/"+x.Key.Name, y.Key.Namespace+"/"+y.Key.Name))
	})
	rules := &Rules{CatchAll: claims[0].Name == "*"}
	for _, c := range claims {
		if c.listeners.HTTP {
			rules.http.add(c.object.rules)
		}
		if c.listeners.HTTPS {
			rules.https.add(c.object.rules)
		}
	}
	for _, lists := range []map[string][]Matched{rules.http.exact, rules.http.prefixes, rules.https.exact, rules.https.prefixes} {
		for _, list := range lists {
			slices.SortStableFunc(list, func(a, b Matched) int {
				return -cmp.Or(cmp.Compare(min(len(a.Method), 1), min(len(b.Method), 1)), len(a.Headers)-len(b.Headers), len(a.Query)-len(b.Query))
			})
		}
	}
	return rules
}

func (p *pathIndex) add(rules []routingv1alpha1.Rule) {
	if p.exact == nil {
		p.exact, p.prefixes = map[string][]Matched{}, map[string][]Matched{}
	}
	for i := range rules {
		for j := range rules[i].Matches {
			m := Matched{&rules[i].Matches[j], &rules[i]}
			if m.Exact {
				p.exact[m.Path] = append(p.exact[m.Path], m)
				continue
			}
			prefix := strings.TrimSuffix(m.Path, "/")
			p.prefixes[prefix], p.longestPrefix = append(p.prefixes[prefix], m), max(p.longestPrefix, len(prefix))
		}
	}
}

// Match returns the first match that a request meets. The path is its normalized one.
func (r *Rules) Match(req *http.Request, path string) (Matched, bool) {
	index := &r.http
	if req.TLS != nil {
		index = &r.https
	}
	var query url.Values
	firstMet := func(list []Matched) (Matched, bool) {
		for _, m := range list {
			if len(m.Query) > 0 && query == nil {
				query = req.URL.Query()
			}
			if m.metBy(req, query) {
				return m, true
			}
		}
		return Matched{}, false
	}

	if m, ok := firstMet(index.exact[path]); ok {
		return m, true
	}
	for end := len(path); end >= 0; end = strings.LastIndexByte(path[:end], '/') {
		if end > index.longestPrefix {
			continue
		}
		if m, ok := firstMet(index.prefixes[path[:end]]); ok {
			return m, true
		}
	}
	return Matched{}, false
}

func (m Matched) metBy(req *http.Request, query url.Values) bool {
	if m.Method != "" && m.Method != req.Method {
		return false
	}
	for _, want := range m.Headers {
		// HTTP lets a proxy join the values of a repeated header, so the two forms must match alike.
		if strings.Join(req.Header[want.Name], ",") != want.Value && (want.Name != "Host" || req.Host != want.Value) {
			return false
		}
	}
	return !slices.ContainsFunc(m.Query, func(want routingv1alpha1.Pair) bool { return query.Get(want.Name) != want.Value })
}

// Backend returns the rule's backend for a random number, or nil if none has any weight.
func (m Matched) Backend(roll uint32) *routingv1alpha1.Backend {
	var total int64
	for i := range m.Rule.Backends {
		total += int64(m.Rule.Backends[i].Weight)
	}
	point := int64(roll) * total >> 32
	for i := range m.Rule.Backends {
		if point -= int64(m.Rule.Backends[i].Weight); point < 0 {
			return &m.Rule.Backends[i]
		}
	}
	return nil
}

// Rewritten returns what a rewrite or a redirect makes of the path that was matched.
func (m Matched) Rewritten(rewrite *routingv1alpha1.Rewrite, path string) string {
	switch {
	case rewrite.Path != nil:
		path = *rewrite.Path
	case rewrite.Prefix != nil:
		path = strings.TrimSuffix(*rewrite.Prefix, "/") + path[len(strings.TrimSuffix(m.Path, "/")):]
	}
	return cmp.Or(path, "/")
}
