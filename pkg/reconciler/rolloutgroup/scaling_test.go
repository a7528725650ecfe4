package rolloutgroup

import (
	"net/http"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"ebbtide.dev/serving/internal/zones"
)

func (s *fixture) wantWrittenBack(want int32) {
	s.t.Helper()
	if got := s.writtenBack("size"); got != want {
		s.t.Fatalf("the template's status.replicas = %d, want %d", got, want)
	}
}

func TestFollowing(t *testing.T) {
	runScenarios(t, []scenario{{"followers grow at once, or when their leader is ready", func(s *fixture) {
		s.change("b", follows("a"))
		s.change("c", follows("a"), annotation(zones.AnnotationLeaderReady, "true"))
		s.change("a", replicas(5))
		s.act()
		s.wantSizes(5, 5, 3)
		s.want(isScaled, "Unknown", "WaitingForLeader")
		s.elapse(0)
		s.wantSizes(5, 5, 5)
	}}, {"followers shrink one zone at a time, and need no minimum time without last-downscale", func(s *fixture) {
		s.change("bc", follows("a"))
		s.change("a", replicas(0))
		s.act()
		s.wantSizes(0, 3, 3)
		s.kubernetes()
		s.act()
		s.wantSizes(0, 0, 3)
		s.elapse(0)
		s.wantSizes(0, 0, 0)
	}}, {"last-downscale makes the minimum time compulsory", func(s *fixture) {
		s.grow("b", 4)
		s.change("a", lastDownscaleAgo(time.Hour))
		s.change("b", follows("a"))
		s.elapse(0)
		s.want(isScaled, "False", "InvalidSetting", zones.LabelMinTime)
		s.change("b", annotation(zones.LabelMinTime, "61m"))
		s.elapse(59 * time.Second)
		s.wantSizes(3, 4, 3)
		s.elapse(time.Second)
		s.wantSizes(3, 3, 3)
	}}, {"force-replicas replaces the target without waiting, and only where there is one", func(s *fixture) {
		force := annotation(zones.AnnotationForceReplicas, "1")
		s.change("a", force, lastDownscaleAgo(0))
		s.change("b", force, follows("a"), minTime("12h"))
		s.change("c", force, follows("gone"))
		s.elapse(0)
		s.wantSizes(3, 1, 3)
	}}, {"an absent leader and no-downscale are both named, and the rollout ends", func(s *fixture) {
		s.change("b", follows("gone"))
		s.change("c", follows("a"), neverShrinks)
		s.change("a", replicas(2))
		s.budget(byPartition) // Partition 2 now has no pod in a, and must be updated all the same.
		s.change("abc", version("v2"))
		s.elapse(0)
		s.wantRolledOut()
		s.want(isScaled, "False", "LeaderNotFound", `b: its leader "gone"`, "c: the label grafana.com/no-downscale")
	}}, {"a follower is prepared by us, and one that cannot be is retried while it rolls", func(s *fixture) {
		s.grow("b", 4)
		s.answers["b-3"] = http.StatusServiceUnavailable
		s.change("b", follows("a"), prepares, version("v2"))
		s.elapse(time.Minute)
		s.wantDeleted("b-0", "b-1", "b-2", "b-3")
		s.want(isScaled, "False", "PrepareFailed", "b-3", "503")
		if len(s.calls) > 20 {
			s.t.Fatalf("%d calls in a minute", len(s.calls))
		}
		clear(s.answers)
		s.elapse(30 * time.Second)
		s.wantSizes(3, 3, 3)
	}}, {"zones that grew beyond the cluster's capacity can shrink again", func(s *fixture) {
		s.capacity = 4
		s.change("abc", prepares, minTime("0s"))
		s.change("bc", follows("a"))
		s.scale("a", 9)
		s.elapse(time.Minute)
		s.change("abc", version("v2"))
		s.elapse(time.Minute)
		s.scale("a", 2)
		s.elapse(time.Minute)
		s.wantSizes(2, 2, 2)
		s.wantRolledOut()
	}}})
}

