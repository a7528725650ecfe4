package routing

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
)

func setResolved(table *Table, namespace, name string, age int, host routingv1alpha1.Host, matches ...routingv1alpha1.Match) {
	at := time.Unix(1000, 0).Add(-time.Duration(age) * time.Second)
	host.Since = metav1.NewMicroTime(at)
	route := &routingv1alpha1.ResolvedRoute{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec:       routingv1alpha1.ResolvedRouteSpec{Created: metav1.NewTime(at), Hosts: []routingv1alpha1.Host{host}},
	}
	for i, match := range matches {
		route.Spec.Rules = append(route.Spec.Rules, routingv1alpha1.Rule{
			Matches: []routingv1alpha1.Match{match}, Backends: []routingv1alpha1.Backend{{Weight: 1, Host: fmt.Sprint(name, "#", i)}},
		})
	}
	obj := FromResolvedRoute(route)
	table.Set(obj.Key, obj)
}

// ruleFor returns the route and rule that a request gets, as name#index, or "".
func ruleFor(table *Table, r *http.Request, public bool) string {
	dest, _ := table.Resolve(Query{Host: r.Host, Public: public})
	if dest.Rules == nil {
		return ""
	}
	if m, ok := dest.Rules.Match(r, r.URL.Path); ok {
		return m.Backend(0).Host
	}
	return ""
}

// The index must agree with a plain reading of Gateway API's order of precedence.
func TestMatchFollowsTheOrderOfPrecedence(t *testing.T) {
	type written struct {
		routingv1alpha1.Match
		name       string
		age, index int
	}
	weight := func(w written) []int {
		exact := 0
		if w.Exact {
			exact = 1
		}
		return []int{exact, len(strings.TrimSuffix(w.Path, "/")), min(len(w.Method), 1), len(w.Headers), len(w.Query), w.age}
	}
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		path := func() string { return pick("/", "/a", "/a/", "/a/b", "/ab", "/a/b/c", "/b") }
		some := func(names ...string) (pairs []routingv1alpha1.Pair) {
			for _, name := range names[:max(0, random.IntN(5)-2)] {
				pairs = append(pairs, routingv1alpha1.Pair{Name: name, Value: pick("1", "2")})
			}
			return pairs
		}

		table := NewTable()
		var all []written
		for _, name := range []string{"y", "x", "z"} {
			age, matches := random.IntN(2), make([]routingv1alpha1.Match, 4)
			for i := range matches {
				matches[i] = routingv1alpha1.Match{Path: path(), Exact: random.IntN(4) == 0, Method: pick("", "", "GET", "POST"), Headers: some("A", "B"), Query: some("a", "b")}
				all = append(all, written{matches[i], name, age, i})
			}
			setResolved(table, "ns", name, age, routingv1alpha1.Host{Name: "shop", HTTP: true}, matches...)
		}
		slices.SortFunc(all, func(a, b written) int {
			return cmp.Or(slices.Compare(weight(b), weight(a)), cmp.Compare(a.name, b.name), a.index-b.index)
		})

		for range 20 {
			r := httptest.NewRequestWithContext(t.Context(), pick("GET", "POST"), "http://shop"+path()+"?a="+pick("1", "2")+"&b="+pick("1", "2"), nil)
			r.Header = http.Header{"A": {pick("1", "2")}, "B": {pick("1", "2")}}
			var want string
			for _, w := range slices.Backward(all) {
				if (w.Exact && r.URL.Path == w.Path || !w.Exact && strings.HasPrefix(r.URL.Path+"/", strings.TrimSuffix(w.Path, "/")+"/")) &&
					cmp.Or(w.Method, r.Method) == r.Method &&
					!slices.ContainsFunc(w.Headers, func(p routingv1alpha1.Pair) bool { return r.Header.Get(p.Name) != p.Value }) &&
					!slices.ContainsFunc(w.Query, func(p routingv1alpha1.Pair) bool { return r.FormValue(p.Name) != p.Value }) {
					want = fmt.Sprint(w.name, "#", w.index)
				}
			}
			if got := ruleFor(table, r, true); got != want {
				t.Fatalf("Seed %d: %s %s %v got %q, want %q, of %+v", seed, r.Method, r.URL, r.Header, got, want, all)
			}
		}
	}
}

func TestWhoseRulesAHostGets(t *testing.T) {
	table := NewTable()
	set := func(namespace, name string, age int, host, path string, delegated bool) {
		setResolved(table, namespace, name, age, routingv1alpha1.Host{Name: host, HTTP: true, Delegated: delegated}, routingv1alpha1.Match{Path: path})
	}
	set("shop", "first", 5, "shop.test", "/a", false)
	set("shop", "second", 1, "shop.test", "/b", false)
	set("rival", "younger", 3, "shop.test", "/c", false)
	set("infra", "delegated", 9, "shop.test", "/d", true)
	set("infra", "wild", 9, "*.test", "/", true)
	set("shop", "closer", 1, "*.shop.test", "/", false)
	set("infra", "any", 9, "*", "/", true)
	set("one", "one", 2, "both.test", "/one", true)
	set("two", "two", 1, "both.test", "/two", true)

	for url, want := range map[string][2]string{ // On the public listener, and on the internal one.
		"http://shop.test/a": {"first#0", "first#0"}, "http://shop.test/b": {"second#0", "second#0"},
		"http://shop.test/c": {}, "http://shop.test/d": {}, "https://shop.test/a": {},
		"http://a.b.shop.test/": {"closer#0"}, "http://other.test/": {"wild#0"}, "http://test/": {"any#0"},
		"http://both.test/one": {"one#0"}, "http://both.test/two": {"two#0"},
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
		if got := [2]string{ruleFor(table, r, true), ruleFor(table, r, false)}; got != want {
			t.Errorf("%s gets %q, want %q", url, got, want)
		}
	}
}
