//go:build e2e

package serving

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// This makes the calls that kn makes; kn itself is not run.
func TestClientKn(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	image := e.OwnImage("v1")
	digest := e.Push("testapp", image)
	history, _ := harness.Record[*v1.Service](e, e.Services(), "")
	asKn := []harness.Option{
		harness.WithImage(image), harness.WithTemplateAnnotation("client.knative.dev/user-image", image),
		harness.WithTemplateAnnotation("client.knative.dev/updateTimestamp", "2026-01-01T00:00:00Z"),
	}
	service := e.CreateReady("app", asKn...)

	// update: an unchanged generation tells kn that there is nothing to wait for.
	expectEqual(t, "generation after an empty update", e.Update("app").Generation, 1)
	// create --force. As in Knative, enableServiceLinks is defaulted on create alone.
	replacement := e.NewService("app", asKn...).Spec
	replacement.Template.Spec.EnableServiceLinks = new(false)
	expectEqual(t, "generation after a replacement", e.Update("app", func(s *v1.Service) { s.Spec = replacement }).Generation, 1)
	// apply
	patch := fmt.Sprintf(`{"spec": {"template": {"spec": {"containers": [{"name": "", "image": %q, "resources": {}}]}}}}`, image)
	applied, err := e.Services().Patch(e.Ctx, "app", types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	e.Must(errors.Join(err, harness.Differs(applied.Generation, 1)))

	// update without --image pins the digest.
	revision := harness.Get(e, e.Revisions(), service.Status.LatestCreatedRevisionName)
	expectEqual(t, "the Revision's image", revision.Spec.Containers[0].Image, image)
	pinned := revision.Status.ContainerStatuses[0].ImageDigest
	expectEqual(t, "its digest", pinned, strings.TrimSuffix(image, ":v1")+"@"+digest)
	service = e.UpdateReady("app", harness.WithImage(pinned), harness.WithMessage("new"))
	e.Gateway().Expect(harness.Host(service), "new")

	// describe and list
	expectEqual(t, "Revisions", revisionNames(e, harness.OfService("app")), []string{"app-00001", "app-00002"})
	harness.WaitFor(e, e.Revisions(), service.Status.Traffic[0].RevisionName, func(r *v1.Revision) error {
		return harness.Differs([]*int32{r.Status.ActualReplicas, r.Status.DesiredReplicas}, []*int32{new(int32(1)), new(int32(1))})
	})

	// kn wait gives up when it sees Ready=False for a while, so a healthy Service must never show it.
	expectNeverFalse(t, history)

	// delete --wait
	e.Must(e.Services().Delete(e.Ctx, "app", metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationForeground)}))
	e.Eventually("the Service is gone", harness.IsAbsent(e, e.Services(), "app"))
	e.Must(errors.Join(harness.IsAbsent(e, e.Configurations(), "app")(), harness.IsAbsent(e, e.Routes(), "app")(), harness.Differs(revisionNames(e, ""), nil)))
	expectStatus(t, "its host", e.Gateway().Get(harness.Host(service), "/"), http.StatusNotFound)
}

// Argo CD and Flux apply the same manifest again and again, and must find nothing to change.
func TestClientServerSideApply(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	manifest := fmt.Sprintf(`{"apiVersion": "serving.knative.dev/v1", "kind": "Service", "metadata": {"name": "app"}, "spec": {"template": {
		"metadata": {"annotations": {"autoscaling.knative.dev/initial-scale": "0"}},
		"spec": {"containers": [{"image": %q, "ports": [{"containerPort": 8080}]}]}}}}`, e.Image("testapp"))
	apply := func() *v1.Service {
		service, err := e.Services().Patch(e.Ctx, "app", types.ApplyPatchType, []byte(manifest), metav1.PatchOptions{FieldManager: "gitops"})
		e.Must(err)
		return service
	}
	apply()
	ready := e.WaitReady("app")
	again := apply()
	expectEqual(t, "generation", again.Generation, 1)
	expectEqual(t, "annotations", again.Annotations, ready.Annotations)
}

func TestClientKubectlColumns(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	url := e.CreateReady("app", withoutPods).Status.URL.String()
	for kind, want := range map[string]map[string]string{
		"services":       {"URL": url, "LatestCreated": "app-00001", "LatestReady": "app-00001", "Ready": "True"},
		"configurations": {"LatestCreated": "app-00001", "LatestReady": "app-00001", "Ready": "True"},
		"routes":         {"URL": url, "Ready": "True"},
		"revisions":      {"Config Name": "app", "Generation": "1", "Ready": "True", "Actual Replicas": "0", "Desired Replicas": "0"},
	} {
		body, err := e.Ebbtide.ServingV1().RESTClient().Get().Namespace(e.Namespace).Resource(kind).
			SetHeader("Accept", "application/json;as=Table;v=v1;g=meta.k8s.io").DoRaw(e.Ctx)
		var table metav1.Table
		e.Must(errors.Join(err, json.Unmarshal(body, &table)))
		got := map[string]string{}
		for i, column := range table.ColumnDefinitions {
			got[column.Name] = fmt.Sprint(table.Rows[0].Cells[i])
		}
		expectEntries(t, kind, got, want)
	}
}
