package doctor

import (
	"cmp"
	"context"
	"slices"
	"strings"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
)

// checkAddress also returns the gateway's public IP addresses or host names.
func (d *doctor) checkAddress(ctx context.Context) ([]string, Check) {
	service, err := d.Kube.CoreV1().Services(servingNamespace).Get(ctx, keys.PublicGateway, metav1.GetOptions{})
	if err != nil {
		return nil, unreadable(err)
	}
	addresses := slices.Clone(service.Spec.ExternalIPs)
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		addresses = append(addresses, cmp.Or(ingress.IP, ingress.Hostname))
	}
	switch {
	case len(addresses) > 0:
		return addresses, found(OK, "%s", strings.Join(addresses, ", "))
	case service.Spec.Type != corev1.ServiceTypeLoadBalancer:
		return nil, found(OK, "Its Service is of type %s, so the way in is yours to provide.", service.Spec.Type)
	}
	return nil, found(Warning, "Its load balancer has no address, so no request can come from outside.").
		then(d.Command(servingNamespace, "describe service gateway"))
}

func (d *doctor) checkAutoscaler(ctx context.Context) Check {
	autoscaler, err := d.Kube.AutoscalingV2().HorizontalPodAutoscalers(servingNamespace).Get(ctx, "gateway", metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return found(Warning, "There is none, so the gateway does not grow with its load.").then(applyAgain)
	} else if err != nil {
		return unreadable(err)
	}
	for _, condition := range autoscaler.Status.Conditions {
		switch {
		case condition.Type == autoscalingv2.ScalingActive && condition.Status == corev1.ConditionFalse:
			return found(Warning, "It cannot measure the gateway's load (%s), so it only keeps the minimum.", condition.Reason).
				then("Check that the cluster has a metrics API, such as metrics-server.")
		case condition.Reason == "TooManyReplicas" && condition.Status == corev1.ConditionTrue:
			return found(Warning, "The load needs more than its %d pods.", autoscaler.Spec.MaxReplicas).then("Raise its maxReplicas.")
		}
	}
	return found(OK, "%d pods, of at most %d", autoscaler.Status.CurrentReplicas, autoscaler.Spec.MaxReplicas)
}
