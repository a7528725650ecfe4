package harness

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Option changes a Service, new or stored. Those that name no container change the first.
type Option func(*v1.Service)

// NewService returns a Service, not yet created, with only the image of test/images/testapp and the options.
func (e *Env) NewService(name string, options ...Option) *v1.Service {
	e.T.Helper()
	service := &v1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: e.Namespace, Name: name}}
	service.Spec.Template.Spec.Containers = []corev1.Container{{Image: e.Image("testapp")}}
	for _, option := range options {
		option(service)
	}
	return service
}

// WithLabel sets a label of the Service itself.
func WithLabel(key, value string) Option {
	return func(s *v1.Service) { metav1.SetMetaDataLabel(&s.ObjectMeta, key, value) }
}

// WithAnnotation sets an annotation of the Service itself.
func WithAnnotation(key, value string) Option {
	return func(s *v1.Service) { metav1.SetMetaDataAnnotation(&s.ObjectMeta, key, value) }
}

// WithTemplateAnnotation sets an annotation of the template.
func WithTemplateAnnotation(key, value string) Option {
	return func(s *v1.Service) { metav1.SetMetaDataAnnotation(&s.Spec.Template.ObjectMeta, key, value) }
}

// WithAutoscaling sets autoscaling.knative.dev/<key> on the template.
func WithAutoscaling(key, value string) Option {
	return WithTemplateAnnotation("autoscaling.knative.dev/"+key, value)
}

// WithScale sets min-scale and max-scale.
func WithScale(minimum, maximum int) Option {
	return func(s *v1.Service) {
		WithAutoscaling("min-scale", strconv.Itoa(minimum))(s)
		WithAutoscaling("max-scale", strconv.Itoa(maximum))(s)
	}
}

// WithSpec changes the template's spec.
func WithSpec(change func(*v1.RevisionSpec)) Option {
	return func(s *v1.Service) { change(&s.Spec.Template.Spec) }
}

// WithContainer changes the container.
func WithContainer(change func(*corev1.Container)) Option {
	return func(s *v1.Service) { change(&s.Spec.Template.Spec.Containers[0]) }
}

// WithImage sets the image.
func WithImage(ref string) Option {
	return WithContainer(func(c *corev1.Container) { c.Image = ref })
}

// WithEnv sets a variable, in place of any of that name.
func WithEnv(name, value string) Option {
	return WithContainer(func(c *corev1.Container) {
		for i := range c.Env {
			if c.Env[i].Name == name {
				c.Env[i] = corev1.EnvVar{Name: name, Value: value}
				return
			}
		}
		c.Env = append(c.Env, corev1.EnvVar{Name: name, Value: value})
	})
}

// WithMessage sets what the test app answers.
func WithMessage(message string) Option { return WithEnv("MESSAGE", message) }

// WithPort sets the only port. Its name may be empty, and its number 0.
func WithPort(name string, number int32) Option {
	return WithContainer(func(c *corev1.Container) { c.Ports = []corev1.ContainerPort{{Name: name, ContainerPort: number}} })
}

// WithReadinessPath sets an HTTP readiness probe.
func WithReadinessPath(path string) Option {
	return WithContainer(func(c *corev1.Container) {
		c.ReadinessProbe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: path}}}
	})
}

// WithSecretVolume mounts a Secret, in place of any other volume.
func WithSecretVolume(secret string) Option {
	return WithSpec(func(s *v1.RevisionSpec) {
		s.Volumes = []corev1.Volume{{Name: "secret", VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: secret}}}}
		s.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: "secret", MountPath: "/secret", ReadOnly: true}}
	})
}

// WithConcurrency sets containerConcurrency.
func WithConcurrency(limit int64) Option {
	return WithSpec(func(s *v1.RevisionSpec) { s.ContainerConcurrency = &limit })
}

// WithTimeout sets timeoutSeconds.
func WithTimeout(seconds int64) Option {
	return WithSpec(func(s *v1.RevisionSpec) { s.TimeoutSeconds = &seconds })
}

// WithTraffic sets the traffic targets.
func WithTraffic(targets ...v1.TrafficTarget) Option {
	return func(s *v1.Service) { s.Spec.Traffic = targets }
}

// ToRevision is a pinned target. The tag may be empty.
func ToRevision(name string, percent int64, tag string) v1.TrafficTarget {
	return v1.TrafficTarget{RevisionName: name, Percent: &percent, Tag: tag}
}

// ToLatest is a target that follows the latest ready Revision. The tag may be empty.
func ToLatest(percent int64, tag string) v1.TrafficTarget {
	return v1.TrafficTarget{LatestRevision: new(true), Percent: &percent, Tag: tag}
}
