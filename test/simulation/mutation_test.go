package simulation

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var mutations = flag.Bool("mutations", false, "Build the controllers with known bugs, and demand that the default seeds find each.")

// TestMutations shows that the simulation has teeth. The bugs exist in an overlay of the build alone.
func TestMutations(t *testing.T) {
	if !*mutations {
		t.Skip("It builds the controllers several times. Run it with -mutations.")
	}
	for _, m := range []struct {
		name, file, from, to string
		// violates matches the properties that the bug may be caught by.
		violates string
	}{{
		name: "the KPA does not watch the private Service",
		file: "pkg/reconciler/kpa/controller.go",
		from: "\twatch.Label(services, keys.Revision, impl)\n\tr.headStart.Watch(slices, impl)\n",
		// Without them it misses a count of pods, which either shows or is put right by the last restart.
		violates: "promise 1|promise 2|at rest|quiet",
	}, {
		name:     "stale conditions are not reset",
		file:     "internal/api/conditions/conditions.go",
		from:     "history ...apis.ConditionType) {\n\tif Observed(obj) {",
		to:       "history ...apis.ConditionType) {\n\tif true {",
		violates: "promise 2",
	}, {
		name: "the deadline is terminal",
		file: "internal/serving/health/judge.go",
		from: "func Judge(last Record, f Facts) Judgement {\n",
		to: "func Judge(last Record, f Facts) Judgement {\n" +
			"if last.Verdict.IsFalse() && !last.WaitingSince.IsZero() && f.Now.Sub(last.WaitingSince) > f.Deadline && f.Wanted && !f.Stopped {\n" +
			"return Judgement{Record: last, KeepOne: true, OnlyOne: true}\n}\n",
		violates: "promise 1",
	}, {
		name:     "a pod is removed without a drain",
		file:     "pkg/reconciler/kpa/plan.go",
		from:     "p.drainLeft == 0",
		to:       "true",
		violates: "promise 3",
	}, {
		name:     "terminating pods do not count in a rollout",
		file:     "pkg/reconciler/route/occupancy.go",
		from:     "if pod.Status.Phase != corev1.PodFailed",
		to:       "if pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodFailed",
		violates: "pod limit",
	}, {
		name:     "a Route does not wait for the gateways",
		file:     "internal/serving/hosts/served.go",
		from:     "len(reports.Lagging(uid, version)) == 0",
		to:       "true",
		violates: "promise 2",
	}} {
		t.Run(m.name, func(t *testing.T) {
			overlay := mutate(t, m.file, m.from, m.to)
			out, _ := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-overlay", overlay, "-run", "TestConvergence", ".").CombinedOutput()
			found := regexp.MustCompile(`-seed=\d+: \[(` + m.violates + `)\].*`).Find(out)
			if found == nil {
				t.Fatalf("No seed violated %s. The run ended with:\n%s", m.violates, out[max(0, len(out)-2000):])
			}
			t.Logf("%s", found)
		})
	}
}

// mutate returns an overlay in which a file of the module has one passage replaced.
func mutate(t *testing.T, file, from, to string) string {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	path, err := filepath.Abs(filepath.Join("../..", file))
	check(err)
	source, err := os.ReadFile(path)
	check(err)
	if n := strings.Count(string(source), from); n != 1 {
		t.Fatalf("%s has %q %d times, not once. Bring the mutation up to date.", file, from, n)
	}

	dir := t.TempDir()
	mutant, overlay := filepath.Join(dir, "mutant.go"), filepath.Join(dir, "overlay.json")
	replace, err := json.Marshal(map[string]map[string]string{"Replace": {path: mutant}})
	check(err)
	check(os.WriteFile(mutant, []byte(strings.Replace(string(source), from, to, 1)), 0o600))
	check(os.WriteFile(overlay, replace, 0o600))
	return overlay
}
