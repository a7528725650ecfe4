package migrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

const (
	knativeSelector = nameLabel + "=" + knativeName
	// finalizerTimeout is how long a networking layer has to clean up after an Ingress. It may be gone already.
	finalizerTimeout = 30 * time.Second
	// istioNamespace is the mesh's own, but Knative's networking layer puts a Service there.
	istioNamespace = "istio-system"
	// bucketPrefix starts the names of the Services that Knative's autoscaler makes for itself, with no labels.
	bucketPrefix = "autoscaler-bucket-"
)

// Finish deletes what is left of Knative, its load balancer included.
func (m *Migration) Finish(ctx context.Context) error {
	if err := m.loadRecord(ctx); err != nil {
		return err
	}
	switch {
	case m.record.Command == "":
		return errors.New("there is no migration to finish")
	case m.record.Command == commandUndo, m.record.Command == commandStart && m.record.Done != started:
		return fmt.Errorf("`migrate %s` has not ended: run it again first", m.record.Command)
	}
	err := m.runSteps(ctx, commandFinish, []step{{
		name: "ingresses", summary: "Delete Knative's Ingresses and Certificates. The old load balancer stops serving, and there is no way back",
		run: m.awaiting(0, m.deleteNetworking), affects: m.listing(ingresses),
	}, {
		name: "services", summary: "Free the cluster IPs of Revisions and bridges",
		run: m.retrying(inOrder(m.removeBridges, m.deleteKnativeServices)),
	}, {
		name: "knative", summary: "Delete Knative and its networking layer. Your settings stay",
		run: inOrder(m.retrying(m.keepSettings), m.awaiting(0, m.deleteLeftovers)),
		affects: func(ctx context.Context) ([]string, error) {
			found, err := m.leftovers(ctx)
			return describeAll(found), err
		},
	}, {
		name: "clean", summary: "Remove what the migration added",
		run: inOrder(m.removeAnnotations(originalTemplateKey, keys.RewriteTemplate), m.retrying(inOrder(m.deleteAbandonedLeases, m.forget))),
	}})
	if err == nil && !m.DryRun {
		m.Out.Linef("Knative is gone.")
	}
	return err
}

// deleteNetworking goes before the networking layer does, so that the layer removes what it made for each Ingress.
// What was made for a Certificate is orphaned instead: cert-manager goes on renewing it, and the controller adopts it.
func (m *Migration) deleteNetworking(ctx context.Context) (left []string, _ error) {
	for r, propagation := range map[resource]metav1.DeletionPropagation{ingresses: metav1.DeletePropagationBackground, certificates: metav1.DeletePropagationOrphan} {
		found, err := m.list(ctx, r, "")
		for i := 0; err == nil && i < len(found); i++ {
			switch obj := &found[i]; {
			case obj.GetDeletionTimestamp() == nil:
				err = ignoreNotFound(m.clientFor(obj).Delete(ctx, obj.GetName(), metav1.DeleteOptions{PropagationPolicy: &propagation}))
			case time.Since(obj.GetDeletionTimestamp().Time) > finalizerTimeout:
				rest := slices.DeleteFunc(obj.GetFinalizers(), func(name string) bool { return name != metav1.FinalizerOrphanDependents })
				err = m.patch(ctx, r, obj, fields{"metadata": fields{"finalizers": rest}})
			}
		}
		if err != nil {
			return nil, err
		}
		left = append(left, describeAll(found)...)
	}
	return left, nil
}

// settings names the ConfigMaps that Ebbtide reads.
var settings = append(config.Names(), config.GatewayName, "config-logging", "config-leader-election")

func isSetting(obj *object) bool {
	return obj.GetKind() == "ConfigMap" && obj.GetNamespace() == systemNamespace && slices.Contains(settings, obj.GetName())
}

