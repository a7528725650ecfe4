// Package conditions is the one way that status conditions are read and set.
//
// It replaces the Mark methods of knative.dev/pkg, with which Ready depends on the order of the calls and on
// timestamps. Here Ready depends only on the other conditions.
package conditions

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/kube/child"
)

// Reasons that every kind uses.
const (
	// ReasonOutOfDate means that a status has not caught up with its spec.
	ReasonOutOfDate = "OutOfDate"
	// ReasonWaiting means that nothing is known to be wrong. It is also the reason of a verdict that gives none.
	ReasonWaiting = "Waiting"
	// ReasonNotOwned means that something else holds a child's name.
	ReasonNotOwned = "NotOwned"
	// ReasonWriteFailed means that the API server refused or failed a write, which is being retried.
	ReasonWriteFailed = "WriteFailed"
)

// maxMessage limits a message, which may quote a container's log and is copied into every parent's status.
const maxMessage = 4096

// Verdict is the state of a condition. Reason is a stable word for programs; Message tells a person
// the cause and what happens next.
type Verdict struct {
	Status  corev1.ConditionStatus
	Reason  string
	Message string
}

// True is the verdict that all is well.
func True() Verdict { return Verdict{Status: corev1.ConditionTrue} }

// TrueBecause is True with a remark.
func TrueBecause(reason, format string, args ...any) Verdict {
	return Verdict{corev1.ConditionTrue, reason, fmt.Sprintf(format, args...)}
}

// Unknown is the verdict that waiting should help.
func Unknown(reason, format string, args ...any) Verdict {
	return Verdict{corev1.ConditionUnknown, reason, fmt.Sprintf(format, args...)}
}

// False is the verdict that waiting alone is not expected to help.
func False(reason, format string, args ...any) Verdict {
	return Verdict{corev1.ConditionFalse, reason, fmt.Sprintf(format, args...)}
}

// IsTrue reports whether the status is True.
func (v Verdict) IsTrue() bool { return v.Status == corev1.ConditionTrue }

// IsFalse reports whether the status is False.
func (v Verdict) IsFalse() bool { return v.Status == corev1.ConditionFalse }

// IsWriteFailure reports whether the verdict is one with which OfChild explains a failed write.
func (v Verdict) IsWriteFailure() bool {
	return v.Reason == ReasonWriteFailed || v.Reason == ReasonNotOwned
}

// NamesCause reports whether the verdict is not True, and says more than to wait.
func (v Verdict) NamesCause() bool { return v.rank() > 1 }

// Worst returns the first False verdict, else the first Unknown one, else True.
func Worst(verdicts ...Verdict) Verdict {
	worst := True()
	for _, v := range verdicts {
		if v.rank() > worst.rank() {
			worst = v
		}
	}
	return worst
}

func (v Verdict) rank() int {
	switch {
	case v.IsTrue():
		return 0
	case v.IsFalse():
		return 3
	case v.Reason == "", v.Reason == ReasonWaiting, v.Reason == ReasonOutOfDate:
		return 1 // Any other Unknown is more informative.
	}
	return 2
}

// Get returns a condition as it is stored. Use Current on an object that is not being reconciled.
func Get(obj duckv1.KRShaped, condition apis.ConditionType) Verdict {
	c := obj.GetStatus().GetCondition(condition)
	if c == nil {
		return Verdict{Status: corev1.ConditionUnknown}
	}
	return Verdict{c.Status, c.Reason, c.Message}
}

// Observed reports whether obj's status describes its current generation.
func Observed(obj duckv1.KRShaped) bool {
	return obj.GetStatus().ObservedGeneration == obj.GetGeneration()
}

// Current returns a condition if it describes obj's current generation, and Unknown if not.
func Current(obj duckv1.KRShaped, condition apis.ConditionType) Verdict {
	if !Observed(obj) {
		return Pending()
	}
	return Get(obj, condition)
}

