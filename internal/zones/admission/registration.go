package admission

import (
	"fmt"
	"slices"
	"strings"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/caches"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

// A Scale leaves out a count of 0.
const decreases = `(has(object.spec) && has(object.spec.replicas) ? object.spec.replicas : 0) < ` +
	`(has(oldObject.spec) && has(oldObject.spec.replicas) ? oldObject.spec.replicas : 0)`

// Registration returns the webhooks that the cluster needs now, with every default filled in.
//
// A webhook that fails closed should match as little as possible. A Scale or an Eviction does not carry its object's
// labels, so those webhooks list the namespaces that have something to guard. Each has a twin that fails open and
// matches all other namespaces. The twin covers a new namespace until it is listed.
func Registration(c *caches.Caches, service registrationv1.ServiceReference, caBundle []byte) []registrationv1.ValidatingWebhook {
	r := registrar{scope: c.Scope, service: service, caBundle: caBundle}
	update := []registrationv1.OperationType{registrationv1.Update}
	create := []registrationv1.OperationType{registrationv1.Create}
	write := slices.Concat(create, update)

	var webhooks []registrationv1.ValidatingWebhook
	for _, guard := range []struct{ name, path, label string }{
		{"no-downscale", PathNoDownscale, zones.LabelNoDownscale},
		{"prepare-downscale", PathPrepareDownscale, zones.LabelPrepareDownscale},
	} {
		direct := r.webhook(guard.name, guard.path, rule(update, "apps", "statefulsets"), "decreases", decreases)
		direct.ObjectSelector.MatchLabels = map[string]string{guard.label: "true"}
		var guarded []string
		for _, set := range c.Sets.All() {
			if set.Labels[guard.label] == "true" {
				guarded = append(guarded, set.Namespace)
			}
		}
		scale := r.webhook(guard.name+"-scale", guard.path, rule(update, "apps", "statefulsets/scale"), "decreases", decreases)
		webhooks = append(append(webhooks, direct), r.split(scale, guarded)...)
	}

	var budgeted []string
	for _, budget := range c.Budgets.All() {
		budgeted = append(budgeted, budget.Namespace)
	}
	// Match only names that end in an ordinal. Leave out our own pods, so that a node drain can always move them.
	evictions := r.webhook("pod-eviction", PathEviction, rule(create, "", "pods/eviction"), "pod-of-a-statefulset", fmt.Sprintf(
		`request.name.matches('-[0-9]+$') && !(request.namespace == '%s' && request.name.startsWith('%s-'))`, service.Namespace, service.Name))
	webhooks = append(webhooks, r.split(evictions, budgeted)...)

	budgets := r.webhook("zpdb-validation", PathBudget, rule(write, rolloutv1.SchemeGroupVersion.Group, "zoneawarepoddisruptionbudgets"),
		"not-being-deleted", `!has(object.metadata.deletionTimestamp)`)
	sets := r.webhook("statefulset", PathStatefulSet, rule(write, "apps", "statefulsets"),
		"has-our-keys", hasOurKeys("labels")+" || "+hasOurKeys("annotations"))
	return append(webhooks, budgets, failOpen(sets))
}

func hasOurKeys(field string) string {
	return fmt.Sprintf(`(has(object.metadata.%s) && object.metadata.%[1]s.exists(key, key.matches('^(%s)')))`,
		field, strings.ReplaceAll(strings.Join(zones.KeyPrefixes, "|"), ".", "[.]"))
}

type registrar struct {
	scope    caches.Scope
	service  registrationv1.ServiceReference
	caBundle []byte
}

func (r registrar) webhook(name, path string, rule registrationv1.RuleWithOperations, conditionName, condition string) registrationv1.ValidatingWebhook {
	service := r.service
	service.Path = &path
	webhook := registrationv1.ValidatingWebhook{
		Name:                    name + ".zones.ebbtide.dev",
		ClientConfig:            registrationv1.WebhookClientConfig{Service: &service, CABundle: r.caBundle},
		Rules:                   []registrationv1.RuleWithOperations{rule},
		MatchConditions:         []registrationv1.MatchCondition{{Name: conditionName, Expression: condition}},
		NamespaceSelector:       &metav1.LabelSelector{},
		ObjectSelector:          &metav1.LabelSelector{},
		FailurePolicy:           ptr.To(registrationv1.Fail),
		MatchPolicy:             ptr.To(registrationv1.Equivalent),
		SideEffects:             ptr.To(registrationv1.SideEffectClassNoneOnDryRun),
		TimeoutSeconds:          ptr.To[int32](10),
		AdmissionReviewVersions: []string{"v1", "v1beta1"},
	}
	if len(r.scope) > 0 {
		restrict(&webhook, metav1.LabelSelectorOpIn, r.scope)
	}
	return webhook
}

// split makes a webhook fail closed in the guarded namespaces, and open in the others.
func (r registrar) split(closed registrationv1.ValidatingWebhook, guarded []string) []registrationv1.ValidatingWebhook {
	open := failOpen(*closed.DeepCopy())
	open.Name = "elsewhere." + closed.Name
	if guarded = slices.DeleteFunc(slices.Compact(guarded), func(namespace string) bool { return !r.scope.Has(namespace) }); len(guarded) == 0 {
		return []registrationv1.ValidatingWebhook{open}
	}
	restrict(&closed, metav1.LabelSelectorOpIn, guarded)
	restrict(&open, metav1.LabelSelectorOpNotIn, guarded)
	return []registrationv1.ValidatingWebhook{closed, open}
}

func failOpen(webhook registrationv1.ValidatingWebhook) registrationv1.ValidatingWebhook {
	webhook.FailurePolicy, webhook.TimeoutSeconds = ptr.To(registrationv1.Ignore), ptr.To[int32](5)
	return webhook
}

func restrict(webhook *registrationv1.ValidatingWebhook, operator metav1.LabelSelectorOperator, namespaces []string) {
	webhook.NamespaceSelector.MatchExpressions = append(webhook.NamespaceSelector.MatchExpressions,
		metav1.LabelSelectorRequirement{Key: corev1.LabelMetadataName, Operator: operator, Values: namespaces})
}

func rule(operations []registrationv1.OperationType, group, resource string) registrationv1.RuleWithOperations {
	return registrationv1.RuleWithOperations{Operations: operations, Rule: registrationv1.Rule{
		APIGroups: []string{group}, APIVersions: []string{"v1"}, Resources: []string{resource}, Scope: ptr.To(registrationv1.NamespacedScope),
	}}
}
