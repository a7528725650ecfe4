package revision

import (
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
	_ "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/health"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/takeover"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

const byItself = " It turns Ready by itself once that is resolved."

var creating = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}}

func pod(state corev1.ContainerState) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: rt.Namespace, Name: "pod", Labels: map[string]string{keys.RevisionUID: "app-00001-uid"}, CreationTimestamp: rt.Ago(time.Minute)},
		Spec:       corev1.PodSpec{NodeName: "node"},
		Status:     corev1.PodStatus{Phase: corev1.PodPending, ContainerStatuses: []corev1.ContainerStatus{{Name: "user-container", State: state}}},
	}
}

func TestReconcile(t *testing.T) {
	cfg, yes := config.Default(), conditions.True()
	starting := conditions.Unknown(health.ReasonDeploying, "Its pods are starting.")
	image := "registry.test/app@sha256:" + strings.Repeat("a", 64)

	unresolved := rt.With(rt.Revision(1), func(r *v1.Revision) {
		r.Spec.Containers[0].Image = image
		r.Spec.Volumes = []corev1.Volume{{Name: "v", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: "token"}}}}
	})
	// state returns the Revision resolved, with a verdict that it has been waiting under for so long.
	state := func(verdict conditions.Verdict, waited time.Duration, edits ...func(*v1.Revision)) *v1.Revision {
		r := rt.Marked(unresolved, starting, v1.RevisionConditionActive)
		r.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "user-container", ImageDigest: image}}
		record := health.Record{Verdict: verdict, Proven: verdict.IsTrue()}
		if !verdict.IsTrue() {
			record.WaitingSince = rt.Ago(waited).Time
		}
		record.Problem = health.ProblemOf(rt.Judged(r, verdict))
		storeJudgement(r, record, yes, rt.Now)
		return rt.With(r, edits...)
	}
	deploying := state(starting, time.Minute)

	deployment := resources.MakeDeployment(deploying, cfg, rollout.NoQuota)
	autoscaler := func(quota rollout.Quota) *autoscalingv1alpha1.PodAutoscaler {
		return resources.MakePodAutoscaler(deploying, cfg, quota)
	}
	free, keepsOne, onlyOne := autoscaler(rollout.NoQuota), autoscaler(rollout.Quota{Min: 1, Max: rollout.NoQuota.Max}), autoscaler(rollout.Quota{Min: 1, Max: 1})
	sks := resources.MakeServerlessService(deploying, free)
	launched := rt.With(rt.Marked(free, yes, autoscalingv1alpha1.PodAutoscalerConditionScaleTargetInitialized), func(pa *autoscalingv1alpha1.PodAutoscaler) {
		pa.Status.ActualScale, pa.Status.DesiredScale = ptr.To[int32](1), ptr.To[int32](1)
	})
	counted := func(r *v1.Revision) {
		r.Status.ActualReplicas, r.Status.DesiredReplicas = ptr.To[int32](1), ptr.To[int32](1)
	}
	reached := rt.Gateways(map[string]*report.Report{"one": {Revisions: map[types.UID]report.Revision{deploying.UID: {Reached: true}}}})

	mounting := pod(creating)
	exited := rt.With(pod(corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 5, Message: "no config"}}),
		func(p *corev1.Pod) { p.Status.Phase = corev1.PodRunning })
	secret := &corev1.Secret{ObjectMeta: rt.Meta("token")}
	missing := conditions.Unknown(health.ReasonMissingReference, `Secret "token" does not exist.`+byItself)
	const exit = `Container "user-container" exited with code 5: no config.`
	crashed := conditions.False("ExitCode5", exit+" One pod is kept, and it turns Ready by itself if that one recovers.")
	superseded := state(conditions.False("ExitCode5", exit+" It is neither the newest Revision nor routed to, so it runs no pods. It is tried again if traffic is sent to it."),
		0, func(r *v1.Revision) {
			r.Status.WaitingSince, r.Status.Problem = nil, &v1.RevisionProblem{Reason: "ExitCode5", Message: exit}
		})

	overQuota := rt.With(deployment, func(d *appsv1.Deployment) {
		d.Status.Conditions = []appsv1.DeploymentCondition{{
			Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, Reason: "FailedCreate", Message: "exceeded quota", LastTransitionTime: rt.Ago(time.Hour),
		}}
	})
	touched := func(ago time.Duration) *appsv1.Deployment {
		return rt.With(overQuota, func(d *appsv1.Deployment) { d.Annotations[retriedAtKey] = rt.Ago(ago).Format(time.RFC3339) })
	}
	refused := conditions.False("FailedCreate", "Its pods cannot be created: exceeded quota."+byItself)

	noImage := conditions.False(health.ReasonContainerMissing, "No such image."+byItself)
	unpushed := state(noImage, time.Minute, func(r *v1.Revision) { r.Status.ContainerStatuses = nil })
	unpulled := pod(corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff"}})
	heldBack := state(conditions.Unknown(health.ReasonAwaitingRollout, "Its rollout allows it no pods now."), 0, func(r *v1.Revision) { r.Status.WaitingSince = nil })
	awaiting := func(r *v1.Revision) { r.Annotations[keys.AwaitsRollout] = "Recreate" }
	// The resolver of digests reads the service account first, and here never gets as far as a registry.
	unanswered := []clienttesting.ReactionFunc{rtesting.InduceFailure("get", "serviceaccounts")}

	granting := &v1.Route{ObjectMeta: rt.Meta("app"), Status: v1.RouteStatus{Rollouts: []v1.Rollout{{
		ConfigurationName: "app", Exclusive: true, Revisions: []v1.RolloutRevision{{Name: deploying.Name}},
	}}}}
	withholding := rt.With(granting, func(r *v1.Route) { r.Status.Rollouts[0].Revisions = nil })
	noPods := rollout.Quota{}
	accepts := func(pa *autoscalingv1alpha1.PodAutoscaler) { pa.Annotations[keys.AcceptingQuota] = "true" }
	accepting := rt.With(autoscaler(noPods), accepts)
	granted := []runtime.Object{deploying, deployment, accepting, sks, granting}

	knatives := rt.With(deployment, func(d *appsv1.Deployment) {
		d.Spec.Template.Spec.Containers = append(d.Spec.Template.Spec.Containers, corev1.Container{Name: "queue-proxy"})
	})
	rewrite := func(d *appsv1.Deployment) { d.Annotations[keys.RewriteTemplate] = takeover.ByRollout }

	rejecting := &v1.Route{ObjectMeta: rt.Meta("app")}
	rejecting.Status.Rejections = []v1.Rejection{{RevisionName: "app-00001"}}
	running := pod(corev1.ContainerState{Running: &corev1.ContainerStateRunning{}})
	withLogs := func(r *v1.Revision) { r.Annotations[keys.LastLogs] = "pod/app\nlast words" }

	// A row that wants an error and no InternalError wants a requeue.
	rt.Run(t, rt.For("ns/app-00001", rtesting.TableTest{{
		Name:              "digests are stored before anything is made from them",
		Objects:           []runtime.Object{unresolved},
		WantErr:           true,
		WantStatusUpdates: rt.Writes(state(starting, 0)),
	}, {
		Name:        "then the children are made",
		Objects:     []runtime.Object{deploying},
		WantErr:     true,
		WantCreates: []runtime.Object{free, sks, deployment},
	}, {
		Name:              "one that was Ready under Knative is proven, and is not woken",
		Objects:           []runtime.Object{deployment, free, sks, state(yes, 0, func(r *v1.Revision) { r.Status.FirstReadyTime = nil })},
		WantStatusUpdates: rt.Writes(state(yes, 0)),
	}, {
		Name:    "Knative's template stays until a migration asks",
		Objects: []runtime.Object{state(yes, 0), knatives, free, sks},
	}, {
		Name:        "and is then replaced",
		WantErr:     true,
		Objects:     []runtime.Object{state(yes, 0), rt.With(knatives, rewrite), free, sks},
		WantUpdates: rt.Writes(rt.With(deployment, rewrite)),
	}, {
		Name:        "a rejected one keeps its last lines",
		Objects:     []runtime.Object{state(yes, 0), deployment, free, sks, rejecting, running},
		WantErr:     true,
		WantPatches: []clienttesting.PatchActionImpl{rt.Patch("app-00001", `{"metadata":{"annotations":{"internal.ebbtide.dev/last-logs":"pod/user-container\nfake logs"}}}`)},
	}, {
		Name:    "and does not read them again",
		Objects: []runtime.Object{state(yes, 0, withLogs), deployment, free, sks, rejecting},
	}, {
		Name:        "they go when it is taken up again",
		Objects:     []runtime.Object{state(yes, 0, withLogs), deployment, free, sks},
		WantPatches: []clienttesting.PatchActionImpl{rt.Patch("app-00001", `{"metadata":{"annotations":{"internal.ebbtide.dev/last-logs":null}}}`)},
	}, {
		Name: "evictions follow the Configuration's present strategy",
		Objects: []runtime.Object{deploying, deployment, free, sks,
			rt.With(rt.Configuration(1), func(c *v1.Configuration) {
				c.Annotations = map[string]string{"ebbtide.dev/rollout-strategy": "Recreate"}
			})},
		WantErr:     true,
		WantUpdates: rt.Writes(rt.With(free, func(pa *autoscalingv1alpha1.PodAutoscaler) { pa.Spec.NoSurge = true })),
	}, {
		Name:         "a new process keeps the registry's last answer until it has its own",
		Objects:      []runtime.Object{rt.With(unpushed, func(r *v1.Revision) { r.Spec.Containers[0].Image = "registry.test/app:tag" })},
		WithReactors: unanswered,
		WantErr:      true,
	}, {
		Name:         "also about an image that has gone",
		Objects:      []runtime.Object{state(noImage, time.Minute), deployment, keepsOne, sks, unpulled, secret},
		WithReactors: unanswered,
		WantErr:      true,
	}, {
		Name:              "an image that has come is no failure, even while a rollout holds the Revision back",
		Objects:           []runtime.Object{rt.With(unpushed, awaiting)},
		WantStatusUpdates: rt.Writes(rt.With(heldBack, awaiting)),
		WantEvents:        []string{"Normal Recovering Its rollout allows it no pods now."},
	}, {
		Name:        "a granted quota is announced before it is accepted",
		Objects:     []runtime.Object{deploying, deployment, autoscaler(noPods), sks, granting},
		WantErr:     true,
		WantUpdates: rt.Writes(accepting),
	}, {
		Name:        "also by children that are new, as no compare-and-swap guards a creation",
		Objects:     []runtime.Object{deploying, granting},
		WantErr:     true,
		WantCreates: []runtime.Object{accepting, sks, resources.MakeDeployment(deploying, cfg, noPods)},
	}, {
		Name:        "though a PodAutoscaler that is made again keeps the pods there are",
		Objects:     []runtime.Object{deploying, deployment, sks, granting},
		WantErr:     true,
		WantCreates: []runtime.Object{rt.With(autoscaler(rollout.Quota{Max: 1}), accepts)},
	}, {
		Name:              "the announcement ends when the quota is withdrawn",
		Objects:           []runtime.Object{deploying, deployment, accepting, sks, withholding},
		WantUpdates:       rt.Writes(autoscaler(noPods)),
		WantStatusUpdates: rt.Writes(heldBack),
	}, {
		Name:        "or is taken up",
		Objects:     granted,
		WantErr:     true,
		WantUpdates: rt.Writes(free),
	}, {
		Name:         "unless the Route has changed since",
		Objects:      granted,
		WithReactors: []clienttesting.ReactionFunc{rt.Fresh("routes", rt.With(granting, func(r *v1.Route) { r.ResourceVersion = "2" }))},
		WantErr:      true,
	}, {
		Name:    "the newest Revision keeps its pods until it is Ready, though no Route leads to it",
		Objects: []runtime.Object{rt.With(deploying, func(r *v1.Revision) { r.Labels[keys.RoutingState] = keys.RoutingStateReserve }), deployment, free, sks},
		WantErr: true,
	}, {
		Name:         "a failed Deployment does not stop the others",
		Objects:      []runtime.Object{deploying},
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("create", "deployments")},
		WantErr:      true,
		WantCreates:  []runtime.Object{free, sks, deployment},
		WantStatusUpdates: rt.Writes(rt.Marked(rt.Marked(deploying, conditions.Pending(), v1.RevisionConditionContainerHealthy),
			conditions.Unknown(conditions.ReasonWriteFailed, `Could not create Deployment "app-00001-deployment": inducing failure for create deployments. Trying again.`),
			v1.RevisionConditionResourcesAvailable)),
		WantEvents: []string{`Warning InternalError create Deployment "app-00001-deployment": inducing failure for create deployments`},
	}, {
		Name:              "it turns Ready when a gateway has reached a ready pod",
		Objects:           []runtime.Object{deploying, deployment, launched, sks},
		OtherTestData:     reached,
		WantStatusUpdates: rt.Writes(state(yes, 0, counted)),
		WantEvents:        []string{"Normal Ready Ready."},
	}, {
		Name:          "a new global setting touches no Deployment",
		Objects:       []runtime.Object{state(yes, 0, counted), deployment, launched, sks, rt.Settings(config.DeploymentName, map[string]string{"default-affinity-type": "none", "progress-deadline": "9s"})},
		OtherTestData: reached,
	}, {
		Name:              "a missing Secret is named",
		Objects:           []runtime.Object{deploying, deployment, free, sks, mounting},
		WantErr:           true,
		WantUpdates:       rt.Writes(keepsOne),
		WantStatusUpdates: rt.Writes(state(missing, time.Minute)),
		WantEvents:        []string{"Warning MissingReference " + missing.Message},
	}, {
		Name:              "once it is there the pod is replaced",
		Objects:           []runtime.Object{state(missing, time.Minute), deployment, keepsOne, sks, mounting, secret},
		WantErr:           true,
		WantDeletes:       rt.Delete("pods", "pod"),
		WantUpdates:       rt.Writes(free),
		WantStatusUpdates: rt.Writes(deploying),
		WantEvents:        []string{"Normal PodReplaced Replaced a pod that never started, so as not to wait out the kubelet's back-off."},
	}, {
		Name: "unless it is on its way out",
		Objects: []runtime.Object{state(missing, time.Minute), deployment, keepsOne, sks, secret,
			rt.With(mounting, func(p *corev1.Pod) { p.Annotations = map[string]string{keys.Drain: "mark"} })},
		WantErr:           true,
		WantUpdates:       rt.Writes(free),
		WantStatusUpdates: rt.Writes(deploying),
	}, {
		Name:    "a pod that is merely slow is left alone",
		Objects: []runtime.Object{deploying, deployment, free, sks, mounting, secret},
		WantErr: true,
	}, {
		Name:              "a quota fails it at the deadline, and the Deployment is touched",
		Objects:           []runtime.Object{state(starting, 10*time.Minute), touched(retryCreationEvery), keepsOne, sks},
		WantErr:           true,
		WantUpdates:       rt.Writes(touched(0)),
		WantStatusUpdates: rt.Writes(state(refused, 10*time.Minute)),
		WantEvents:        []string{"Warning FailedCreate " + refused.Message},
	}, {
		Name:    "but not at every pass",
		Objects: []runtime.Object{state(refused, time.Hour), touched(time.Second), keepsOne, sks},
		WantErr: true,
	}, {
		Name:              "a crash fails it at once, with one pod",
		Objects:           []runtime.Object{deploying, deployment, free, sks, exited, rt.Configuration(1)},
		WantErr:           true,
		WantUpdates:       rt.Writes(onlyOne),
		WantStatusUpdates: rt.Writes(state(crashed, time.Minute)),
		WantEvents:        []string{"Warning ExitCode5 " + crashed.Message},
	}, {
		Name:              "and with none once it is replaced",
		Objects:           []runtime.Object{state(crashed, time.Minute), deployment, onlyOne, sks, exited, rt.Configuration(2)},
		WantUpdates:       rt.Writes(autoscaler(noPods)),
		WantStatusUpdates: rt.Writes(superseded),
	}, {
		Name: "a failure that an earlier release stored is kept, and gains status.problem",
		Objects: []runtime.Object{deployment, autoscaler(noPods), sks, rt.Configuration(2),
			rt.With(superseded, func(r *v1.Revision) { r.Status.Problem = nil })},
		WantStatusUpdates: rt.Writes(superseded),
	}, {
		Name: "edited annotations and the routing state reach the autoscaler",
		Objects: []runtime.Object{deployment, launched, sks, state(yes, 0, counted, func(r *v1.Revision) {
			r.Annotations["autoscaling.knative.dev/max-scale"], r.Labels[keys.RoutingState] = "3", keys.RoutingStateReserve
		})},
		OtherTestData: reached,
		WantUpdates: rt.Writes(rt.With(launched, func(pa *autoscalingv1alpha1.PodAutoscaler) {
			pa.Annotations["autoscaling.knative.dev/max-scale"], pa.Spec.Reachability = "3", autoscalingv1alpha1.ReachabilityUnreachable
		})),
	}}), NewController)
}
