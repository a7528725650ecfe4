// Package events turns changes of state into Kubernetes Events.
package events

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
)

// Object is anything with a Ready condition.
type Object interface {
	duckv1.KRShaped
	runtime.Object
}

// ReadyChanged records an Event if obj has turned Ready, has failed, fails for another reason, or is
// being tried again. The steps of an ordinary start are left out, as each Event is an API write.
func ReadyChanged(ctx context.Context, obj Object, before conditions.Verdict) {
	after := conditions.Get(obj, apis.ConditionReady)
	recorder := controller.GetEventRecorder(ctx)
	switch {
	case after.Status == before.Status && after.Reason == before.Reason:
	case after.IsTrue():
		recorder.Event(obj, corev1.EventTypeNormal, string(apis.ConditionReady), "Ready.")
	case after.IsFalse():
		recorder.Event(obj, corev1.EventTypeWarning, after.Reason, after.Message)
	case before.IsFalse():
		recorder.Event(obj, corev1.EventTypeNormal, "Recovering", after.Message)
	}
}