func TestMirroring(t *testing.T) {
	runScenarios(t, []scenario{{"the size is mirrored both ways and written back", func(s *fixture) {
		s.template("size", 5)
		s.change("a", mirrors("size"), minTime("12h"))
		s.elapse(time.Second)
		s.wantSizes(5, 3, 3)
		s.wantWrittenBack(5)
		s.template("size", 0)
		s.elapse(time.Second)
		s.wantSizes(0, 3, 3)
		s.wantWrittenBack(0)
	}}, {"write-back can be turned off", func(s *fixture) {
		s.template("size", 5)
		s.change("a", mirrors("size"), annotation(zones.AnnotationMirrorWriteBack, "false"))
		s.elapse(time.Minute)
		s.wantWrittenBack(0)
	}}, {"a delayed downscale stops at the first pod that is too young", func(s *fixture) {
		s.grow("a", 5)
		for pod, age := range map[string]time.Duration{"a-4": 2 * time.Hour, "a-3": 10 * time.Minute, "a-2": 2 * time.Hour} {
			s.prepared[s.pod(pod).UID] = time.Now().Add(-age)
		}
		s.template("size", 2)
		s.change("a", mirrors("size"), delays("1h"))
		s.elapse(50*time.Minute - time.Second)
		s.wantSizes(4, 3, 3)
		s.wantWrittenBack(4)
		s.want(isScaled, "Unknown", "DownscaleDelayed", "below 4 replicas at")
		s.elapse(time.Second)
		s.wantSizes(2, 3, 3)
	}}, {"a target that comes back cancels the preparation, once", func(s *fixture) {
		s.template("size", 2)
		s.change("a", mirrors("size"), delays("1d"))
		s.elapse(0)
		s.wantCalls("DELETE a-0/delay", "DELETE a-1/delay", "POST a-2/delay")
		s.template("size", 3)
		s.answers["a-0"] = http.StatusConflict
		s.elapse(time.Hour)
		s.wantCalls("DELETE a-0/delay", "DELETE a-1/delay", "DELETE a-2/delay")
	}}, {"one bad answer holds the set, and other sets go on", func(s *fixture) {
		s.template("size", 1)
		s.answers["a-1"] = http.StatusOK // With no timestamp.
		s.change("ab", mirrors("size"), delays("1m"))
		s.elapse(5 * time.Minute)
		s.wantSizes(3, 1, 3)
		s.want(isScaled, "False", "PrepareFailed", "a-1", "timestamp")
	}}, {"pods that never ran go after the delay", func(s *fixture) {
		s.capacity = 3
		s.template("size", 6)
		s.change("a", mirrors("size"), delays("10m"))
		s.elapse(time.Hour)
		s.template("size", 2)
		s.elapse(10*time.Minute - time.Second)
		s.wantSizes(6, 3, 3)
		s.elapse(time.Second)
		s.wantSizes(2, 3, 3)
	}}, {"an unparsable delay holds the size both ways", func(s *fixture) {
		s.template("size", 5)
		s.change("a", mirrors("size"), delays("soon"))
		s.elapse(time.Minute)
		s.wantSizes(3, 3, 3)
		s.want(isScaled, "False", "InvalidSetting", `"soon"`)
	}}, {"settings that the caches do not have yet are obeyed", func(s *fixture) {
		for _, hold := range []setOption{delays("1h"), annotation(zones.AnnotationForceReplicas, "3"), label(zones.LabelGroup, "")} {
			s.template("size", 3)
			s.change("a", func(set *appsv1.StatefulSet) { set.Annotations = nil }, mirrors("size"))
			s.elapse(0)
			s.change("a", hold)
			s.template("size", 2) // This is read from the API server, and so is ahead of the set.
			s.reconcileGroup()
			s.wantSizes(3, 3, 3)
		}
	}}, {"no pod is prepared on settings that have changed since", func(s *fixture) {
		s.template("size", 3)
		s.change("a", mirrors("size"), delays("1h"))
		s.elapse(0)
		s.calls = nil
		s.change("a", annotation(zones.AnnotationForceReplicas, "3"))
		s.template("size", 2)
		s.reconcileGroup()
		s.wantCalls()
	}}, {"a follower with a reference is delayed, and keeps its minimum time", func(s *fixture) {
		s.template("size", 3)
		s.change("b", follows("a"), mirrors("size"), delays("1h"))
		s.change("c", follows("a"), mirrors("size"), delays("1h"), minTime("2h"))
		s.change("a", replicas(2))
		s.elapse(time.Hour - time.Second)
		s.wantSizes(2, 3, 3)
		s.elapse(2 * time.Second)
		s.wantSizes(2, 2, 3)
		s.wantWrittenBack(3)
		s.elapse(2*time.Hour + time.Second)
		s.wantSizes(2, 2, 2)
		s.wantWrittenBack(2)
	}}, {"a set that may not shrink has no pod prepared", func(s *fixture) {
		s.template("size", 2)
		s.change("a", mirrors("size"), delays("1h"))
		s.act()
		s.change("a", neverShrinks)
		s.elapse(time.Minute)
		if !s.prepared[s.pod("a-2").UID].IsZero() {
			s.t.Error("a-2 is still prepared")
		}
		s.wantSizes(3, 3, 3)
		s.want(isScaled, "False", "NoDownscale")
	}}, {"a follower whose reference is absent follows all the same", func(s *fixture) {
		s.change("b", follows("a"), mirrors("gone"))
		s.change("a", replicas(4))
		s.elapse(0)
		s.wantSizes(4, 4, 3)
		s.want(isScaled, "False", "ReferenceUnreadable", "gone")
	}}, {"a crash-looping pod goes after the delay, although it runs now and then", func(s *fixture) {
		s.template("size", 1)
		s.change("a", mirrors("size"), delays("10m"))
		for range 10 {
			s.wantSizes(3, 3, 3)
			s.setPodState(crashLoop, "a-2")
			s.wait(20 * time.Second)
			s.setPodState(restarted, "a-2")
			s.wait(40 * time.Second)
		}
		s.setPodState(crashLoop, "a-2")
		s.wait(5 * time.Second)
		s.wantSizes(1, 3, 3)
	}}, {"force-replicas is delayed too", func(s *fixture) {
		s.template("size", 3)
		s.change("a", mirrors("size"), delays("1m"), annotation(zones.AnnotationForceReplicas, "1"))
		s.elapse(59 * time.Second)
		s.wantSizes(3, 3, 3)
		s.elapse(time.Second)
		s.wantSizes(1, 3, 3)
	}}})
}
