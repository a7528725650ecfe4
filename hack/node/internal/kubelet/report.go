package kubelet

import (
	"context"
	"log/slog"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// keepReporting writes the pod's status after each change, a little late.
func (p *pod) keepReporting(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.statusStale:
			sleep(ctx, p.node.lag())
			p.persist(ctx, p.report)
		}
	}
}

// reportAndDelete writes the terminal phase, and only then removes the object.
func (p *pod) reportAndDelete(ctx context.Context) {
	sleep(ctx, p.node.lag())
	p.persist(ctx, p.report)
	p.persist(ctx, func(ctx context.Context) error {
		object := p.object.Load()
		err := p.node.client.CoreV1().Pods(object.Namespace).Delete(ctx, object.Name, metav1.DeleteOptions{
			GracePeriodSeconds: new(int64(0)),
			Preconditions:      metav1.NewUIDPreconditions(string(object.UID)),
		})
		if apierrors.IsConflict(err) {
			return nil // The name has passed to another pod.
		}
		return err
	})
}

// persist repeats a write until it succeeds or the pod is gone.
func (p *pod) persist(ctx context.Context, write func(context.Context) error) {
	for ; ctx.Err() == nil; sleep(ctx, time.Second) {
		err := write(ctx)
		if err == nil || apierrors.IsNotFound(err) || ctx.Err() != nil {
			return
		}
		slog.Warn("Cannot write a pod", "pod", p.object.Load().Name, "error", err)
	}
}

func (p *pod) report(ctx context.Context) error {
	object := p.object.Load()
	uid, pods := object.UID, p.node.client.CoreV1().Pods(object.Namespace)
	for object.UID == uid {
		p.mu.Lock()
		status := p.state.status(object, now())
		p.mu.Unlock()
		if equality.Semantic.DeepEqual(status, &object.Status) {
			return nil
		}
		updated := *object
		updated.Status = *status
		_, err := pods.UpdateStatus(ctx, &updated, metav1.UpdateOptions{})
		if !apierrors.IsConflict(err) {
			return err
		}
		if object, err = pods.Get(ctx, object.Name, metav1.GetOptions{}); err != nil {
			return err
		}
	}
	return nil
}
