package revision

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/digests"
	"ebbtide.dev/serving/internal/serving/health"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

const cloudTag = "cloud.test/app:v1"

var cloudDigest, movedDigest = "cloud.test/app@sha256:" + strings.Repeat("a", 64), "cloud.test/app@sha256:" + strings.Repeat("b", 64)

func TestPinning(t *testing.T) {
	cfg, starting := config.Default(), conditions.Unknown(health.ReasonDeploying, "Its pods are starting.")
	unpinned := rt.With(rt.Marked(rt.Revision(1), starting, v1.RevisionConditionActive), func(r *v1.Revision) {
		r.Spec.Containers[0].Image, r.Status.ContainerStatuses = cloudTag, []v1.ContainerStatus{{Name: "user-container"}}
		storeJudgement(r, health.Record{Verdict: starting, WaitingSince: rt.Ago(time.Minute).Time}, conditions.True(), rt.Now)
	})
	pinned := rt.With(unpinned, func(r *v1.Revision) { r.Status.ContainerStatuses[0].ImageDigest = cloudDigest })
	pa := resources.MakePodAutoscaler(unpinned, cfg, rollout.NoQuota)
	sks := resources.MakeServerlessService(unpinned, pa)

	deployment := func(image string, policy corev1.PullPolicy) *appsv1.Deployment {
		return rt.With(resources.MakeDeployment(unpinned, cfg, rollout.NoQuota), func(d *appsv1.Deployment) {
			d.Spec.Template.Spec.Containers[0].Image, d.Spec.Template.Spec.Containers[0].ImagePullPolicy = image, policy
		})
	}
	byTag, byDigest := deployment(cloudTag, corev1.PullAlways), deployment(cloudDigest, corev1.PullIfNotPresent)
	paused := rt.With(byDigest, func(d *appsv1.Deployment) {
		d.Spec.Paused, d.Annotations["internal.ebbtide.dev/replacing-template"] = true, "0"
	})
	setOf := func(d *appsv1.Deployment) *appsv1.ReplicaSet {
		return &appsv1.ReplicaSet{
			ObjectMeta: metav1.ObjectMeta{Namespace: rt.Namespace, Name: "set", Labels: d.Spec.Selector.MatchLabels, OwnerReferences: []metav1.OwnerReference{{Controller: new(true)}}},
			Spec:       appsv1.ReplicaSetSpec{Template: d.Spec.Template},
		}
	}
	pulled := func(name, image, imageID string, age time.Duration) *corev1.Pod {
		return rt.With(pod(corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}), func(p *corev1.Pod) {
			p.Name, p.CreationTimestamp, p.Status.Phase, p.Status.ContainerStatuses[0].ImageID = name, rt.Ago(age), corev1.PodRunning, imageID
			p.Spec.Containers = []corev1.Container{{Name: "user-container", Image: image}}
		})
	}
	first, moved := pulled("z", cloudTag, cloudDigest, time.Minute), pulled("a", cloudTag, movedDigest, time.Second)
	policy := func(policy corev1.PullPolicy) *v1.Revision {
		return rt.With(unpinned, func(r *v1.Revision) { r.Spec.Containers[0].ImagePullPolicy = policy })
	}
	skipped := rt.Settings(config.DeploymentName, map[string]string{"registries-skipping-tag-resolving": "cloud.test"})

	// Every row asks for a requeue, at the progress deadline.
	table := rtesting.TableTest{{
		Name:        "the first pod pulls the tag afresh",
		Objects:     []runtime.Object{unpinned, pa, sks},
		WantCreates: []runtime.Object{byTag},
	}, {
		Name:        "unless its user says otherwise",
		Objects:     []runtime.Object{policy(corev1.PullNever), pa, sks},
		WantCreates: []runtime.Object{deployment(cloudTag, corev1.PullNever)},
	}, {
		Name:        "a skipped registry is neither pulled afresh nor pinned",
		Objects:     []runtime.Object{unpinned, pa, sks, first, skipped},
		WantCreates: []runtime.Object{deployment(cloudTag, "")},
	}, {
		Name:              "what the oldest pod runs is stored before anything is made from it",
		Objects:           []runtime.Object{unpinned, pa, sks, byTag, setOf(byTag), first, moved},
		WantStatusUpdates: rt.Writes(pinned),
	}, {
		Name:        "then the Deployment is paused with it",
		Objects:     []runtime.Object{pinned, pa, sks, byTag, setOf(byTag), first, moved},
		WantUpdates: rt.Writes(paused),
	}, {
		Name:        "and its ReplicaSet gets it",
		Objects:     []runtime.Object{pinned, pa, sks, paused, setOf(byTag), first, moved},
		WantUpdates: rt.Writes(setOf(byDigest)),
	}, {
		Name:    "a rollout that someone began is waited for",
		Objects: []runtime.Object{pinned, pa, sks, byTag, setOf(deployment("older", "")), first},
	}, {
		Name:    "someone's edit of the image stays",
		Objects: []runtime.Object{pinned, pa, sks, deployment("cloud.test/app:debug", ""), pulled("a", "cloud.test/app:debug", movedDigest, 0)},
	}, {
		Name:    "the first pod stays, and so does one for which the node reports its platform's digest",
		Objects: []runtime.Object{pinned, pa, sks, byDigest, first, pulled("a", cloudDigest, movedDigest, 0), pulled("b", cloudTag, "", 0)},
	}, {
		Name:    "a pod that pulled the tag after it had moved is evicted",
		Objects: []runtime.Object{pinned, pa, sks, byDigest, first, moved},
		WantCreates: []runtime.Object{&policyv1.Eviction{
			ObjectMeta: metav1.ObjectMeta{Namespace: rt.Namespace, Name: "a"}, DeleteOptions: metav1.NewPreconditionDeleteOptions(""),
		}},
		WantEvents: []string{`Normal PodReplaced Replaced pod "a", which pulled another image under the same tag than the Revision is pinned to.`},
	}}
	for i := range table {
		table[i].WantErr = true
	}
	rt.Run(t, rt.For("ns/app-00001", table), NewController)
}

