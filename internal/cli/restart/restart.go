// Package restart replaces a Service's pods with no new Revision. It only marks each pod. The KPA then starts its successor,
// drains it and removes it.
package restart

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	pollInterval    = 500 * time.Millisecond
	withdrawTimeout = 10 * time.Second
)

// Restart is one run of the command.
type Restart struct {
	client  cluster.Client
	service *v1.Service
	// Begun is called with each pod whose replacement begins.
	Begun func(pod string)

	old    sets.Set[types.UID]
	marked sets.Set[string]
	// readyBefore is by Revision.
	readyBefore map[string]int
}

// New notes which pods the Service has now.
func New(ctx context.Context, client cluster.Client, service *v1.Service) (*Restart, error) {
	r := &Restart{client: client, service: service, old: sets.New[types.UID](), marked: sets.New[string](), readyBefore: map[string]int{}}
	revisions, err := r.observe(ctx)
	for _, rev := range revisions {
		if class := rev.pa.Annotations[keys.Class]; class != keys.ClassKPA && len(rev.pods) > 0 {
			return nil, fmt.Errorf("the pods of Revision %s cannot be drained, as its class is %s; to restart them with only the termination delay, run: %s",
				rev.pa.Name, class, client.Command(client.Namespace, "rollout restart deployment -l %s=%s", keys.Revision, rev.pa.Name))
		}
		for _, pod := range rev.pods {
			if r.old.Insert(pod.UID); podstatus.IsReady(pod) {
				r.readyBefore[rev.pa.Name]++
			}
		}
	}
	return r, err
}

// Pods returns how many there are to replace.
func (r *Restart) Pods() int { return len(r.old) }

// Run returns once every one of those pods has a ready successor, or is no longer wanted. If ctx ends first, the pods that
// are still waiting for one are left as they were.
func (r *Restart) Run(ctx context.Context) error {
	err := wait.PollUntilContextCancel(ctx, pollInterval, true, func(ctx context.Context) (done bool, _ error) {
		revisions, err := r.observe(ctx)
		done = true
		for _, rev := range revisions {
			next, finished := r.plan(rev)
			for _, pod := range next {
				r.marked.Insert(pod)
				r.Begun(pod)
				err = errors.Join(err, r.annotate(ctx, pod, fmt.Sprintf("%q", time.Now().UTC().Format(time.RFC3339))))
			}
			done = done && finished
		}
		return done, err
	})
	if err == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), withdrawTimeout)
	defer cancel()
	for pod := range r.marked {
		err = errors.Join(err, r.annotate(ctx, pod, "null"))
	}
	return err
}

// revision is what runs one Revision. Its pods are the active ones.
type revision struct {
	pa   *v1alpha1.PodAutoscaler
	pods []*corev1.Pod
}

func (r *Restart) observe(ctx context.Context) (revisions []revision, _ error) {
	autoscalers, autoscalersErr := r.client.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(r.client.Namespace).List(ctx, cluster.OfService(r.service))
	pods, podsErr := r.client.Kube.CoreV1().Pods(r.client.Namespace).List(ctx, cluster.OfService(r.service))
	if err := errors.Join(autoscalersErr, podsErr); err != nil {
		return nil, err
	}
	for i := range autoscalers.Items {
		rev := revision{pa: &autoscalers.Items[i]}
		for j := range pods.Items {
			if pod := &pods.Items[j]; pod.Labels[keys.Revision] == rev.pa.Name && podstatus.IsActive(pod) {
				rev.pods = append(rev.pods, pod)
			}
		}
		revisions = append(revisions, rev)
	}
	return revisions, nil
}

// plan returns the pods to mark now. They go a tenth at a time, and the next only when the Revision has as many ready pods
// as before. So a successor that cannot start stops the restart.
func (r *Restart) plan(rev revision) (next []string, finished bool) {
	var ready, leaving int
	for _, pod := range rev.pods {
		if r.old.Has(pod.UID) && r.marked.Has(pod.Name) {
			leaving++
			continue
		}
		if podstatus.IsReady(pod) {
			ready++
		}
		if r.old.Has(pod.UID) {
			next = append(next, pod.Name)
		}
	}
	if leaving > 0 || ready < min(r.readyBefore[rev.pa.Name], int(ptr.Deref(rev.pa.Status.DesiredScale, 0))) {
		return nil, false
	}
	return next[:min(len(next), max(1, len(rev.pods)/10))], len(next) == 0
}

// annotate takes the value in JSON.
func (r *Restart) annotate(ctx context.Context, pod, value string) error {
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %s}}}`, keys.Replace, value)
	_, err := r.client.Kube.CoreV1().Pods(r.client.Namespace).Patch(ctx, pod, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: cluster.FieldManager})
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
