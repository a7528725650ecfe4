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
	// served is how many of the replicas have been in service since the set grew to have them.
	served int32
}

// judge is the one place that says how healthy a zone is. It goes by the pods and by spec.replicas:
// a StatefulSet's status lags, and forgets a pod that cannot be created.
func (v *View) judge(set *appsv1.StatefulSet, pods []*corev1.Pod) *Zone {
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
		v.diagnose(p)
		if !p.Surplus {
			z.Missing--
		}
		z.Pods = append(z.Pods, p)
	}
	slices.SortFunc(z.Pods, func(a, b *Pod) int { return cmp.Compare(a.Ordinal, b.Ordinal) })
	return z
}

// Name is the StatefulSet's.
func (z *Zone) Name() string { return z.Set.Name }

// Replicas is the StatefulSet's spec.replicas.
func (z *Zone) Replicas() int32 { return Replicas(z.Set) }

// Ordinal returns the ordinal of the set's nth pod, counted from 0.
func (z *Zone) Ordinal(n int32) int {
	if z.Set.Spec.Ordinals == nil {
		return int(n)
	}
	return int(z.Set.Spec.Ordinals.Start) + int(n)
}

// sizeWith returns the least size at which the set has this pod.
func (z *Zone) sizeWith(p *Pod) int32 { return int32(p.Ordinal-z.Ordinal(0)) + 1 }

// Pod returns the pod of that name, or nil.
func (z *Zone) Pod(name string) *Pod {
	return find(z.Pods, func(p *Pod) bool { return p.Name == name })
}

// Between returns the pods that a set of size to has and a set of size from has not.
func (z *Zone) Between(from, to int32) []*Pod {
	return filter(z.Pods, func(p *Pod) bool { return p.Ordinal >= z.Ordinal(from) && p.Ordinal < z.Ordinal(to) })
}

// Count returns how many of the pods that the set wants pass a test.
func (z *Zone) Count(test func(*Pod) bool) int32 {
	return int32(len(filter(z.Between(0, z.Replicas()), test)))
}

// Disrupted reports whether a pod is down or missing.
func (z *Zone) Disrupted() bool { return z.downBesides(nil) > 0 }

func (z *Zone) downBesides(pod *Pod) int {
	down := z.Missing
	for _, p := range z.Pods {
		if p != pod && p.Down() {
			down++
		}
	}
	return down
}

// Observed reports whether the set's update revision is that of its present template.
func (z *Zone) Observed() bool {
	return z.Set.Status.ObservedGeneration >= z.Set.Generation && z.Set.Status.UpdateRevision != ""
}

// Outdated reports whether a pod that is to stay has an old template.
func (z *Zone) Outdated() bool { return z.Count(func(p *Pod) bool { return p.Outdated }) > 0 }

// Settled reports whether every pod has the present template and serves.
func (z *Zone) Settled() bool { return z.Observed() && !z.Outdated() && !z.Disrupted() }

// Trouble says why the zone is disrupted, by its worst pod.
func (z *Zone) Trouble() string { return z.troubleBesides(nil) }

func (z *Zone) troubleBesides(pod *Pod) string {
	var first string
	if down := filter(z.Pods, func(p *Pod) bool { return p != pod && p.Down() }); len(down) > 0 {
		first = slices.MaxFunc(down, func(a, b *Pod) int { return cmp.Compare(a.Health, b.Health) }).trouble()
	} else {
		first = "pod " + z.firstMissing() + " does not exist (the StatefulSet's Events say why, if this lasts)"
	}
	if more := z.downBesides(pod) - 1; more > 0 {
		return fmt.Sprintf("%s, with %d more of %s down", first, more, z.Name())
	}
	return first
}

func (z *Zone) firstMissing() string {
	ordinal := z.Ordinal(0)
	for _, p := range z.Pods {
		if p.Ordinal == ordinal {
			ordinal++
		}
	}
	return z.podName(ordinal)
}

func (z *Zone) podName(ordinal int) string { return z.Name() + "-" + strconv.Itoa(ordinal) }

// Troubles says why each of the zones that is disrupted is so, or returns "".
func Troubles(zones []*Zone) string {
	var troubles []string
	for _, z := range filter(zones, (*Zone).Disrupted) {
		troubles = append(troubles, z.Trouble())
	}
	return strings.Join(troubles, "; ")
}

// Replicas is a set's spec.replicas.
func Replicas(set *appsv1.StatefulSet) int32 { return ptr.Deref(set.Spec.Replicas, 1) }

// Unchanged reports whether a later view of the zone, which may be nil, has the same spec and settings.
// The generation alone does not tell: labels and annotations do not raise it.
func (z *Zone) Unchanged(later *Zone) bool {
	return later != nil && later.Set.UID == z.Set.UID && later.Set.Generation == z.Set.Generation &&
		maps.Equal(later.Set.Labels, z.Set.Labels) && maps.Equal(later.Set.Annotations, z.Set.Annotations)
}
