package simulation

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var runMutations = flag.Bool("mutations", false, "Build the controllers with known bugs, and demand that the simulation finds each.")

// Each mutation removes one safeguard, by replacing the only passage "from" of a file with "to". All are
// compiled into one binary, so "to" must change nothing unless the condition BUG is true.
var mutations = []struct {
	name, file, from, to string
	// violates matches the properties that may catch the bug.
	violates string
	// test is the test that must catch it, if that is not TestConvergence.
	test string
}{{
	name:     "the KPA does not watch the private Service",
	file:     "pkg/reconciler/kpa/controller.go",
	from:     "watch.Label(services, keys.Revision, impl)\n\twatch.Label(slices, keys.Revision, impl)\n",
	to:       "if !BUG { FROM }\n",
	violates: "never stuck|true status|idle|no writes",
}, {
	name:     "stale conditions are not reset",
	file:     "internal/api/conditions/conditions.go",
	from:     "history ...apis.ConditionType) {\n\tif Observed(obj)",
	to:       "FROM || BUG",
	violates: "true status",
}, {
	name: "the deadline is terminal",
	file: "internal/serving/health/judge.go",
	from: "func Judge(last Record, f Facts) Judgement {\n",
	to: "FROM if BUG && last.Verdict.IsFalse() && !last.WaitingSince.IsZero() && f.Now.Sub(last.WaitingSince) > f.Deadline && f.Wanted && !f.Stopped {\n" +
		"return Judgement{Record: last, KeepOne: true, OnlyOne: true}\n}\n",
	violates: "never stuck",
}, {
	name:     "a pod is removed without a drain",
	file:     "internal/serving/drain/phase.go",
	from:     "left <= 0",
	to:       "(BUG || FROM)",
	violates: "no lost request",
}, {
	name:     "terminating pods do not count in a rollout",
	file:     "internal/serving/rollout/quota.go",
	from:     "case podstatus.HasEnded(pod)",
	to:       "FROM, BUG && pod.DeletionTimestamp != nil",
	violates: "pod limit",
}, {
	name:     "a rollout overstates its size",
	file:     "internal/serving/rollout/rollout.go",
	from:     "size = s.revision(s.state.Stable).WantedPods\n",
	to:       "FROM if BUG { size++ }\n",
	violates: "pod limit",
}, {
	name:     "a rejection is forgotten",
	file:     "internal/serving/rollout/rejected.go",
	from:     "rejection == nil || s.Retry && target == s.Newest",
	to:       "FROM || BUG && s.state.Attempt != s.Attempt",
	violates: "rejected",
}, {
	name:     "a restored Configuration numbers its Revisions from 1",
	file:     "pkg/reconciler/configuration/restore.go",
	from:     "matching < last",
	to:       "FROM && !BUG",
	violates: "restore|model",
}, {
	name:     "a Route does not wait for the gateways",
	file:     "internal/serving/hosts/served.go",
	from:     "len(reports.Lagging(uid, version)) == 0",
	to:       "(BUG || FROM)",
	violates: "true status",
}, {
	name:     "a silent gateway counts as drained",
	file:     "internal/protocol/report/aggregatorqueries.go",
	from:     "case g.refusing, g.self.Phase == PhaseLeft",
	to:       "FROM, BUG",
	violates: "no lost request",
}, {
	name:     "an eviction does not wait for the drain",
	file:     "internal/serving/drain/eviction.go",
	from:     "case p.Phase >= Drained",
	to:       "FROM, BUG && p.Phase == Draining",
	violates: "no lost request",
}, {
	name:     "an ejected pod is not replaced",
	file:     "internal/serving/drain/replace.go",
	from:     "wait := replaceEjectedAfter\n",
	to:       "FROM if BUG && entry.Reason != v1alpha1.PodFaultNodeLost { return now.Add(time.Hour) }\n",
	violates: "sick pods",
}, {
	name:     "a pod on a lost node is not replaced",
	file:     "internal/serving/drain/phase.go",
	from:     "case o.IsNodeLost(pod.Spec.NodeName)",
	to:       "FROM && !BUG",
	violates: "sick pods",
}, {
	name:     "replacements have no rate limit",
	file:     "internal/serving/drain/replace.go",
	from:     "return slices.MaxFunc(",
	to:       "if BUG { lastBegun = time.Time{} }; FROM",
	violates: "replacement rate",
}, {
	name:     "a scale-down keeps an ejected pod",
	file:     "internal/serving/drain/scaledown.go",
	from:     `trueFirst(a.Fault != "", b.Fault != "")`,
	to:       `trueFirst((a.Fault != "") != BUG, (b.Fault != "") != BUG)`,
	violates: "sick pods",
}, {
	name:     "pods on a lost node hold up Rolling",
	file:     "internal/serving/rollout/quota.go",
	from:     "s.Settings.Strategy == annotations.StrategyRecreate && other.Name != name",
	to:       "(BUG && other.Name != name || FROM)",
	violates: "never stuck",
}, {
	name:     "Recreate takes a pod on a lost node for stopped",
	file:     "internal/serving/rollout/quota.go",
	from:     `other.InUse.LostNode != ""`,
	to:       "FROM && !BUG",
	violates: "pod limit",
}, {
	name:     "Recreate does not name the lost node",
	file:     "internal/serving/rollout/recreate.go",
	from:     "s.state.Message = blocked",
	to:       `FROM; if BUG { s.state.Message = "The rollout waits." }`,
	violates: "true status",
}, {
	name:     "Recreate stops pods that it cannot replace",
	file:     "internal/serving/rollout/recreate.go",
	from:     "if entry.Percent == 0",
	to:       "if BUG { s.withdrawAllBut(candidate.Name); s.state.Message = blocked; return false }; FROM",
	violates: "never stuck",
}, {
	name:     "a warm Revision stays Ready until its deadline",
	file:     "internal/serving/health/judge.go",
	from:     "case problem.Kind == Outage &&",
	to:       "FROM !BUG &&",
	violates: "true status",
	test:     "TestOutage",
}, {
	name:     "a first deploy hides its cause",
	file:     "pkg/reconciler/configuration/configuration.go",
	from:     "conditions.ReasonWaiting)\n",
	to:       "FROM if BUG { reason = conditions.ReasonWaiting }\n",
	violates: "root cause",
}, {
	name:     "a Revision ignores a write that is refused below it",
	file:     "pkg/reconciler/revision/status.go",
	from:     "!metav1.IsControlledBy(pa, revision)",
	to:       "FROM || BUG",
	violates: "root cause",
	test:     "TestCauses/a_private_Service",
}, {
	name:     "a rollout has no stream closed",
	file:     "internal/serving/rollout/leaving.go",
	from:     "r.InUse.Pods > 0",
	to:       "FROM && !BUG",
	violates: "streams|never stuck|no lost request",
	test:     "TestStreams",
}, {
	name:     "the old Revision does not serve on while its streams end",
	file:     "internal/serving/rollout/leaving.go",
	from:     "|| !serves",
	to:       "FROM || BUG",
	violates: "streams",
	test:     "TestStreams",
}, {
	name:     "requests are held for all of a late stream's grace period",
	file:     "internal/serving/rollout/leaving.go",
	from:     "grace = min(grace, heldStreamGrace)",
	to:       "if !BUG { FROM }",
	violates: "streams",
	test:     "TestStreams",
}, {
	name:     "a crashed slot owner's pods stay in use",
	file:     "internal/protocol/slots/assign.go",
	from:     "next.Retired = append(next.Retired, exit.Used...)",
	to:       "if !BUG { FROM }",
	violates: "concurrency",
}, {
	name:     "a pod that stood by stays small",
	file:     "pkg/reconciler/kpa/standby.go",
	from:     "!standby.IsMarked(p.Pod)",
	to:       "BUG || FROM",
	violates: "standby",
}, {
	name:     "a Revision with no Route stands by",
	file:     "pkg/reconciler/kpa/standby.go",
	from:     "pa.Spec.Reachability != v1alpha1.ReachabilityReachable",
	to:       "FROM && !BUG",
	violates: "idle",
}, {
	name:     "a pod that cannot grow goes before another serves",
	file:     "internal/serving/drain/standby.go",
	from:     "p.Phase == Starting",
	to:       "BUG || FROM",
	violates: "standby",
	test:     "TestStandby/no_room",
}, {
	name:     "an evicted standby pod is replaced",
	file:     "internal/serving/drain/standby.go",
	from:     "standby.IsMarked(p.Pod)",
	to:       "!BUG && FROM",
	violates: "standby",
	test:     "TestStandby/an_eviction",
}, {
	name:     "a schedule sets no timer",
	file:     "internal/serving/routed/quota.go",
	from:     "return quota, granting, recheck",
	to:       "if BUG { recheck = 0 }; FROM",
	violates: "schedule|standby",
	test:     "TestSchedule",
}}

