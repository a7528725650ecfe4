package migrate

import (
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/takeover"
)

// Knative gives each Route a core Service, and each Revision two with cluster IPs: a private one that selects its pods,
// and a public one that the ingress sends to. Ebbtide has the same names, but none has a cluster IP.

// eachService calls do on the core Services that have a label and an owner of a kind.
func (m *Migration) eachService(ctx context.Context, label, owner string, do func(*corev1.Service) error) error {
	found, err := m.Kube.CoreV1().Services("").List(ctx, selecting(label))
	for i := 0; err == nil && i < len(found.Items); i++ {
		if isOwnedBy(&found.Items[i], owner) {
			err = do(&found.Items[i])
		}
	}
	return err
}

func (m *Migration) eachRouteService(ctx context.Context, do func(*corev1.Service) error) error {
	return m.eachService(ctx, keys.Route, "Route", do)
}

func (m *Migration) eachRevisionService(ctx context.Context, do func(*corev1.Service) error) error {
	return m.eachService(ctx, keys.RevisionUID, "ServerlessService", do)
}

func leadsToGateways(service *corev1.Service) bool {
	return strings.HasPrefix(service.Spec.ExternalName, keys.InternalGateway+"."+systemNamespace+".")
}

// holdRouteServices keeps in-cluster callers with Knative until the gateways serve every host.
func (m *Migration) holdRouteServices(ctx context.Context) error {
	return m.eachRouteService(ctx, func(service *corev1.Service) error {
		if service.Annotations[keys.KnativeServes] != "" {
			return nil
		}
		return m.patch(ctx, services, service, annotate(keys.KnativeServes, "true"))
	})
}

func (m *Migration) releaseRouteServices(ctx context.Context) error {
	return m.eachRouteService(ctx, func(service *corev1.Service) error {
		if service.Annotations[keys.KnativeServes] == "" {
			return nil
		}
		return m.patch(ctx, services, service, annotate(keys.KnativeServes, nil))
	})
}

// routeServicesLeft lists the core Services of Ready Routes that do not yet lead where they should.
func (m *Migration) routeServicesLeft(toGateways bool) func(context.Context) ([]string, error) {
	return func(ctx context.Context) (left []string, _ error) {
		found, err := m.list(ctx, routes, "")
		if err != nil {
			return nil, err
		}
		isReady := map[string]bool{}
		for i := range found {
			isReady[nameOf(&found[i])] = whyNotReady(&found[i]) == ""
		}
		err = m.eachRouteService(ctx, func(service *corev1.Service) error {
			if isReady[service.Namespace+"/"+service.Labels[keys.Route]] && leadsToGateways(service) != toGateways {
				left = append(left, "the in-cluster name of Service "+nameOf(service))
			}
			return nil
		})
		return left, err
	}
}

// bridgePublicServices is for callers that use a Revision's own name. They keep the address that they have looked up.
func (m *Migration) bridgePublicServices(ctx context.Context) error {
	return m.eachRevisionService(ctx, func(service *corev1.Service) error {
		if !takeover.IsKnatives(service) || len(service.Spec.Selector) > 0 || service.Labels[keys.Bridge] != "" {
			return nil
		}
		return m.patch(ctx, services, service, fields{"metadata": fields{"labels": fields{keys.Bridge: "true"}}})
	})
}

// deleteKnativeServices frees the cluster IPs. Ebbtide's controller makes its own Services in their place.
func (m *Migration) deleteKnativeServices(ctx context.Context) error {
	err := m.eachRevisionService(ctx, func(service *corev1.Service) error {
		if !takeover.IsKnatives(service) {
			return nil
		}
		return m.delete(ctx, services, service.Namespace, service.Name)
	})
	if err != nil {
		return err
	}
	// A mesh's Routes have Endpoints, which an ExternalName does not use.
	return m.eachRouteService(ctx, func(service *corev1.Service) error {
		return m.delete(ctx, endpoints, service.Namespace, service.Name)
	})
}

// deleteEbbtideServices makes way for Knative, which cannot give a cluster IP to a Service that has none, and does not
// touch Endpoints that it did not make.
func (m *Migration) deleteEbbtideServices(ctx context.Context) error {
	return m.eachRevisionService(ctx, func(service *corev1.Service) error {
		if takeover.IsKnatives(service) && service.Labels[keys.Bridge] == "" {
			return nil
		}
		return m.delete(ctx, services, service.Namespace, service.Name)
	})
}

// publicServicesLeft lists the Revisions that Knative's ingress could not send to yet.
func (m *Migration) publicServicesLeft(ctx context.Context) (left []string, _ error) {
	found, err := m.list(ctx, endpoints, keys.RevisionUID)
	if err != nil {
		return nil, err
	}
	isPopulated := map[string]bool{}
	for i := range found {
		isPopulated[nameOf(&found[i])] = isOwnedBy(&found[i], "ServerlessService") && len(children(found[i].Object, "subsets")) > 0
	}
	all, err := m.Ebbtide.NetworkingV1alpha1().ServerlessServices("").List(ctx, selecting(""))
	if err != nil {
		return nil, err
	}
	for i := range all.Items {
		if sks := &all.Items[i]; !isPopulated[nameOf(sks)] && sks.DeletionTimestamp == nil {
			left = append(left, "Knative to give Service "+nameOf(sks)+" its Endpoints")
		}
	}
	return left, nil
}
