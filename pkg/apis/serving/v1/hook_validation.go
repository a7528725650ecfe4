package v1

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/annotations"
)

// maxHookSleep is in seconds. It equals the longest termination delay.
const maxHookSleep = 3600

func (c podContainer) validateHooks() *apis.FieldError {
	switch {
	case c.Lifecycle == nil || *c.Lifecycle == corev1.Lifecycle{}:
		return nil
	case c.role == roleInit:
		return refuse(apis.CurrentField, "An init container has no hooks, unless restartPolicy: Always makes it a sidecar.")
	}
	return c.validateHook(c.Lifecycle.PostStart).ViaField("postStart").Also(c.validateHook(c.Lifecycle.PreStop).ViaField("preStop"))
}

func (c podContainer) validateHook(hook *corev1.LifecycleHandler) *apis.FieldError {
	if hook == nil {
		return nil
	}
	if err := exactlyOne(*hook, "exec", "httpGet", "sleep"); err != nil {
		return err
	}
	switch {
	case hook.Sleep != nil:
		return inRange(hook.Sleep.Seconds, 0, maxHookSleep, "sleep.seconds")
	case hook.HTTPGet != nil:
		return validateHTTPGet(hook.HTTPGet).Also(c.validateActionPort(hook.HTTPGet.Port)).ViaField("httpGet")
	case hook.Exec != nil && len(hook.Exec.Command) == 0:
		return apis.ErrMissingField("exec.command")
	}
	return nil
}

// validateDelayedHooks checks that each preStop hook can follow the termination delay that the annotations give.
func (s *RevisionSpec) validateDelayedHooks(meta map[string]string) *apis.FieldError {
	delay := annotations.TerminationDelay(meta)
	if delay == 0 {
		return nil
	}
	return admission.Each(s.allContainers(), func(_ int, c podContainer) *apis.FieldError {
		if c.Lifecycle == nil || c.role == roleInit {
			return nil
		}
		hook, path := c.Lifecycle.PreStop, c.path+".lifecycle.preStop"
		switch {
		case hook == nil, hook.Exec == nil && hook.HTTPGet == nil, admission.HookShell(hook) != "":
			return nil
		case c.role == roleNativeSidecar:
			// Its SIGTERM waits for the app whatever its hook does, so the delay is not lost.
			return warn(path, fmt.Sprintf("hook runs at once, while the app serves for another %v; one that starts with a shell would wait", delay))
		}
		return &apis.FieldError{
			Message: fmt.Sprintf("hook would take the place of the %v in which a deleted pod finishes its requests", delay),
			Paths:   []string{path},
			Details: "Start it with a shell, as in exec.command: [/bin/sh, -c, ...], and it runs after that delay. " +
				"If the hook or the app waits by itself, set the annotation " + annotations.TerminationDelayKey + ": 0s on the template.",
		}
	})
}
