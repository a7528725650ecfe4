// Package nodes tells which nodes are lost, or are shutting down. Importing it starts a watch on Nodes.
package nodes

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/kube/watch"
)

// The informer needs only the client, so the same one serves tests, which inject a fake client.
func init() {
	injection.Default.RegisterInformer(withInformer)
	injection.Fake.RegisterInformer(withInformer)
}

// Cache holds the Ready condition and the taints of every Node.
type Cache struct {
	ctx      context.Context
	informer cache.SharedIndexInformer
}

type key struct{}

func withInformer(ctx context.Context) (context.Context, controller.Informer) {
	informer := coreinformers.NewNodeInformer(kubeclient.Get(ctx), 0, cache.Indexers{})
	_ = informer.SetTransform(trim) // It fails only once the informer has started.
	return context.WithValue(ctx, key{}, Cache{ctx, informer}), informer
}

// trim saves memory: a Node lists all of its images.
func trim(obj any) (any, error) {
	node, ok := obj.(*corev1.Node)
	if !ok {
		return obj, nil
	}
	kept := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: node.Name, ResourceVersion: node.ResourceVersion}}
	kept.Spec.Taints = node.Spec.Taints
	for _, condition := range node.Status.Conditions {
		if condition.Type == corev1.NodeReady {
			kept.Status.Conditions = []corev1.NodeCondition{{Type: condition.Type, Status: condition.Status, Message: condition.Message}}
		}
	}
	return kept, nil
}

// Get returns the process's Cache.
func Get(ctx context.Context) Cache { return ctx.Value(key{}).(Cache) }

// IsLost reports whether a Node's Ready condition is False or Unknown. Kubernetes then marks its pods
// unready, but cannot stop them: a deleted one stays Terminating until the Node returns or is deleted.
// A Node that we do not know is not lost. It is new, or it was deleted and its pods will follow.
func (c Cache) IsLost(name string) bool {
	node, _, _ := c.informer.GetStore().GetByKey(name)
	return isLost(node)
}

func isLost(obj any) bool {
	node, ok := obj.(*corev1.Node)
	return ok && len(node.Status.Conditions) > 0 && node.Status.Conditions[0].Status != corev1.ConditionTrue
}

// OnChange calls handle with the name of each Node for which IsLost changes.
func (c Cache) OnChange(handle func(node string)) { onChange(c, isLost, handle) }

// WatchPods calls handle for each of the pods on a Node for which IsLost changes.
func (c Cache) WatchPods(pods watch.Informer, handle func(*corev1.Pod)) {
	onChange(c, isLost, forPods(pods, handle))
}

// WatchShutdowns calls handle for each of the pods on a Node for which Shutdown changes.
func (c Cache) WatchShutdowns(pods watch.Informer, handle func(*corev1.Pod)) {
	onChange(c, shutdownOf, forPods(pods, handle))
}

func forPods(pods watch.Informer, handle func(*corev1.Pod)) func(node string) {
	byNode := watch.NewIndex(pods, "node", func(pod *corev1.Pod) []string { return []string{pod.Spec.NodeName} })
	return func(node string) {
		for _, pod := range byNode.Get(node) {
			handle(pod)
		}
	}
}

// onChange calls handle when a fact about a Node changes. For a Node that does not exist, fact gets nil.
func onChange[T comparable](c Cache, fact func(node any) T, handle func(node string)) {
	changed := func(before, after any) {
		if tombstone, ok := before.(cache.DeletedFinalStateUnknown); ok {
			before = tombstone.Obj
		}
		if fact(before) != fact(after) {
			handle(cmp.Or(after, before).(*corev1.Node).Name)
		}
	}
	if _, err := c.informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(node any) { changed(nil, node) },
		UpdateFunc: changed,
		DeleteFunc: func(node any) { changed(node, nil) },
	}); err != nil {
		logging.FromContext(c.ctx).Panicw("Cannot watch Nodes", "error", err)
	}
}
