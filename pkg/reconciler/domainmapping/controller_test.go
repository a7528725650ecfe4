package domainmapping

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"knative.dev/pkg/apis"

	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

func TestGatewayChanges(t *testing.T) {
	waiting := &v1beta1.DomainMapping{ObjectMeta: rt.Meta("app")}
	ready := waiting.DeepCopy()
	ready.Status.ObservedGeneration = ready.Generation
	ready.Status.SetConditions(apis.Conditions{{Type: apis.ConditionReady, Status: corev1.ConditionTrue}})
	one, two := rt.Alike(rt.Serving(ready.UID), "a"), rt.Alike(rt.Serving(ready.UID), "a", "b")

	rt.RunGatewayChanges(t, []rt.GatewayChange{
		{Name: "a ready mapping ignores a gateway that comes", Objects: []runtime.Object{ready}, Before: one, After: two},
		{Name: "a ready mapping sees the last gateway go", Objects: []runtime.Object{ready}, Before: one, WantPass: true},
		{Name: "a waiting mapping sees a gateway go", Objects: []runtime.Object{waiting}, Before: two, After: one, WantPass: true},
	}, newController)
}
