package doctor

import (
	"context"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/cli/cluster"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// checkServingWebhooks makes the API server call the webhooks, with a dry run. No other test crosses the same
// firewalls as a user's write.
func (d *doctor) checkServingWebhooks(ctx context.Context) Check {
	registered := d.checkWebhooks(ctx, servingNamespace, "webhook",
		"validation.webhook.serving.knative.dev", "config.webhook.serving.knative.dev", "eviction.webhook.ebbtide.dev")
	if registered.Result == Failed {
		return registered
	}
	probe := &v1.Service{ObjectMeta: metav1.ObjectMeta{GenerateName: "doctor-"}}
	probe.Spec.Template.Spec.Containers = []corev1.Container{{Image: "doctor.invalid/never-pulled"}}
	admitted, err := d.Ebbtide.ServingV1().Services(d.Namespace).Create(ctx, probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	switch {
	case cluster.IsMissingOrForbidden(err), apierrors.IsBadRequest(err), apierrors.IsInvalid(err):
		return found(Skipped, "A dry run of a Service was refused: %v", err).then("Choose, with -n, a namespace where you may create Services.")
	case err != nil:
		// A webhook that does not answer shows as an internal error, or as a timeout on either side.
		return found(Failed, "%v", err).then("Let the API server reach the controller's pods on TCP port 10250: check firewalls and NetworkPolicy.")
	case len(admitted.Spec.Traffic) == 0:
		return found(Failed, "A Service was admitted without its defaults, so the defaulting webhook is not called.").then(applyAgain)
	}
	return found(OK, "The API server reaches them.")
}

// checkWebhooks checks that the named validating configurations are complete, and that a pod stands behind their Service.
func (d *doctor) checkWebhooks(ctx context.Context, namespace, service string, configurations ...string) Check {
	endpoints, err := d.Kube.DiscoveryV1().EndpointSlices(namespace).List(ctx, metav1.ListOptions{LabelSelector: discoveryv1.LabelServiceName + "=" + service})
	if err != nil {
		return unreadable(err)
	}
	if !slices.ContainsFunc(endpoints.Items, hasReadyEndpoint) {
		return found(Failed, "No ready pod stands behind Service %q, so the writes that it checks are refused.", service).then(d.Command(namespace, "get pods"))
	}
	for _, name := range configurations {
		configuration, err := d.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return unreadable(err)
		}
		if len(configuration.Webhooks) == 0 || slices.ContainsFunc(configuration.Webhooks, lacksCA) {
			return found(Failed, "The webhook configuration %s has not been filled in.", name).then(d.Command(namespace, "logs service/%s", service))
		}
	}
	return found(OK, "They are registered, with a CA and a ready pod.")
}

func hasReadyEndpoint(slice discoveryv1.EndpointSlice) bool {
	return slices.ContainsFunc(slice.Endpoints, func(e discoveryv1.Endpoint) bool { return ptr.Deref(e.Conditions.Ready, true) })
}

func lacksCA(webhook admissionv1.ValidatingWebhook) bool {
	return len(webhook.ClientConfig.CABundle) == 0
}
