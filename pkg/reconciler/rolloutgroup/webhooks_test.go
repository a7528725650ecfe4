package rolloutgroup

import (
	"net/http"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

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
	}}, {"a crash-looping pod goes unprepared, with a warning", func(s *fixture) {
		s.change("a", prepares)
		s.setPodState(crashLoop, "a-2")
		s.wantAllowed(s.admitScale("a", 1), "a-2", "not prepared")
		s.wantCalls("POST a-1/prepare", "POST a-2/prepare")
	}}, {"a pod with a helper is excused only if the container that takes the call crashes", func(s *fixture) {
		for _, tc := range []struct {
			app     corev1.Container
			state   string
			answer  int
			allowed bool
		}{
			{appContainer, crashLoop, 0, true},
			{appContainer, crashLoop, http.StatusServiceUnavailable, true}, // The helper is a proxy.
			{appContainer, restarted, 0, false},
			{appContainer, helperCrashes, http.StatusInternalServerError, false},
			{appContainer, helperNotPulled, http.StatusInternalServerError, false},
			{corev1.Container{Name: "app"}, crashLoop, 0, true},
			{corev1.Container{Name: "app"}, helperCrashes, http.StatusInternalServerError, false},
		} {
			s.change("a", prepares, containers(helperContainer, tc.app))
			s.terminate("a-2")
			s.elapse(time.Hour)
			s.setPodState(tc.state, "a-2")
			s.answers["a-2"] = tc.answer
			if got := s.admitScale("a", 2); got.Allowed != tc.allowed {
				s.t.Errorf("%+v: got %v", tc, got.Result)
			}
		}
	}}, {"an autoscaler whose downscales never land does not starve the rollout", func(s *fixture) {
		s.change("a", prepares, version("v2"))
		for range 20 {
			s.admitScale("a", 2)
			s.elapse(15 * time.Second)
		}
		s.wantDeleted("a-0", "a-1", "a-2")
	}}})
}

func TestRefusedUpdates(t *testing.T) {
	runScenarios(t, []scenario{{"one that we refuse leaves the group alone", func(s *fixture) {
		s.change("a", neverShrinks)
		s.change("b", prepares)
		s.answers["b-2"] = http.StatusInternalServerError
		for _, set := range []string{"a", "b"} {
			s.act()
			if s.admitUpdate(set, replicas(2), version("v2")) {
				s.t.Fatalf("the update of %s was allowed", set)
			}
			s.want(isReady, "True", "")
		}
	}}, {"a prepared downscale that we allow is announced", func(s *fixture) {
		s.change("a", prepares)
		s.act()
		s.admitUpdate("a", replicas(2), version("v2"))
		s.want(isReady, "Unknown", "OutOfDate")
	}}, {"one that another webhook refuses shows for seconds, and its repeats not at all", func(s *fixture) {
		s.change("b", prepares)
		s.act()
		s.admit = forbidding("patch", sets)
		for set, change := range map[string]setOption{"a": version("v2"), "b": replicas(2)} {
			s.admitUpdate(set, change)
			s.wait(5 * time.Second)
			for range 5 {
				s.act()
				s.want(isReady, "True", "")
				s.wait(15 * time.Second)
				s.admitUpdate(set, change)
			}
		}
		s.admit = nil
		s.admitUpdate("a", version("v2"))
		s.want(isReady, "Unknown", "OutOfDate")
	}}, {"one that is stored is waited for, however far behind the cache is", func(s *fixture) {
		s.admitUpdate("b", version("v2"))
		s.change("b", version("v2"))
		time.Sleep(10 * time.Second)
		s.sync(groups)
		s.reconcileGroup()
		s.want(isReady, "Unknown", "OutOfDate", "StatefulSet b is being stored")
	}}})
}
