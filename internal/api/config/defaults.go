package config

import (
	"errors"
	"fmt"
	"math"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Defaults is config-defaults: the values that admission fills into a template, and the limits that it enforces.
type Defaults struct {
	TimeoutSeconds              int64
	MaxTimeoutSeconds           int64
	ResponseStartTimeoutSeconds int64
	IdleTimeoutSeconds          int64

	ContainerConcurrency          int64
	MaxContainerConcurrency       int64
	AllowContainerConcurrencyZero bool

	ContainerNameTemplate     Template
	InitContainerNameTemplate Template

	// EnableServiceLinks is nil to leave the field unset.
	EnableServiceLinks *bool

	Requests corev1.ResourceList
	Limits   corev1.ResourceList
}

func readDefaults(r *reader) *Defaults {
	positive, natural := Int[int64](1, math.MaxInt32), Int[int64](0, math.MaxInt32)
	d := &Defaults{
		TimeoutSeconds:                read(r, "revision-timeout-seconds", 300, positive),
		MaxTimeoutSeconds:             read(r, "max-revision-timeout-seconds", 600, positive),
		IdleTimeoutSeconds:            read(r, "revision-idle-timeout-seconds", 0, natural),
		ContainerConcurrency:          read(r, "container-concurrency", 0, natural),
		MaxContainerConcurrency:       read(r, "container-concurrency-max-limit", 1000, positive),
		AllowContainerConcurrencyZero: read(r, "allow-container-concurrency-zero", true, Bool),
		ContainerNameTemplate:         read(r, "container-name-template", defaultContainerName, containerNameTemplate),
		InitContainerNameTemplate:     read(r, "init-container-name-template", defaultInitContainerName, containerNameTemplate),
		EnableServiceLinks:            read(r, "enable-service-links", new(false), serviceLinks),
		Requests:                      readResources(r, "request"),
		Limits:                        readResources(r, "limit"),
	}
	d.ResponseStartTimeoutSeconds = read(r, "revision-response-start-timeout-seconds", d.TimeoutSeconds, natural)

	atMost := func(key string, value int64, limitKey string, limit int64) {
		if value > limit {
			r.fail(key, "%d is above %s, %d", value, limitKey, limit)
		}
	}
	atMost("revision-timeout-seconds", d.TimeoutSeconds, "max-revision-timeout-seconds", d.MaxTimeoutSeconds)
	atMost("revision-response-start-timeout-seconds", d.ResponseStartTimeoutSeconds, "revision-timeout-seconds", d.TimeoutSeconds)
	atMost("revision-idle-timeout-seconds", d.IdleTimeoutSeconds, "revision-timeout-seconds", d.TimeoutSeconds)
	atMost("container-concurrency", d.ContainerConcurrency, "container-concurrency-max-limit", d.MaxContainerConcurrency)
	for name, request := range d.Requests {
		if limit, ok := d.Limits[name]; ok && request.Cmp(limit) > 0 {
			r.fail(resourceKey(name, "request"), "%s is above %s, %s", &request, resourceKey(name, "limit"), &limit)
		}
	}
	return d
}

var (
	defaultContainerName     = mustTemplate("user-container")
	defaultInitContainerName = mustTemplate("init-container")
)

func containerNameTemplate(s string) (Template, error) {
	t, err := ParseTemplate(s)
	if err != nil {
		return t, err
	}
	name, err := t.Execute(metav1.ObjectMeta{Name: "name", Namespace: "namespace"})
	// The padding stands for labels and annotations, which the sample lacks.
	if err == nil && len(validation.IsDNS1123Label("a"+name+"a")) > 0 {
		err = fmt.Errorf("gives %q, which is not a container name", name)
	}
	return t, err
}

func serviceLinks(s string) (*bool, error) {
	if strings.EqualFold(s, "default") {
		return nil, nil
	}
	enabled, err := Bool(s)
	if err != nil {
		return nil, errors.New("must be true, false or default")
	}
	return &enabled, nil
}

func readResources(r *reader, kind string) corev1.ResourceList {
	list := corev1.ResourceList{}
	for _, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourceEphemeralStorage} {
		key := resourceKey(name, kind)
		if q := read(r, key, nil, quantity); q != nil {
			list[name] = *q
			if doubt := SuspiciousAmount(name, *q); doubt != "" {
				r.warn(key, "of %s", doubt)
			}
		}
	}
	return list
}

func resourceKey(name corev1.ResourceName, kind string) string {
	return fmt.Sprintf("revision-%s-%s", name, kind)
}
