package reconcile

import (
	"context"
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
)

// The informer needs only the client, so the same one serves tests, which inject a fake client.
func init() {
	injection.Default.RegisterInformer(withNamespaces)
	injection.Fake.RegisterInformer(withNamespaces)
}

type namespacesKey struct{}

func withNamespaces(ctx context.Context) (context.Context, controller.Informer) {
	informer := coreinformers.NewNamespaceInformer(kubeclient.Get(ctx), 0, nil)
	_ = informer.SetTransform(func(obj any) (any, error) { // It fails only once the informer has started.
		if ns, ok := obj.(*corev1.Namespace); ok {
			obj = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
				Name: ns.Name, ResourceVersion: ns.ResourceVersion, DeletionTimestamp: ns.DeletionTimestamp, Labels: ns.Labels,
			}}
		}
		return obj, nil
	})
	return context.WithValue(ctx, namespacesKey{}, Namespaces{informer}), informer
}

// Namespaces is the cache of all namespaces.
type Namespaces struct{ informer cache.SharedIndexInformer }

// NamespacesFrom returns the process's cache.
func NamespacesFrom(ctx context.Context) Namespaces { return ctx.Value(namespacesKey{}).(Namespaces) }

// Labels returns a namespace's labels, which must not be changed.
func (n Namespaces) Labels(name string) map[string]string {
	if namespace, exists, _ := n.informer.GetStore().GetByKey(name); exists {
		return namespace.(metav1.Object).GetLabels()
	}
	return nil
}

// OnLabelChange calls changed when a namespace is first seen, and whenever its labels change.
func (n Namespaces) OnLabelChange(changed func(name string)) {
	// It fails only once the informer has stopped.
	_, _ = n.informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(obj any) { changed(obj.(metav1.Object).GetName()) },
		UpdateFunc: func(before, after any) {
			if a, b := before.(metav1.Object), after.(metav1.Object); !maps.Equal(a.GetLabels(), b.GetLabels()) {
				changed(b.GetName())
			}
		},
	})
}

// awaitingDeletion returns a test for objects that still exist only because Kubernetes has not got to them yet.
//
// Kubernetes empties a terminating namespace one kind at a time, and refuses new objects meanwhile. So
// a parent can outlive its children by minutes, and every attempt to put them back fails. Reconciling
// it would only fill the log and use up the client's rate limit.
//
// The test is false once the object itself is being deleted or is gone. Its reconciler then removes its
// finalizer, without which the namespace would never go, and forgets it.
func awaitingDeletion(ctx context.Context, objects cache.Store) func(cache.ObjectName) bool {
	namespaces := NamespacesFrom(ctx).informer.GetStore()
	return func(name cache.ObjectName) bool {
		namespace, exists, _ := namespaces.GetByKey(name.Namespace)
		if !exists || namespace.(metav1.Object).GetDeletionTimestamp() == nil {
			return false
		}
		obj, exists, _ := objects.GetByKey(name.String())
		return exists && obj.(metav1.Object).GetDeletionTimestamp() == nil
	}
}
