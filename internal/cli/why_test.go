package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/cli/why"
	"ebbtide.dev/serving/internal/zones"
	autoscaling "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func forbid(action clienttesting.Action) (bool, runtime.Object, error) {
	return true, nil, apierrors.NewForbidden(action.GetResource().GroupResource(), "", nil)
}

// expectBlocked checks both forms of the answer.
func expectBlocked(c fakeCluster, name, blocker string, verdict conditions.Verdict, phrases ...string) {
	c.t.Helper()
	text := c.run("why "+name).expect(exitUnhealthy, append(phrases, "Blocked at "+blocker+": "+verdict.Reason+" "+verdict.Message)...).stdout
	if n := strings.Count(text, "◀ blocks"); n != 1 {
		c.t.Errorf("%d objects are marked, want 1:\n%s", n, text)
	}
	var report why.Report
	if err := json.Unmarshal([]byte(c.run("why -o json "+name).expect(exitUnhealthy).stdout), &report); err != nil {
		c.t.Fatal(err)
	}
	if b := report.Blocker; b.Kind+" "+b.Name != blocker || b.Reason != verdict.Reason || b.Message != verdict.Message {
		c.t.Errorf("The JSON blames %+v, want %s with %+v", b, blocker, verdict)
	}
}

func TestWhyNamesEachFailure(t *testing.T) {
	refused := deployment(2, 0, appsv1.DeploymentCondition{Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, Reason: "FailedCreate"})
	withPod := func(status corev1.PodStatus, more ...runtime.Object) []runtime.Object {
		return append(more, deployment(2, 0), pod("new", 2, status))
	}
	for _, tc := range []struct {
		name    string
		verdict conditions.Verdict
		objects []runtime.Object
		blocker string
		want    []string
	}{{
		name:    "no node fits",
		verdict: conditions.Unknown("Unschedulable", "No node can take its pod: 0/1 nodes are available."),
		objects: withPod(corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: "Unschedulable"}}}),
		blocker: "Pod new", want: []string{"Add a node that fits", "$ kubectl describe nodes"},
	}, {
		name:    "quota",
		verdict: conditions.Unknown("FailedCreate", "Its pods cannot be created: exceeded quota: small."),
		objects: []runtime.Object{refused},
		blocker: "Deployment web-00002-deployment", want: []string{"$ kubectl describe resourcequota -n shop"},
	}, {
		name:    "admission refuses the pod",
		verdict: conditions.False("FailedCreate", "Its pods cannot be created: violates PodSecurity."),
		objects: []runtime.Object{refused},
		blocker: "Deployment web-00002-deployment", want: []string{"the policy that refuses it"},
	}, {
		name:    "service account missing",
		verdict: conditions.Unknown("FailedCreate", `Its pods cannot be created: serviceaccount "robot" not found.`),
		objects: []runtime.Object{refused},
		blocker: "Deployment web-00002-deployment", want: []string{"Create the service account"},
	}, {
		name:    "Secret missing",
		verdict: conditions.Unknown("MissingReference", `Secret "token" does not exist.`),
		objects: withPod(corev1.PodStatus{Phase: corev1.PodPending}, &corev1.Event{ObjectMeta: meta("e", nil), Reason: "FailedMount", Message: "no token"}),
		blocker: "Pod new", want: []string{"Events FailedMount: no token", "Create what is missing"},
	}, {
		name:    "registry unreachable",
		verdict: conditions.Unknown("ResolvingDigests", "The image's registry is failing: refused. It turns Ready by itself once that is resolved."),
		blocker: "Revision web-00002", want: []string{"Make the registry reachable"},
	}, {
		name:    "registry unreachable past the deadline",
		verdict: conditions.False("ContainerMissing", "The image's registry is failing: refused. Add it to registries-skipping-tag-resolving."),
		blocker: "Revision web-00002", want: []string{"Make the registry reachable"},
	}, {
		name:    "never answers its probe",
		verdict: conditions.False("ProgressDeadlineExceeded", "Its pod runs, but does not answer on port 8080."),
		objects: withPod(podUnready),
		blocker: "Pod new", want: []string{"listens on port 8080 on all addresses", "$ kubectl logs new"},
	}, {
		name:    "does not answer, before the deadline",
		verdict: conditions.Unknown("Deploying", "Its pods are starting."),
		objects: withPod(podUnready),
		blocker: "Pod new", want: []string{"listens on port 8080 on all addresses"},
	}, {
		name:    "gateways cannot reach it",
		verdict: conditions.False("ProgressDeadlineExceeded", "Its pod runs, but does not answer on port 8080."),
		objects: withPod(podReady),
		blocker: "Revision web-00002", want: []string{"no NetworkPolicy keeps the gateways out"},
	}, {
		name:    "no such image",
		verdict: conditions.False("ContainerMissing", "The image does not exist, or needs a pull secret: MANIFEST_UNKNOWN."),
		blocker: "Revision web-00002", want: []string{"Push the image"},
	}, {
		name:    "container exits",
		verdict: conditions.False("ExitCode3", `Container "app" exited with code 3: no database.`),
		objects: withPod(podCrashing, pod("fine", 2, podReady)),
		blocker: "Pod new", want: []string{"Last log lines of container app | fake logs"},
	}} {
		t.Run(tc.name, func(t *testing.T) {
			expectBlocked(newCluster(t, newWeb(conditions.True(), tc.verdict).objects(tc.objects...)...), "web", tc.blocker, tc.verdict, tc.want...)
		})
	}
}

