package simulation

import (
	"slices"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// podLimit checks the rollout strategies. Under Recreate no two Revisions have pods at once. Under Rolling
// they have no more together than there were before, plus the surge. It reads no status of Ebbtide's.
type podLimit struct {
	*user
	strategy annotations.Strategy
	surge    int
	// seen holds all templates, and limited those that were first deployed under the present strategy.
	seen, limited []string
	// pinned holds the Revisions that the Service has ever named, which takes them out of its rollouts.
	pinned []string
	// size is the most replicas that were asked for outside a limited rollout, since the Service was last steady.
	size int
	// scaledAt is when the replicas of a Deployment were last asked to change.
	scaledAt time.Time
}

func (l *podLimit) noteService(service *v1.Service, c change) {
	if c.what == watch.Added {
		*l = podLimit{user: l.user}
	}
	strategy := annotations.Strategy(service.Annotations[annotations.RolloutStrategyKey])
	if !names(service.Spec.Traffic, "") {
		strategy = "" // With all the traffic pinned there is no rollout.
	}
	surge, _ := strconv.Atoi(service.Annotations[annotations.MaxSurgeKey])
	if strategy != l.strategy || surge != l.surge {
		l.strategy, l.surge, l.limited = strategy, surge, nil
	}
	if template := service.Spec.Template.Annotations[templateKey]; !slices.Contains(l.seen, template) {
		l.seen, l.limited = append(l.seen, template), append(l.limited, template)
	}
	for _, target := range service.Spec.Traffic {
		l.pinned = append(l.pinned, target.RevisionName)
	}
}

// noteScale takes a request for replicas. Even one that fails shows how many pods the load called for.
func (l *podLimit) noteScale(deployment *appsv1.Deployment, replicas int32) {
	l.scaledAt = time.Now()
	if _, limited := l.podsBeside(deployment); !limited {
		l.size = max(l.size, int(replicas))
	}
}

// noteSteady is called while the gateways route as the spec says. Once every cache has had time to see
// the present replicas, earlier ones no longer excuse a larger rollout.
func (l *podLimit) noteSteady() {
	if l.promises.overdue(l.scaledAt, 0) {
		l.size = 0
		for _, deployment := range where(l.api, func(d *appsv1.Deployment) bool { return l.userOf(d) == l.user }) {
			l.size = max(l.size, int(*deployment.Spec.Replicas))
		}
	}
}

// podsBeside returns the pods that count toward the limit, terminating ones included. It also reports
// whether the limit applies to the Revision of a pod or Deployment, for which another must have pods.
func (l *podLimit) podsBeside(obj object) (pods []*corev1.Pod, limited bool) {
	service := l.service()
	counts := func(obj object) bool {
		return service != nil && obj.GetLabels()[keys.ServiceUID] == string(service.UID) && !slices.Contains(l.pinned, obj.GetLabels()[keys.Revision])
	}
	isLimited := func(obj object) bool { return slices.Contains(l.limited, obj.GetAnnotations()[templateKey]) }
	pods = where(l.api, func(pod *corev1.Pod) bool {
		// Rolling gives away the place of a pod on a lost node, and cannot take it back if the node returns.
		return counts(pod) && (l.strategy == annotations.StrategyRecreate || !l.promises.pod(pod).wasLost)
	})
	return pods, l.strategy != "" && counts(obj) && slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
		return revisionOf(pod) != revisionOf(obj) && (isLimited(pod) || isLimited(obj))
	})
}

func (l *podLimit) check(created *corev1.Pod) {
	pods, limited := l.podsBeside(created)
	pods = slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return l.promises.pod(pod).replacedAtOnce })
	if limited && (l.strategy == annotations.StrategyRecreate || len(pods) > max(1, l.size)+l.surge) {
		l.violated("pod limit", "pod %s makes %d beside another Revision under %s (size %d, surge %d)", created.Name, len(pods), l.strategy, l.size, l.surge)
	}
}
