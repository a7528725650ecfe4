package harness

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Scenario sets something up, calls disturb, which returns when the disturbance is over, and checks the outcome.
type Scenario func(e *Env, disturb func())

// Around runs scenarios side by side as subtests, each in its own namespace, and runs disturbance
// once, when all of them have asked for it or ended.
func Around(t *testing.T, disturbance func(), scenarios map[string]Scenario) {
	var running, preparing sync.WaitGroup
	over := make(chan struct{})
	defer running.Wait()
	defer close(over)

	preparing.Add(len(scenarios))
	for name, scenario := range scenarios {
		prepared := sync.OnceFunc(preparing.Done)
		running.Go(func() {
			defer prepared()
			t.Run(name, func(t *testing.T) {
				scenario(New(t), func() {
					prepared()
					<-over
				})
			})
		})
	}
	preparing.Wait()
	disturbance()
}

// untilUndone returns undo, made safe to call twice, and calls it at the end of the test.
func (e *Env) untilUndone(undo func()) func() {
	undo = sync.OnceFunc(undo)
	e.T.Cleanup(undo)
	return undo
}

// Cordon keeps new pods off every node until uncordon or the end of the test.
func (e *Env) Cordon() (uncordon func()) {
	e.T.Helper()
	client := e.Kube.CoreV1().Nodes()
	nodes, err := client.List(e.Ctx, metav1.ListOptions{FieldSelector: "spec.unschedulable=false"})
	e.Must(err)
	set := func(unschedulable bool) {
		for _, node := range nodes.Items {
			Edit(e, client, node.Name, func(n *corev1.Node) { n.Spec.Unschedulable = unschedulable })
		}
	}
	uncordon = e.untilUndone(func() { set(false) })
	set(true)
	return uncordon
}

// ForbidPods gives the namespace the ResourceQuota "no-pods", until allow.
func (e *Env) ForbidPods() (allow func()) {
	e.T.Helper()
	return e.Forbid(corev1.ResourcePods)
}

// Forbid is ForbidPods for any resource that a quota counts.
func (e *Env) Forbid(resource corev1.ResourceName) (allow func()) {
	e.T.Helper()
	quotas := e.Kube.CoreV1().ResourceQuotas(e.Namespace)
	quota := Create(e, quotas, &corev1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Name: "no-" + string(resource)},
		Spec:       corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{resource: {}}},
	})
	// A quota has no effect until its status is filled in.
	WaitFor(e, quotas, quota.Name, func(q *corev1.ResourceQuota) error { return Differs(len(q.Status.Used), 1) })
	return func() { e.Must(quotas.Delete(e.Ctx, quota.Name, metav1.DeleteOptions{})) }
}

// StopDaemon kills the built-in cluster's "apiserver" or "registry" until start or the end of the test.
func (e *Env) StopDaemon(name string) (start func()) {
	e.T.Helper()
	root, err := RepoRoot()
	e.Must(err)
	run := func(verb string) {
		if out, err := exec.Command(filepath.Join(root, "hack", "cluster.sh"), verb, name).CombinedOutput(); err != nil {
			e.T.Fatalf("%s %s: %v\n%s", verb, name, err, out)
		}
	}
	start = e.untilUndone(func() { run("start") })
	run("stop")
	return start
}

// Scale sets a Deployment's replicas until the end of the test, and waits until it has just those pods.
func (e *Env) Scale(deployment string, replicas int32) {
	e.T.Helper()
	set := func(replicas int32) { e.patchDeployment(deployment, fmt.Sprintf(`{"spec":{"replicas":%d}}`, replicas)) }
	if _, known := scaled.LoadOrStore(deployment, nil); !known {
		before := *Get(e, e.Kube.AppsV1().Deployments(e.Namespace), deployment).Spec.Replicas
		e.T.Cleanup(func() {
			scaled.Delete(deployment)
			set(before)
		})
	}
	e.pinAutoscaler(deployment, replicas)
	set(replicas)
}