func TestWhyDrawsTheTree(t *testing.T) {
	w := newWeb(conditions.True(), conditions.True(), conditions.False("ExitCode3", "It exited:\n\x1b[2JNext\a"))
	objects := w.objects(deployment(2, 1), deployment(3, 0), pod("new", 3, podCrashing))
	for i := range 6 {
		objects = append(objects, pod(fmt.Sprint("old-", i), 2, podReady))
	}
	want := `Users are not affected. All of the traffic goes to ready Revisions.

Service/web                                ExitCode3            http://web.shop.example.com
├─ Configuration/web                       ExitCode3
│  ├─ Revision/web-00003                   ExitCode3            0% of the traffic
│  │  └─ Deployment/web-00003-deployment   NotReady             0/1 pods ready
│  │     └─ Pod/new                        ExitCode3 ◀ blocks   restarts: 4
│  └─ Revision/web-00002                   Ready                100% of the traffic
│     └─ Deployment/web-00002-deployment   Ready                1/1 pods ready
│        ├─ Pod/old-0                      Ready
│        ├─ Pod/old-1                      Ready
│        ├─ Pod/old-2                      Ready
│        ├─ Pod/old-3                      Ready
│        ├─ Pod/old-4                      Ready
│        └─ and 1 more
└─ Route/web                               Ready                100% web-00002

Blocked at Pod new: ExitCode3
  It exited:
  Next

Last log lines of container app
  | fake logs

Next
  Correct what makes the container exit, and deploy again.
  $ kubectl edit ksvc web -n shop
`
	if diff := cmp.Diff(want, newCluster(t, objects...).run("why web").expect(exitUnhealthy).stdout); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWhyChoosesWhatToBlame(t *testing.T) {
	ready, crash := conditions.True(), conditions.False("ExitCode1", "It exited.")
	t.Run("nothing", func(t *testing.T) {
		newCluster(t, newWeb(crash, ready).objects()...).run("why web").expect(exitOK, "Nothing blocks Service web.")
	})
	t.Run("a status that is out of date", func(t *testing.T) {
		w := newWeb(crash)
		w.service.Generation++
		expectBlocked(newCluster(t, w.objects()...), "web", "Service web", conditions.Pending(), "$ kubectl ebb doctor")
	})
	t.Run("the Route", func(t *testing.T) {
		w, verdict := newWeb(ready), conditions.Unknown("NoGateway", "No gateway is heard.")
		w.setRouteVerdict(verdict)
		expectBlocked(newCluster(t, w.objects()...), "web", "Route web", verdict, "$ kubectl ebb doctor")
	})
	t.Run("the rollout that holds a Revision back", func(t *testing.T) {
		w, verdict := newWeb(ready, conditions.Unknown("AwaitingRollout", "It may run no pods.")), conditions.Unknown("RolloutInProgress", "Requests are held.")
		w.route.Status.Status = statusOf(verdict)
		expectBlocked(newCluster(t, w.objects()...), "web", "Route web", verdict, "--watch")
	})
	t.Run("the failing Revision that has traffic", func(t *testing.T) {
		w := newWeb(crash, crash)
		w.setTraffic(pinned(1, 100))
		expectBlocked(newCluster(t, w.objects()...), "web", "Revision web-00001", crash, "$ kubectl ebb rollback ksvc/web")
	})
	t.Run("the Route that has failed, not a Revision that is starting", func(t *testing.T) {
		w, verdict := newWeb(conditions.Unknown("Deploying", "Its pods are starting.")), conditions.False("HostTaken", "Another has the host.")
		w.setRouteVerdict(verdict)
		expectBlocked(newCluster(t, w.objects()...), "web", "Route web", verdict)
	})
	t.Run("the Route that waits for a Revision", func(t *testing.T) {
		w, verdict := newWeb(ready), conditions.Unknown("RevisionMissing", "No Revision is ready for traffic yet.")
		w.setRouteVerdict(verdict)
		expectBlocked(newCluster(t, w.objects()...), "web", "Route web", verdict, "Nothing has failed")
	})
	t.Run("the name that keeps a corrected template from replacing a failing Revision", func(t *testing.T) {
		w, verdict := newWeb(crash), conditions.False("RevisionFailed", "It exists already, with another spec.")
		w.configuration.Status.Status = statusOf(verdict)
		w.service.Status.Status = with(statusOf(verdict), v1.ServiceConditionRoutesReady, conditions.False("RevisionNameTaken", ""))
		expectBlocked(newCluster(t, w.objects()...), "web", "Configuration web", verdict)
	})
	t.Run("the pod that waits, not the evicted one that it replaces", func(t *testing.T) {
		verdict := conditions.Unknown("Deploying", "Its pods are starting.")
		evicted := corev1.PodStatus{Phase: corev1.PodFailed, Reason: "Evicted", ContainerStatuses: []corev1.ContainerStatus{{
			State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 137}},
		}}}
		c := newCluster(t, newWeb(verdict).objects(pod("gone", 1, evicted), pod("new", 1, podUnready))...)
		expectBlocked(c, "web", "Pod new", verdict, "Pod/gone Evicted")
	})
	t.Run("the Revision, for a user who may not see pods", func(t *testing.T) {
		c := newCluster(t, newWeb(crash).objects(pod("new", 1, podCrashing))...)
		c.kube.PrependReactor("list", "pods", forbid)
		expectBlocked(c, "web", "Revision web-00001", crash, "Note: Could not read the pods")
	})
}

