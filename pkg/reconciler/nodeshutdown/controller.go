// Package nodeshutdown moves Revisions' pods off a node that is about to stop, as a spot machine does.
//
// A kubelet that shuts down stops its pods without deleting them, and shows that in their status only once they
// have ended. Until then gateways would send them requests, and their ReplicaSets would start no others.
package nodeshutdown

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
)

// name also names the Lease.
const name = "nodeshutdown"

// NewController returns a controller whose keys are pods.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	pods := podinformer.Get(ctx, keys.RevisionUID)
	r := &mover{kube: kubeclient.Get(ctx), pods: pods.Lister(), nodes: nodes.Get(ctx)}
	impl := reconcile.Wrap(ctx, pods, controller.NewContext(ctx, r, controller.ControllerOptions{
		WorkQueueName: name, Logger: logging.FromContext(ctx).Named(name),
	}))

	r.nodes.WatchShutdowns(pods, func(pod *corev1.Pod) { impl.Enqueue(pod) })
	// An eviction that is held back writes to its pod, so the delay keeps each from causing the next at once.
	watch.Each(pods, func(pod *corev1.Pod) {
		if actionFor(pod, r.nodes.Shutdown(pod.Spec.NodeName)) != leave {
			impl.EnqueueAfter(pod, askAgainAfter)
		}
	})
	return impl
}
