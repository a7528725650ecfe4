package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func midRollout() *web {
	w := newWeb(conditions.True(), conditions.True())
	w.setRouteVerdict(conditions.Unknown("RolloutInProgress", "In steps."))
	w.setTraffic(pinned(1, 70), pinned(2, 30))
	w.route.Status.Rollouts = []v1.Rollout{{Phase: v1.RolloutProgressing, Candidate: revisionName(2)}}
	w.revisions[0].Status.ActualReplicas, w.revisions[0].Status.DesiredReplicas = new(int32(3)), new(int32(3))
	w.revisions[1].Status.ActualReplicas, w.revisions[1].Status.DesiredReplicas = new(int32(1)), new(int32(2))
	return w
}

func TestStatusLists(t *testing.T) {
	elsewhere := newGroup(conditions.True())
	elsewhere.Namespace = "other"
	c := newCluster(t, midRollout().objects(elsewhere, newGroup(conditions.Unknown("Rolling", ""), zone("db-a", 2, 2), zone("db-b", 1, 1)))...)
	want := `NAME       READY     REASON              PODS   TRAFFIC                        ROLLOUT                              URL
ksvc/web   Unknown   RolloutInProgress   4/5    70% web-00001, 30% web-00002   Progressing to web-00002, 1/2 pods   http://web.shop.example.com
rg/db      Unknown   Rolling             3/4    -                              3/4 updated, at db-b                 -
`
	if diff := cmp.Diff(want, c.run("status").expect(exitOK).stdout); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	c.run("status -A").expect(exitOK, "NAMESPACE NAME", "other rg/db True", "shop ksvc/web")
	c.run("status web -o json").expect(exitUnhealthy, `"revision": "web-00002", "percent": 30`, "kubectl ebb why web -n shop")
	newCluster(t).run("status -o json").expect(exitOK, `{ "items": [] }`)
}

func TestStatusWithOneKindNotInstalled(t *testing.T) {
	notInstalled := func(action clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, apierrors.NewNotFound(action.GetResource().GroupResource(), "")
	}
	c := newCluster(t, newGroup(conditions.True()))
	c.ebbtide.PrependReactor("*", "services", notInstalled)
	c.run("status").expect(exitOK, "rg/db")
	c.ebbtide.PrependReactor("*", "rolloutgroups", notInstalled)
	c.run("status").expect(exitError, "install Ebbtide")
}

func TestStatusNamesTheKindThatItMayNotList(t *testing.T) {
	c := newCluster(t, newWeb(conditions.True()).objects()...)
	c.ebbtide.PrependReactor("list", "services", forbid)
	c.run("status").expect(exitOK, "Warning: services.serving.knative.dev is forbidden")
	c.ebbtide.PrependReactor("list", "rolloutgroups", forbid)
	c.run("status").expect(exitError, "error: services.serving.knative.dev is forbidden")
}

// A list at resourceVersion 0 may come from an API server that has not heard of the user's change.
func TestStatusWatchStartsFromThePresent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t, newWeb(conditions.True()).objects()...)
		c.run("status web --watch").expect(exitOK, "ksvc/web True")
		for _, action := range c.ebbtide.Actions() {
			if list, isList := action.(clienttesting.ListActionImpl); isList && list.ListOptions.ResourceVersion != "" {
				t.Errorf("It listed %s at resourceVersion %q", list.Resource.Resource, list.ListOptions.ResourceVersion)
			}
		}
	})
}

func TestStatusWatchTimesOutBeforeItsFirstRow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t, midRollout().objects()...)
		c.ebbtide.PrependReactor("list", "routes", func(clienttesting.Action) (bool, runtime.Object, error) {
			return true, nil, apierrors.NewServiceUnavailable("away")
		})
		c.run("status web --watch --timeout 1m").expect(exitError, "did not answer within --timeout")
	})
}

func TestStatusWatchEnds(t *testing.T) {
	finish := func(verdict conditions.Verdict) func(fakeCluster, *v1.Service) error {
		return func(c fakeCluster, service *v1.Service) error {
			service.Status.Status, service.Status.Traffic = statusOf(verdict), []v1.TrafficTarget{pinned(2, 100)}
			_, err := c.ebbtide.ServingV1().Services(namespace).UpdateStatus(c.t.Context(), service, metav1.UpdateOptions{})
			return err
		}
	}
	for _, tc := range []struct {
		name        string
		change      func(fakeCluster, *v1.Service) error
		code, lines int
		want        string
	}{
		{"when it is ready", finish(conditions.True()), exitOK, 3, "True - 4/5 100% web-00002"},
		{"when it has failed", finish(conditions.False("RolledBack", "")), exitUnhealthy, 3, "False RolledBack"},
		{"at the timeout", func(fakeCluster, *v1.Service) error { return nil }, exitUnhealthy, 2, "It is not ready"},
		{"when it is deleted", func(c fakeCluster, _ *v1.Service) error {
			return c.ebbtide.ServingV1().Services(namespace).Delete(c.t.Context(), "web", metav1.DeleteOptions{})
		}, exitError, 3, "False Deleted"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := midRollout()
				c, done := newCluster(t, w.objects()...), make(chan result)
				go func() { done <- c.run("status web --watch --timeout 1h") }()
				<-time.After(time.Minute) // The bubble's clock moves only once the watch has nothing left to do.
				if err := tc.change(c, w.service); err != nil {
					t.Error(err)
				}
				if out := (<-done).expect(tc.code, "70% web-00001", tc.want).stdout; strings.Count(out, "\n") != tc.lines {
					t.Errorf("Want %d lines:\n%s", tc.lines, out)
				}
			})
		})
	}
}