func TestWhyExplainsAGroup(t *testing.T) {
	a, b := statefulSet("db-a"), statefulSet("db-b")
	t.Run("nothing", func(t *testing.T) {
		newCluster(t, newGroup(conditions.True(), zone("db-a", 2, 2)), a).run("why db").
			expect(exitOK, "└─ StatefulSet/db-a Ready 2/2 updated, 2/2 ready", "Nothing blocks RolloutGroup db.")
	})
	t.Run("a pod that crashes", func(t *testing.T) {
		verdict := conditions.False("PodStuck", "In db-b a pod cannot run.")
		c := newCluster(t, newGroup(verdict, zone("db-a", 2, 2), zone("db-b", 1, 1)), a, b, &corev1.Pod{ObjectMeta: ofSet("db-b", "db-b-1"), Status: podCrashing})
		expectBlocked(c, "db", "Pod db-b-1", verdict, "| fake logs")
	})
	t.Run("the zone that is down, not the one that waits", func(t *testing.T) {
		verdict := conditions.Unknown(zones.ReasonWaitingForZone, "db-a is updated once the other zones are whole.")
		expectBlocked(newCluster(t, newGroup(verdict, zone("db-a", 0, 2), zone("db-b", 0, 1)), a, b), "db", "StatefulSet db-b", verdict)
	})
	t.Run("a pause", func(t *testing.T) {
		verdict := conditions.Unknown(zones.ReasonPaused, "StatefulSet db-b is paused.")
		expectBlocked(newCluster(t, newGroup(verdict, zone("db-a", 2, 2), zone("db-b", 0, 2)), a, b), "db", "StatefulSet db-b", verdict,
			"$ kubectl annotate statefulset db-b grafana.com/rollout-paused-")
	})
	t.Run("the zone that soaks, not the one that waits for it", func(t *testing.T) {
		soaking, verdict := zone("db-a", 2, 2), conditions.Unknown(zones.ReasonSoaking, "A zone soaks.")
		soaking.SettledAt = new(metav1.Now())
		expectBlocked(newCluster(t, newGroup(verdict, soaking, zone("db-b", 0, 2)), a, b), "db", "StatefulSet db-a", verdict)
	})
	t.Run("the zone that is not OnDelete", func(t *testing.T) {
		onDelete, verdict := statefulSet("db-a"), conditions.False(zones.ReasonNotOnDelete, "A zone has another strategy.")
		onDelete.Spec.UpdateStrategy.Type = appsv1.OnDeleteStatefulSetStrategyType
		expectBlocked(newCluster(t, newGroup(verdict, zone("db-a", 0, 2), zone("db-b", 0, 2)), onDelete, b), "db", "StatefulSet db-b", verdict)
	})
	t.Run("scaling, though it is ready", func(t *testing.T) {
		held, verdict := zone("db-b", 2, 2), conditions.False(zones.ReasonNoDownscale, "db-b: a label forbids it.")
		held.Scaling = "a label forbids it"
		group := newGroup(conditions.True(), zone("db-a", 2, 2), held)
		group.Status.Status = with(group.Status.Status, "Scaled", verdict)
		expectBlocked(newCluster(t, group, a, b), "db", "StatefulSet db-b", verdict)
	})
}

