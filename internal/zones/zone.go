package zones

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Zone is a StatefulSet and its pods.
type Zone struct {
	Settings
	Set *appsv1.StatefulSet
	// Pods are sorted by ordinal.
	Pods []*Pod
	// Missing counts the ordinals that spec.replicas asks for and that have no pod.
	Missing int

	// shrunkAt is the last downscale that the ledger knows of.
	shrunkAt time.Time
	// served is the number of replicas that have been in service at some time. It is below spec.replicas while the
	// pods that an upscale added have never been ready.
	served int32
}

// newZone works out a zone's health from its pods and spec.replicas. It does not use the StatefulSet's status, which
// lags and leaves out pods that cannot be created.
func (v *View) newZone(set *appsv1.StatefulSet, pods []*corev1.Pod) *Zone {
	z := &Zone{Settings: SettingsOf(set), Set: set, Missing: int(Replicas(set)), served: Replicas(set)}
	for _, pod := range pods {
		suffix, named := strings.CutPrefix(pod.Name, set.Name+"-")
		ordinal, err := strconv.Atoi(suffix)
		if !named || err != nil || !metav1.IsControlledBy(pod, set) {
			continue
		}
		p := &Pod{
			Pod: pod, Zone: z, Ordinal: ordinal, Since: pod.CreationTimestamp.Time,
			Outdated: pod.Labels[appsv1.StatefulSetRevisionLabel] != set.Status.UpdateRevision,
			Surplus:  ordinal < z.Ordinal(0) || ordinal >= z.Ordinal(Replicas(set)),
		}
		v.setHealth(p)
		if !p.Surplus {
			z.Missing--
		}
		z.Pods = append(z.Pods, p)
	}
	slices.SortFunc(z.Pods, func(a, b *Pod) int { return cmp.Compare(a.Ordinal, b.Ordinal) })
	return z
}

// Name returns the StatefulSet's name.
func (z *Zone) Name() string { return z.Set.Name }

// Replicas returns the StatefulSet's spec.replicas.
func (z *Zone) Replicas() int32 { return Replicas(z.Set) }

// Ordinal returns the ordinal of the set's nth pod, counted from 0.
func (z *Zone) Ordinal(n int32) int {
	if z.Set.Spec.Ordinals == nil {
		return int(n)
	}
	return int(z.Set.Spec.Ordinals.Start) + int(n)
}

// sizeWith returns the smallest spec.replicas at which the set has this pod.
func (z *Zone) sizeWith(p *Pod) int32 { return int32(p.Ordinal-z.Ordinal(0)) + 1 }

// Pod returns the pod of that name, or nil.
func (z *Zone) Pod(name string) *Pod {
	return find(z.Pods, func(p *Pod) bool { return p.Name == name })
}

// Between returns the pods that scaling up between these two sizes adds.
func (z *Zone) Between(from, to int32) []*Pod {
	return filter(z.Pods, func(p *Pod) bool { return p.Ordinal >= z.Ordinal(from) && p.Ordinal < z.Ordinal(to) })
}

// Count returns how many pods pass a test, leaving out those beyond spec.replicas.
func (z *Zone) Count(test func(*Pod) bool) int32 {
	return int32(len(filter(z.Between(0, z.Replicas()), test)))
}

// Disrupted reports whether a pod is down or missing.
func (z *Zone) Disrupted() bool { return z.countDown((*Pod).Down) > 0 }

// countDown counts the pods that are missing, or down by that test.
func (z *Zone) countDown(isDown func(*Pod) bool) int { return z.Missing + len(filter(z.Pods, isDown)) }

func (z *Zone) hasSurplus() bool {
	return slices.ContainsFunc(z.Pods, func(p *Pod) bool { return p.Surplus })
}

// Observed reports whether the set's update revision is that of its present template.
func (z *Zone) Observed() bool {
	return z.Set.Status.ObservedGeneration >= z.Set.Generation && z.Set.Status.UpdateRevision != ""
}

// Outdated reports whether a pod within spec.replicas has an old template.
func (z *Zone) Outdated() bool { return z.Count(func(p *Pod) bool { return p.Outdated }) > 0 }

// Settled reports whether every pod has the present template and serves.
func (z *Zone) Settled() bool { return z.Observed() && !z.Outdated() && !z.Disrupted() }

// whyDown names the worst pod that is missing, or down by that test.
func (z *Zone) whyDown(isDown func(*Pod) bool) string {
	var first string
	if down := filter(z.Pods, isDown); len(down) > 0 {
		first = slices.MaxFunc(down, func(a, b *Pod) int { return cmp.Compare(a.Health, b.Health) }).whyDown()
	} else {
		first = "pod " + z.podName(z.firstMissing()) + " does not exist (the StatefulSet's Events say why, if this lasts)"
	}
	if more := z.countDown(isDown) - 1; more > 0 {
		return fmt.Sprintf("%s, with %d more of %s down", first, more, z.Name())
	}
	return first
}

// firstMissing returns the lowest ordinal that has no pod.
func (z *Zone) firstMissing() int {
	ordinal := z.Ordinal(0)
	for _, p := range z.Pods {
		if p.Ordinal == ordinal {
			ordinal++
		}
	}
	return ordinal
}

func (z *Zone) podName(ordinal int) string { return z.Name() + "-" + strconv.Itoa(ordinal) }

// WhyUnavailable explains each of the zones that is disrupted, or returns "". It leaves out pods that are only approved
// for a downscale: they still serve, and the downscale may yet be refused.
func WhyUnavailable(zones []*Zone) string {
	return whyDisrupted(zones, func(p *Pod) bool {
		return p.Down() && (p.Health != Serving || p.Surplus || p.Reserved != v1alpha1.DisruptionDownscale)
	})
}

// whyDisrupted explains each of the zones that has a pod missing, or down by that test. It returns "" if none has.
func whyDisrupted(zones []*Zone, isDown func(*Pod) bool) string {
	var causes []string
	for _, z := range zones {
		if z.countDown(isDown) > 0 {
			causes = append(causes, z.whyDown(isDown))
		}
	}
	return strings.Join(causes, "; ")
}

// Replicas is a set's spec.replicas.
func Replicas(set *appsv1.StatefulSet) int32 { return ptr.Deref(set.Spec.Replicas, 1) }

// Unchanged reports whether a later view of the zone, which may be nil, has the same spec and settings.
// The generation alone does not tell: labels and annotations do not raise it.
func (z *Zone) Unchanged(later *Zone) bool {
	return later != nil && later.Set.UID == z.Set.UID && later.Set.Generation == z.Set.Generation &&
		maps.Equal(later.Set.Labels, z.Set.Labels) && maps.Equal(later.Set.Annotations, z.Set.Annotations)
}
