package statuscas

import (
	"context"
	"errors"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/reconciler"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	routereconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/route"
)

type doNothing struct{}

func (*doNothing) ReconcileKind(context.Context, *v1.Route) reconciler.Event { return nil }

func TestStatusThatLosesTheRaceIsNotWrittenOverTheWinner(t *testing.T) {
	route := &v1.Route{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "app"}}
	written := route.DeepCopy()
	written.GetConditionSet().Manage(written.GetStatus()).InitializeConditions()

	reconcilertest.Run(t, rtesting.TableTest{{
		Name:    "one attempt, no error and no event",
		Key:     "ns/app",
		Objects: []runtime.Object{route},
		WithReactors: []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
			return action.Matches("update", "routes"), nil, apierrors.NewConflict(v1.Resource("routes"), "app", errors.New("changed"))
		}},
		WantStatusUpdates: reconcilertest.Writes(written),
	}}, func(ctx context.Context, _ configmap.Watcher) *controller.Impl {
		return routereconciler.NewImpl(With(ctx), &doNothing{})
	})
}

func TestCompareAndSwapSendsNoWriteThatMustConflict(t *testing.T) {
	conflict, down := apierrors.NewConflict(schema.GroupResource{}, "a", errors.New("changed")), errors.New("down")
	s := newWriter()
	for _, step := range []struct {
		name          string
		uid           types.UID
		from, to      string
		answer, fails error
		sent          bool
	}{
		{name: "a first write", uid: "a", from: "1", to: "2", sent: true},
		{name: "another from the version it replaced", uid: "a", from: "1"},
		{name: "another object at that version", uid: "b", from: "1", to: "3", sent: true},
		{name: "one that changes nothing", uid: "a", from: "2", to: "2", sent: true},
		{name: "one that fails", uid: "a", from: "2", answer: down, fails: down, sent: true},
		{name: "one that loses", uid: "a", from: "2", answer: conflict, sent: true},
		{name: "another from the version that lost", uid: "a", from: "2"},
		{name: "one from the winner's version", uid: "a", from: "4", to: "5", sent: true},
	} {
		sent := false
		_, err := compareAndSwap(t.Context(), s, &metav1.ObjectMeta{UID: step.uid, ResourceVersion: step.from}, metav1.UpdateOptions{},
			func(context.Context, *metav1.ObjectMeta, metav1.UpdateOptions) (*metav1.ObjectMeta, error) {
				sent = true
				return &metav1.ObjectMeta{ResourceVersion: step.to}, step.answer
			})
		if sent != step.sent || !errors.Is(err, step.fails) {
			t.Errorf("%s: sent %t with the error %v, want %t and %v", step.name, sent, err, step.sent, step.fails)
		}
	}
}
