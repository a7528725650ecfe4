package simulation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strconv"
	"strings"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/scheme"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
)

// kinds includes Ebbtide's own, because the generated reconcilers add them to client-go's scheme.
var kinds = sync.OnceValue(func() map[schema.GroupVersionResource]kind {
	all := map[schema.GroupVersionResource]kind{}
	for gvk, t := range scheme.Scheme.AllKnownTypes() {
		resource, _ := meta.UnsafeGuessKindToResource(gvk)
		all[resource] = reflect.PointerTo(t)
	}
	return all
})

var errInjected = apierrors.NewInternalError(errors.New("injected fault"))

// connect puts the API server behind a fake clientset.
func (p *process) connect(fake *clienttesting.Fake, call func(clienttesting.Action) (runtime.Object, error)) {
	fake.AddWatchReactor("*", func(action clienttesting.Action) (bool, watch.Interface, error) {
		return true, p.watch(action.(clienttesting.WatchAction)), nil
	})
	fake.AddReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		// The fake calls this with its lock held, and other passes must go on while this one waits.
		fake.Unlock()
		defer fake.Lock()

		var obj runtime.Object
		var err error
		switch {
		case action.Matches("get", "serviceaccounts"): // From the digest resolver, which runs outside any pass.
			obj = &corev1.ServiceAccount{}
		case action.GetSubresource() == "log": // The fake has a text of its own for every log.
		case action.GetNamespace() != namespace: // From an informer.
			obj, err = p.api.read(action)
		default:
			obj, err = call(action)
		}
		if obj != nil {
			obj = obj.DeepCopyObject()
		}
		return true, obj, err
	})
}

// call handles a request from the running pass, and injects delays and faults.
func (p *process) call(action clienttesting.Action) (runtime.Object, error) {
	pass := p.current
	if p.crashed {
		return nil, errInjected
	}
	pass.awaitNetwork()
	defer pass.awaitNetwork()

	verb, fault := action.GetVerb(), p.faults.forCall()
	if verb == "get" || verb == "list" {
		if fault == callFails {
			return nil, errInjected
		}
		return p.api.read(action)
	}

	k, name := kinds()[action.GetResource()], nameIn(action)
	if p.mustNotWrite {
		defer p.violated("no writes", "%s sent a request to %s %v %s, though all had converged", pass.controller, verb, k, name)
	}
	if patch, ok := action.(clienttesting.PatchActionImpl); ok && p.api.objects[k][name] != nil {
		if replicas := decodePatch(patch).Spec.Replicas; replicas != nil {
			deployment := get[*appsv1.Deployment](p.api, name)
			p.userOf(deployment).limit.noteScale(deployment, *replicas)
		}
	}
	if p.faults.refused != "" && strings.Contains(name, p.faults.refused) {
		return nil, errInjected
	}
	if p.faults.admit != nil && p.faults.admit(action) != nil {
		return nil, p.faults.admit(action)
	}
	if fault != callSucceeds {
		p.note(actorFault, "%s's %s of %v %s %s", pass.controller, verb, k, name, fault)
	}
	switch stored := p.api.objects[k][name]; {
	case fault == callFails:
		return nil, errInjected
	case fault == callConflicts && stored != nil:
		p.api.commit(change{actorFault, watch.Modified, stored, shallowCopy(stored)})
	}
	obj, err := p.api.write(pass.controller, action)
	if pass.controller != actorWebhook { // Its goroutine cannot restart the controller.
		p.faults.afterWrite()
	}
	if fault == callSeemsToFail {
		return nil, errInjected
	}
	return obj, err
}

func nameIn(action clienttesting.Action) string {
	if named, ok := action.(interface{ GetName() string }); ok {
		return named.GetName()
	}
	return action.(clienttesting.CreateAction).GetObject().(object).GetName()
}

func (a *apiServer) read(action clienttesting.Action) (runtime.Object, error) {
	k := kinds()[action.GetResource()]
	listing, isList := action.(clienttesting.ListActionImpl)
	if !isList {
		return a.matching(k, nameIn(action), "", "")
	}
	var items []runtime.Object
	for _, obj := range listKind(a, k, func(obj object) bool { return listing.ListRestrictions.Labels.Matches(labels.Set(obj.GetLabels())) }) {
		items = append(items, obj)
	}
	result, err := scheme.Scheme.New(listing.Kind.GroupVersion().WithKind(listing.Kind.Kind + "List"))
	if err != nil {
		return nil, err
	}
	result.(metav1.ListInterface).SetResourceVersion(strconv.Itoa(a.version))
	return result, meta.SetList(result, items)
}

