package migrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	"ebbtide.dev/serving/internal/api/keys"
)

// A bridge is a core Service in a tenant's namespace whose Endpoints are the gateways; pkg/reconciler/bridge keeps
// them so. Knative's networking layers take the protocol from a port's name, so there is one bridge for each.
const (
	bridgePrefix = "ebbtide-bridge-"

	portHTTP1, portH2C = "http", "http2"
	// gatewayPort is stated on a bridge because Kourier dials a Service's targetPort, whatever its Endpoints say.
	gatewayPort = 8081

	// ingressSettles is for networking layers that call an Ingress Ready before all their proxies have it.
	ingressSettles = 10 * time.Second
)

// allowBridges lets Ebbtide's controller write Endpoints. Knative's own roles do too, but may be narrowed.
func (m *Migration) allowBridges(ctx context.Context) error {
	_, roleErr := m.Kube.RbacV1().ClusterRoles().Create(ctx, &rbacv1.ClusterRole{
		ObjectMeta: ownMeta("", recordName),
		Rules:      []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"endpoints", "endpoints/restricted"}, Verbs: []string{"create", "update"}}},
	}, metav1.CreateOptions{})
	_, bindingErr := m.Kube.RbacV1().ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: ownMeta("", recordName),
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: recordName},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: systemNamespace, Name: controller}},
	}, metav1.CreateOptions{})
	return errors.Join(ignoreExists(roleErr), ignoreExists(bindingErr))
}

func (m *Migration) removeBridges(ctx context.Context) error {
	return errors.Join(
		m.deleteAll(ctx, services, ownLabel),
		ignoreNotFound(m.Kube.RbacV1().ClusterRoleBindings().Delete(ctx, recordName, metav1.DeleteOptions{})),
		ignoreNotFound(m.Kube.RbacV1().ClusterRoles().Delete(ctx, recordName, metav1.DeleteOptions{})),
	)
}

// chooseBridges keeps each host on the protocol that Knative's ingress spoke to its pods.
func chooseBridges(all []corev1.Service, found []object) bridgeOf {
	bridges := map[string]string{}
	for i := range all {
		if service := &all[i]; isOwnedBy(service, "ServerlessService") && len(service.Spec.Ports) > 0 {
			bridges[nameOf(service)] = bridgePrefix + portHTTP1
			if service.Spec.Ports[0].Name == portH2C {
				bridges[nameOf(service)] = bridgePrefix + portH2C
			}
		}
	}
	// A mapping leads to a Route's core Service, and so takes the protocol of that Route's Ingress.
	ofRoute := map[string]string{}
	for i := range found {
		if names := servicesOf(&found[i]); isBridged(&found[i]) {
			ofRoute[nameOf(&found[i])] = names[slices.IndexFunc(names, isBridgeName)]
		} else if len(names) > 0 {
			ofRoute[nameOf(&found[i])] = bridges[found[i].GetNamespace()+"/"+names[len(names)-1]]
		}
	}
	for i := range all {
		if service := &all[i]; isOwnedBy(service, "Route") {
			bridges[nameOf(service)] = ofRoute[service.Namespace+"/"+metav1.GetControllerOf(service).Name]
		}
	}
	return func(namespace, service string) string { return bridges[namespace+"/"+service] }
}

// bridgeIngresses moves each Ingress once its bridges have endpoints, and lists those that have not settled there.
func (m *Migration) bridgeIngresses(ctx context.Context) (left []string, _ error) {
	found, err := m.list(ctx, ingresses, "")
	if err != nil {
		return nil, err
	}
	all, err := m.Kube.CoreV1().Services("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	bridgeOf, isOpen := chooseBridges(all.Items, found), map[string]bool{}
	for i := range found {
		ingress := &found[i]
		if isBridged(ingress) || ingress.GetDeletionTimestamp() != nil {
			left = m.appendIfUnready(left, ingress)
			continue
		}
		bridges, err := bridgeIngress(ingress, bridgeOf)
		if err != nil {
			return nil, err
		} else if len(bridges) == 0 {
			continue
		}
		left = append(left, describe(ingress)+" to get a bridge")
		movable := true
		for name := range sets.New(bridges...) {
			key := ingress.GetNamespace() + "/" + name
			if _, known := isOpen[key]; !known {
				if isOpen[key], err = m.openBridge(ctx, ingress.GetNamespace(), name); err != nil {
					return nil, fmt.Errorf("create Service %s: %w", key, err)
				}
			}
			movable = movable && isOpen[key]
		}
		if movable {
			if _, err := m.Dynamic.Resource(ingresses).Namespace(ingress.GetNamespace()).Update(ctx, ingress, metav1.UpdateOptions{}); err != nil {
				return nil, err
			}
		}
	}
	return left, nil
}

// openBridge creates a bridge if it is missing, and reports whether it leads to a gateway yet.
func (m *Migration) openBridge(ctx context.Context, namespace, name string) (bool, error) {
	listed, err := m.Kube.DiscoveryV1().EndpointSlices(namespace).List(ctx, selecting(discoveryv1.LabelServiceName+"="+name))
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(listed.Items, func(slice discoveryv1.EndpointSlice) bool { return len(slice.Endpoints) > 0 }) {
		return true, nil
	}
	bridge := &corev1.Service{ObjectMeta: ownMeta(namespace, name)}
	bridge.Labels[keys.Bridge] = "true"
	bridge.Spec.Ports = []corev1.ServicePort{{Name: name[len(bridgePrefix):], Port: 80, TargetPort: intstr.FromInt32(gatewayPort)}}
	if bridge.Spec.Ports[0].Name == portH2C {
		bridge.Spec.Ports[0].AppProtocol = new("kubernetes.io/h2c")
	}
	_, err = m.Kube.CoreV1().Services(namespace).Create(ctx, bridge, metav1.CreateOptions{})
	return false, ignoreExists(err)
}

// appendIfUnready adds an object that is not Ready, unless it was not under Knative either.
func (m *Migration) appendIfUnready(left []string, obj *object) []string {
	if why := whyNotReady(obj); why != "" && obj.GetDeletionTimestamp() == nil && !slices.Contains(m.record.Broken, describe(obj)) {
		return append(left, fmt.Sprintf("%s (%s)", describe(obj), why))
	}
	return left
}

// stillBridged lists the Ingresses that Knative has yet to take back. It never takes back that of a Route which is
// not Ready.
func (m *Migration) stillBridged(ctx context.Context) (left []string, _ error) {
	owners, err := m.routesAndMappings(ctx)
	if err != nil {
		return nil, err
	}
	isReady := map[string]bool{}
	for i := range owners {
		isReady[string(owners[i].GetUID())] = whyNotReady(&owners[i]) == ""
	}
	found, err := m.list(ctx, ingresses, "")
	for i := range found {
		switch owner := metav1.GetControllerOf(&found[i]); {
		case owner == nil || !isReady[string(owner.UID)]:
		case isBridged(&found[i]):
			left = append(left, "Knative to rewrite "+describe(&found[i]))
		default:
			left = m.appendIfUnready(left, &found[i])
		}
	}
	return left, err
}

func (m *Migration) unbridgeIngresses(ctx context.Context) error {
	found, err := m.list(ctx, ingresses, "")
	for i := 0; err == nil && i < len(found); i++ {
		if ingress := &found[i]; ingress.GetAnnotations()[originalSpecKey] != "" {
			if err = unbridgeIngress(ingress); err == nil {
				_, err = m.Dynamic.Resource(ingresses).Namespace(ingress.GetNamespace()).Update(ctx, ingress, metav1.UpdateOptions{})
			}
		}
	}
	return err
}
