// Package caches holds the informers of the zones binary. They are built here rather than imported
// from generated code because each is narrowed or trimmed, and two must not hold up the start.
package caches

import (
	"context"
	"fmt"
	"slices"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	admissioninformers "k8s.io/client-go/informers/admissionregistration/v1"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/metrics"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	rolloutinformers "ebbtide.dev/serving/pkg/client/informers/externalversions/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/client/injection/client"
)

func init() { injection.Default.RegisterFilteredInformers(Inject) }

const (
	byOwner = "owner"
	// forbiddenRecheck is a polling interval, because no event tells us that we have been given the right to list a
	// kind.
	forbiddenRecheck = 15 * time.Second
)

// Scope is the namespaces that are served. Empty means all.
type Scope []string

// Has reports whether a namespace is served.
func (s Scope) Has(namespace string) bool { return len(s) == 0 || slices.Contains(s, namespace) }

type (
	scopeKey  struct{}
	cachesKey struct{}
)

// WithScope limits the caches that are injected later.
func WithScope(ctx context.Context, scope Scope) context.Context {
	return context.WithValue(ctx, scopeKey{}, scope)
}

// Caches are the informers that the reconcilers and the webhooks share.
type Caches struct {
	Scope    Scope
	Compiler *zones.BudgetCompiler

	Sets       *Informer[*appsv1.StatefulSet]
	Pods       *Informer[*corev1.Pod]
	Budgets    *Informer[*rolloutv1.ZoneAwarePodDisruptionBudget]
	Templates  *Informer[*rolloutv1.ReplicaTemplate]
	Validating *Informer[*admissionv1.ValidatingWebhookConfiguration]
	Mutating   *Informer[*admissionv1.MutatingWebhookConfiguration]
}

// Inject puts Caches into a context that has clients.
func Inject(ctx context.Context) (context.Context, []controller.Informer) {
	scope, _ := ctx.Value(scopeKey{}).(Scope)
	c := New(kubeclient.Get(ctx), client.Get(ctx), scope, system.Namespace())
	return context.WithValue(ctx, cachesKey{}, c), []controller.Informer{c.Sets, c.Pods, c.Budgets, c.Templates, c.Validating, c.Mutating}
}

// Get returns the injected Caches.
func Get(ctx context.Context) *Caches { return ctx.Value(cachesKey{}).(*Caches) }

// New builds Caches that have not been started.
func New(kube kubernetes.Interface, ours versioned.Interface, scope Scope, systemNamespace string) *Caches {
	namespace := metav1.NamespaceAll
	if len(scope) == 1 {
		namespace = scope[0]
	}
	byNamespace := func() cache.Indexers { return cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc} }
	podIndex := cache.Indexers{byOwner: func(obj any) ([]string, error) {
		pod := obj.(*corev1.Pod)
		return []string{pod.Namespace + "/" + zones.Owner(pod)}, nil
	}}
	ofSets := func(o *metav1.ListOptions) { o.LabelSelector = appsv1.StatefulSetPodNameLabel }
	wantingOurCA := func(o *metav1.ListOptions) {
		o.LabelSelector = labels.Set{zones.LabelInjectCA: "true", zones.LabelCANamespace: systemNamespace}.String()
	}

	c := &Caches{
		Scope: scope, Compiler: &zones.BudgetCompiler{},
		Sets:       trimmed(appsinformers.NewStatefulSetInformer(kube, namespace, 0, byNamespace()), zones.TrimSet),
		Pods:       trimmed(coreinformers.NewFilteredPodInformer(kube, namespace, 0, podIndex, ofSets), zones.TrimPod),
		Budgets:    trimmed(rolloutinformers.NewZoneAwarePodDisruptionBudgetInformer(ours, namespace, 0, byNamespace()), trimMeta[*rolloutv1.ZoneAwarePodDisruptionBudget]).optional(),
		Templates:  trimmed(rolloutinformers.NewReplicaTemplateInformer(ours, namespace, 0, byNamespace()), trimMeta[*rolloutv1.ReplicaTemplate]).optional(),
		Validating: trimmed(admissioninformers.NewFilteredValidatingWebhookConfigurationInformer(kube, 0, nil, wantingOurCA), dropManagedFields[*admissionv1.ValidatingWebhookConfiguration]),
		Mutating:   trimmed(admissioninformers.NewFilteredMutatingWebhookConfigurationInformer(kube, 0, nil, wantingOurCA), dropManagedFields[*admissionv1.MutatingWebhookConfiguration]),
	}
	_, err := c.Budgets.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(obj any) { c.budgetChanged(nil, obj) },
		UpdateFunc: c.budgetChanged,
		DeleteFunc: c.budgetDeleted,
	})
	must(err)
	return c
}