func TestWhyExplainsSickPodsAndLostNodes(t *testing.T) {
	ready := conditions.True()
	onNode := func(p *corev1.Pod) *corev1.Pod { p.Spec.NodeName = "n1"; return p }
	listing := func(fault autoscaling.PodFault) *autoscaling.PodAutoscaler {
		return &autoscaling.PodAutoscaler{ObjectMeta: meta(revisionName(1), revisionLabels(1)), Status: autoscaling.PodAutoscalerStatus{
			UnhealthyPods: []autoscaling.UnhealthyPod{{Name: "sick", Node: "n1", Reason: fault}},
		}}
	}
	killed := corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: "OOMKilled", ExitCode: 137}}

	t.Run("every pod is unready", func(t *testing.T) {
		verdict := conditions.Unknown("PodsUnready", "It fails its readiness probe.")
		expectBlocked(newCluster(t, newWeb(verdict).objects(pod("sick", 1, podUnready))...), "web", "Pod sick", verdict, "readiness probe fails", "$ kubectl logs sick")
	})
	t.Run("the pod on the lost node, not its replacement", func(t *testing.T) {
		verdict := conditions.Unknown("NodeLost", `Node "n1" is not ready.`)
		c := newCluster(t, newWeb(verdict).objects(listing(autoscaling.PodFaultNodeLost), onNode(pod("sick", 1, podUnready)), pod("new", 1, podUnready))...)
		expectBlocked(c, "web", "Pod sick", verdict, "Pod/sick NodeLost", "$ kubectl describe node n1")
	})
	t.Run("a reboot is no crash", func(t *testing.T) {
		verdict := conditions.Unknown("PodsInterrupted", "Its node stopped it.")
		rebooted := corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
			State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: "Unknown", ExitCode: 255}},
		}}}
		expectBlocked(newCluster(t, newWeb(verdict).objects(pod("sick", 1, rebooted))...), "web", "Pod sick", verdict, "Pod/sick Interrupted", "The app did not fail")
	})
	t.Run("an OOM kill", func(t *testing.T) {
		verdict := conditions.False("OOMKilled", "It was OOMKilled.")
		c := newCluster(t, newWeb(verdict).objects(pod("sick", 1, corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{State: killed}}}))...)
		expectBlocked(c, "web", "Pod sick", verdict, "Pod/sick OOMKilled", "Raise resources.limits.memory")
	})
	t.Run("what does not block a Ready Service is a warning", func(t *testing.T) {
		recovered := pod("hungry", 1, *podReady.DeepCopy())
		recovered.Spec.Containers = []corev1.Container{{Name: "app", Resources: corev1.ResourceRequirements{Limits: corev1.ResourceList{"memory": resource.MustParse("64Mi")}}}}
		recovered.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: "app", Ready: true, LastTerminationState: killed}}
		event := func(name string, of types.UID) *corev1.Event {
			return &corev1.Event{ObjectMeta: meta(name, nil), Type: "Warning", Reason: "PodReplaced", Message: "Replacing " + name, InvolvedObject: corev1.ObjectReference{UID: of}}
		}
		w := newWeb(ready)
		w.revisions[0].Status.Status = with(statusOf(ready), v1.RevisionConditionPodsHealthy, conditions.False("Hanging", "A pod is unhealthy."))
		c := newCluster(t, w.objects(listing(autoscaling.PodFaultHanging), pod("sick", 1, podReady), recovered, event("ours", "web-00001"), event("theirs", "other"))...)
		text := c.run("why web").expect(exitOK, "Nothing blocks", "Pod/sick Ejected it does not answer", "A pod is unhealthy.",
			"PodReplaced: Replacing ours", "OOMKilled", "memory limit of 64Mi").stdout
		if strings.Contains(text, "theirs") {
			t.Errorf("The Event of another Service is shown:\n%s", text)
		}
	})
	for name, mayReadNodes := range map[string]bool{"Recreate waits for a lost node": true, "also for a user who may not read Nodes": false} {
		t.Run(name, func(t *testing.T) {
			w, verdict := newWeb(ready, conditions.Unknown("AwaitingRollout", "It may run no pods.")), conditions.Unknown("RolloutInProgress", "It cannot start.")
			w.service.Annotations = map[string]string{"ebbtide.dev/rollout-strategy": "Recreate"}
			w.route.Status.Rollouts = []v1.Rollout{{Phase: v1.RolloutProgressing, Exclusive: true, Candidate: revisionName(2), Message: verdict.Message}}
			stuck := onNode(pod("stuck", 1, corev1.PodStatus{Conditions: []corev1.PodCondition{
				{Type: corev1.PodReady, Status: corev1.ConditionFalse}, {Type: corev1.ContainersReady, Status: corev1.ConditionTrue},
			}}))
			stuck.DeletionTimestamp = new(metav1.Now())
			c := newCluster(t, w.objects(stuck, &corev1.Node{
				ObjectMeta: metav1.ObjectMeta{Name: "n1"},
				Status:     corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}},
			})...)
			if !mayReadNodes {
				c.kube.PrependReactor("get", "nodes", forbid)
			}
			expectBlocked(c, "web", "Route web", verdict, "Pod/stuck NodeLost", "only if its machine is off", "$ kubectl describe node n1")
		})
	}
}
