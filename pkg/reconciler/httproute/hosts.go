package httproute

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	"ebbtide.dev/serving/internal/serving/hosts"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// parent is a parentRef that leads to one of our Gateways.
type parent struct {
	ref gwv1.ParentReference
	// attached says whether any listener takes the route.
	attached conditions.Verdict
	// granted holds the names of the hosts that the namespace may have, and denied why it may not have the others.
	granted []string
	denied  []conditions.Verdict
}

// attach gives want its hosts.
func (p *pass) attach(ctx context.Context, want *routingv1alpha1.ResolvedRoute) (parents []parent) {
	for _, ref := range p.route.Spec.ParentRefs {
		name, isGateway := gatewayapi.GatewayOf(p.route, ref)
		gateway, class := p.Gateway(name)
		if !isGateway || gateway == nil {
			continue
		}
		if accepted := gatewayapi.CheckGateway(gateway, class, p.cfg.Network); !accepted.IsTrue() {
			parents = append(parents, parent{ref: ref, attached: gatewayapi.Refuse(gwv1.RouteReasonNoMatchingParent, "Gateway %q is not accepted. %s", name, accepted.Message)})
			continue
		}
		attachment := gatewayapi.Attach(p.route, ref, gateway, p.namespaces.Labels(p.route.Namespace))
		next := parent{ref: ref, attached: attachment.Verdict}
		for _, host := range attachment.Hosts {
			if granted := p.grant(ctx, host); granted.IsTrue() {
				next.granted, want.Spec.Hosts = append(next.granted, host.Name), gatewayapi.AddHost(want.Spec.Hosts, host)
			} else {
				next.denied = append(next.denied, granted)
			}
		}
		parents = append(parents, next)
	}

	now := metav1.NewMicroTime(time.Now().Truncate(time.Microsecond))
	for i, host := range want.Spec.Hosts {
		if want.Spec.Hosts[i].Since = now; p.storedHost(host) != nil {
			want.Spec.Hosts[i].Since = p.storedHost(host).Since
		}
	}
	return parents
}

// storedHost returns the same claim as gateways have it now, or nil.
func (p *pass) storedHost(host routingv1alpha1.Host) *routingv1alpha1.Host {
	if p.stored != nil {
		same := func(h routingv1alpha1.Host) bool { return h.Name == host.Name && h.Delegated == host.Delegated }
		if i := slices.IndexFunc(p.stored.Spec.Hosts, same); i >= 0 {
			return &p.stored.Spec.Hosts[i]
		}
	}
	return nil
}

// grant says whether the route's namespace may have a host.
func (p *pass) grant(ctx context.Context, host routingv1alpha1.Host) conditions.Verdict {
	namespace := p.route.Namespace
	if host.Delegated {
		return conditions.True()
	}
	if host.Name == gatewayapi.AnyHost {
		return gatewayapi.Refuse(gwv1.RouteReasonNoMatchingListenerHostname, "On the shared Gateway a route must name its hosts. Add spec.hostnames.")
	}

	domain, wildcard := strings.CutPrefix(host.Name, "*.")
	p.reads.Note(claimKey(domain))
	claim, _ := p.domainClaims.Get(domain) // The only error is that there is none.
	if wildcard {
		// A wildcard needs an admin's annotation. With autocreated claims, anyone could otherwise take a whole top-level domain.
		if claim != nil && claim.Spec.Namespace == namespace {
			if allowed, _ := config.Bool(claim.Annotations[keys.Wildcard]); allowed {
				return conditions.True()
			}
		}
		return conditions.False(hosts.ReasonDomainAlreadyClaimed, "%q needs the ClusterDomainClaim %q, with spec.namespace %q and the annotation %s: \"true\". "+
			"A cluster admin can create it.", host.Name, domain, namespace, keys.Wildcard)
	}

	if claim == nil && p.cfg.Network.AutocreateClusterDomainClaims {
		var err error
		claim, err = p.client.NetworkingV1alpha1().ClusterDomainClaims().Create(ctx, &networkingv1alpha1.ClusterDomainClaim{
			ObjectMeta: metav1.ObjectMeta{Name: domain, Labels: map[string]string{keys.MadeForHTTPRoute: "true"}},
			Spec:       networkingv1alpha1.ClusterDomainClaimSpec{Namespace: namespace},
		}, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) {
			claim, err = p.client.NetworkingV1alpha1().ClusterDomainClaims().Get(ctx, domain, metav1.GetOptions{})
		}
		if err != nil {
			err = fmt.Errorf("create ClusterDomainClaim %q: %w", domain, err)
			// If the claim cannot be checked, a host that is being served stays served.
			if p.err = errors.Join(p.err, err); p.storedHost(host) != nil {
				return conditions.True()
			}
			return conditions.OfChild(err)
		}
	}
	return hosts.Granted(claim, domain, namespace)
}

// held says whether one of want's claims wins.
func (p *pass) held(want *routingv1alpha1.ResolvedRoute, host string) conditions.Verdict {
	return p.hostClaims.Verdict(slices.DeleteFunc(hostclaim.OfResolvedRoute(want), func(c hostclaim.Claim) bool { return c.Name != host }))
}

// secure gets certificates for want's hosts on the shared Gateway, and fits their redirects to them. Any other Gateway
// brings its own.
func (p *pass) secure(ctx context.Context, want *routingv1alpha1.ResolvedRoute) (_ conditions.Verdict, recheck time.Duration) {
	var exact []certificates.Host
	for _, host := range want.Spec.Hosts {
		if host.HTTPS && !host.Delegated && !strings.HasPrefix(host.Name, "*") {
			exact = append(exact, certificates.Host{Name: host.Name, Held: p.storedHost(host) != nil && p.held(want, host.Name).IsTrue()})
		}
	}
	result, err := p.certificates.Sync(ctx, p.route, exact...)
	p.err = errors.Join(p.err, err)
	verdict, recheck := result.Verdict(), result.Recheck

	for i := range want.Spec.Hosts {
		host := &want.Spec.Hosts[i]
		if !host.HTTPS || host.Delegated {
			continue
		}
		stored, wildcard := p.storedHost(*host), strings.HasPrefix(host.Name, "*")
		host.RedirectToHTTPS = result.Redirects(host.Name, wildcard || stored != nil && stored.RedirectToHTTPS)
		if wildcard && host.RedirectToHTTPS && !p.cfg.Gateway.BelievesScheme() {
			secret, _, changesIn := p.admins.Covering(host.Name, time.Now())
			if recheck = requeue.Soonest(recheck, changesIn); secret == nil {
				verdict = conditions.Worst(verdict, conditions.False(certificates.ReasonNotReady,
					"Plain HTTP to %s is redirected, and no certificate is ordered for a wildcard. An admin can bring one, or the redirect can be turned off.", host.Name))
			}
		}
	}
	return verdict, recheck
}