type denyingRegistry struct{}

func (denyingRegistry) RoundTrip(request *http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusForbidden, Request: request, Body: http.NoBody}, nil
}

// Docker Hub answers so for a mistyped name, and a cloud's registry for every name.
func TestFailedPullsFromARegistryThatDeniesUs(t *testing.T) {
	for _, image := range []string{cloudTag, cloudDigest} {
		synctest.Test(t, func(t *testing.T) {
			ctx, impl, _ := rt.Start(t, func(ctx context.Context, w configmap.Watcher) *controller.Impl {
				return NewController(digests.WithTransport(ctx, denyingRegistry{}), w)
			}, rt.With(rt.Revision(1), func(r *v1.Revision) { r.Spec.Containers[0].Image = image }))
			// The pod stays, as if it were replaced at once.
			kube := fakekube.Get(ctx)
			kube.PrependReactor("delete", "pods", func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, nil })
			var working sync.WaitGroup
			run, stop := context.WithCancel(ctx)
			working.Go(func() { _ = impl.RunContext(run, 1) })
			defer func() { stop(); working.Wait() }()

			r, pods := &running{t: t, ctx: ctx}, kube.CoreV1().Pods(rt.Namespace)
			podIn := func(reason, message string) *corev1.Pod {
				return rt.With(pod(corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}), func(p *corev1.Pod) {
					p.Labels[keys.Revision] = revisionName
				})
			}
			must(pods.Create(ctx, podIn("ContainerCreating", ""), metav1.CreateOptions{}))
			for _, step := range []struct {
				pod          *corev1.Pod
				lasts        time.Duration
				status       corev1.ConditionStatus
				reason, says string
			}{
				{podIn("ContainerCreating", ""), time.Second, corev1.ConditionUnknown, "Deploying", ""},
				{podIn("ErrImagePull", "pull access denied"), 20 * time.Second, corev1.ConditionUnknown, "ImagePullBackOff", "pull access denied"},
				{podIn("ContainerCreating", ""), 2 * time.Second, corev1.ConditionUnknown, "ImagePullBackOff", "pull access denied"},
				{podIn("ErrImagePull", "pull access denied"), 15 * time.Second, corev1.ConditionFalse, "ImagePullBackOff", "Check the image's name"},
				{podIn("ContainerCreating", ""), 2 * time.Second, corev1.ConditionFalse, "ImagePullBackOff", "403"},
				{podIn("ContainerCreating", ""), firstPullWithin, corev1.ConditionUnknown, "Deploying", ""},
			} {
				must(pods.Update(ctx, step.pod, metav1.UpdateOptions{}))
				r.pass(step.lasts)
				r.want(apis.ConditionReady, step.status, step.reason, step.says)
			}
		})
	}
}
