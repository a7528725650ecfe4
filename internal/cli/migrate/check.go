package migrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/configmap"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/cli/doctor"
)

var operators = resource{Group: "operator.knative.dev", Version: "v1beta1", Resource: "knativeservings"}

// checker gathers findings. What is Failed stops `migrate start`.
type checker struct {
	Migration
	report   doctor.Report
	settings *config.Config
}

// Check says what Ebbtide would refuse or do otherwise in a cluster that runs Knative. It only reads.
func Check(ctx context.Context, client cluster.Client) (*doctor.Report, error) {
	c := &checker{Migration: Migration{Client: client}, settings: config.Default()}
	server, err := client.Kube.Discovery().ServerVersion()
	if err != nil {
		return nil, err
	}
	kubernetes := doctor.CheckKubernetes(server.GitVersion)
	c.add(kubernetes.Result, "Kubernetes", kubernetes.Next, "%s", kubernetes.Message)

	if hasKnative, err := c.checkKnative(ctx); err != nil || !hasKnative {
		return &c.report, err
	}
	return &c.report, inOrder(c.checkOperator, c.checkSettings, c.checkObjects, c.checkIngresses, c.checkNamespaces)(ctx)
}

func (c *checker) add(result doctor.Result, subject, next, format string, args ...any) {
	c.report.Checks = append(c.report.Checks, doctor.Check{Name: subject, Result: result, Message: fmt.Sprintf(format, args...), Next: next})
}

func (c *checker) checkKnative(ctx context.Context) (found bool, _ error) {
	if err := c.loadRecord(ctx); err != nil {
		return false, err
	} else if c.record.Command != "" {
		c.add(doctor.Failed, "Knative", c.Command("", "ebb migrate %s --dry-run", c.record.Command), "`migrate %s` has been run here already.", c.record.Command)
		return false, nil
	}
	own, ownErr := c.component(ctx, controller)
	proxy, proxyErr := c.component(ctx, activator)
	switch {
	case ownErr != nil || proxyErr != nil:
		return false, errors.Join(ownErr, proxyErr)
	case own != nil && own.Labels[nameLabel] == ebbtideName:
		c.add(doctor.Failed, "Knative", "", "Ebbtide is installed here already.")
		return false, nil
	case own == nil || proxy == nil:
		c.add(doctor.Failed, "Knative", "In a cluster without Knative, apply ebbtide.yaml.", "Namespace %s lacks its controller or its activator.", systemNamespace)
		return false, nil
	case ptr.Deref(own.Spec.Replicas, 1) == 0:
		c.add(doctor.Failed, "Knative", "Start it again, so that there is a working Knative to go back to.", "Its controller is scaled to 0.")
	default:
		c.add(doctor.OK, "Knative", "", "%s", strings.TrimSpace("Knative Serving "+own.Labels["app.kubernetes.io/version"]))
	}

	for _, key := range []string{"argocd.argoproj.io/tracking-id", "argocd.argoproj.io/instance", "kustomize.toolkit.fluxcd.io/name", "meta.helm.sh/release-name"} {
		if own.Labels[key]+own.Annotations[key] != "" {
			c.add(doctor.Warning, "Knative", "Suspend it first. Afterwards remove Knative from it, without pruning or uninstalling.",
				"A tool manages it (%s), and would put back what the migration changes.", key)
		}
	}
	return true, nil
}

func (c *checker) checkOperator(ctx context.Context) error {
	found, err := c.list(ctx, operators, "")
	for i := range found {
		c.add(doctor.Failed, describe(&found[i]),
			"Scale the operator to 0, remove this object's finalizers, and delete it with --cascade=orphan.",
			"The Knative Operator would put Knative back. If this object is simply deleted, it uninstalls Knative.")
	}
	return err
}

