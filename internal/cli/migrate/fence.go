package migrate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	apply "k8s.io/client-go/applyconfigurations/admissionregistration/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
)

// While traffic moves, each data plane holds requests that only its own autoscaler knows of. So both autoscalers
// must run, and neither may remove a pod. The control plane that is leaving may do little but add pods. The one
// that arrives may do anything else, except change what the other's data plane still reads.
//
// A ValidatingAdmissionPolicy enforces that, because Knative has no setting for it. Both products use the
// ServiceAccount controller, so the policy tells them apart by the pod that a token is bound to.

// fence is the policy at one stage.
type fence struct {
	name string
	// leaving and arriving match the names of pods.
	leaving, arriving string
	// leavingMay and arrivingMayNot list resources, as name or name/subresource.
	leavingMay, arrivingMayNot []string
}

// routeServices stands for the core Services of Routes in a list of resources.
const routeServices = "route-services"

var (
	fenceForStart = fence{name: "start", leaving: "^autoscaler-", arriving: "^controller-", arrivingMayNot: []string{"pods"}}

	// Gateways serve what is in these statuses, and the KPA wakes by what is in a PodAutoscaler.
	// Ebbtide still names the owners of slots.
	fenceForUndo = fence{
		name: "undo", leaving: "^controller-", arriving: "^(knative-controller|autoscaler)-",
		leavingMay: []string{"serverlessservices/status"},
		arrivingMayNot: []string{
			"routes/status", "domainmappings/status",
			"serverlessservices", "serverlessservices/status", "podautoscalers", "podautoscalers/status",
		},
	}
)

// holdingTraffic returns a fence behind which the arriving side can get ready, but cannot take the traffic yet.
func (f fence) holdingTraffic() fence {
	f.name += "-holding"
	f.arrivingMayNot = append([]string{ingresses.Resource, routeServices}, f.arrivingMayNot...)
	return f
}

// probeKey is the annotation with which we ask the API server which fence it enforces.
const probeKey = ownLabel + "-probe"

func (f fence) message() string { return fmt.Sprintf("held back by kubectl ebb migrate (%s)", f.name) }

func (f fence) policy() *apply.ValidatingAdmissionPolicyApplyConfiguration {
	rule := func(group string, resources ...string) *apply.NamedRuleWithOperationsApplyConfiguration {
		return apply.NamedRuleWithOperations().WithOperations(admissionv1.Create, admissionv1.Update, admissionv1.Delete).
			WithAPIGroups(group).WithAPIVersions("*").WithResources(resources...)
	}
	variable := func(name, format string, args ...any) *apply.VariableApplyConfiguration {
		return apply.Variable().WithName(name).WithExpression(fmt.Sprintf(format, args...))
	}
	forbid := func(format string, args ...any) *apply.ValidationApplyConfiguration {
		return apply.Validation().WithExpression("!(" + fmt.Sprintf(format, args...) + ")").WithMessage(f.message())
	}
	isIn := func(resources []string) string {
		list, _ := json.Marshal(append([]string{""}, resources...))
		return "variables.target in " + string(list)
	}
	const controllerAccount = "system:serviceaccount:" + systemNamespace + ":controller"

	return apply.ValidatingAdmissionPolicy(recordName).WithSpec(apply.ValidatingAdmissionPolicySpec().
		WithMatchConstraints(apply.MatchResources().WithResourceRules(
			rule("", "pods", "services"),
			rule("", "configmaps").WithResourceNames(recordName),
			rule("apps", "deployments", "replicasets"),
			rule("autoscaling", "horizontalpodautoscalers"),
			rule(routes.Group, "*/*"),
			rule("autoscaling.internal.knative.dev", "podautoscalers", "podautoscalers/status"),
			rule(ingresses.Group, "serverlessservices", "serverlessservices/status", ingresses.Resource),
		)).
		WithMatchConditions(apply.MatchCondition().WithName("controllers").WithExpression(fmt.Sprintf(
			"request.resource.resource == 'configmaps' || request.userInfo.username == %q && !request.name.startsWith('autoscaler-bucket-')", controllerAccount))).
		WithVariables(
			variable("pod", "request.userInfo.?extra[?'authentication.kubernetes.io/pod-name'][?0].orValue('')"),
			variable("path", "request.resource.resource + (request.?subResource.orValue('') == '' ? '' : '/' + request.subResource)"),
			variable("target", "variables.path == 'services' && oldObject != null && oldObject.metadata.?labels[?%q].hasValue() ? %q : variables.path",
				keys.Route, routeServices),
			variable("added", "variables.path == 'deployments' && request.operation == 'UPDATE' ? int(object.spec.replicas) - int(oldObject.spec.replicas) : 0"),
		).
		WithValidations(
			forbid("variables.path == 'configmaps' && object != null && object.metadata.?annotations[?%q].hasValue()", probeKey),
			forbid("variables.pod.matches(%q) && variables.added <= 0 && !(%s)", f.leaving, isIn(f.leavingMay)),
			forbid("variables.pod.matches(%q) && (variables.added < 0 || %s)", f.arriving, isIn(f.arrivingMayNot)),
		))
}

// raise returns a part of a step that puts a fence in the place of any other, and waits until it is enforced.
func (m *Migration) raise(f fence) func(context.Context) error {
	return m.retrying(func(ctx context.Context) error {
		client, options := m.Kube.AdmissionregistrationV1(), metav1.ApplyOptions{FieldManager: cluster.FieldManager, Force: true}
		binding := apply.ValidatingAdmissionPolicyBinding(recordName).
			WithSpec(apply.ValidatingAdmissionPolicyBindingSpec().WithPolicyName(recordName).WithValidationActions(admissionv1.Deny))
		if _, err := client.ValidatingAdmissionPolicies().Apply(ctx, f.policy(), options); err != nil {
			return err
		}
		if _, err := client.ValidatingAdmissionPolicyBindings().Apply(ctx, binding, options); err != nil {
			return err
		}
		if err := m.probeFence(ctx); err == nil || !strings.Contains(err.Error(), f.message()) {
			return errors.Join(errors.New("the API server to enforce the admission policy"), err)
		}
		return nil
	})
}

func (m *Migration) removeFence(ctx context.Context) error {
	client := m.Kube.AdmissionregistrationV1()
	return errors.Join(
		ignoreNotFound(client.ValidatingAdmissionPolicyBindings().Delete(ctx, recordName, metav1.DeleteOptions{})),
		ignoreNotFound(client.ValidatingAdmissionPolicies().Delete(ctx, recordName, metav1.DeleteOptions{})),
		m.probeFence(ctx),
	)
}

// probeFence makes a dry run of a write that every fence refuses.
func (m *Migration) probeFence(ctx context.Context) error {
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:""}}}`, probeKey)
	_, err := m.Kube.CoreV1().ConfigMaps(systemNamespace).Patch(ctx, recordName, types.MergePatchType, patch, metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
	return err
}
