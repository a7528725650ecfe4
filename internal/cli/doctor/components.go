package doctor

import (
	"cmp"
	"context"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubeversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/kube/version"
)

var oldestKubernetes = kubeversion.MajorMinor(1, 34)

// CheckKubernetes judges the API server's version.
func CheckKubernetes(gitVersion string) Check {
	switch running, err := kubeversion.ParseGeneric(gitVersion); {
	case err != nil:
		return found(Warning, "The version %q cannot be compared with %s.", gitVersion, oldestKubernetes)
	case running.LessThan(oldestKubernetes):
		return found(Failed, "%s is older than %s.", gitVersion, oldestKubernetes).then("Upgrade the cluster.")
	}
	return found(OK, "%s", gitVersion)
}

// checkAPIs reports whether Serving and zones are installed. Either may be absent, but neither may be incomplete.
func (d *doctor) checkAPIs(ctx context.Context) (hasServing, hasZones bool) {
	groups, err := interruptibly(ctx, d.Kube.Discovery().ServerGroups)
	if err != nil {
		d.add("APIs", unreadable(err))
		return false, false
	}
	served := metav1.ExtractGroupVersions(groups)
	var installed, missing []string
	has := func(part string, needed ...string) bool {
		if !slices.Contains(served, needed[0]) {
			return false
		}
		installed = append(installed, part)
		missing = append(missing, slices.DeleteFunc(needed, func(api string) bool { return slices.Contains(served, api) })...)
		return true
	}
	hasServing = has("Serving", "serving.knative.dev/v1", "serving.knative.dev/v1beta1", "autoscaling.internal.knative.dev/v1alpha1", "networking.internal.knative.dev/v1alpha1")
	hasZones = has("zones", "zones.ebbtide.dev/v1alpha1", "rollout-operator.grafana.com/v1")
	switch {
	case len(installed) == 0:
		d.add("APIs", found(Failed, "Ebbtide is not installed.").then("Apply a release's ebbtide.yaml, or choose another --context."))
	case len(missing) > 0:
		d.add("APIs", found(Failed, "Not served: %s.", strings.Join(missing, ", ")).then(applyAgain))
	default:
		d.add("APIs", found(OK, "%s", strings.Join(installed, " and ")))
	}
	return hasServing, hasZones
}

// Component is one of Ebbtide's Deployments.
type Component struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

var (
	componentNames = []string{"controller", "gateway", "zones"}
	namespaceOf    = map[string]string{"controller": servingNamespace, "gateway": servingNamespace, "zones": zonesNamespace}
)

// Components returns those that are installed.
func Components(ctx context.Context, client cluster.Client) ([]Component, error) {
	var components []Component
	for _, name := range componentNames {
		deployment, err := client.Kube.AppsV1().Deployments(namespaceOf[name]).Get(ctx, name, metav1.GetOptions{})
		if err == nil {
			components = append(components, Component{name, versionOf(deployment)})
		} else if !apierrors.IsNotFound(err) {
			return components, err
		}
	}
	return components, nil
}

func versionOf(deployment *appsv1.Deployment) string {
	return cmp.Or(deployment.Labels[version.Label], version.Development)
}

func (d *doctor) checkComponents(ctx context.Context, hasServing, hasZones bool) {
	var components []Component
	for _, name := range componentNames {
		if isZones := namespaceOf[name] == zonesNamespace; isZones && !hasZones || !isZones && !hasServing {
			continue
		}
		deployment, err := d.Kube.AppsV1().Deployments(namespaceOf[name]).Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			d.add("Deployment "+name, unreadable(err))
			continue
		}
		d.add("Deployment "+name, d.checkDeployment(deployment))
		components = append(components, Component{name, versionOf(deployment)})
	}
	if len(components) > 0 {
		d.add("Versions", checkVersions(version.Get(), components))
	}
}

func (d *doctor) checkDeployment(deployment *appsv1.Deployment) Check {
	status, wanted := deployment.Status, ptr.Deref(deployment.Spec.Replicas, 1)
	describe := d.Command(deployment.Namespace, "describe pods -l app=%s", deployment.Name)
	switch {
	case status.ReadyReplicas == 0:
		return found(Failed, "No pod is ready, of %d wanted.", wanted).then(describe)
	case status.ObservedGeneration < deployment.Generation || status.UpdatedReplicas < status.Replicas:
		return found(Warning, "It is being updated: %d of %d pods are new.", status.UpdatedReplicas, status.Replicas).
			then(d.Command(deployment.Namespace, "rollout status deployment/%s", deployment.Name))
	case status.ReadyReplicas < wanted:
		return found(Warning, "%d/%d pods ready", status.ReadyReplicas, wanted).then(describe)
	case wanted == 1:
		return found(Warning, "It has one pod, whose loss is an outage.").then(d.Command(deployment.Namespace, "scale deployment/%s --replicas 2", deployment.Name))
	}
	return found(OK, "%d/%d pods ready", status.ReadyReplicas, wanted)
}

func checkVersions(plugin string, components []Component) Check {
	var each []string
	mixed := false
	for _, component := range components {
		each = append(each, component.Name+" "+component.Version)
		mixed = mixed || component.Version != components[0].Version
	}
	switch installed := components[0].Version; {
	case mixed:
		return found(Warning, "They differ: %s.", strings.Join(each, ", ")).then("Apply one release's ebbtide.yaml.")
	case installed != plugin:
		return found(Warning, "The cluster runs %s, and this plugin is %s.", installed, plugin).then("Install kubectl-ebb from the cluster's release.")
	}
	return found(OK, "%s", plugin)
}