func (c *checker) checkSettings(ctx context.Context) error {
	stored, err := c.Kube.CoreV1().ConfigMaps(systemNamespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, cm := range stored.Items {
		subject, edit := "ConfigMap "+cm.Name, c.Command(systemNamespace, "edit configmap %s", cm.Name)
		var warnings []string
		var refusal error
		switch {
		case slices.Contains(config.Names(), cm.Name):
			var next *config.Config
			if next, warnings, refusal = c.settings.With(cm.Name, cm.Data); refusal == nil {
				c.settings = next
			}
		case cm.Name == config.GatewayName:
			// Knative's layer for Gateway API has a map of this name too.
			_, warnings, refusal = config.ParseGateway(cm.Data)
		case strings.HasPrefix(cm.Name, "config-") && !slices.Contains(settings, cm.Name) && hasSettings(cm.Data):
			c.add(doctor.Warning, subject, "See docs/gateway.md for the gateway's settings, tracing among them.", "Ebbtide does not read it.")
		}
		if refusal != nil {
			c.add(doctor.Failed, subject, edit, "It would be refused: %v", refusal)
		}
		for _, warning := range warnings {
			c.add(doctor.Warning, subject, "", "%s", warning)
		}
	}
	return nil
}

func hasSettings(data map[string]string) bool {
	_, hasExample := data[configmap.ExampleKey]
	return len(data) > 1 || len(data) == 1 && !hasExample
}

func (c *checker) checkIngresses(ctx context.Context) error {
	found, err := c.list(ctx, ingresses, "")
	var withTLS []string
	for i := range found {
		if len(children(found[i].Object, "spec", "tls")) > 0 {
			withTLS = append(withTLS, nameOf(&found[i]))
		}
	}
	if network := c.settings.Network; network.HTTPProtocol == config.HTTPRedirected && !network.Certificates.Enabled {
		c.add(doctor.Warning, "ConfigMap "+config.NetworkName, "Before you start, bring the old ingress's certificates, as docs/https.md says.",
			"Plain HTTP is redirected, but no certificates are ordered. A host that has none at the gateways will not be Ready.")
	}
	if len(withTLS) > 0 {
		advice := "Before DNS moves, give the gateway a certificate for each."
		if c.settings.Network.Certificates.Enabled {
			advice = "Gateways will serve the certificates that Knative ordered from cert-manager. Before DNS moves, give them any others."
		}
		c.add(doctor.Warning, "Ingresses",
			advice+" Until then apps see X-Forwarded-Proto: http, unless trusted-proxies covers the old ingress.",
			"The old load balancer serves HTTPS for %s.", strings.Join(firstFew(withTLS, 5), ", "))
	}
	return err
}

// checkNamespaces looks at what else is in the namespaces that have Revisions.
func (c *checker) checkNamespaces(ctx context.Context) error {
	all, workloadsErr := c.workloads(ctx)
	policies, policiesErr := c.Kube.NetworkingV1().NetworkPolicies("").List(ctx, metav1.ListOptions{})
	quotas, quotasErr := c.Kube.CoreV1().ResourceQuotas("").List(ctx, metav1.ListOptions{})
	if err := errors.Join(workloadsErr, policiesErr, quotasErr); err != nil {
		return err
	}
	inUse, podCount := map[string]bool{}, 0
	for _, w := range all {
		outdated, _, _ := classifyPods(w.pods, false)
		inUse[w.Namespace], podCount = true, podCount+len(outdated)
		if w.Spec.Paused || w.Status.UpdatedReplicas < w.Status.Replicas {
			c.add(doctor.Warning, "Deployment "+nameOf(w), "Let its rollout end, or its sidecars cannot be removed.", "It is paused, or has pods of an earlier template.")
		}
	}
	for i := range policies.Items {
		if policy := &policies.Items[i]; inUse[policy.Namespace] || policy.Namespace == systemNamespace {
			c.add(doctor.Warning, "NetworkPolicy "+nameOf(policy), "Allow what docs/gateway.md lists, and the old ingress to the gateways' port 8081.",
				"Requests will come from the gateways' pods, to the app's own port and not to the sidecar's 8012.")
		}
	}
	for i := range quotas.Items {
		if quota := &quotas.Items[i]; inUse[quota.Namespace] {
			c.add(doctor.Warning, "ResourceQuota "+nameOf(quota), "Leave room for two more Services and one more pod.",
				"The migration adds up to two Services. Where there is no room for a pod's successor, requests wait while it is replaced.")
		}
	}
	c.add(doctor.OK, "Pods", "", "%d will be replaced to drop the sidecar. Each app must listen on its pod's address, and not on localhost alone.", podCount)
	return nil
}