// keepSettings takes Knative's labels off the settings, so that no later clean-up by label deletes them.
func (m *Migration) keepSettings(ctx context.Context) error {
	found, err := m.list(ctx, configMaps, knativeSelector)
	for i := 0; err == nil && i < len(found); i++ {
		if isSetting(&found[i]) {
			err = m.patch(ctx, configMaps, &found[i], fields{"metadata": fields{"labels": fields{
				nameLabel: nil, "app.kubernetes.io/version": nil, "app.kubernetes.io/component": nil,
			}}})
		}
	}
	return err
}

func (m *Migration) deleteLeftovers(ctx context.Context) ([]string, error) {
	found, err := m.leftovers(ctx)
	for i := 0; err == nil && i < len(found); i++ {
		if found[i].GetDeletionTimestamp() == nil {
			err = ignoreNotFound(m.clientFor(&found[i]).Delete(ctx, found[i].GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
		}
	}
	// A namespace can take minutes to go, and needs no help from us.
	return describeAll(slices.DeleteFunc(found, func(obj object) bool { return obj.GetDeletionTimestamp() != nil })), err
}

// leftovers finds what Knative's manifests and those of its networking layers hold, by the label that they share.
// Ebbtide's objects of the same names have lost that label. It never looks in a tenant's namespace.
func (m *Migration) leftovers(ctx context.Context) (found []object, _ error) {
	// An aggregated API that is down holds nothing of Knative's.
	lists, err := discovery.ServerPreferredResources(m.Kube.Discovery())
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return nil, err
	}
	for _, list := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, lists) {
		version, err := schema.ParseGroupVersion(list.GroupVersion)
		if err != nil {
			return nil, err
		}
		for _, kind := range list.APIResources {
			namespaces := []string{""}
			if kind.Namespaced {
				namespaces = []string{systemNamespace, istioNamespace}
			}
			for _, namespace := range namespaces {
				labelled, err := m.Dynamic.Resource(version.WithResource(kind.Name)).Namespace(namespace).List(ctx, selecting(knativeSelector))
				if apierrors.IsNotFound(err) {
					continue
				} else if err != nil {
					return nil, err
				}
				found = append(found, slices.DeleteFunc(labelled.Items, func(obj object) bool { return !isLeftover(&obj) })...)
			}
		}
	}

	unlabelled, err := m.Dynamic.Resource(services).Namespace(systemNamespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	return append(found, slices.DeleteFunc(unlabelled.Items, func(obj object) bool { return !strings.HasPrefix(obj.GetName(), bucketPrefix) })...), nil
}

// isLeftover spares what only seems Knative's, and what Kubernetes deletes along with its owner.
func isLeftover(obj *object) bool {
	switch obj.GetKind() {
	case "Namespace":
		return obj.GetName() != systemNamespace && obj.GetName() != istioNamespace
	case "Endpoints", "PodMetrics":
		return false
	case "ClusterIssuer": // Knative's own is the default of issuerRef, so certificates may depend on it.
		return false
	}
	return len(obj.GetOwnerReferences()) == 0 && !isSetting(obj)
}

// deleteAbandonedLeases deletes the Leases that no running pod holds. One that is still wanted is made again.
func (m *Migration) deleteAbandonedLeases(ctx context.Context) error {
	running, err := m.Kube.CoreV1().Pods(systemNamespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	client := m.Kube.CoordinationV1().Leases(systemNamespace)
	leases, err := client.List(ctx, metav1.ListOptions{})
	for i := 0; err == nil && i < len(leases.Items); i++ {
		lease := &leases.Items[i]
		holder, _, _ := strings.Cut(ptr.Deref(lease.Spec.HolderIdentity, ""), "_")
		if !slices.ContainsFunc(running.Items, func(pod corev1.Pod) bool { return pod.Name == holder && pod.DeletionTimestamp == nil }) {
			err = ignoreNotFound(client.Delete(ctx, lease.Name, *metav1.NewRVDeletionPrecondition(lease.ResourceVersion)))
		}
	}
	return err
}