// TestMutations shows that the simulation finds known bugs. They exist only in an overlay of the build.
// Without -mutations it checks only that each still matches the source.
func TestMutations(t *testing.T) {
	dir := t.TempDir()
	overlay, binary := writeOverlay(t, dir), filepath.Join(dir, "mutant.test")
	if !*runMutations || t.Failed() {
		return
	}
	if out, err := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-ldflags=-s", "-overlay", overlay, "-o", binary).CombinedOutput(); err != nil {
		t.Fatalf("The mutations do not compile: %v\n%s", err, out)
	}
	for _, m := range mutations {
		t.Run(m.name, func(t *testing.T) {
			t.Setenv("MUTATION", m.name)
			// The run stops at the first seed that fails, so the high limit costs nothing.
			out, _ := exec.CommandContext(t.Context(), binary, "-test.run="+cmp.Or(m.test, "TestConvergence"), "-seeds=2000").CombinedOutput()
			found := regexp.MustCompile(`-seed=\d+: \[(` + m.violates + `)\].*`).Find(out)
			if found == nil {
				t.Fatalf("No seed violated %s. The run ended with:\n%s", m.violates, out[max(0, len(out)-2000):])
			}
			t.Logf("%s", found)
		})
	}
}

// writeOverlay returns a file for go's -overlay flag. The variable MUTATION chooses the bug at run time.
func writeOverlay(t *testing.T, dir string) string {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	replace := map[string]string{}
	for i, m := range mutations {
		path, err := filepath.Abs(filepath.Join("../..", m.file))
		check(err)
		source, err := os.ReadFile(cmp.Or(replace[path], path))
		check(err)
		if n := strings.Count(string(source), m.from); n != 1 {
			t.Errorf("%s has %q %d times, not once. Bring the mutation %q up to date.", m.file, m.from, n, m.name)
		}
		to := strings.NewReplacer("FROM", m.from, "BUG", fmt.Sprintf(`(os%d.Getenv("MUTATION") == %q)`, i, m.name)).Replace(m.to)
		source = regexp.MustCompile(`(?m)^package \w+`).ReplaceAll(source, fmt.Appendf(nil, `$0; import os%d "os"`, i))
		replace[path] = filepath.Join(dir, fmt.Sprint(i, ".go"))
		check(os.WriteFile(replace[path], []byte(strings.Replace(string(source), m.from, to, 1)), 0o600))
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	check(err)
	check(os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o600))
	return filepath.Join(dir, "overlay.json")
}
