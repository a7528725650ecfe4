package nodeshutdown

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/podstatus"
)

// askAgainAfter is how soon an eviction that was held back is repeated.
const askAgainAfter = 2 * time.Second

type action int

const (
	leave action = iota
	// evict: there is time, so the eviction webhook starts a replacement and drains the pod first.
	evict
	// deleteNow: the pod's preStop pause has begun. Gateways stop choosing a deleted pod at once.
	deleteNow
)

func actionFor(pod *corev1.Pod, shutdown nodes.Shutdown) action {
	tolerates := func(toleration corev1.Toleration) bool {
		return toleration.ToleratesTaint(klog.Background(), &shutdown.Notice, false)
	}
	switch {
	case !podstatus.IsActive(pod) || metav1.GetControllerOfNoCopy(pod) == nil:
		return leave
	case shutdown.Begun:
		return deleteNow
	// The replacement of a pod that tolerates the taint could land on the same node, and so on without end.
	case shutdown.Notice.Key != "" && !slices.ContainsFunc(pod.Spec.Tolerations, tolerates):
		return evict
	}
	return leave
}

// mover acts on every replica. The leader may be on the very node that stops, and an election takes too long.
type mover struct {
	reconciler.LeaderAwareFuncs

	kube  kubernetes.Interface
	pods  corelisters.PodLister
	nodes nodes.Cache
}

// Reconcile implements controller.Reconciler.
func (r *mover) Reconcile(ctx context.Context, key string) error {
	name, err := cache.ParseObjectName(key)
	if err != nil {
		return controller.NewPermanentError(err)
	}
	pod, err := r.pods.Pods(name.Namespace).Get(name.Name)
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return err
	}
	if actionFor(pod, r.nodes.Shutdown(pod.Spec.NodeName)) == leave {
		return nil
	}

	ctx, cancel := context.WithTimeout(ctx, reconciler.DefaultTimeout)
	defer cancel()
	// The node may be back, with new pods, while our cache still shows its shutdown.
	fresh, err := r.kube.CoreV1().Nodes().List(ctx, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, pod.Spec.NodeName).String()})
	if err != nil {
		return fmt.Errorf("read node %q: %w", pod.Spec.NodeName, err)
	}
	if len(fresh.Items) == 0 {
		return nil
	}

	client, options := r.kube.CoreV1().Pods(pod.Namespace), metav1.NewPreconditionDeleteOptions(string(pod.UID))
	switch actionFor(pod, nodes.ShutdownOf(&fresh.Items[0])) {
	case leave:
	case deleteNow:
		err = client.Delete(ctx, pod.Name, *options)
	case evict:
		err = client.EvictV1(ctx, &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name}, DeleteOptions: options})
	}
	switch {
	case apierrors.IsTooManyRequests(err):
		return controller.NewRequeueAfter(askAgainAfter)
	case err != nil && !apierrors.IsNotFound(err):
		return fmt.Errorf("remove the pod from node %q, which is about to stop: %w", pod.Spec.NodeName, err)
	}
	return nil
}
