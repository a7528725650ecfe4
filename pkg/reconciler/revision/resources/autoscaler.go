package resources

import (
	"math"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/rollout"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// MakePodAutoscaler returns a Revision's PodAutoscaler.
func MakePodAutoscaler(revision *v1.Revision, cfg *config.Config, quota rollout.Quota) *autoscalingv1alpha1.PodAutoscaler {
	_, protocol := revision.Spec.ServingPort()
	pa := &autoscalingv1alpha1.PodAutoscaler{
		ObjectMeta: childMeta(revision, revision.Name, revision),
		Spec: autoscalingv1alpha1.PodAutoscalerSpec{
			ContainerConcurrency: ptr.Deref(revision.Spec.ContainerConcurrency, 0),
			ScaleTargetRef:       deploymentRef(revision),
			ProtocolType:         protocol,
			MinPods:              quota.Min,
			MaxPods:              autoscaler.ToMaxPods(quota.Max),
		},
	}
	pa.Annotations = childAnnotations(revision)
	pa.Annotations[keys.Class] = scaling(revision, cfg).Class
	switch revision.Labels[keys.RoutingState] {
	case keys.RoutingStateActive:
		pa.Spec.Reachability = autoscalingv1alpha1.ReachabilityReachable
	case keys.RoutingStateReserve:
		// While all traffic is pinned to others, a new Revision still needs its pods to turn Ready.
		if revision.Status.FirstReadyTime != nil {
			pa.Spec.Reachability = autoscalingv1alpha1.ReachabilityUnreachable
		}
	}
	return pa
}

// MakeServerlessService returns what gateways need to know of a Revision.
func MakeServerlessService(revision *v1.Revision, owner *autoscalingv1alpha1.PodAutoscaler) *networkingv1alpha1.ServerlessService {
	spec := &revision.Spec
	port, protocol := spec.ServingPort()
	return &networkingv1alpha1.ServerlessService{
		ObjectMeta: childMeta(revision, revision.Name, owner),
		Spec: networkingv1alpha1.ServerlessServiceSpec{
			ObjectRef:                   deploymentRef(revision),
			ProtocolType:                protocol,
			Port:                        port,
			ContainerConcurrency:        ptr.Deref(spec.ContainerConcurrency, 0),
			TimeoutSeconds:              ptr.Deref(spec.TimeoutSeconds, 0),
			ResponseStartTimeoutSeconds: optionalTimeout(spec.ResponseStartTimeoutSeconds),
			IdleTimeoutSeconds:          optionalTimeout(spec.IdleTimeoutSeconds),
			FullDuplex:                  annotations.FullDuplex(revision.Annotations),
			Probe:                       gatewayProbe(spec),
		},
	}
}

// optionalTimeout returns 0, for no limit, in place of a value that is negative or could overflow a time.Duration.
func optionalTimeout(field *int64) int64 {
	if seconds := ptr.Deref(field, 0); seconds > 0 && seconds <= math.MaxInt32 {
		return seconds
	}
	return 0
}

// LaunchScale returns how many pods a Revision starts with.
func LaunchScale(revision *v1.Revision, cfg *config.Config, quota rollout.Quota) int32 {
	spec := autoscalingv1alpha1.PodAutoscalerSpec{MinPods: quota.Min, MaxPods: autoscaler.ToMaxPods(quota.Max)}
	return autoscaler.ScaleLimits(autoscaler.Scalable{Settings: scaling(revision, cfg), Spec: spec}).Start
}

func scaling(revision *v1.Revision, cfg *config.Config) annotations.ScalingSettings {
	return annotations.Scaling(revision.Annotations, ptr.Deref(revision.Spec.ContainerConcurrency, 0), cfg.Autoscaler)
}
