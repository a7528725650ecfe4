package routing

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/protocol/hostclaim"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

func TestNormalize(t *testing.T) {
	for host, want := range map[string]string{
		"a.example.com": "a.example.com", "A.Example.COM": "a.example.com", "a.ns:8080": "a.ns", "a.ns.": "a.ns",
		"A.ns.:80": "a.ns", "a.ns:": "a.ns", "a.ns..": "a.ns.", "a.ns:x": "a.ns:x", "[::1]:80": "[::1]", "": "",
		"\u212aA.ns": "\u212aa.ns", // The Kelvin sign, which Unicode lowers to k.
	} {
		if got := Normalize(host); got != want {
			t.Errorf("Normalize(%q) = %q, want %q", host, got, want)
		}
	}
}

func target(revision, tag string, percent int64) v1.TrafficTarget {
	return v1.TrafficTarget{RevisionName: revision, Tag: tag, Percent: &percent}
}

func since(seconds int64) metav1.MicroTime { return metav1.NewMicroTime(time.Unix(seconds, 0)) }

func route(namespace, name string, routing v1.Routing, traffic ...v1.TrafficTarget) *Object {
	r := &v1.Route{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	r.Status.Routing, r.Status.Traffic = &routing, traffic
	return FromRoute(r)
}

func mapping(namespace, host string, routing v1beta1.Routing) *Object {
	m := &v1beta1.DomainMapping{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: host}}
	m.Status.Routing = &routing
	return FromDomainMapping(m)
}

func tableOf(objects ...*Object) *Table {
	t := NewTable()
	for _, obj := range objects {
		t.Set(obj.Key, obj)
	}
	return t
}

func TestSplits(t *testing.T) {
	table := tableOf(route("ns", "r",
		v1.Routing{Hosts: []v1.Host{{Name: "main"}, {Name: "rolling", Tag: "rolling"}, {Name: "dark", Tag: "dark"}}},
		target("a", "", 60), target("b", "rolling", 30), target("c", "rolling", 10), target("d", "dark", 0), target("e", "dark", 0),
	))
	for host, want := range map[string]map[string]int{
		"main":    {"ns/a": 60, "ns/b": 30, "ns/c": 10},
		"rolling": {"ns/b": 75, "ns/c": 25},
		"dark":    {"ns/d": 50, "ns/e": 50},
	} {
		got := map[string]int{}
		for i := range 100 {
			d, _ := table.Resolve(Query{Host: host, Roll: uint32((float64(i) + 0.5) / 100 * math.MaxUint32)})
			got[d.Revision]++
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("Shares of %s (-want +got):\n%s", host, diff)
		}
		if _, ok := table.Resolve(Query{Host: host, Roll: math.MaxUint32}); !ok {
			t.Errorf("The highest roll has no share of %s", host)
		}
	}
}

