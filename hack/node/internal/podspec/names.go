package podspec

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

const clusterDomain = "cluster.local"

// Hostname returns the name that a pod's containers see as theirs.
func Hostname(pod *corev1.Pod) string {
	name := cmp.Or(pod.Spec.Hostname, pod.Name)
	return strings.TrimRight(name[:min(len(name), 63)], "-.")
}

// Hosts returns a pod's /etc/hosts.
func Hosts(pod *corev1.Pod) string {
	names := Hostname(pod)
	if pod.Spec.Subdomain != "" {
		names = fmt.Sprintf("%[1]s.%s.%s.svc.%s\t%[1]s", names, pod.Spec.Subdomain, pod.Namespace, clusterDomain)
	}
	lines := []string{"127.0.0.1\tlocalhost", "::1\tlocalhost ip6-localhost ip6-loopback", pod.Status.PodIP + "\t" + names}
	for _, alias := range pod.Spec.HostAliases {
		lines = append(lines, alias.IP+"\t"+strings.Join(alias.Hostnames, "\t"))
	}
	return strings.Join(lines, "\n") + "\n"
}

// ResolvConf returns a pod's /etc/resolv.conf.
func ResolvConf(pod *corev1.Pod, clusterDNS string) string {
	var servers, search, options []string
	if pod.Spec.DNSPolicy != corev1.DNSNone {
		servers = []string{clusterDNS}
		search = []string{pod.Namespace + ".svc." + clusterDomain, "svc." + clusterDomain, clusterDomain}
		options = []string{"ndots:5"}
	}
	if extra := pod.Spec.DNSConfig; extra != nil {
		servers = append(servers, extra.Nameservers...)
		search = append(search, extra.Searches...)
		for _, option := range extra.Options { // A resolver takes the last of two that clash.
			if option.Value != nil {
				option.Name += ":" + *option.Value
			}
			options = append(options, option.Name)
		}
	}
	return fmt.Sprintf("search %s\nnameserver %s\noptions %s\n",
		strings.Join(search, " "), strings.Join(servers, "\nnameserver "), strings.Join(options, " "))
}
