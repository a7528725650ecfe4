package reconcilertest

import (
	"fmt"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	"knative.dev/pkg/kmeta"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Namespace holds the objects that this package builds.
const Namespace = "ns"

// Meta returns the metadata of a new object, whose UID is its name with "-uid" added.
func Meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: Namespace, Name: name, UID: types.UID(name + "-uid"), Generation: 1}
}

// With returns an edited copy of obj.
func With[T runtime.Object](obj T, edits ...func(T)) T {
	edited := obj.DeepCopyObject().(T)
	for _, edit := range edits {
		edit(edited)
	}
	return edited
}

// Marked returns a copy of obj that has observed its generation and has these conditions.
func Marked[T interface {
	runtime.Object
	duckv1.KRShaped
}](obj T, verdict conditions.Verdict, types ...apis.ConditionType) T {
	return With(obj, func(obj T) {
		obj.GetStatus().ObservedGeneration = obj.GetGeneration()
		for _, t := range types {
			conditions.Set(obj, t, verdict)
		}
	})
}

// Template returns an admitted template that runs one image.
func Template(image string) v1.RevisionTemplateSpec {
	return v1.RevisionTemplateSpec{Spec: v1.RevisionSpec{
		TimeoutSeconds: ptr.To[int64](300),
		PodSpec: corev1.PodSpec{Containers: []corev1.Container{{
			Name:           "user-container",
			Image:          image,
			ReadinessProbe: &corev1.Probe{ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{}}},
		}}},
	}}
}

// Configuration returns the Configuration "app" at a generation.
func Configuration(generation int64) *v1.Configuration {
	configuration := &v1.Configuration{ObjectMeta: Meta("app"), Spec: v1.ConfigurationSpec{Template: Template("registry.test/app")}}
	configuration.Generation = generation
	return configuration
}

// Revision returns that Configuration's Revision of a generation, with no status.
func Revision(generation int64) *v1.Revision {
	configuration := Configuration(generation)
	revision := &v1.Revision{ObjectMeta: Meta(fmt.Sprintf("app-%05d", generation)), Spec: configuration.Spec.Template.Spec}
	revision.OwnerReferences = []metav1.OwnerReference{*kmeta.NewControllerRef(configuration)}
	revision.Labels = map[string]string{keys.Configuration: "app", keys.ConfigurationGeneration: strconv.FormatInt(generation, 10)}
	revision.Annotations = map[string]string{}
	return revision
}

// Judged returns a copy of a Revision with this verdict. A True one makes it proven.
func Judged(revision *v1.Revision, verdict conditions.Verdict) *v1.Revision {
	revision = Marked(revision, verdict, v1.RevisionConditionContainerHealthy, v1.RevisionConditionResourcesAvailable)
	if verdict.IsTrue() {
		revision.Status.FirstReadyTime = ptr.To(Ago(time.Hour))
	}
	return revision
}

// Latest returns a target that follows the Configuration "app".
func Latest(percent int64) v1.TrafficTarget {
	return v1.TrafficTarget{ConfigurationName: "app", LatestRevision: ptr.To(true), Percent: &percent}
}

// Target returns a target, or an entry of status.traffic, that names a Revision.
func Target(revision string, percent int64, latest bool) v1.TrafficTarget {
	return v1.TrafficTarget{RevisionName: revision, LatestRevision: &latest, Percent: &percent}
}

// Settings returns one of Ebbtide's ConfigMaps.
func Settings(name string, data map[string]string) *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: name}, Data: data}
}

// Writes returns the updates that a row expects.
func Writes(objects ...runtime.Object) []clienttesting.UpdateActionImpl {
	var updates []clienttesting.UpdateActionImpl
	for _, obj := range objects {
		updates = append(updates, clienttesting.UpdateActionImpl{Object: obj})
	}
	return updates
}

// Patch returns a patch that a row expects.
func Patch(name, patch string) clienttesting.PatchActionImpl {
	return clienttesting.PatchActionImpl{Name: name, Patch: []byte(patch)}
}

// Delete returns the deletion of a core object that a row expects.
func Delete(resource, name string) []clienttesting.DeleteActionImpl {
	return []clienttesting.DeleteActionImpl{clienttesting.NewDeleteAction(corev1.SchemeGroupVersion.WithResource(resource), Namespace, name)}
}
