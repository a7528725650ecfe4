package cli

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestRollbackOfAService(t *testing.T) {
	type traffic = []v1.TrafficTarget
	ok, bad := conditions.True(), conditions.False("ExitCode1", "")
	tagged := func(target v1.TrafficTarget) v1.TrafficTarget {
		target.Tag = "canary"
		return target
	}
	serving := func(w *web, targets ...v1.TrafficTarget) *web {
		w.setTraffic(targets...)
		return w
	}
	justEdited := newWeb(ok, ok)
	justEdited.service.Status.Status = with(statusOf(conditions.Pending()), v1.ServiceConditionConfigurationsReady, conditions.Pending())
	for _, tc := range []struct {
		name, flags string
		web         *web
		spec, want  traffic
		refusal     string
	}{
		{name: "goes to the one before", web: newWeb(ok, ok, ok), want: traffic{pinned(2, 100)}},
		{name: "skips one that failed", web: newWeb(ok, bad, ok), want: traffic{pinned(1, 100)}},
		{name: "stays with the one that serves while the newest fails", web: newWeb(ok, ok, bad), want: traffic{pinned(2, 100)}},
		{name: "goes further back the second time", web: newWeb(ok, ok, ok), spec: traffic{pinned(2, 100)}, want: traffic{pinned(1, 100)}},
		{name: "ends a canary and keeps its tag", web: newWeb(ok, ok, ok), spec: traffic{pinned(2, 90), tagged(latest(10))}, want: traffic{pinned(2, 100), tagged(latest(0))}},
		{
			name: "ends a canary where it began", web: serving(newWeb(ok, ok, ok), pinned(1, 90), pinned(3, 10)),
			spec: traffic{pinned(1, 90), latest(10)}, want: traffic{pinned(1, 100)},
		},
		{name: "passes one that a rollout fell back from", web: serving(newWeb(ok, ok, bad), pinned(1, 100)), want: traffic{pinned(1, 100)}},
		{name: "does not count from the Revision of an earlier template", web: justEdited, refusal: "has no Revision yet"},
		{name: "takes kubectl's word for no dry run", flags: "--dry-run=none", web: newWeb(ok, ok), want: traffic{pinned(1, 100)}},
		{name: "goes where it is told", flags: "--to web-00001", web: newWeb(ok, ok, ok), want: traffic{pinned(1, 100)}},
		{name: "is undone", flags: "--to @latest", web: newWeb(ok, ok), spec: traffic{pinned(1, 100)}, want: traffic{latest(100)}},
		{name: "has nowhere to go", web: newWeb(bad, ok), refusal: "no earlier ready Revision"},
		{name: "refuses one that is not ready", flags: "--to web-00001", web: newWeb(bad, ok), refusal: "the ready ones are [web-00002]"},
		{name: "refuses another Service's", flags: "--to other-00001", web: newWeb(ok), refusal: `is no Revision of "web"`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if tc.spec != nil {
				tc.web.service.Spec.Traffic = tc.spec
			}
			c := newCluster(t, tc.web.objects()...)
			if result := c.run("rollback web " + tc.flags); tc.refusal == "" {
				result.expect(exitOK)
			} else {
				result.expect(exitError, tc.refusal)
				tc.want = tc.web.service.Spec.Traffic
			}
			stored, err := c.ebbtide.ServingV1().Services(namespace).Get(t.Context(), "web", metav1.GetOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(tc.want, stored.Spec.Traffic); diff != "" {
				t.Errorf("Traffic (-want +got):\n%s", diff)
			}
		})
	}
}

func TestRollbackYieldsToAConcurrentChange(t *testing.T) {
	w := newWeb(conditions.True(), conditions.True())
	read := w.service.DeepCopy()
	w.service.Generation++
	c := newCluster(t, w.objects()...)
	c.ebbtide.PrependReactor("get", "services", func(clienttesting.Action) (bool, runtime.Object, error) { return true, read, nil })
	c.run("rollback web").expect(exitError, "/metadata/generation failed")
}

func TestRollbackSaysWhatAFailedWriteLeft(t *testing.T) {
	for _, tc := range []struct {
		flags string
		err   error
		want  string
	}{
		{"", apierrors.NewGenericServerResponse(http.StatusUnprocessableEntity, "", v1.Resource("services"), "", "", 0, false), "left as it is; if it has changed meanwhile"},
		{"", apierrors.NewForbidden(v1.Resource("services"), "web", errors.New("no right")), "left as it is: services"},
		{"", apierrors.NewTimeoutError("slow", 0), "may have been changed"},
		{"", io.ErrUnexpectedEOF, "may have been changed"},
		{"--dry-run", io.ErrUnexpectedEOF, "left as it is"},
		{"--dry-run=server", io.ErrUnexpectedEOF, "left as it is"},
	} {
		c := newCluster(t, newWeb(conditions.True(), conditions.True()).objects()...)
		c.ebbtide.PrependReactor("patch", "services", func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, tc.err })
		c.run("rollback web "+tc.flags).expect(exitError, tc.want)
	}
}

func TestRollbackOfAGroup(t *testing.T) {
	history := func(set string, images ...string) []runtime.Object {
		objects := []runtime.Object{statefulSet(set)}
		for i, image := range images {
			raw := fmt.Sprintf(`{"spec":{"template":{"$patch":"replace","spec":{"containers":[{"name":"db","args":["-zone=%s"],"image":%q}]}}}}`, set, image)
			objects = append(objects, &appsv1.ControllerRevision{ObjectMeta: ofSet(set, set+"-"+image), Revision: int64(i), Data: runtime.RawExtension{Raw: []byte(raw)}})
		}
		return objects
	}
	for _, tc := range []struct {
		name   string
		second []string
		code   int
		says   string
		want   []string
	}{
		{"undoes a change that all zones had", []string{"v2", "v3"}, exitOK, `spec.containers[db].image: "v3" → "v2"`, []string{"v2", "v2"}},
		{"refuses where the changes differ", []string{"v1", "v2"}, exitError, "the last changes to db-a and db-b differ", nil},
		{"refuses where a zone has no past", []string{"v3"}, exitError, "db-b has had no other template", nil},
	} {
		t.Run(tc.name, func(t *testing.T) {
			leftOut := statefulSet("logs")
			leftOut.Annotations = map[string]string{"ebbtide.dev/zone-group": "none"}
			c := newCluster(t, append(append(history("db-a", "v1", "v2", "v3"), history("db-b", tc.second...)...), leftOut, newGroup(conditions.True()))...)
			c.run("rollback db").expect(tc.code, tc.says)
			sets, err := c.kube.AppsV1().StatefulSets(namespace).List(t.Context(), metav1.ListOptions{})
			if err != nil {
				t.Fatal(err)
			}
			var written []string
			for _, set := range sets.Items {
				for _, container := range set.Spec.Template.Spec.Containers {
					written = append(written, container.Image)
				}
			}
			if diff := cmp.Diff(tc.want, written); diff != "" {
				t.Errorf("Images written (-want +got):\n%s", diff)
			}
		})
	}
}
