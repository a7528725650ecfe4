package domainmapping

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/serving/hosts"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/pkg/reconciler/domainmapping/resources"
)

// claim says whether the mapping's namespace may use its host.
func (r *reconciler) claim(ctx context.Context, pass *objectwatch.Pass, mapping *v1beta1.DomainMapping, cfg *config.Network) (conditions.Verdict, error) {
	pass.Note(claimKey(mapping.Name))
	claim, err := r.domainClaims.Get(mapping.Name)
	if apierrors.IsNotFound(err) {
		if !cfg.AutocreateClusterDomainClaims {
			return hosts.Granted(nil, mapping.Name, mapping.Namespace), nil
		}
		claim, err = r.createClaim(ctx, mapping)
	}
	switch {
	case err != nil:
		err = fmt.Errorf("create ClusterDomainClaim %q: %w", mapping.Name, err)
		return conditions.OfChild(err), err
	case claim == nil:
		return conditions.Pending(), nil
	}
	return hosts.Granted(claim, mapping.Name, mapping.Namespace), nil
}

// createClaim returns the host's ClusterDomainClaim. It creates none for a mapping that is being deleted,
// since nothing would release it, and returns nil.
func (r *reconciler) createClaim(ctx context.Context, mapping *v1beta1.DomainMapping) (*networkingv1alpha1.ClusterDomainClaim, error) {
	if fresh, err := r.getLive(ctx, nameOf(mapping)); fresh == nil {
		return nil, err
	}
	claims := r.client.NetworkingV1alpha1().ClusterDomainClaims()
	claim, err := claims.Create(ctx, resources.MakeClaim(mapping), metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return claims.Get(ctx, mapping.Name, metav1.GetOptions{})
	}
	return claim, err
}

// release frees the host for other namespaces, unless an admin manages the claims.
func (r *reconciler) release(ctx context.Context, mapping *v1beta1.DomainMapping, cfg *config.Network) error {
	if !cfg.AutocreateClusterDomainClaims {
		return nil
	}
	claims := r.client.NetworkingV1alpha1().ClusterDomainClaims()
	claim, err := claims.Get(ctx, mapping.Name, metav1.GetOptions{})
	if err == nil && claim.Spec.Namespace == mapping.Namespace && !isForHTTPRoutes(claim) {
		err = claims.Delete(ctx, claim.Name, child.IfUnchanged(claim))
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("release ClusterDomainClaim %q: %w", mapping.Name, err)
	}
	return nil
}

// isForHTTPRoutes reports whether a claim outlasts the mapping. One that was made for HTTPRoutes is released by their
// controller, and one that allows a wildcard is an admin's.
func isForHTTPRoutes(claim *networkingv1alpha1.ClusterDomainClaim) bool {
	wildcard, _ := config.Bool(claim.Annotations[keys.Wildcard])
	return wildcard || claim.Labels[keys.MadeForHTTPRoute] != ""
}
