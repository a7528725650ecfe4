package resources

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	servingPortName     = "user-port"
	defaultContainerKey = "kubectl.kubernetes.io/default-container"
)

// MakeDeployment returns a Revision's Deployment. Its pods hold the user's containers and no other.
func MakeDeployment(revision *v1.Revision, cfg *config.Config, quota rollout.Quota) *appsv1.Deployment {
	template := corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: childLabels(revision), Annotations: workloadAnnotations(revision)},
		Spec:       makePodSpec(revision, cfg),
	}
	template.Annotations[defaultContainerKey] = cmp.Or(template.Annotations[defaultContainerKey], revision.Spec.ServingContainer().Name)

	deadline := annotations.ProgressDeadline(revision.Annotations, cfg.Deployment)
	deployment := &appsv1.Deployment{
		ObjectMeta: childMeta(revision, DeploymentName(revision), revision),
		Spec: appsv1.DeploymentSpec{
			Replicas: ptr.To(LaunchScale(revision, cfg, quota)),
			Selector: &metav1.LabelSelector{MatchLabels: map[string]string{keys.RevisionUID: string(revision.UID)}},
			Template: template,
			Strategy: appsv1.DeploymentStrategy{
				Type:          appsv1.RollingUpdateDeploymentStrategyType,
				RollingUpdate: &appsv1.RollingUpdateDeployment{MaxUnavailable: ptr.To(intstr.FromInt32(0))},
			},
			RevisionHistoryLimit:    ptr.To[int32](0),
			ProgressDeadlineSeconds: ptr.To(int32(min(max(1, deadline/time.Second), math.MaxInt32))),
		},
	}
	deployment.Annotations = workloadAnnotations(revision)
	return deployment
}

func makePodSpec(revision *v1.Revision, cfg *config.Config) corev1.PodSpec {
	spec := revision.Spec.DeepCopy()
	makeProbes(spec, cfg.Features.Enabled[config.MultiContainerProbing])
	makeHooks(spec, int64(annotations.TerminationDelay(revision.Annotations)/time.Second))
	makeServing(spec)
	for i := range spec.InitContainers {
		container := &spec.InitContainers[i]
		useDigest(container, revision.Status.InitContainerStatuses[i])
		// Admission lets an init container's port lack a number, as Knative's does. The API server would not.
		container.Ports = slices.DeleteFunc(container.Ports, func(port corev1.ContainerPort) bool { return port.ContainerPort == 0 })
	}
	for i := range spec.Containers {
		useDigest(&spec.Containers[i], revision.Status.ContainerStatuses[i])
	}
	for _, container := range runningContainers(spec) {
		// Ours come first, so that the user's variables can refer to them.
		container.Env = append([]corev1.EnvVar{
			{Name: "K_SERVICE", Value: revision.Labels[keys.Service]},
			{Name: "K_CONFIGURATION", Value: revision.Labels[keys.Configuration]},
			{Name: "K_REVISION", Value: revision.Name},
		}, container.Env...)
	}

	if spec.RuntimeClassName == nil {
		spec.RuntimeClassName = cfg.Deployment.RuntimeClassFor(revision.Labels)
	}
	if spec.Affinity == nil && cfg.Deployment.SpreadOverNodes {
		spec.Affinity = spreadOverNodes(revision)
	}
	return spec.PodSpec
}

// runningContainers returns those that run for the pod's whole life: its containers, and then its native sidecars.
func runningContainers(spec *v1.RevisionSpec) []*corev1.Container {
	var running []*corev1.Container
	for i := range spec.Containers {
		running = append(running, &spec.Containers[i])
	}
	for i := range spec.InitContainers {
		if container := &spec.InitContainers[i]; isNativeSidecar(container) {
			running = append(running, container)
		}
	}
	return running
}

func isNativeSidecar(container *corev1.Container) bool {
	return ptr.Deref(container.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways
}

// respell returns the choice that value stands for in any letter case, or "" for Kubernetes' default.
func respell[T ~string](value T, choices ...T) T {
	choice, _ := config.OneOf(choices...)(string(value))
	return choice
}

func makeServing(spec *v1.RevisionSpec) {
	container, declared := spec.ServingContainer(), spec.DeclaredServingPort()
	number, _ := spec.ServingPort()
	port := corev1.ContainerPort{Name: servingPortName, ContainerPort: number}
	if declared != nil {
		*declared = port
	} else {
		container.Ports = append(container.Ports, port)
	}
	container.Env = append([]corev1.EnvVar{{Name: "PORT", Value: strconv.Itoa(int(number))}}, container.Env...)
}

func useDigest(container *corev1.Container, status v1.ContainerStatus) {
	container.Image = cmp.Or(status.ImageDigest, container.Image)
	container.ImagePullPolicy = respell(container.ImagePullPolicy, corev1.PullAlways, corev1.PullIfNotPresent, corev1.PullNever)
	container.TerminationMessagePolicy = cmp.Or(container.TerminationMessagePolicy, corev1.TerminationMessageFallbackToLogsOnError)
}

func spreadOverNodes(revision *v1.Revision) *corev1.Affinity {
	return &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{
			Weight: 100,
			PodAffinityTerm: corev1.PodAffinityTerm{
				TopologyKey:   corev1.LabelHostname,
				LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{keys.Revision: revision.Name}},
			},
		}},
	}}
}
