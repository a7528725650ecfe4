package doctor

import (
	"context"
	"fmt"
	"maps"
	"net"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/config"
)

const lookupTimeout = 5 * time.Second

// checkSettings finds invalid settings, which can be stored while the webhook is down or under another release. It
// also checks the domains.
func (d *doctor) checkSettings(ctx context.Context, gateway []string) {
	stored, err := d.Kube.CoreV1().ConfigMaps(servingNamespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		d.add("Settings", unreadable(err))
		return
	}
	settings, before := config.Default(), len(d.report.Checks)
	for _, cm := range stored.Items {
		if !slices.Contains(config.Names(), cm.Name) && cm.Name != config.GatewayName {
			continue
		}
		edit := d.Command(servingNamespace, "edit configmap %s", cm.Name)
		next, warnings, err := settings.With(cm.Name, cm.Data)
		if err != nil {
			d.add("Settings", found(Failed, "%s is not in force: %v", cm.Name, err).then(edit))
			continue
		}
		if settings = next; len(warnings) > 0 {
			d.add("Settings", found(Warning, "%s: %s", cm.Name, strings.Join(warnings, "; ")).then(edit))
		}
	}
	if len(d.report.Checks) == before {
		d.add("Settings", found(OK, "All are valid."))
	}

	// We do not know the cluster's DNS suffix, but every cluster-local domain starts with "svc.".
	domains := slices.DeleteFunc(slices.Sorted(maps.Keys(settings.Domain.Domains)), func(domain string) bool { return strings.HasPrefix(domain, "svc.") })
	if len(domains) == 0 {
		set := d.Command(servingNamespace, "create configmap %s --from-literal=example.com=", config.DomainName)
		if slices.ContainsFunc(stored.Items, func(cm corev1.ConfigMap) bool { return cm.Name == config.DomainName }) {
			set = d.Command(servingNamespace, `patch configmap %s -p '{"data": {"example.com": ""}}'`, config.DomainName)
		}
		d.add("Domain", found(Warning, "None is set, so Services have addresses inside the cluster only.").then(set))
	}
	for _, domain := range domains {
		host := "doctor." + d.Namespace + "." + domain
		d.add("Domain", d.checkDomain(ctx, domain, host, gateway))
	}
}

// checkDomain only ever warns: this machine's view of DNS need not be the clients'.
func (d *doctor) checkDomain(ctx context.Context, domain, host string, gateway []string) Check {
	if d.resolve == nil {
		return found(OK, "%s (not looked up)", domain)
	}
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	point := fmt.Sprintf("Point the DNS record *.%s at the gateway's address.", domain)
	addresses, err := d.resolve(ctx, host)
	if err != nil {
		return found(Warning, "%s does not resolve from here.", host).then(point)
	}
	var expected []string
	for _, address := range gateway {
		if net.ParseIP(address) != nil {
			expected = append(expected, address)
		} else if resolved, err := d.resolve(ctx, address); err == nil {
			expected = append(expected, resolved...)
		}
	}
	if len(expected) > 0 && !slices.ContainsFunc(addresses, func(address string) bool { return slices.Contains(expected, address) }) {
		return found(Warning, "%s resolves to %s, which is not the gateway. That is right only if a proxy stands there.", host, strings.Join(addresses, ", ")).then(point)
	}
	return found(OK, "*.%s resolves to %s", domain, strings.Join(addresses, ", "))
}
