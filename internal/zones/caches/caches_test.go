package caches

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/zones"
	oursfake "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
)

func TestStartsWithoutTheOptionalKinds(t *testing.T) {
	ours := &oursfake.Clientset{}
	ours.AddReactor("list", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		resource := action.GetResource().GroupResource()
		if resource.Resource == "replicatemplates" {
			return true, nil, apierrors.NewNotFound(resource, "")
		}
		return true, nil, apierrors.NewForbidden(resource, "", nil)
	})
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	c := New(&kubefake.Clientset{}, ours, nil, "system")
	if err := controller.StartInformers(ctx.Done(), c.Budgets, c.Templates); err != nil {
		t.Fatal("the start would wait for ever:", err)
	}
	v := c.View("ns", nil, zones.InLedger)
	if got := c.BudgetProblems("ns", v, nil); len(got) != 1 || !strings.Contains(got[0], "does not allow listing") {
		t.Errorf("BudgetProblems() = %q", got)
	}
	if v.RequeueAfter(v.Now) == 0 {
		t.Error("the problem would stay in status after the right to list is granted")
	}
}

func TestOnlyServedNamespacesShowAndSetsAreTrimmed(t *testing.T) {
	set := func(namespace string) *appsv1.StatefulSet {
		s := &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "a", Annotations: map[string]string{zones.AnnotationPaused: "true", "large": "text"}}}
		s.Spec.Template.Spec.ServiceAccountName = "store"
		return s
	}
	synctest.Test(t, func(t *testing.T) {
		c := New(kubefake.NewSimpleClientset(set("served"), set("other")), &oursfake.Clientset{}, Scope{"served", "too"}, "system")
		go c.Sets.RunWithContext(t.Context())
		synctest.Wait()
		if got := c.SetsIn("other"); len(got) > 0 {
			t.Errorf("SetsIn(other) = %v", got)
		}
		if got := c.SetsIn("served"); len(got) != 1 || len(got[0].Annotations) != 1 || got[0].Spec.Template.Spec.ServiceAccountName != "" {
			t.Errorf("SetsIn(served) = %v", got)
		}
	})
}
