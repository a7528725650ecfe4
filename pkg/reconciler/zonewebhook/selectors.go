package zonewebhook

import (
	"slices"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"
)

// keepForeignSelectors adds to the webhooks that we want what others have added to their stored selectors. AKS adds
// expressions to every webhook. If we removed them, it would add them again, without end.
func keepForeignSelectors(want, have []registrationv1.ValidatingWebhook) {
	for i := range want {
		j := slices.IndexFunc(have, func(stored registrationv1.ValidatingWebhook) bool { return stored.Name == want[i].Name })
		if j < 0 {
			continue
		}
		want[i].NamespaceSelector = merge(want[i].NamespaceSelector, have[j].NamespaceSelector, func(r metav1.LabelSelectorRequirement) bool {
			return isOurs(r, have)
		})
		want[i].ObjectSelector = merge(want[i].ObjectSelector, have[j].ObjectSelector, func(metav1.LabelSelectorRequirement) bool { return false })
	}
}

// isOurs reports whether we wrote a stored requirement. We select namespaces by name alone, and leave some out only
// where a twin of the webhook lists just those.
func isOurs(r metav1.LabelSelectorRequirement, stored []registrationv1.ValidatingWebhook) bool {
	listed := metav1.LabelSelectorRequirement{Key: corev1.LabelMetadataName, Operator: metav1.LabelSelectorOpIn, Values: r.Values}
	return r.Key == listed.Key && slices.ContainsFunc(stored, func(webhook registrationv1.ValidatingWebhook) bool {
		return webhook.NamespaceSelector != nil && contains(webhook.NamespaceSelector.MatchExpressions, listed)
	})
}

// merge keeps the stored order, as the other writer may insist on it.
func merge(ours, stored *metav1.LabelSelector, wasOurs func(metav1.LabelSelectorRequirement) bool) *metav1.LabelSelector {
	if stored == nil {
		return ours
	}
	merged := stored.DeepCopy()
	merged.MatchLabels = kmap.Union(stored.MatchLabels, ours.MatchLabels)
	merged.MatchExpressions = slices.DeleteFunc(merged.MatchExpressions, func(r metav1.LabelSelectorRequirement) bool {
		return wasOurs(r) && !contains(ours.MatchExpressions, r)
	})
	for _, r := range ours.MatchExpressions {
		if !contains(merged.MatchExpressions, r) {
			merged.MatchExpressions = append(merged.MatchExpressions, r)
		}
	}
	return merged
}

func contains(all []metav1.LabelSelectorRequirement, r metav1.LabelSelectorRequirement) bool {
	return slices.ContainsFunc(all, func(other metav1.LabelSelectorRequirement) bool { return equality.Semantic.DeepEqual(other, r) })
}
