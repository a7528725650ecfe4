// Package kubelet runs the pods that are scheduled to the node, and reports on them
// with a real kubelet's delays and back-offs, and no more detail than it gives.
package kubelet

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"

	"ebbtide.dev/serving/hack/node/internal/images"
	"ebbtide.dev/serving/hack/node/internal/sandbox"
)

// Config describes the node.
type Config struct {
	Name       string
	IP         string
	DNS        string
	Taint      string // The key of a taint and of a label for the Node, or empty.
	APIService string // The cluster IP of the API server.
	PodsDir    string
	InitBinary string
	Bridge     *sandbox.Bridge
	Images     *images.Store
}

// Kubelet starts a worker for each pod of the node.
type Kubelet struct {
	Config
	bootID     string
	client     kubernetes.Interface
	events     record.EventRecorder
	nodes      corelisters.NodeLister
	configMaps corelisters.ConfigMapLister
	secrets    corelisters.SecretLister

	mu   sync.Mutex
	pods map[types.UID]*pod
}

// New must be called before the factory is started. Pods run from then until the context ends.
func New(ctx context.Context, config Config, client kubernetes.Interface, factory informers.SharedInformerFactory) (*Kubelet, error) {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&coreclient.EventSinkImpl{Interface: client.CoreV1().Events("")})
	core := factory.Core().V1()
	k := &Kubelet{
		Config:     config,
		bootID:     rand.Text(),
		client:     client,
		events:     broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: "kubelet", Host: config.Name}),
		nodes:      core.Nodes().Lister(),
		configMaps: core.ConfigMaps().Lister(),
		secrets:    core.Secrets().Lister(),
		pods:       map[types.UID]*pod{},
	}

	_, podsErr := core.Pods().Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(obj any) { k.podSeen(ctx, obj) },
		UpdateFunc: func(old, obj any) {
			// After a gap in the watch, the name may belong to a new pod.
			if before, after := asPod(old), asPod(obj); before.UID != after.UID {
				k.podGone(old)
			}
			k.podSeen(ctx, obj)
		},
		DeleteFunc: k.podGone,
	})
	sourceHandler := cache.ResourceEventHandlerFuncs{
		AddFunc:    k.sourceChanged,
		UpdateFunc: func(_, obj any) { k.sourceChanged(obj) },
		DeleteFunc: k.sourceChanged,
	}
	_, configMapsErr := core.ConfigMaps().Informer().AddEventHandler(sourceHandler)
	_, secretsErr := core.Secrets().Informer().AddEventHandler(sourceHandler)
	return k, errors.Join(podsErr, configMapsErr, secretsErr)
}

func asPod(obj any) *corev1.Pod {
	if tombstone, ok := obj.(cache.DeletedFinalStateUnknown); ok {
		obj = tombstone.Obj
	}
	object, _ := obj.(*corev1.Pod)
	return object
}

func (k *Kubelet) podSeen(ctx context.Context, obj any) {
	object := asPod(obj)
	if object.Spec.NodeName != k.Name {
		return
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	p, known := k.pods[object.UID]
	if !known {
		p = newPod(k, object)
		k.pods[object.UID] = p
	}
	p.update(object)
	if !known {
		go p.run(ctx)
	}
}

func (k *Kubelet) podGone(obj any) {
	uid := asPod(obj).UID
	k.mu.Lock()
	defer k.mu.Unlock()
	if p := k.pods[uid]; p != nil {
		p.terminateWithin(0)
		delete(k.pods, uid)
	}
}

func (k *Kubelet) podsIn(namespace string) []*pod {
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(k.pods)), func(p *pod) bool { return p.object.Load().Namespace != namespace })
}
