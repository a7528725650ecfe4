package reconcile

import (
	"context"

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
			obj = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: ns.Name, ResourceVersion: ns.ResourceVersion, DeletionTimestamp: ns.DeletionTimestamp}}
		}
		return obj, nil
	})
	return context.WithValue(ctx, namespacesKey{}, informer.GetStore()), informer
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
	namespaces := ctx.Value(namespacesKey{}).(cache.Store)
	return func(name cache.ObjectName) bool {
		namespace, exists, _ := namespaces.GetByKey(name.Namespace)
		if !exists || namespace.(metav1.Object).GetDeletionTimestamp() == nil {
			return false
		}
		obj, exists, _ := objects.GetByKey(name.String())
		return exists && obj.(metav1.Object).GetDeletionTimestamp() == nil
	}
}