// Ready is Current for the Ready condition.
func Ready(obj duckv1.KRShaped) Verdict { return Current(obj, apis.ConditionReady) }

// Set records a verdict and derives Ready anew.
func Set(obj duckv1.KRShaped, condition apis.ConditionType, v Verdict) {
	manager := obj.GetConditionSet().Manage(obj.GetStatus())
	manager.InitializeConditions()

	// The set's list of dependents is private, but InitializeConditions has just added them all.
	severity := apis.ConditionSeverityInfo
	if existing := manager.GetCondition(condition); existing != nil {
		severity = existing.Severity
	}
	manager.SetCondition(v.condition(condition, severity))

	var parts []Verdict
	for _, dependent := range dependents(obj) {
		// One that InitializeConditions has just added has no reason yet.
		if part := Get(obj, dependent); !part.IsTrue() && part.Reason == "" {
			manager.SetCondition(part.condition(dependent, apis.ConditionSeverityError))
		}
		parts = append(parts, Get(obj, dependent))
	}
	if len(parts) > 0 {
		manager.SetCondition(Worst(parts...).condition(apis.ConditionReady, apis.ConditionSeverityError))
	}
}

// ResetIfStale resets the conditions of an earlier generation to Unknown, except those listed in history. Every
// reconciler that owns a status must call it first. The generated code raises observedGeneration even after an
// error, so old conditions would otherwise look current.
func ResetIfStale(obj duckv1.KRShaped, history ...apis.ConditionType) {
	if Observed(obj) {
		return
	}
	Set(obj, apis.ConditionReady, Pending())
	for _, dependent := range dependents(obj) {
		if !slices.Contains(history, dependent) {
			Set(obj, dependent, Pending())
		}
	}
}

// Pending is the verdict on a spec that has not been acted on yet.
func Pending() Verdict {
	return Unknown(ReasonOutOfDate, "The latest change is still being applied.")
}

// OfChild explains an error from child.Sync to the user. It is True if there is no error.
func OfChild(err error) Verdict {
	var taken *child.NotOwnedError
	switch {
	case err == nil:
		return True()
	case errors.As(err, &taken) && taken.Leftover:
		return Unknown(ReasonNotOwned,
			"%s %q is left from a deleted object of the same name. Waiting for it to be removed.", taken.Kind, taken.Name)
	case taken != nil:
		return False(ReasonNotOwned,
			"%s %q belongs to something else and was left unchanged. Delete it if it is unused, or choose another name.", taken.Kind, taken.Name)
	case apierrors.IsConflict(err):
		return Pending()
	case apierrors.IsBadRequest(err), apierrors.IsInvalid(err), apierrors.IsForbidden(err):
		return False(ReasonWriteFailed, "Could not %v. This is tried again until it is accepted.", err)
	}
	return Unknown(ReasonWriteFailed, "Could not %v. Trying again.", err)
}

func dependents(obj duckv1.KRShaped) []apis.ConditionType {
	var types []apis.ConditionType
	for _, c := range obj.GetStatus().Conditions {
		if c.Severity == apis.ConditionSeverityError && c.Type != apis.ConditionReady {
			types = append(types, c.Type)
		}
	}
	return types
}

func (v Verdict) condition(t apis.ConditionType, severity apis.ConditionSeverity) apis.Condition {
	message := strings.TrimSpace(v.Message)
	if len(message) > maxMessage {
		// Both ends stay: the cause comes first and the next step last.
		message = message[:maxMessage/2] + " … " + message[len(message)-maxMessage/2+8:]
	}
	// JSON would alter invalid bytes, and the stored message would then differ on every pass.
	message = strings.ToValidUTF8(message, "")
	if !v.IsTrue() && v.Reason == "" {
		v.Reason = ReasonWaiting
	}
	return apis.Condition{Type: t, Status: v.Status, Reason: v.Reason, Message: message, Severity: severity}
}
