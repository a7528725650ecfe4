package admission

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Admission checks probes and hooks, and the Revision reconciler rewrites them for the pod. Both use these rules,
// so that they agree.

// IsOwnHost reports whether a readiness probe's host means the pod itself. It did to Knative's sidecar, but to a
// kubelet it would mean the node.
func IsOwnHost(host string) bool {
	address, _ := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || address.IsLoopback() || address.IsUnspecified()
}

// HookShell returns the shell that a lifecycle hook starts, or "" if it is anything else. Only in such a hook can
// the termination delay be put before the user's command: a container has one preStop, and its image may have no shell.
func HookShell(hook *corev1.LifecycleHandler) string {
	if hook.Exec == nil || len(hook.Exec.Command) == 0 {
		return ""
	}
	if program := hook.Exec.Command[0]; slices.Contains([]string{"sh", "ash", "bash", "dash", "ksh", "zsh"}, path.Base(program)) {
		return program
	}
	return ""
}
