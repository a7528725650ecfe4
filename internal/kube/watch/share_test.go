package watch

import (
	"reflect"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/randfill"
)

// Reconcilers write cached objects back, so no field may be lost or take another object's value.
func TestSharedObjectsKeepTheirValues(t *testing.T) {
	fill := randfill.NewWithSeed(1).NilChance(0.3).NumElements(0, 2).Funcs(func(s *string, c randfill.Continue) {
		*s = strings.Repeat("a", c.Intn(3)) // Few values, so that many parts are equal or nearly so.
	})
	var want, got []*appsv1.Deployment
	for range 100 {
		deployment := &appsv1.Deployment{}
		fill.Fill(deployment)
		want, got = append(want, deployment.DeepCopy()), append(got, shared(deployment))
	}
	if !reflect.DeepEqual(want, got) {
		t.Errorf("shared() (-want +got):\n%s", cmp.Diff(want, got))
	}
}

func TestEqualPartsAreShared(t *testing.T) {
	annotation := func(size int) (*corev1.Pod, *corev1.Service) {
		meta := func() metav1.ObjectMeta {
			return metav1.ObjectMeta{Annotations: map[string]string{"a": strings.Repeat("x", size)}}
		}
		return shared(&corev1.Pod{ObjectMeta: meta()}), shared(&corev1.Service{ObjectMeta: meta()})
	}
	pod, service := annotation(maxSharedBytes + 1)
	if unsafe.StringData(pod.Annotations["a"]) == unsafe.StringData(service.Annotations["a"]) {
		t.Error("A large string is kept in the table")
	}
	// The map may lose its slot to one of its own strings, as slots are chosen at random.
	for size := range 10 {
		if pod, service = annotation(size); reflect.ValueOf(pod.Annotations).Pointer() == reflect.ValueOf(service.Annotations).Pointer() {
			return
		}
	}
	t.Error("Equal annotations are not shared")
}

// The race detector fails this test if shared writes to what it is given.
func TestSharingAnObjectAgainLeavesItUntouched(*testing.T) {
	pod := shared(&corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"a": "b"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", SecurityContext: &corev1.SecurityContext{RunAsUser: new(int64(1))}}}},
	})
	var group sync.WaitGroup
	group.Go(func() { shared(pod) })
	group.Go(func() { pod.DeepCopy() })
	group.Wait()
}
