package config

import (
	"cmp"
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
	positive, natural := limit[int64](1), limit[int64](0)
	d := &Defaults{
		TimeoutSeconds:                read(r, "revision-timeout-seconds", 300, positive),
		MaxTimeoutSeconds:             read(r, "max-revision-timeout-seconds", 600, positive),
		IdleTimeoutSeconds:            readTimeout(r, "revision-idle-timeout-seconds", 0),
		ContainerConcurrency:          read(r, "container-concurrency", 0, natural),
		MaxContainerConcurrency:       read(r, "container-concurrency-max-limit", 1000, positive),
		AllowContainerConcurrencyZero: read(r, "allow-container-concurrency-zero", true, Bool),
		ContainerNameTemplate:         readNameTemplate(r, "container-name-template", defaultContainerName),
		InitContainerNameTemplate:     readNameTemplate(r, "init-container-name-template", defaultInitContainerName),
		EnableServiceLinks:            readServiceLinks(r),
		Requests:                      readResources(r, "request"),
		Limits:                        readResources(r, "limit"),
	}
	d.ResponseStartTimeoutSeconds = readTimeout(r, "revision-response-start-timeout-seconds", d.TimeoutSeconds)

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
			r.warn(resourceKey(name, "request"), "of %s is above %s, %s, so containers get it as their limit too", &request, resourceKey(name, "limit"), &limit)
		}
	}
	return d
}

var (
	defaultContainerName     = mustTemplate("user-container")
	defaultInitContainerName = mustTemplate("init-container")
)

// readTimeout reads a timeout for which 0 means none. So does a negative one, as in Knative.
func readTimeout(r *reader, key string, fallback int64) int64 {
	seconds := read(r, key, fallback, func(s string) (int64, error) {
		if n, err := Int[int64](math.MinInt64, -1)(s); err == nil {
			return n, nil
		}
		return limit[int64](0)(s)
	})
	if seconds < 0 {
		r.warn(key, "is negative, which means no limit, as 0 does")
	}
	return max(0, seconds)
}

func readNameTemplate(r *reader, key string, fallback Template) Template {
	return read(r, key, fallback, func(s string) (Template, error) {
		t, err := ParseTemplate(s)
		if err != nil {
			return t, err
		}
		name, err := t.Execute(metav1.ObjectMeta{Name: "name", Namespace: "namespace"})
		// The padding stands for labels and annotations, which the sample lacks.
		if err == nil && len(validation.IsDNS1123Label("a"+name+"a")) > 0 {
			r.warn(key, "gives %q, which is not a container name; %s is used in place of such a name", name, fallback)
		}
		return t, err
	})
}

func readServiceLinks(r *reader) *bool {
	const key = "enable-service-links"
	_, value := r.take(key)
	enabled, err := Bool(cmp.Or(value, "false"))
	if err == nil {
		return &enabled
	}
	if !strings.EqualFold(value, "default") {
		r.warn(key, "is taken as default: %q is not true, false or default", value)
	}
	return nil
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
