//go:build e2e

package serving

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// Each order restores one backup into a namespace of its own.
func TestRestore(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", withoutPods, harness.WithMessage("old"))
	service := e.UpdateReady("app", harness.WithMessage("new"), harness.WithTraffic(harness.ToRevision("app-00001", 0, "stable"), harness.ToLatest(100, "")))
	configuration, route := harness.Get(e, e.Configurations(), "app"), harness.Get(e, e.Routes(), "app")
	revisions := []*v1.Revision{harness.Get(e, e.Revisions(), "app-00001"), harness.Get(e, e.Revisions(), "app-00002")}

	saved := func(meta metav1.ObjectMeta) metav1.ObjectMeta {
		return metav1.ObjectMeta{Name: meta.Name, Labels: meta.Labels, Annotations: meta.Annotations}
	}
	restoreService := func(e *harness.Env) {
		harness.Create(e, e.Services(), &v1.Service{ObjectMeta: saved(service.ObjectMeta), Spec: service.Spec})
	}
	restoreChildren := func(e *harness.Env) {
		_, configurationErr := e.Configurations().Create(e.Ctx, &v1.Configuration{ObjectMeta: saved(configuration.ObjectMeta), Spec: configuration.Spec}, metav1.CreateOptions{})
		_, routeErr := e.Routes().Create(e.Ctx, &v1.Route{ObjectMeta: saved(route.ObjectMeta), Spec: route.Spec}, metav1.CreateOptions{})
		for _, err := range []error{configurationErr, routeErr} {
			if !apierrors.IsAlreadyExists(err) {
				e.Must(err)
			}
		}
	}
	restoreRevisions := func(e *harness.Env) {
		for _, revision := range revisions {
			harness.Create(e, e.Revisions(), &v1.Revision{ObjectMeta: saved(revision.ObjectMeta), Spec: revision.Spec})
		}
	}
	missPin := func(e *harness.Env) { e.WaitFalse("app", "RevisionMissing", "app-00001") }
	importAsKn := func(e *harness.Env) {
		meta := saved(revisions[0].ObjectMeta)
		meta.Labels = kmap.ExcludeKeys(meta.Labels, "serving.knative.dev/serviceUID", "serving.knative.dev/configurationUID")
		meta.OwnerReferences = []metav1.OwnerReference{*kmeta.NewControllerRef(harness.Get(e, e.Configurations(), "app"))}
		harness.Create(e, e.Revisions(), &v1.Revision{ObjectMeta: meta, Spec: revisions[0].Spec})
	}

	for name, order := range map[string]struct {
		steps  []func(*harness.Env)
		latest string
	}{
		"Revisions first": {[]func(*harness.Env){restoreRevisions, restoreChildren, restoreService}, "app-00002"},
		"Service first":   {[]func(*harness.Env){restoreService, missPin, restoreChildren, restoreRevisions}, "app-00003"},
		"import":          {[]func(*harness.Env){restoreService, missPin, importAsKn}, "app-00003"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			for _, step := range order.steps {
				step(e)
			}
			restored := e.WaitReady("app")
			expectEqual(t, "the latest Revision", restored.Status.LatestReadyRevisionName, order.latest)
			e.Gateway().Expect(harness.Host(restored), "new")
			e.Gateway().Expect(tagHost(t, restored.Status.Traffic, "stable"), "old")
			if !metav1.IsControlledBy(harness.Get(e, e.Revisions(), "app-00001"), harness.Get(e, e.Configurations(), "app")) {
				t.Error("The restored Revision was not adopted")
			}
		})
	}
}
