//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestServiceMetadataReachesItsChildren(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	whoami := harness.Create(e, e.Kube.AuthenticationV1().SelfSubjectReviews(), &authenticationv1.SelfSubjectReview{})
	user := whoami.Status.UserInfo.Username
	own := map[string]string{"team": "a"}
	service := e.CreateReady("app", harness.WithLabel("team", "a"), harness.WithAnnotation("team", "a"),
		harness.WithTemplateAnnotation("of-template", "b"), harness.WithAutoscaling("window", "30s"),
		func(s *v1.Service) { s.Spec.Template.Labels = map[string]string{"of-template": "b"} })

	children := func() (configuration, route, core metav1.Object) {
		return harness.Get(e, e.Configurations(), "app"), harness.Get(e, e.Routes(), "app"), harness.Get(e, e.Kube.CoreV1().Services(e.Namespace), "app")
	}
	configuration, route, core := children()
	for _, object := range []metav1.Object{service, configuration, route, core} {
		kind := fmt.Sprintf("%T", object)
		expectEntries(t, kind, object.GetLabels(), own)
		expectEntries(t, kind, object.GetAnnotations(), map[string]string{"team": "a", creatorKey: user, lastModifierKey: user})
		if object != service {
			expectEntries(t, kind, object.GetLabels(), map[string]string{serviceLabel: "app"})
		}
	}
	expectEntries(t, "core Service", core.GetLabels(), map[string]string{routeLabel: "app"})
	if !metav1.IsControlledBy(configuration, service) || !metav1.IsControlledBy(route, service) || !metav1.IsControlledBy(core, route) {
		t.Error("A child lacks its controller's owner reference")
	}

	revision, pod := harness.Get(e, e.Revisions(), "app-00001"), e.Pods(harness.OfService("app"))[0]
	inherited := map[string]string{
		"team": "", "of-template": "b", serviceLabel: "app", configurationLabel: "app", generationLabel: "1",
		"serving.knative.dev/serviceUID": string(service.UID), "serving.knative.dev/configurationUID": string(configuration.GetUID()),
	}
	expectEntries(t, "Revision", revision.Labels, inherited)
	expectEntries(t, "Revision", revision.Labels, map[string]string{routingStateLabel: "active"})
	expectEntries(t, "Revision", revision.Annotations, map[string]string{"team": "", "of-template": "b", creatorKey: user, "serving.knative.dev/routes": "app"})
	expectEntries(t, "pod", pod.Labels, inherited)
	expectEntries(t, "pod", pod.Labels, map[string]string{"app": "app-00001", "serving.knative.dev/revisionUID": string(revision.UID), routingStateLabel: ""})
	expectEntries(t, "pod", pod.Annotations, map[string]string{
		"of-template": "b", "autoscaling.knative.dev/window": "", "kubectl.kubernetes.io/default-container": "user-container",
	})

	// Top-level metadata moves no generation, so there is no Ready to wait for.
	e.Update("app", harness.WithLabel("added", "c"), harness.WithAnnotation("added", "c"), func(s *v1.Service) {
		delete(s.Labels, "team")
		delete(s.Annotations, "team")
	})
	e.Eventually("a removed key stays on the core Service alone", func() error {
		configuration, route, core := children()
		var got []string
		for _, o := range []metav1.Object{configuration, route, core} {
			got = append(got, o.GetLabels()["team"]+o.GetLabels()["added"], o.GetAnnotations()["team"]+o.GetAnnotations()["added"])
		}
		return harness.Differs(got, []string{"c", "c", "c", "c", "ac", "ac"})
	})
	expectEqual(t, "Revisions", revisionNames(e, ""), []string{"app-00001"})

	// With a change to the template, Ready means that the metadata has arrived too.
	e.UpdateReady("app", harness.WithLabel("added", "d"), harness.WithTemplateAnnotation("of-template", "d"))
	_, _, core = children()
	expectEntries(t, "core Service", core.GetLabels(), map[string]string{"added": "d"})
	expectEqual(t, "Revisions", revisionNames(e, ""), []string{"app-00001", "app-00002"})
}

// actingAs returns e as seen by a user who has one of the cluster's roles in e's namespace.
func actingAs(e *harness.Env, user, clusterRole string) *harness.Env {
	e.T.Helper()
	harness.Create(e, e.Kube.RbacV1().RoleBindings(e.Namespace), &rbacv1.RoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: user},
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: clusterRole},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: user}},
	})
	other := e.WithClients(func(c *rest.Config) { c.Impersonate.UserName = user })
	e.Within(30*time.Second, user+" may list Services", func() error {
		_, err := other.Services().List(e.Ctx, metav1.ListOptions{})
		return err
	})
	return other
}