// budgetChanged compiles every generation as it arrives, so that there is a valid one to fall back on.
func (c *Caches) budgetChanged(before, after any) {
	budget := after.(*rolloutv1.ZoneAwarePodDisruptionBudget)
	old, updated := before.(*rolloutv1.ZoneAwarePodDisruptionBudget)
	switch _, err := c.Compiler.Compile(budget); {
	case err != nil:
		metrics.BudgetObserved("invalid")
	case updated && old.UID == budget.UID && old.Generation == budget.Generation:
		metrics.BudgetObserved("ignored")
	default:
		metrics.BudgetObserved("updated")
	}
}

func (c *Caches) budgetDeleted(obj any) {
	if tombstone, ok := obj.(cache.DeletedFinalStateUnknown); ok {
		obj = tombstone.Obj
	}
	if budget, ok := obj.(metav1.Object); ok && c.Compiler.Forget(budget.GetUID()) {
		metrics.BudgetObserved("deleted")
	} else {
		metrics.BudgetObserved("delete-ignored")
	}
}

// SetsIn returns a namespace's sets, or none if it is not served.
func (c *Caches) SetsIn(namespace string) []*appsv1.StatefulSet {
	if !c.Scope.Has(namespace) {
		return nil
	}
	return c.Sets.In(namespace)
}

// View returns what the caches know now. A nil ledger is an empty one.
func (c *Caches) View(namespace string, ledger *v1alpha1.DisruptionLedger, selects zones.SetFilter) *zones.View {
	src := zones.Source{
		Sets: c.SetsIn(namespace), Budgets: c.Compiler.InForce(c.Budgets.In(namespace)),
		Pods: func(set *appsv1.StatefulSet) ([]*corev1.Pod, error) {
			return c.Pods.indexed(byOwner, namespace+"/"+set.Name), nil
		},
	}
	if ledger != nil {
		src.Ledger = ledger.Spec
	}
	view, err := zones.Observe(time.Now(), src, selects)
	must(err) // Only Pods could fail.
	return view
}

// BudgetProblems says which budgets over these zones are not in force as they are written.
func (c *Caches) BudgetProblems(namespace string, v *zones.View, group []*zones.Zone) []string {
	var problems []string
	if c.Budgets.forbidden.Load() && !c.Budgets.SharedIndexInformer.HasSynced() {
		problems = append(problems, "ZoneAwarePodDisruptionBudgets are ignored, because the ClusterRole ebbtide-zones does not allow listing them")
		v.RequeueAt(v.Now.Add(forbiddenRecheck))
	}
	for _, obj := range c.Budgets.In(namespace) {
		selector := labels.SelectorFromSet(obj.Spec.Selector.MatchLabels)
		covers := slices.ContainsFunc(group, func(z *zones.Zone) bool { return selector.Matches(labels.Set(z.Set.Labels)) })
		if _, err := c.Compiler.Compile(obj); err != nil && covers {
			problems = append(problems, fmt.Sprintf("the latest version of ZoneAwarePodDisruptionBudget %s is ignored: %v", obj.Name, err))
		}
	}
	return problems
}
