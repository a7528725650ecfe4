package revision

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/podlogs"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	lastLogLines, lastLogLineBytes = 20, 400
	// lastLogTimeout is all that a fall-back waits for a kubelet.
	lastLogTimeout = 2 * time.Second
)

// keepLastLogs stores a rejected Revision's last log lines, for as long as it is rejected. It must run before the
// PodAutoscaler is given the quota that removes the pods. It asks a kubelet once, and stores a failure in place of the lines.
func (r *reconciler) keepLastLogs(ctx context.Context, revision *v1.Revision) error {
	rejected := slices.ContainsFunc(r.routes.Concerning(revision), func(route *v1.Route) bool { return routed.RejectionOf(route, revision.Name) != nil })
	var logs *string
	switch kept := revision.Annotations[keys.LastLogs] != ""; {
	case rejected && !kept:
		if logs = r.readLastLogs(ctx, revision); logs == nil {
			return nil
		}
	case !kept || rejected || revision.Annotations[keys.Rejected] != "":
		return nil
	}
	patch := child.MetadataPatch(revision, nil, map[string]*string{keys.LastLogs: logs})
	_, err := r.client.ServingV1().Revisions(revision.Namespace).Patch(ctx, revision.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("keep the last log lines: %w", err)
	}
	return nil
}

// readLastLogs returns nil if no container has run.
func (r *reconciler) readLastLogs(ctx context.Context, revision *v1.Revision) *string {
	pod, container := mostTelling(r.podsOf(revision), revision.Spec.ServingContainer().Name)
	if pod == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, lastLogTimeout)
	defer cancel()
	lines, err := podlogs.Last(ctx, r.kube.CoreV1().Pods(pod.Namespace), pod.Name, container, lastLogLines, lastLogLineBytes)
	if err != nil {
		lines = append(lines, fmt.Sprintf("(The log could not be read: %.*s)", lastLogLineBytes, err))
	}
	return new(pod.Name + "/" + container.Name + "\n" + strings.Join(lines, "\n"))
}

// mostTelling prefers a container that has failed, then one that is not ready, and then the one that serves.
func mostTelling(pods []*corev1.Pod, serving string) (pod *corev1.Pod, container *corev1.ContainerStatus) {
	best := 0
	for _, candidate := range pods {
		for _, status := range health.ContainerStatuses(candidate) {
			var rank int
			switch exit := cmp.Or(status.State.Terminated, status.LastTerminationState.Terminated); {
			case exit != nil && !status.Ready:
				rank = 3
			case status.State.Running != nil && !status.Ready:
				rank = 2
			case status.State.Running != nil && status.Name == serving:
				rank = 1
			}
			if rank > best {
				best, pod, container = rank, candidate, &status
			}
		}
	}
	return pod, container
}