func TestServiceCreatorAndLastModifier(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	author, editor := actingAs(e, "author", "cluster-admin"), actingAs(e, "editor", "cluster-admin")
	authors := func(creator, modifier string) map[string]string {
		return map[string]string{creatorKey: creator, lastModifierKey: modifier}
	}
	author.CreateReady("app", withoutPods)
	expectEntries(t, "after a label", editor.Update("app", harness.WithLabel("a", "b")).Annotations, authors("author", "author"))

	for _, key := range []string{creatorKey, lastModifierKey} {
		_, err := harness.TryEdit(editor, editor.Services(), "app", harness.WithAnnotation(key, "somebody"))
		expectRefused(t, err, key)
	}

	expectEntries(t, "Service", editor.UpdateReady("app", harness.WithMessage("new")).Annotations, authors("author", "editor"))
	expectEntries(t, "Configuration", harness.Get(e, e.Configurations(), "app").Annotations, authors("author", "editor"))
	expectEntries(t, "Route", harness.Get(e, e.Routes(), "app").Annotations, authors("author", "editor"))
	expectEntries(t, "Revision", harness.Get(e, e.Revisions(), "app-00002").Annotations, authors("editor", ""))
}

func TestServiceWithOwnRevisionNames(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	named := func(name string) harness.Option { return func(s *v1.Service) { s.Spec.Template.Name = name } }
	service := e.CreateReady("app", named("app-blue"), harness.WithMessage("blue"), harness.WithTraffic(harness.ToRevision("app-blue", 100, "")))
	expectEqual(t, "latest ready", service.Status.LatestReadyRevisionName, "app-blue")

	_, err := harness.TryEdit(e, e.Services(), "app", harness.WithMessage("changed"))
	expectRefused(t, err, "spec.template.metadata.name")
	_, err = harness.TryEdit(e, e.Services(), "app", named("unrelated"))
	expectRefused(t, err, "spec.template.metadata.name", "app-")

	history, _ := harness.Record[*v1.Service](e, e.Services(), "")
	e.UpdateReady("app", named("app-green"), harness.WithMessage("green"), harness.WithTraffic(harness.ToRevision("app-green", 100, "")))
	e.Gateway().Expect(harness.Host(service), "green")
	expectNeverFalse(t, history)

	e.Update("app", named("app-blue"), harness.WithMessage("not blue"), harness.WithTraffic(harness.ToRevision("app-blue", 100, "")))
	harness.WaitFor(e, e.Services(), "app", func(s *v1.Service) error {
		return errors.Join(harness.IsFalse(s, "RoutesReady", "RevisionNameTaken"), harness.IsFalse(s, "ConfigurationsReady", "RevisionFailed"))
	})
	e.Gateway().Expect(harness.Host(service), "green")
}

func TestServiceWithAGeneratedOrLongName(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	generated := e.NewService("")
	generated.GenerateName = "app-"
	generated = harness.Create(e, e.Services(), generated)
	long := e.Create(strings.Repeat("a", 63))

	for _, name := range []string{generated.Name, long.Name} {
		e.Gateway().Expect(harness.Host(e.WaitReady(name)), "ok")
	}
	// 25 characters of the parent, its MD5, and the suffix.
	expectEqual(t, "Revisions", revisionNames(e, harness.OfService(long.Name)), []string{long.Name[:25] + "b06521f39153d618550606be297466d5-00001"})
}

func TestServiceAdoptsNothing(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	coreServices := e.Kube.CoreV1().Services(e.Namespace)
	theirs := harness.Create(e, coreServices, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "app"},
		Spec:       corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone},
	})

	e.Create("app", withoutPods)
	e.WaitFalse("app", "NotOwned")
	expectEqual(t, "the other's Service", harness.Get(e, coreServices, "app"), theirs)

	e.Must(coreServices.Delete(e.Ctx, "app", metav1.DeleteOptions{}))
	e.WaitReady("app")
}

func createConfiguration(e *harness.Env, meta metav1.ObjectMeta, options ...harness.Option) *v1.Configuration {
	e.T.Helper()
	return harness.Create(e, e.Configurations(), &v1.Configuration{ObjectMeta: meta, Spec: e.NewService("", options...).Spec.ConfigurationSpec})
}

