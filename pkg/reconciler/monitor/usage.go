package monitor

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-helpers/resource"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// The things whose time is added up.
const (
	usedPods = iota
	usedCPU
	usedMemory
	usedGPUs
	atZero
	onStandby
	measures
)

var usageFamilies = [measures]*metrics.Family{
	usedPods:   byService("ebbtide_pod_seconds_total", "Time that a Service's pods have had a node."),
	usedCPU:    byService("ebbtide_requested_cpu_seconds_total", "Cores that those pods requested, times seconds."),
	usedMemory: byService("ebbtide_requested_memory_byte_seconds_total", "Bytes of memory that those pods requested, times seconds."),
	usedGPUs:   byService("ebbtide_requested_gpu_seconds_total", "GPUs that those pods requested, times seconds."),
	atZero:     byService("ebbtide_zero_seconds_total", "Time in which a Service has had no pod."),
	onStandby:  byService("ebbtide_standby_seconds_total", "Time in which all of a Service's pods were on standby."),
}

func byService(name, help string) *metrics.Family {
	return metrics.Counter(name, help, "namespace_name", "service_name")
}

// usage adds up what each Service's pods request. It goes by watch events, so a pod that lives between two scrapes counts too.
type usage struct {
	pods        watch.Index[*corev1.Pod]
	autoscalers watch.Index[*v1alpha1.PodAutoscaler]
	isLeaderFor func(types.NamespacedName) bool

	mu       sync.Mutex
	accounts map[types.NamespacedName]*account
}

type account struct {
	// since is when totals were last brought up to date. The rates have not changed after that.
	since         time.Time
	rates, totals [measures]float64
}

func newUsage(pods, autoscalers watch.Informer, isLeaderFor func(types.NamespacedName) bool) *usage {
	u := &usage{
		pods: watch.NewIndex(pods, "usage", accountKeys[*corev1.Pod]), autoscalers: watch.NewIndex(autoscalers, "usage", accountKeys[*v1alpha1.PodAutoscaler]),
		isLeaderFor: isLeaderFor, accounts: map[types.NamespacedName]*account{},
	}
	watch.Each(pods, u.update)
	watch.Each(autoscalers, u.update)
	return u
}

func serviceOf(obj metav1.Object) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: cmp.Or(obj.GetLabels()[keys.Service], metrics.NoService)}
}

func accountKeys[T metav1.Object](obj T) []string { return []string{serviceOf(obj).String()} }

func (u *usage) update(changed metav1.Object) {
	u.mu.Lock()
	defer u.mu.Unlock()
	service := serviceOf(changed)
	pods, autoscalers := u.pods.Get(service.String()), u.autoscalers.Get(service.String())
	if len(pods)+len(autoscalers) == 0 {
		delete(u.accounts, service)
		return
	}
	if u.accounts[service] == nil {
		u.accounts[service] = &account{since: time.Now()}
	}
	u.settle(service).rates = ratesOf(pods, autoscalers)
}

// settle brings an account's totals up to now. They grow only on the leader, so no time is counted by two replicas.
func (u *usage) settle(service types.NamespacedName) *account {
	a, now := u.accounts[service], time.Now()
	if u.isLeaderFor(service) {
		for i, rate := range a.rates {
			a.totals[i] += rate * now.Sub(a.since).Seconds()
		}
	}
	a.since = now
	return a
}

func ratesOf(pods []*corev1.Pod, autoscalers []*v1alpha1.PodAutoscaler) (rates [measures]float64) {
	var standingBy float64
	for _, pod := range pods {
		if pod.Spec.NodeName == "" || podstatus.HasEnded(pod) {
			continue
		}
		rates[usedPods]++
		for name, amount := range resource.PodRequests(pod, resource.PodResourcesOptions{UseStatusResources: true}) {
			switch {
			case name == corev1.ResourceCPU:
				rates[usedCPU] += amount.AsApproximateFloat64()
			case name == corev1.ResourceMemory:
				rates[usedMemory] += amount.AsApproximateFloat64()
			case isGPU(string(name)):
				rates[usedGPUs] += amount.AsApproximateFloat64()
			}
		}
		if slices.ContainsFunc(autoscalers, func(pa *v1alpha1.PodAutoscaler) bool {
			return pa.Name == pod.Labels[keys.Revision] && conditions.Get(pa, v1alpha1.PodAutoscalerConditionStandby).IsTrue()
		}) {
			standingBy++
		}
	}
	switch rates[usedPods] {
	case 0:
		rates[atZero] = 1
	case standingBy:
		rates[onStandby] = 1
	}
	return rates
}

// isGPU knows the names that the vendors' device plug-ins give a GPU, or a slice of one.
func isGPU(name string) bool {
	return strings.HasSuffix(name, "/gpu") || slices.Contains([]string{"nvidia.com/gpu.shared", "gpu.intel.com/i915", "gpu.intel.com/xe"}, name) ||
		strings.HasPrefix(name, "nvidia.com/mig-")
}

func (u *usage) write(sink metrics.Sink) {
	led := map[types.NamespacedName][measures]float64{}
	u.mu.Lock()
	for service := range u.accounts {
		if a := u.settle(service); u.isLeaderFor(service) {
			led[service] = a.totals
		}
	}
	u.mu.Unlock()

	for service, totals := range led {
		for i, total := range totals {
			sink.Value(usageFamilies[i], total, service.Namespace, service.Name)
		}
	}
}
