// Package placeholder keeps a ConfigMap with no settings in the place of each one that an admin has not made.
//
// Knative ships its ConfigMaps, so its guides say "kubectl patch", and KServe fails if it cannot read
// config-autoscaler. We ship none, so that an upgrade overwrites no setting, and our manual says "kubectl create".
// Both work, because a webhook deletes an untouched placeholder just before another map is created under its name.
package placeholder

import (
	"encoding/json"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
)

const (
	marker      = "internal.ebbtide.dev/placeholder"
	loggingName = "config-logging"
)

// Unread are the maps of Knative's that nothing here reads. They get placeholders so that a script written for
// Knative runs on.
var Unread = []string{"config-tracing"}

// Names lists the maps that get a placeholder, sorted.
func Names() []string {
	return slices.Sorted(slices.Values(slices.Concat(config.Names(), Unread, []string{config.GatewayName, loggingName, "config-leader-election"})))
}

// Make returns the placeholder of that name.
func Make(name string) *corev1.ConfigMap {
	cm := &corev1.ConfigMap{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: name, Annotations: map[string]string{
			marker: "Ebbtide made this map, and never changes it. Edit, patch, apply or create over it.",
		}},
	}
	if name == loggingName {
		// An empty map would mean the info level, at which knative.dev/pkg logs every pass.
		cm.Data = map[string]string{"zap-logger-config": `{"level": "warn"}`}
	}
	// With this "kubectl apply" takes the map for its own: it gives no warning, and on the server side no conflict.
	applied, _ := json.Marshal(cm) // Strings always marshal.
	cm.Annotations[corev1.LastAppliedConfigAnnotation] = string(applied)
	return cm
}

// IsUntouched reports whether a map is a placeholder that nobody but its creator has written to.
func IsUntouched(cm *corev1.ConfigMap) bool {
	_, marked := cm.Annotations[marker]
	return marked && len(cm.ManagedFields) <= 1 && maps.Equal(cm.Data, Make(cm.Name).Data) && len(cm.BinaryData) == 0
}
