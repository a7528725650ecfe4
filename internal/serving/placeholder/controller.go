package placeholder

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/requeue"
)

const (
	// returnAfter is how long a deleted map stays away. The webhook may have deleted it for a create that is under way.
	returnAfter = 5 * time.Second
	// webhookRecheck is short, so that the placeholders are there when a new installation is reported rolled out.
	webhookRecheck = 500 * time.Millisecond
)

// watchedIfPresent are the maps whose changes sharedmain follows only if they exist when it starts.
var watchedIfPresent = []string{loggingName, config.ObservabilityName}

// NewController keeps the placeholders. Every replica does, as a second create does no harm.
func NewController(ctx context.Context, watcher configmap.Watcher) *controller.Impl {
	k := &keeper{client: kubeclient.Get(ctx).CoreV1().ConfigMaps(system.Namespace()), missing: map[string]time.Time{}}
	key := types.NamespacedName{Namespace: system.Namespace(), Name: "placeholders"}
	impl := reconcile.Singleton{Name: key.Name, Key: key, OnEveryReplica: k.sync}.Build(ctx)

	for _, name := range watchedIfPresent {
		if _, err := k.client.Get(ctx, name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
			if err := k.create(ctx, name); err != nil {
				logging.FromContext(ctx).Warnw("Changes to a ConfigMap may need a restart", "error", err)
			}
		}
	}
	for _, name := range Names() {
		k.missing[name] = time.Time{}
		watcher.(configmap.DefaultingWatcher).WatchWithDefault(*Make(name), func(cm *corev1.ConfigMap) {
			k.observe(cm)
			impl.EnqueueKey(key)
		})
	}
	return impl
}

type keeper struct {
	client corev1client.ConfigMapInterface

	mu sync.Mutex
	// missing holds, for each map that does not exist, when to create it.
	missing map[string]time.Time
}

// observe gets each stored map, and for one that is missing the watcher's default, which has no UID.
func (k *keeper) observe(cm *corev1.ConfigMap) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if _, known := k.missing[cm.Name]; cm.UID != "" {
		delete(k.missing, cm.Name)
	} else if !known {
		k.missing[cm.Name] = time.Now().Add(returnAfter)
	}
}

func (k *keeper) dueAt(name string) (due time.Time, missing bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	due, missing = k.missing[name]
	return due, missing
}

// postpone gives the watcher time to report a map that was just created.
func (k *keeper) postpone(name string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if _, missing := k.missing[name]; missing {
		k.missing[name] = time.Now().Add(returnAfter)
	}
}

func (k *keeper) sync(ctx context.Context) error {
	var errs []error
	var recheck time.Duration
	for _, name := range Names() {
		due, missing := k.dueAt(name)
		if !missing {
			continue
		}
		if left := time.Until(due); left > 0 {
			recheck = requeue.Soonest(recheck, left)
			continue
		}
		switch err := k.create(ctx, name); {
		case err == nil:
			k.postpone(name)
			recheck = requeue.Soonest(recheck, returnAfter)
		case apierrors.IsInternalError(err):
			// The API server refuses our placeholders until it reaches the webhook that makes them give way.
			logging.FromContext(ctx).Infow("Waiting for the webhook", "error", err)
			return reconcile.Result(errors.Join(errs...), webhookRecheck)
		default:
			errs = append(errs, err)
		}
	}
	return reconcile.Result(errors.Join(errs...), recheck)
}

func (k *keeper) create(ctx context.Context, name string) error {
	_, err := k.client.Create(ctx, Make(name), metav1.CreateOptions{})
	if err == nil || apierrors.IsAlreadyExists(err) || apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		return nil
	}
	return fmt.Errorf("create the placeholder for %s: %w", name, err)
}
