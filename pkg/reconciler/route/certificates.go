package route

import (
	"context"
	"slices"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/serving/certificates"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

// secure gets certificates for the public hosts in a Route's status, and fits their URLs and redirects to them.
func (r *reconciler) secure(ctx context.Context, route *v1.Route, namer resources.Namer, before *v1.Routing) (certificates.Result, error) {
	stored := func(name string) (host v1.Host, found bool) {
		all := hostclaim.HostsOf(before)
		if i := slices.IndexFunc(all, func(h v1.Host) bool { return h.Name == name && h.Public }); i >= 0 {
			return all[i], true
		}
		return host, false
	}

	var hosts []certificates.Host
	for _, claim := range hostclaim.OfRoute(route) {
		if _, isStored := stored(claim.Name); claim.Public {
			hosts = append(hosts, certificates.Host{Name: claim.Name, Held: isStored && r.claims.Verdict([]hostclaim.Claim{claim}).IsTrue()})
		}
	}
	if route.Status.Routing == nil {
		// It has a URL before it has any traffic.
		names, _ := namer.Names("")
		if i := slices.IndexFunc(names.Hosts, func(h v1.Host) bool { return h.Public }); i >= 0 {
			hosts = append(hosts, certificates.Host{Name: names.Hosts[i].Name})
		}
	}
	result, err := r.certificates.Sync(ctx, route, hosts...)

	withScheme := func(url *apis.URL) *apis.URL {
		if url != nil && slices.ContainsFunc(hosts, func(h certificates.Host) bool { return h.Name == url.Host }) {
			return &apis.URL{Scheme: result.Scheme(url.Host), Host: url.Host}
		}
		return url
	}
	route.Status.URL, route.Status.Traffic = withScheme(route.Status.URL), slices.Clone(route.Status.Traffic)
	for i, target := range route.Status.Traffic {
		route.Status.Traffic[i].URL = withScheme(target.URL)
	}
	if routing := route.Status.Routing; routing != nil && routing.RedirectToHTTPS {
		all := hostclaim.HostsOf(routing)
		for i, host := range all {
			old, isStored := stored(host.Name)
			begun := isStored && before.RedirectToHTTPS && !old.AwaitsCertificate
			all[i].AwaitsCertificate = host.Public && !result.Redirects(host.Name, begun)
		}
	}
	return result, err
}
