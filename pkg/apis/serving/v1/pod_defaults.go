package v1

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"ebbtide.dev/serving/internal/api/config"
)

const bindLowPorts corev1.Capability = "NET_BIND_SERVICE"

func (s *RevisionSpec) setDefaults(cfg *config.Config, parent *metav1.ObjectMeta) {
	defaults := cfg.Defaults
	if s.TimeoutSeconds == nil || *s.TimeoutSeconds == 0 {
		s.TimeoutSeconds = new(defaults.TimeoutSeconds)
	}
	if seconds := defaults.ResponseStartTimeoutSeconds; seconds > 0 && seconds < *s.TimeoutSeconds {
		setIfNil(&s.ResponseStartTimeoutSeconds, seconds)
	}
	if seconds := defaults.IdleTimeoutSeconds; seconds > 0 && seconds < *s.TimeoutSeconds {
		setIfNil(&s.IdleTimeoutSeconds, seconds)
	}
	setIfNil(&s.ContainerConcurrency, defaults.ContainerConcurrency)
	if defaults.EnableServiceLinks != nil {
		setIfNil(&s.EnableServiceLinks, *defaults.EnableServiceLinks)
	}

	s.nameContainers(s.Containers, baseName(defaults.ContainerNameTemplate, parent, "user-container"))
	s.nameContainers(s.InitContainers, baseName(defaults.InitContainerNameTemplate, parent, "init-container"))
	for _, c := range s.allContainers() {
		setResourceDefaults(&c.Resources, defaults)
		s.setSecurityDefaults(c.Container, cfg.Features.SecurePodDefaults)
		if c.role != roleInit {
			setProbeDefaults(c)
			s.setMountDefaults(c.VolumeMounts)
		}
	}
}

// baseName returns fallback if the name template needs what the parent lacks, such as a name yet to be generated.
func baseName(template config.Template, parent *metav1.ObjectMeta, fallback string) string {
	name, err := template.Execute(parent)
	if err != nil || len(validation.IsDNS1123Label(name)) > 0 {
		return fallback
	}
	return name
}

func (s *RevisionSpec) nameContainers(containers []corev1.Container, base string) {
	taken := map[string]bool{}
	for _, c := range s.allContainers() {
		taken[c.Name] = true
	}
	next := 0
	for i := range containers {
		if containers[i].Name != "" {
			continue
		}
		name := base
		for ; taken[name] || name == base && len(containers) > 1; next++ {
			name = fmt.Sprintf("%s-%d", base, next)
		}
		containers[i].Name, taken[name] = name, true
	}
}

// setResourceDefaults adjusts each default to the values that the user gave, so that no request ends up above its limit.
func setResourceDefaults(r *corev1.ResourceRequirements, defaults *config.Defaults) {
	for name, request := range defaults.Requests {
		if limit, ok := r.Limits[name]; ok && limit.Cmp(request) < 0 {
			request = limit
		}
		r.Requests = withDefault(r.Requests, name, request.DeepCopy())
	}
	for name, limit := range defaults.Limits {
		if request, ok := r.Requests[name]; ok && request.Cmp(limit) > 0 {
			limit = request
		}
		r.Limits = withDefault(r.Limits, name, limit.DeepCopy())
	}
}

func withDefault[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	if m == nil {
		m = M{}
	}
	if _, ok := m[key]; !ok {
		m[key] = value
	}
	return m
}

func (s *RevisionSpec) setSecurityDefaults(c *corev1.Container, mode config.SecureDefaults) {
	if mode == config.SecureDefaultsDisabled {
		return
	}
	setIfNil(&c.SecurityContext, corev1.SecurityContext{})
	own, pod := c.SecurityContext, cmp.Or(s.SecurityContext, &corev1.PodSecurityContext{})

	setIfNil(&own.AllowPrivilegeEscalation, false)
	if pod.SeccompProfile == nil {
		setIfNil(&own.SeccompProfile, corev1.SeccompProfile{})
		own.SeccompProfile.Type = cmp.Or(own.SeccompProfile.Type, corev1.SeccompProfileTypeRuntimeDefault)
	}
	if mode == config.SecureDefaultsEnabled && pod.RunAsNonRoot == nil {
		setIfNil(&own.RunAsNonRoot, true)
	}
	if own.Capabilities == nil {
		own.Capabilities = &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}}
		if slices.ContainsFunc(c.Ports, func(p corev1.ContainerPort) bool { return p.ContainerPort > 0 && p.ContainerPort < 1024 }) {
			own.Capabilities.Add = []corev1.Capability{bindLowPorts}
		}
	}
}

func setProbeDefaults(c podContainer) {
	if c.role == roleServing {
		setIfNil(&c.ReadinessProbe, corev1.Probe{})
		if c.ReadinessProbe.ProbeHandler == (corev1.ProbeHandler{}) {
			c.ReadinessProbe.TCPSocket = &corev1.TCPSocketAction{}
		}
	}
	if p := c.ReadinessProbe; p != nil {
		p.SuccessThreshold = cmp.Or(p.SuccessThreshold, 1)
		if p.PeriodSeconds != 0 {
			p.FailureThreshold = cmp.Or(p.FailureThreshold, 3)
			p.TimeoutSeconds = cmp.Or(p.TimeoutSeconds, 1)
		}
	}
	for _, p := range c.probes() {
		if p.GRPC != nil {
			setIfNil(&p.GRPC.Service, "")
		}
	}
}

func (s *RevisionSpec) setMountDefaults(mounts []corev1.VolumeMount) {
	for i := range mounts {
		v := s.volume(mounts[i].Name)
		if v == nil || v.EmptyDir == nil && v.PersistentVolumeClaim == nil && v.Ephemeral == nil {
			mounts[i].ReadOnly = true
		}
	}
}
