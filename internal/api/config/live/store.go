// Package live keeps the settings up to date as the ConfigMaps change. It is separate from config so that the API
// types, which the gateway imports, do not depend on a Kubernetes client.
package live

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/configmap/informer"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
)

// confirmWithin is how long a watcher may take to report a map that was there just before it started.
const confirmWithin = 10 * time.Second

// Store holds the current Config. If a ConfigMap is invalid, its last valid value stays in force. The exception is
// config-gc: while that is invalid, no Revision is collected.
type Store struct {
	logger   *zap.SugaredLogger
	onChange []func(configMapName string)
	current  atomic.Pointer[config.Config]

	mu      sync.Mutex
	applied map[string]map[string]string
	// reported holds the maps for which the watcher has delivered more than the default.
	reported map[string]bool
}

var _ reconciler.ConfigStore = (*Store)(nil)

// NewStore returns a Store that follows watcher, which must not have started yet. Every stored map
// is in force by the time the watcher's Start returns. The callbacks run after each change.
func NewStore(ctx context.Context, watcher configmap.Watcher, onChange ...func(configMapName string)) *Store {
	s := &Store{
		logger:   logging.FromContext(ctx).Named("config"),
		onChange: onChange,
		applied:  map[string]map[string]string{},
		reported: map[string]bool{},
	}
	s.current.Store(config.Default())
	for _, name := range append(config.Names(), config.GatewayName) {
		switch w := watcher.(type) {
		case *informer.InformedWatcher:
			s.watchInformed(ctx, w, name)
		case *configmap.StaticWatcher:
			s.watchStatic(w, name)
		default:
			w.Watch(name, s.observe)
		}
	}
	return s
}

// Load returns the current Config, which must not be changed.
func (s *Store) Load() *config.Config { return s.current.Load() }

// ToContext attaches the current Config to ctx.
func (s *Store) ToContext(ctx context.Context) context.Context {
	return config.ToContext(ctx, s.Load())
}

// watchInformed works around the watcher's Start, which first delivers the default, and may return before it has
// delivered the stored ConfigMap. We ignore that first default, and read the ConfigMap ourselves.
func (s *Store) watchInformed(ctx context.Context, w *informer.InformedWatcher, name string) {
	absent := corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: name}}
	var started atomic.Bool
	w.WatchWithDefault(absent, func(cm *corev1.ConfigMap) {
		if started.Swap(true) {
			s.observe(cm)
			return
		}
		client, ok := ctx.Value(kubeclient.Key{}).(kubernetes.Interface)
		if ok && s.fetch(ctx, client, name) {
			// If the ConfigMap is deleted before the watcher's first list, the watcher never tells us. So read it once
			// more.
			timer := time.AfterFunc(confirmWithin, func() { s.fetch(ctx, client, name) })
			context.AfterFunc(ctx, func() { timer.Stop() })
		}
	})
}

// fetch applies the stored map unless the watcher has reported on it, and says whether it found one.
func (s *Store) fetch(ctx context.Context, client kubernetes.Interface, name string) (found bool) {
	_ = wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		if s.wasReported(name) {
			return true, nil
		}
		cm, err := client.CoreV1().ConfigMaps(system.Namespace()).Get(ctx, name, metav1.GetOptions{})
		switch {
		case err == nil:
			found = true
			s.apply(name, cm.Data, false)
		case apierrors.IsNotFound(err):
			s.apply(name, nil, false)
		default:
			s.logger.Warnw("Cannot read a ConfigMap; trying again", "name", name, zap.Error(err))
			return false, nil
		}
		return true, nil
	})
	return found
}

func (s *Store) wasReported(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.reported[name]
}

func (s *Store) watchStatic(w *configmap.StaticWatcher, name string) {
	var stored *corev1.ConfigMap
	func() {
		defer func() { _ = recover() }() // The watcher panics if it lacks the ConfigMap.
		w.Watch(name, func(cm *corev1.ConfigMap) { stored = cm })
	}()
	if stored != nil {
		s.observe(stored)
	}
}

func (s *Store) observe(cm *corev1.ConfigMap) { s.apply(cm.Name, cm.Data, true) }

func (s *Store) apply(name string, data map[string]string, fromWatcher bool) {
	if s.swap(name, data, fromWatcher) {
		for _, notify := range s.onChange {
			notify(name)
		}
	}
}

func (s *Store) swap(name string, data map[string]string, fromWatcher bool) (changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.reported[name] && !fromWatcher {
		return false
	}
	s.reported[name] = fromWatcher
	if equality.Semantic.DeepEqual(s.applied[name], data) {
		return false
	}
	next, warnings, err := s.Load().With(name, data)
	if err != nil && name == config.GCName {
		// After a restart there is no last valid value, only the defaults. Those might delete Revisions that the admin
		// wants to keep.
		s.logger.Errorw("A ConfigMap is invalid; no Revision is collected until it is mended", "name", name, zap.Error(err))
		next, err = s.Load().WithoutGC(), nil
	}
	if err != nil {
		s.logger.Errorw("A ConfigMap is invalid; its last good value stays in force", "name", name, zap.Error(err))
		return false
	}
	if len(warnings) > 0 {
		s.logger.Warnw("Part of a ConfigMap has no effect", "name", name, "warnings", warnings)
	}
	s.applied[name] = data
	s.current.Store(next)
	return true
}