func TestConfigurationAlone(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	name := createConfiguration(e, metav1.ObjectMeta{GenerateName: "app-"}).Name
	configuration := harness.WaitFor(e, e.Configurations(), name, harness.IsReady)
	first := harness.Get(e, e.Revisions(), configuration.Status.LatestReadyRevisionName)
	expectEntries(t, "Revision", first.Labels, map[string]string{configurationLabel: name, serviceLabel: "", routingStateLabel: "pending"})

	edited := harness.Edit(e, e.Configurations(), name, func(c *v1.Configuration) {
		c.Labels = map[string]string{"added": "a"}
		c.Annotations["added"] = "a"
	})
	e.Consistently(2*time.Second, "the edit is left alone and makes no Revision", func() error {
		now, revision := harness.Get(e, e.Configurations(), name), harness.Get(e, e.Revisions(), first.Name)
		return errors.Join(
			harness.Differs(now.Labels, edited.Labels), harness.Differs(now.Annotations, edited.Annotations),
			harness.Differs(revision.Labels, first.Labels), harness.Differs(revision.Annotations, first.Annotations),
			harness.Differs(revisionNames(e, ""), []string{first.Name}))
	})
}

func TestRouteAlone(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	createConfiguration(e, metav1.ObjectMeta{Name: "app"}, harness.WithMessage("first"))
	route := &v1.Route{ObjectMeta: metav1.ObjectMeta{GenerateName: "route-"}}
	route.Spec.Traffic = []v1.TrafficTarget{{Tag: "main", ConfigurationName: "app", Percent: new(int64(100))}}
	route = harness.Create(e, e.Routes(), route)

	route = harness.WaitFor(e, e.Routes(), route.Name, harness.IsReady)
	e.Gateway().Expect(route.Status.URL.Host, "first")
	expectTraffic(t, route.Status.Traffic, routedTo("app-00001", 100, "main", true))
	expectEntries(t, "Revision", harness.Get(e, e.Revisions(), "app-00001").Labels, map[string]string{routingStateLabel: "active"})
	expectEntries(t, "environment", processAtApp(e.Gateway(), route.Status.URL.Host).Env, map[string]string{"K_SERVICE": "", "K_CONFIGURATION": "app"})

	patch := `[{"op": "replace", "path": "/spec/template/spec/containers/0/env/0/value", "value": "second"}]`
	_, err := e.Configurations().Patch(e.Ctx, "app", types.JSONPatchType, []byte(patch), metav1.PatchOptions{})
	e.Must(err)
	harness.WaitFor(e, e.Routes(), route.Name, func(r *v1.Route) error {
		return errors.Join(harness.IsReady(r), harness.Differs(r.Status.Traffic[0].RevisionName, "app-00002"))
	})
	e.Gateway().Expect(route.Status.URL.Host, "second")

	e.Must(e.Routes().Delete(e.Ctx, route.Name, metav1.DeleteOptions{}))
	harness.WaitFor(e, e.Revisions(), "app-00002", func(r *v1.Revision) error { return harness.Differs(r.Labels[routingStateLabel], "reserve") })
	e.Eventually("the host is unknown", hasStatus(e.Gateway(), route.Status.URL.Host, http.StatusNotFound))
}

func TestFailureReachesEveryCondition(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Create("missing", harness.WithImage(e.OwnImage("never-pushed")))
	e.Create("exits", harness.WithEnv("EXIT_CODE", "5"), harness.WithEnv("EXIT_AFTER", "2s"), harness.WithEnv("EXIT_MESSAGE", "last words"))

	for name, words := range map[string][]string{"missing": {"ContainerMissing", "never-pushed"}, "exits": {"ExitCode5", "last words"}} {
		service := harness.WaitFor(e, e.Services(), name, func(s *v1.Service) error {
			return errors.Join(harness.IsFalse(s, apis.ConditionReady), harness.IsFalse(s, "ConfigurationsReady"), harness.IsFalse(s, "RoutesReady"))
		})
		revision := name + "-00001"
		expectEqual(t, "latest created", service.Status.LatestCreatedRevisionName, revision)
		e.Must(errors.Join(
			harness.IsFalse(service, apis.ConditionReady, words[1]),
			harness.IsFalse(harness.Get(e, e.Configurations(), name), apis.ConditionReady, "RevisionFailed", revision, words[1]),
			harness.IsFalse(harness.Get(e, e.Revisions(), revision), apis.ConditionReady, words...),
			harness.IsFalse(harness.Get(e, e.Routes(), name), apis.ConditionReady, "RevisionMissing"),
		))
	}
}
