package harness

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// Patience is the timeout of every wait that is given none. It is generous, since the machine may be busy.
const Patience = 2 * time.Minute

// Poll calls check until it returns nil. After limit it returns check's last error.
func Poll(ctx context.Context, limit time.Duration, check func() error) error {
	deadline := time.After(limit)
	for pause := 20 * time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-time.After(pause):
		case <-deadline:
			return fmt.Errorf("not within %v: %w", limit, err)
		case <-ctx.Done():
			return fmt.Errorf("%w: %w", ctx.Err(), err)
		}
	}
}

// Eventually waits until check returns nil.
func (e *Env) Eventually(what string, check func() error) {
	e.T.Helper()
	e.Within(Patience, what, check)
}

// Within waits at most limit until check returns nil, and says how long that took.
func (e *Env) Within(limit time.Duration, what string, check func() error) time.Duration {
	e.T.Helper()
	start := time.Now()
	if err := Poll(e.Ctx, limit, check); err != nil {
		e.T.Fatalf("Waiting until %s: %v", what, err)
	}
	return time.Since(start)
}

// Consistently requires check to return nil for the whole of period.
func (e *Env) Consistently(period time.Duration, what string, check func() error) {
	e.T.Helper()
	for start := time.Now(); time.Since(start) < period; time.Sleep(200 * time.Millisecond) {
		if err := check(); err != nil {
			e.T.Fatalf("After %v it no longer holds that %s: %v", time.Since(start).Round(time.Millisecond), what, err)
		}
	}
}

// Getter is the Get of any typed client.
type Getter[T any] interface {
	Get(ctx context.Context, name string, options metav1.GetOptions) (T, error)
}

// Get reads an object once.
func Get[T any](e *Env, client Getter[T], name string) T {
	e.T.Helper()
	object, err := client.Get(e.Ctx, name, metav1.GetOptions{})
	e.Must(err)
	return object
}

// WaitFor returns the named object once it exists and check returns nil for it.
func WaitFor[T any](e *Env, client Getter[T], name string, check func(T) error) T {
	e.T.Helper()
	var object T
	e.Eventually(fmt.Sprintf("%T %s is as wanted", object, name), func() (err error) {
		if object, err = client.Get(e.Ctx, name, metav1.GetOptions{}); err != nil {
			return err
		}
		return check(object)
	})
	return object
}

// Conditioned is any kind with Knative's common status.
type Conditioned interface {
	GetGeneration() int64
	GetStatus() *duckv1.Status
}

// Condition returns a condition of the current generation, or an error that says why there is none.
func Condition(object Conditioned, kind apis.ConditionType) (*apis.Condition, error) {
	status := object.GetStatus()
	if status.ObservedGeneration != object.GetGeneration() {
		return nil, fmt.Errorf("generation %d is observed, of %d", status.ObservedGeneration, object.GetGeneration())
	}
	if condition := status.GetCondition(kind); condition != nil {
		return condition, nil
	}
	return nil, fmt.Errorf("there is no condition %s", kind)
}

// IsReady returns nil if object is Ready at its current generation.
func IsReady[T Conditioned](object T) error {
	ready, err := Condition(object, apis.ConditionReady)
	if err != nil || ready.IsTrue() {
		return err
	}
	return fmt.Errorf("it is Ready=%s, %s: %s", ready.Status, ready.Reason, ready.Message)
}

// IsFalse returns nil if the condition is False at the current generation, and its
// "<reason>: <message>" holds each of words.
func IsFalse(object Conditioned, kind apis.ConditionType, words ...string) error {
	condition, err := Condition(object, kind)
	if err != nil {
		return err
	}
	text := condition.Reason + ": " + condition.Message
	if !condition.IsFalse() {
		return fmt.Errorf("it is %s=%s, %s", kind, condition.Status, text)
	}
	return HasWords(text, words...)
}

// Differs returns nil if got equals want.
func Differs[T any](got, want T, options ...cmp.Option) error {
	if diff := cmp.Diff(want, got, options...); diff != "" {
		return fmt.Errorf("(-want +got)\n%s", diff)
	}
	return nil
}

// IsAbsent is a check that there is no such object.
func IsAbsent[T any](e *Env, client Getter[T], name string) func() error {
	return func() error {
		object, err := client.Get(e.Ctx, name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			return nil
		case err == nil:
			return fmt.Errorf("%T %s exists", object, name)
		}
		return err
	}
}

// Events lists the Events that match a field selector.
func (e *Env) Events(fields string) []corev1.Event {
	e.T.Helper()
	list, err := e.Kube.CoreV1().Events(e.Namespace).List(e.Ctx, metav1.ListOptions{FieldSelector: fields})
	e.Must(err)
	return list.Items
}

// WaitEvent waits for an Event, on an object of this kind, whose "<reason>: <message>" holds each of words.
func (e *Env) WaitEvent(kind, eventType string, words ...string) {
	e.T.Helper()
	e.Eventually(fmt.Sprintf("a %s has a %s Event with %q", kind, eventType, words), func() error {
		var seen []string
		for _, event := range e.Events("involvedObject.kind=" + kind + ",type=" + eventType) {
			text := event.Reason + ": " + event.Message
			if HasWords(text, words...) == nil {
				return nil
			}
			seen = append(seen, text)
		}
		return fmt.Errorf("there are only %q", seen)
	})
}

// HasWords returns nil if text holds each of words.
func HasWords(text string, words ...string) error {
	for _, word := range words {
		if !strings.Contains(text, word) {
			return fmt.Errorf("no %q in: %s", word, text)
		}
	}
	return nil
}
