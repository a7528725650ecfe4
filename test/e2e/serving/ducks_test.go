//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"ebbtide.dev/serving/test/internal/harness"
)

// Knative Eventing finds kinds by their CRDs' labels, and gathers its rights by the same labels on ClusterRoles.
func TestDuckTypes(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	crds := e.Dynamic.Resource(schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"})
	for duck, tc := range map[string]struct{ resources, verbs []string }{
		"addressable": {[]string{"routes", "services"}, []string{"get", "list", "watch"}},
		"podspecable": {[]string{"configurations", "services"}, []string{"list", "watch", "patch"}},
	} {
		label := "duck.knative.dev/" + duck
		for _, kind := range tc.resources {
			crd, err := crds.Get(e.Ctx, kind+".serving.knative.dev", metav1.GetOptions{})
			e.Must(err)
			expectEntries(t, kind, crd.GetLabels(), map[string]string{label: "true"})
		}

		roles := e.Kube.RbacV1().ClusterRoles()
		role := harness.Create(e, roles, &rbacv1.ClusterRole{
			ObjectMeta:      metav1.ObjectMeta{Name: e.Namespace + "-" + duck},
			AggregationRule: &rbacv1.AggregationRule{ClusterRoleSelectors: []metav1.LabelSelector{{MatchLabels: map[string]string{label: "true"}}}},
		})
		t.Cleanup(func() { e.Must(roles.Delete(e.Ctx, role.Name, metav1.DeleteOptions{})) })

		user := actingAs(e, duck, role.Name)
		for _, kind := range tc.resources {
			for _, verb := range tc.verbs {
				e.Eventually(fmt.Sprintf("the %s role may %s %s", duck, verb, kind), mayDo(user, verb, kind, true))
			}
			e.Must(mayDo(user, "delete", kind, false)())
		}
	}
}

func TestNamespaceRolesCoverServing(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	for role, writes := range map[string]bool{"admin": true, "edit": true, "view": false, "knative-serving-namespaced-admin": true} {
		user := actingAs(e, role, role)
		for _, kind := range []string{"services", "configurations", "revisions", "routes", "domainmappings"} {
			e.Must(errors.Join(mayDo(user, "watch", kind, true)(), mayDo(user, "delete", kind, writes)()))
		}
		e.Must(mayDo(user, "create", "services", writes)())
	}
}

func mayDo(user *harness.Env, verb, kind string, want bool) func() error {
	return func() error {
		review, err := user.Kube.AuthorizationV1().SelfSubjectAccessReviews().Create(user.Ctx, &authorizationv1.SelfSubjectAccessReview{
			Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{
				Namespace: user.Namespace, Verb: verb, Group: "serving.knative.dev", Resource: kind,
			}},
		}, metav1.CreateOptions{})
		if err == nil && review.Status.Allowed != want {
			return fmt.Errorf("%s may %s %s: %t", user.REST.Impersonate.UserName, verb, kind, review.Status.Allowed)
		}
		return err
	}
}
