// Package resources builds the children of a Configuration.
package resources

import (
	"fmt"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// RevisionName returns the name of the Revision of a Configuration's present template.
func RevisionName(configuration *v1.Configuration) string {
	if name := configuration.Spec.Template.Name; name != "" {
		return name
	}
	return NameAt(configuration, number(configuration))
}

func number(configuration *v1.Configuration) int64 {
	return configuration.Generation + configuration.Status.GenerationOffset
}

// NameAt returns the name that the Revision of a generation has unless the user gives it one.
func NameAt(configuration *v1.Configuration, generation int64) string {
	return kmeta.ChildName(configuration.Name, fmt.Sprintf("-%05d", generation))
}

// MakeRevision returns the Revision of a Configuration's present template.
func MakeRevision(configuration *v1.Configuration, now time.Time) *v1.Revision {
	template := configuration.Spec.Template
	revision := &v1.Revision{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       configuration.Namespace,
			Name:            RevisionName(configuration),
			OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(configuration)},
			Labels: kmap.Union(kmap.ExcludeKeys(template.Labels, keys.Service, keys.ServiceUID), map[string]string{
				keys.Configuration:           configuration.Name,
				keys.ConfigurationGeneration: strconv.FormatInt(number(configuration), 10),
				keys.ConfigurationUID:        string(configuration.UID),
				keys.RoutingState:            keys.RoutingStatePending,
			}),
			Annotations: kmap.Union(kmap.ExcludeKeys(template.Annotations, keys.Routes), map[string]string{
				keys.RoutingStateModified: now.UTC().Format(time.RFC3339),
			}),
		},
		Spec: *template.Spec.DeepCopy(),
	}

	for _, label := range []string{keys.Service, keys.ServiceUID} {
		if value := configuration.Labels[label]; value != "" {
			revision.Labels[label] = value
		}
	}
	if user := configuration.Annotations[keys.LastModifier]; user != "" {
		revision.Annotations[keys.Creator] = user
	}
	if routes := configuration.Annotations[keys.Routes]; routes != "" {
		revision.Annotations[keys.Routes] = routes
		revision.Labels[keys.RoutingState] = keys.RoutingStateActive
	}
	// The strategy has no global setting.
	if strategy := annotations.Rollout(configuration.Annotations, &config.Network{}).Strategy; strategy != annotations.StrategyDefault {
		revision.Annotations[keys.AwaitsRollout] = string(strategy)
	}
	return revision
}
