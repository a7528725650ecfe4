package hosts

import (
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// ReasonDomainAlreadyClaimed means that no ClusterDomainClaim gives a host to an object's namespace.
const ReasonDomainAlreadyClaimed = "DomainAlreadyClaimed"

// Granted says whether a host's ClusterDomainClaim, which is nil if there is none, gives it to a namespace.
func Granted(claim *networkingv1alpha1.ClusterDomainClaim, host, namespace string) conditions.Verdict {
	switch {
	case claim == nil:
		return conditions.False(ReasonDomainAlreadyClaimed,
			"No ClusterDomainClaim gives %q to this namespace. A cluster admin can create one of that name with spec.namespace %q, "+
				"or set autocreate-cluster-domain-claims in %s.", host, namespace, config.NetworkName)
	case claim.Spec.Namespace != namespace:
		return conditions.False(ReasonDomainAlreadyClaimed,
			"ClusterDomainClaim %q gives the host to namespace %q. It is served from here as soon as the claim is this namespace's.",
			claim.Name, claim.Spec.Namespace)
	}
	return conditions.True()
}