func TestResolve(t *testing.T) {
	claiming := func(name string, public bool, at int64) v1.Routing {
		return v1.Routing{Hosts: []v1.Host{{Name: name, Public: public, Since: since(at)}}}
	}
	table := tableOf(
		route("ns", "tags", v1.Routing{TagHeader: true, Hosts: []v1.Host{
			{Name: "main", Public: true}, {Name: "main.ns"},
			{Name: "open.ns", Tag: "open"}, {Name: "open", Tag: "open", Public: true}, {Name: "secret.ns", Tag: "secret"},
		}}, target("main", "", 100), target("open", "open", 0), target("secret", "secret", 0)),
		route("ns", "plain", v1.Routing{Version: 2, Hosts: []v1.Host{{Name: "plain.ns", Since: since(9)}, {Name: "t.ns", Tag: "t"}}},
			target("plain", "", 100), target("t", "t", 0)),
		route("thief", "r", claiming("plain.ns", true, 10), target("thief", "", 100)),
		route("shop", "r", claiming("shop.dev", true, 1), target("owner", "", 100)),
		route("dev", "shop", claiming("shop.dev", false, 2), target("local", "", 100)),
		route("a", "young", claiming("contested", true, 2), target("young", "", 100)),
		route("z", "old", claiming("contested", true, 1), target("old", "", 100)),
		mapping("ns", "contested", v1beta1.Routing{Since: since(3), Target: "plain.ns"}),
		mapping("ns", "mapped", v1beta1.Routing{Version: 5, Target: "plain.ns", RedirectToHTTPS: true}),
		mapping("thief", "stolen", v1beta1.Routing{Target: "plain.ns"}),
		mapping("ns", "loop", v1beta1.Routing{Target: "loop"}),
		mapping("ns", "direct", v1beta1.Routing{Target: "db.ns", ClusterIP: "192.0.2.1"}),
	)
	for name, tc := range map[string]struct {
		query Query
		want  Destination
	}{
		"no tag":                               {Query{Host: "main", Public: true}, Destination{Revision: "ns/main", DefaultRoute: true}},
		"tag header":                           {Query{Host: "main", Tag: "open", Public: true}, Destination{Revision: "ns/open"}},
		"tag host":                             {Query{Host: "open", Tag: "secret"}, Destination{Revision: "ns/open", Tag: "open"}},
		"private tag by header, from outside":  {Query{Host: "main", Tag: "secret", Public: true}, Destination{Revision: "ns/main", DefaultRoute: true}},
		"private tag by header, from inside":   {Query{Host: "main.ns", Tag: "secret"}, Destination{Revision: "ns/secret"}},
		"tag header turned off":                {Query{Host: "plain.ns", Tag: "t"}, Destination{Revision: "ns/plain", Version: 2}},
		"private host, claimed as public":      {Query{Host: "plain.ns", Public: true}, Destination{}},
		"older claim":                          {Query{Host: "contested", Public: true}, Destination{Revision: "z/old"}},
		"mapping to a private host":            {Query{Host: "mapped", Public: true}, Destination{Revision: "ns/plain", Version: 7, RedirectToHTTPS: true}},
		"mapping to another namespace's Route": {Query{Host: "stolen"}, Destination{}},
		"mapping to a mapping":                 {Query{Host: "loop"}, Destination{}},
		"an older domain, from outside":        {Query{Host: "shop.dev", Public: true}, Destination{Revision: "shop/owner"}},
		"the same name, from inside":           {Query{Host: "shop.dev"}, Destination{Revision: "dev/local"}},
		"mapping to a core Service":            {Query{Host: "direct", Public: true}, Destination{Service: "db.ns", ClusterIP: "192.0.2.1"}},
	} {
		t.Run(name, func(t *testing.T) {
			if got, ok := table.Resolve(tc.query); got != tc.want || ok != (tc.want != Destination{}) {
				t.Errorf("Resolve() = %+v, %t; want %+v", got, ok, tc.want)
			}
		})
	}
}

// Gateways see changes in different orders, and a new one sees none of them.
func TestTableDependsOnStateNotHistory(t *testing.T) {
	hosts := []string{"a", "b", "c", "d"}
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 1))
		table, state := NewTable(), map[hostclaim.Holder]*Object{}
		for step := range 100 {
			var routing v1.Routing
			for _, i := range random.Perm(len(hosts))[:random.IntN(3)] {
				routing.Hosts = append(routing.Hosts, v1.Host{Name: hosts[i], Public: random.IntN(3) > 0, Since: since(random.Int64N(3))})
			}
			obj := route("ns", fmt.Sprint(random.IntN(5)), routing, target(fmt.Sprint(step), "", 100))
			if state[obj.Key] = obj; random.IntN(4) == 0 {
				delete(state, obj.Key)
			}
			table.Set(obj.Key, state[obj.Key])

			fresh := NewTable()
			for key, obj := range state {
				fresh.Set(key, obj)
			}
			for _, host := range hosts {
				got, _ := table.Resolve(Query{Host: host})
				if want, _ := fresh.Resolve(Query{Host: host}); got != want || len(table.claims) != len(fresh.claims) {
					t.Fatalf("Seed %d, step %d: %s leads to %+v, and in a fresh table to %+v", seed, step, host, got, want)
				}
			}
		}
	}
}

func TestResolveAllocatesNothing(t *testing.T) {
	table := tableOf(route("ns", "r", v1.Routing{Hosts: []v1.Host{{Name: "r.ns"}}}, target("a", "", 100)))
	host := fmt.Sprint("r.ns:", 80)
	if n := testing.AllocsPerRun(100, func() { table.Resolve(Query{Host: Normalize(host)}) }); n != 0 {
		t.Errorf("Resolve allocates %v times", n)
	}
}
