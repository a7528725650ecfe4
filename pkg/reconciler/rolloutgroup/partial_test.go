package rolloutgroup

import (
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/zones"
)

// addHelpers gives every pod a second container.
func (s *fixture) addHelpers(with ...setOption) {
	s.change("abc", withHelper, version("v2"), options(with...))
	s.elapse(24 * time.Hour)
	s.deleted = nil
}

func TestPodsThatServeInPart(t *testing.T) {
	runScenarios(t, []scenario{{"a fix for every helper goes pod by pod, within any budget", func(s *fixture) {
		s.addHelpers()
		for i, state := range []string{helperCrashes, helperNotPulled, crashLoop, unready} {
			s.breakPods(state, everyPod...)
			s.wait(time.Minute)
			s.change("abc", version("after "+state))
			s.wait(time.Hour)
			s.wantDeleted("a-0")
			s.elapse(0)
			s.wantDeleted(everyPod[1:]...)
			s.wantRolledOut()
			if s.budget(byZone); i > 0 {
				s.budget(byPartition)
			}
		}
	}}, {"the window is rollout-max-unavailable, and zones soak", func(s *fixture) {
		s.addHelpers(annotation(zones.AnnotationMaxUnavailable, "2"), annotation(zones.AnnotationSoak, "1h"))
		s.breakPods(helperCrashes, everyPod...)
		s.change("abc", version("v3"))
		s.act()
		s.wantDeleted("a-0", "a-1")
		s.elapse(time.Hour)
		s.wantDeleted("a-2")
		s.want(isRolledOut, "Unknown", "Soaking")
		s.elapse(2 * time.Hour)
		s.wantRolledOut()
	}}, {"no soak keeps a fix from apps that are down", func(s *fixture) {
		s.addHelpers(annotation(zones.AnnotationSoak, "1h"))
		s.breakPods(crashLoop, everyPod...)
		s.change("abc", version("v3"))
		s.elapse(0)
		s.wantRolledOut()
	}}, {"a fix that fails stops at one pod, and the next one heals the group", func(s *fixture) {
		s.addHelpers()
		for _, bad := range []string{"badhelper", "crash", "hang"} {
			s.breakPods(helperCrashes, everyPod...)
			s.change("abc", version(bad))
			s.elapse(time.Hour)
			s.wantDeleted("a-0")
			s.change("abc", version("after "+bad))
			s.elapse(0)
			s.wantDeleted(everyPod...)
		}
	}}, {"a replacement whose helper is ready first holds the next zone, whichever container is first", func(s *fixture) {
		s.addHelpers(containers(helperContainer, appContainer))
		s.breakPods(helperCrashes, "a-0", "b-0")
		s.change("abc", version("hang"))
		s.elapse(time.Hour)
		s.wantDeleted("a-0")
	}}, {"apps that are all down, and need each other to become ready, are all replaced in the end", func(s *fixture) {
		s.addHelpers()
		s.breakPods(crashLoop, everyPod...)
		s.change("abc", version("hang"))
		s.elapse(14 * time.Minute)
		s.wantDeleted("a-0")
		s.elapse(2 * time.Minute)
		s.wantDeleted(everyPod[1:]...)
	}}, {"a fix for the first zone alone is rolled out", func(s *fixture) {
		s.addHelpers()
		s.breakPods(helperCrashes, everyPod...)
		s.change("a", version("v3"))
		s.elapse(0)
		s.wantDeleted("a-0", "a-1", "a-2")
		s.want(isReady, "False", "PodStuck", "b-0 is stuck in CrashLoopBackOff")
	}}, {"a pod whose app is down goes before one whose helper is", func(s *fixture) {
		s.addHelpers()
		s.breakPods(helperCrashes, "a-0")
		s.breakPods(crashLoop, "b-1")
		s.change("abc", version("v3"))
		s.wait(time.Hour)
		s.wantDeleted("b-1")
		s.elapse(0)
		s.wantRolledOut()
	}}, {"a pod names its app with the default-container annotation", func(s *fixture) {
		s.addHelpers(containers(helperContainer, appContainer))
		for _, name := range everyPod {
			edit(s.apiServer, pods, name, func(pod *corev1.Pod) {
				pod.Annotations = map[string]string{"kubectl.kubernetes.io/default-container": "app"}
			})
		}
		s.breakPods(helperCrashes, "a-0")
		s.breakPods(crashLoop, "b-1")
		s.change("abc", version("v3"))
		s.act()
		s.wantDeleted("b-1")
	}}, {"a pod on a lost node stands in for none", func(s *fixture) {
		s.addHelpers()
		s.breakPods(helperCrashes, "a-0")
		edit(s.apiServer, pods, "b-0", func(pod *corev1.Pod) { pod.Status.Conditions[0].Status = corev1.ConditionFalse })
		s.change("abc", version("v3"))
		s.wait(time.Hour)
		s.wantDeleted("b-0")
	}}, {"pods that OrderedReady holds back do not hold the fix back", func(s *fixture) {
		s.addHelpers(orderedReady)
		s.breakPods(helperCrashes, everyPod...)
		s.remove(pods, "b-2")
		s.remove(pods, "c-1")
		s.change("abc", version("v3"))
		s.wait(time.Hour)
		s.wantDeleted("b-0")
		s.elapse(0)
		s.wantRolledOut()
	}}, {"no pod goes out of turn if that cannot bring back what OrderedReady holds", func(s *fixture) {
		s.addHelpers(orderedReady)
		s.breakPods(helperCrashes, everyPod...)
		s.remove(pods, "b-2")
		s.change("a", version("v3"))
		s.elapse(time.Hour)
		s.wantDeleted()
	}}, {"a Pending pod that serves is evicted within the budget", func(s *fixture) {
		s.addHelpers()
		s.budget(byZone)
		s.breakPods(helperNotPulled, "a-0")
		s.terminate("b-0")
		s.wantRefused(s.admitEviction("a-0"), http.StatusTooManyRequests, "b-0 is terminating")
	}}, {"they are scaled away one zone at a time", func(s *fixture) {
		s.addHelpers()
		s.breakPods(helperCrashes, everyPod...)
		s.template("size", 2)
		s.change("abc", mirrors("size"))
		s.wait(time.Hour)
		s.wantSizes(2, 3, 3)
		s.elapse(time.Second)
		s.wantSizes(2, 2, 2)
	}}})
}