// pinAutoscaler keeps a Deployment's HorizontalPodAutoscaler, if it has one, from undoing a Scale until the test ends.
func (e *Env) pinAutoscaler(name string, replicas int32) {
	e.T.Helper()
	client := e.Kube.AutoscalingV2().HorizontalPodAutoscalers(e.Namespace)
	before, err := client.Get(e.Ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return
	}
	e.Must(err)
	bound := func(least, most int32) {
		patch := fmt.Sprintf(`{"spec":{"minReplicas":%d,"maxReplicas":%d}}`, least, most)
		_, err := client.Patch(e.Ctx, name, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
		e.Must(err)
	}
	e.T.Cleanup(func() { bound(*before.Spec.MinReplicas, before.Spec.MaxReplicas) })
	bound(replicas, replicas)
}

// scaled holds the Deployments that a test will restore.
var scaled sync.Map

// Restart is kubectl rollout restart, and waits until the old pods are gone.
func (e *Env) Restart(deployment string) {
	e.T.Helper()
	e.patchDeployment(deployment, fmt.Sprintf(`{"spec":{"template":{"metadata":{"annotations":{"kubectl.kubernetes.io/restartedAt":%q}}}}}`,
		time.Now().Format(time.RFC3339Nano)))
}

// WithFlags gives the one container of a Deployment these arguments until the test ends, and waits for its new pods.
func (e *Env) WithFlags(deployment string, flags ...string) {
	e.T.Helper()
	set := func(args []string) {
		Edit(e, e.Kube.AppsV1().Deployments(e.Namespace), deployment, func(d *appsv1.Deployment) { d.Spec.Template.Spec.Containers[0].Args = args })
		e.WaitRolledOut(deployment)
	}
	before := Get(e, e.Kube.AppsV1().Deployments(e.Namespace), deployment).Spec.Template.Spec.Containers[0].Args
	e.T.Cleanup(func() { set(before) })
	set(flags)
}

func (e *Env) patchDeployment(name, patch string) {
	e.T.Helper()
	_, err := e.Kube.AppsV1().Deployments(e.Namespace).Patch(e.Ctx, name, types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	e.Must(err)
	e.WaitRolledOut(name)
}

// WaitRolledOut waits until a Deployment has the pods of its spec, all ready, and no others.
func (e *Env) WaitRolledOut(name string) {
	e.T.Helper()
	e.Eventually(name+" is rolled out", func() error {
		d, err := e.Kube.AppsV1().Deployments(e.Namespace).Get(e.Ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		want, selector := *d.Spec.Replicas, metav1.FormatLabelSelector(d.Spec.Selector)
		if d.Status.ObservedGeneration != d.Generation || d.Status.UpdatedReplicas != want || len(e.ReadyPods(selector)) != int(want) {
			return fmt.Errorf("its status is %+v", d.Status)
		}
		return e.HasPods(selector, int(want))()
	})
}

// Kill deletes pods with the shortest grace period, so that SIGKILL follows SIGTERM after 2 s.
// It returns when they are gone.
func (e *Env) Kill(pods ...corev1.Pod) {
	e.T.Helper()
	for _, pod := range pods {
		e.Must(e.Kube.CoreV1().Pods(e.Namespace).Delete(e.Ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(1))}))
	}
	e.WaitGone(pods...)
}

// Crash sends SIGKILL to a pod's containers with no SIGTERM first. Only the built-in cluster can.
func (e *Env) Crash(pod corev1.Pod) {
	e.T.Helper()
	Edit(e, e.Kube.CoreV1().Pods(e.Namespace), pod.Name, func(p *corev1.Pod) {
		metav1.SetMetaDataAnnotation(&p.ObjectMeta, "test.ebbtide.dev/kill", time.Now().Format(time.RFC3339Nano))
	})
}

// WaitGone waits until none of the pods exists.
func (e *Env) WaitGone(pods ...corev1.Pod) {
	e.T.Helper()
	e.Eventually("the pods are gone", func() error {
		for _, left := range e.Pods("") {
			if slices.ContainsFunc(pods, func(pod corev1.Pod) bool { return pod.UID == left.UID }) {
				return errors.New(left.Name + " exists")
			}
		}
		return nil
	})
}
