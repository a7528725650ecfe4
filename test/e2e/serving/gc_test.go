//go:build e2e

package serving

import (
	"fmt"
	"strconv"
	"testing"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestGlobalGarbageCollection(t *testing.T) {
	e := harness.New(t)
	e.CreateReady("app", withoutPods)
	for generation := 2; generation <= 6; generation++ {
		e.UpdateReady("app", harness.WithMessage(strconv.Itoa(generation)), harness.WithTraffic(harness.ToLatest(100, ""), harness.ToRevision("app-00001", 0, "kept")))
	}
	harness.Edit(e, e.Revisions(), "app-00002", func(r *v1.Revision) { r.Annotations["serving.knative.dev/no-gc"] = "True" })
	before := harness.Get(e, e.Configurations(), "app")
	remain := func(generations ...int) func() error {
		var want []string
		for _, generation := range generations {
			want = append(want, fmt.Sprintf("app-%05d", generation))
		}
		return func() error { return harness.Differs(revisionNames(e, ""), want) }
	}
	e.Must(remain(1, 2, 3, 4, 5, 6)())

	e.SetConfig("config-gc", map[string]string{"min-non-active-revisions": "0", "max-non-active-revisions": " 2\r\n"})
	e.Eventually("the oldest above the maximum is gone", remain(1, 2, 4, 5, 6))

	e.SetConfig("config-gc", map[string]string{
		"min-non-active-revisions": "1", "retain-since-create-time": "Disabled", "retain-since-last-active-time": "3s",
	})
	e.Eventually("the stale ones above the minimum are gone", remain(1, 2, 5, 6))
	expectEqual(t, "the Configuration's status", harness.Get(e, e.Configurations(), "app").Status, before.Status)

	// Nothing changes when the sixth Revision turns stale, so only a timer can collect it.
	e.SetConfig("config-gc", map[string]string{"min-non-active-revisions": "0"})
	e.UpdateReady("app", harness.WithMessage("7"))
	e.Eventually("only the routed and the exempt remain", remain(1, 2, 7))
}