func (a *apiServer) write(actor string, action clienttesting.Action) (runtime.Object, error) {
	k := kinds()[action.GetResource()]
	switch action := action.(type) {
	case clienttesting.CreateActionImpl:
		if action.Subresource == "eviction" {
			return action.Object, nil // The webhook's dry run. There are no disruption budgets.
		}
		return a.create(actor, action.Object.(object))
	case clienttesting.UpdateActionImpl:
		if action.Subresource == "status" {
			return a.updateStatus(actor, action.Object.(object))
		}
		if action.Subresource == "resize" {
			return a.resizes.request(actor, action.Object.(*corev1.Pod))
		}
		return a.update(actor, action.Object.(object))
	case clienttesting.PatchActionImpl:
		return a.patch(actor, k, action.Name, decodePatch(action))
	case clienttesting.DeleteActionImpl:
		only := ptr.Deref(action.DeleteOptions.Preconditions, metav1.Preconditions{})
		stored, err := a.matching(k, action.Name, ptr.Deref(only.UID, ""), ptr.Deref(only.ResourceVersion, ""))
		if err == nil {
			a.remove(actor, stored)
		}
		return nil, err
	}
	panic(fmt.Sprintf("the simulated API server does not know %T", action))
}

// mergePatch has the few fields that are ever patched. That spares each patched object a round trip through JSON.
type mergePatch struct {
	Metadata struct {
		UID                 types.UID
		ResourceVersion     string
		Labels, Annotations map[string]*string
	}
	Spec struct{ Replicas *int32 }
}

func decodePatch(action clienttesting.PatchActionImpl) (patch mergePatch) {
	decoder := json.NewDecoder(bytes.NewReader(action.Patch))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&patch); err != nil || action.PatchType != types.MergePatchType {
		panic(fmt.Sprintf("the simulated API server cannot apply the patch %s", action.Patch))
	}
	return patch
}

func (a *apiServer) patch(actor string, k kind, name string, patch mergePatch) (object, error) {
	stored, err := a.matching(k, name, patch.Metadata.UID, patch.Metadata.ResourceVersion)
	if err != nil {
		return nil, err
	}
	next := shallowCopy(stored)
	next.SetLabels(merged(stored.GetLabels(), patch.Metadata.Labels))
	next.SetAnnotations(merged(stored.GetAnnotations(), patch.Metadata.Annotations))
	if patch.Spec.Replicas != nil {
		next.(*appsv1.Deployment).Spec.Replicas = patch.Spec.Replicas
	}
	return a.update(actor, next)
}

func merged(have map[string]string, patch map[string]*string) map[string]string {
	result := map[string]string{}
	maps.Copy(result, have)
	for key, value := range patch {
		if delete(result, key); value != nil {
			result[key] = *value
		}
	}
	return result
}

// informerWatch feeds one informer. No object's labels ever move it in or out of a selector here.
type informerWatch struct {
	stream
	kind     kind
	selector labels.Selector
	events   chan watch.Event
}

// watch starts where the informer's list ended, because nothing is written while a process starts.
func (p *process) watch(action clienttesting.WatchAction) watch.Interface {
	selector := action.GetWatchRestrictions().Labels
	name := fmt.Sprint("the controller's watch of ", action.GetResource().GroupResource(), " ", selector)
	w := &informerWatch{stream{world: p.world, name: name}, kinds()[action.GetResource()], selector, make(chan watch.Event, 1)}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.watches = append(p.watches, w)
	return watch.NewProxyWatcher(w.events)
}

func (p *process) inform(c change) {
	for _, w := range p.watches {
		if w.kind == reflect.TypeOf(c.obj) && w.selector.Matches(labels.Set(c.obj.GetLabels())) {
			w.send(func() {
				if !p.stopped {
					w.events <- watch.Event{Type: c.what, Object: c.obj}
				}
			})
		}
	}
}
