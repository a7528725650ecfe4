//go:build e2e

package release

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/test/internal/harness"
)

// TestGlobalUpgrade is what hack/upgrade-test.sh runs.
func TestGlobalUpgrade(t *testing.T) {
	a := newAdmin(t)
	from := *earlier
	if from == "" {
		dir, err := build("v0.0.0-earlier")
		a.Must(err)
		from = filepath.Join(dir, "ebbtide.yaml")
	}
	a.install("-f " + from)
	tenant := populate(a.Env)
	a.waitRolledOut()
	before := tenant.snapshot()

	var loads []*harness.Load
	for _, host := range tenant.hosts {
		loads = append(loads, a.Gateway().StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=20ms", Callers: 3, Pause: 50 * time.Millisecond, Duration: 30 * time.Minute}))
	}
	for _, manifest := range []string{"ebbtide.yaml", from} {
		old := a.systemPods()
		a.install("-f " + manifest)
		a.waitRolledOut()
		if slices.ContainsFunc(a.systemPods(), func(uid types.UID) bool { return slices.Contains(old, uid) }) {
			t.Errorf("Applying %s did not replace every pod of Ebbtide, so the builds are not different", manifest)
		}
		if manifest != from {
			tenant.expectMigrations()
		}
		before = tenant.expectIntact(before)
		for _, load := range loads {
			load.WaitAnswer("ok")
		}
	}
	for i, load := range loads {
		outcomes := a.ExpectNoFailures(load.Stop())
		t.Logf("%s: %d requests, %d failed, the slowest took %v", tenant.hosts[i], len(outcomes), len(outcomes.Failures()), outcomes.Slowest())
	}
}

func (a admin) systemPods() (uids []types.UID) {
	a.T.Helper()
	for _, namespace := range systemNamespaces {
		for _, pod := range a.In(namespace).Pods("") {
			uids = append(uids, pod.UID)
		}
	}
	return uids
}
