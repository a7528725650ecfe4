package state

import (
	"context"
	"math"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/protocol/report"
)

// Watch starts the watches and the reports of load. It returns false if ctx ends before all have synced.
func (s *State) Watch(ctx context.Context, sources Sources) bool {
	s.preparePolicies(sources)
	synced := []<-chan struct{}{
		startWatch(s, sources.Settings, s.setSettings),
		startWatch(s, sources.Secrets, s.setSecret),
		startWatch(s, sources.ServerlessServices, s.setServerlessService),
		startWatch(s, sources.Pods, s.setPod),
		startWatch(s, sources.Routes, s.setRoute),
		startWatch(s, sources.DomainMappings, s.setDomainMapping),
		startWatch(s, sources.ResolvedRoutes, s.setResolvedRoute),
		startWatch(s, sources.Gateways, s.setGateway),
	}
	s.workers.Go(func() { s.Limits.Run(s.running) })
	s.workers.Go(func() { wait.NonSlidingUntil(s.reportLoad, report.Interval, s.running.Done()) })
	if !awaitAll(ctx, synced...) {
		return false
	}
	// Without the pods' addresses, callers would be refused whom a policy allows. Keys are not waited for: a cluster
	// may deny them to us, and one tenant's policy must not keep a gateway from serving the others.
	s.mu.Lock()
	podsSynced := s.podWatch.ready
	s.mu.Unlock()
	return podsSynced == nil || awaitAll(ctx, podsSynced)
}

func awaitAll(ctx context.Context, synced ...<-chan struct{}) bool {
	for _, done := range synced {
		select {
		case <-done:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// startWatch calls set, with the State locked, for each state of each object; nil is a deletion.
func startWatch[T any](s *State, source cache.ListerWatcher, set func(cache.ObjectName, *T)) (synced <-chan struct{}) {
	store := &store[T]{mu: &s.mu, set: set, names: map[cache.ObjectName]struct{}{}, synced: make(chan struct{})}
	reflector := cache.NewReflectorWithOptions(source, new(T), store, cache.ReflectorOptions{
		// The default would leave a gateway blind for up to a minute after the API server is back.
		Backoff: &wait.Backoff{Duration: 200 * time.Millisecond, Factor: 2, Jitter: 1, Cap: 2 * time.Second, Steps: math.MaxInt32},
	})
	s.workers.Go(func() { reflector.RunWithContext(s.running) })
	return store.synced
}

// store takes the place of an informer's cache. To save memory, it keeps only the objects' names.
type store[T any] struct {
	mu     *sync.Mutex
	set    func(cache.ObjectName, *T)
	names  map[cache.ObjectName]struct{}
	once   sync.Once
	synced chan struct{}
}

var _ cache.TransformingStore = (*store[corev1.Pod])(nil)

func nameOf(obj any) cache.ObjectName { return cache.MetaObjectToName(obj.(metav1.Object)) }

func (s *store[T]) apply(name cache.ObjectName, obj *T) {
	if obj == nil {
		delete(s.names, name)
	} else {
		s.names[name] = struct{}{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.set(name, obj)
}

func (s *store[T]) Add(obj any) error { return s.Update(obj) }

func (s *store[T]) Update(obj any) error {
	s.apply(nameOf(obj), obj.(*T))
	return nil
}

func (s *store[T]) Delete(obj any) error {
	s.apply(nameOf(obj), nil)
	return nil
}

func (s *store[T]) Replace(objects []any, _ string) error {
	before := s.names
	s.names = make(map[cache.ObjectName]struct{}, len(objects))
	for _, obj := range objects {
		s.apply(nameOf(obj), obj.(*T))
	}
	for name := range before {
		if _, kept := s.names[name]; !kept {
			s.apply(name, nil)
		}
	}
	s.once.Do(func() { close(s.synced) })
	return nil
}

func (s *store[T]) Resync() error { return nil }

// Transformer shrinks the objects that a list gathers before it calls Replace.
func (s *store[T]) Transformer() cache.TransformFunc {
	return func(obj any) (any, error) {
		obj.(metav1.Object).SetManagedFields(nil)
		if pod, ok := obj.(*corev1.Pod); ok {
			pod.Spec = trimSpec(pod.Spec)
		}
		return obj, nil
	}
}

// trimSpec returns only what a gateway reads of a pod's spec, in sidecarsOf, setGateway and podips.Table.Set.
func trimSpec(spec corev1.PodSpec) (trimmed corev1.PodSpec) {
	trimmed.HostNetwork = spec.HostNetwork
	for _, container := range spec.Containers {
		kept := corev1.Container{Name: container.Name}
		if isAgent(container) || forwardPortOf(container) != 0 {
			kept.Ports = container.Ports
		}
		trimmed.Containers = append(trimmed.Containers, kept)
	}
	for _, container := range spec.InitContainers {
		if keepsRunning(container) {
			trimmed.InitContainers = append(trimmed.InitContainers, corev1.Container{RestartPolicy: container.RestartPolicy})
		}
	}
	return trimmed
}
