package rolloutgroup

import (
	"net/http"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/admission"
)

func TestDownscaleWebhooks(t *testing.T) {
	runScenarios(t, []scenario{{"no-downscale refuses a decrease, even one that drops the label", func(s *fixture) {
		s.change("a", neverShrinks, prepares)
		s.wantRefused(s.admitScale("a", 0), http.StatusForbidden, "statefulsets/a", "from 3 to 0", zones.LabelNoDownscale)
		for _, path := range []string{admission.PathNoDownscale, admission.PathPrepareDownscale} {
			s.wantRefused(s.admitChange(path, "a", replicas(2), label(zones.LabelNoDownscale, "false")), http.StatusForbidden)
		}
		s.wantAllowed(s.admitScale("a", 4))
		s.wantAllowed(s.admitScale("b", 2))
		s.wantCalls()
	}}, {"what cannot be checked is allowed with a warning", func(s *fixture) {
		s.change("a", neverShrinks)
		s.wantAllowed(s.admitChange(admission.PathNoDownscale, "a", func(set *appsv1.StatefulSet) { set.Spec.Replicas = nil }), "null")
		s.act()
		s.admit = forbidding("get", sets)
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden) // The cache still knows.
		s.put(sets, newSet("d"))
		s.wantAllowed(s.admitScale("d", 2), "cannot be read")
	}}, {"prepare-downscale needs a port, a path and a service name", func(s *fixture) {
		for mention, broken := range map[string]setOption{
			zones.AnnotationPreparePort: annotation(zones.AnnotationPreparePort, "80@elsewhere"),
			zones.AnnotationPreparePath: annotation(zones.AnnotationPreparePath, ""),
			"spec.serviceName":          func(set *appsv1.StatefulSet) { set.Spec.ServiceName = "" },
		} {
			s.change("a", prepares, func(set *appsv1.StatefulSet) { set.Spec.ServiceName = "store" }, broken)
			s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, mention)
		}
		s.wantCalls()
	}}, {"prepare-downscale looks at the other zones, not at its own", func(s *fixture) {
		s.change("a", prepares)
		s.setPodState(unready, "a-0", "b-2")
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, "b-2 is not ready")
		s.setPodState(ready, "b-2")
		s.change("b", version("v2"))
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, "once b is rolled out")
		s.change("b", version("v1"), minTime("1h"), lastDownscaleAgo(59*time.Minute))
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, "b shrank at")
		s.change("b", lastDownscaleAgo(time.Hour))
		s.wantAllowed(s.admitScale("a", 2))
	}}, {"a wrong minimum time or last-downscale stops no other set", func(s *fixture) {
		s.change("a", prepares, minTime("1h"))
		s.change("b", minTime("1d"), lastDownscaleAgo(59*time.Minute))
		s.change("c", minTime("1h"), annotation(zones.AnnotationLastDownscale, "yesterday"))
		s.wantRefused(s.admitScale("a", 2), http.StatusForbidden, "b shrank at")
		s.change("b", lastDownscaleAgo(time.Hour))
		s.wantAllowed(s.admitScale("a", 2))
	}}, {"a failed preparation is undone on every pod, and frees the group", func(s *fixture) {
		s.change("ab", prepares)
		s.answers["a-2"] = http.StatusNotFound
		s.wantRefused(s.admitScale("a", 1), http.StatusForbidden, "a-2", "404")
		s.act()
		s.wantCalls("POST a-1/prepare", "POST a-2/prepare", "DELETE a-1/prepare", "DELETE a-2/prepare")
		s.wantAllowed(s.admitScale("b", 2))
	}}, {"an autoscaler whose downscales never land does not starve the rollout", func(s *fixture) {
		s.change("a", prepares, version("v2"))
		for range 20 {
			s.admitScale("a", 2)
			s.elapse(15 * time.Second)
		}
		s.wantDeleted("a-0", "a-1", "a-2")
	}}})
}
