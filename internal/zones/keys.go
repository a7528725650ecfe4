package zones

// Labels of a StatefulSet.
const (
	LabelGroup            = "rollout-group"
	LabelNoDownscale      = "grafana.com/no-downscale"
	LabelPrepareDownscale = "grafana.com/prepare-downscale"
	// LabelMinTime is also read from an annotation.
	LabelMinTime = "grafana.com/min-time-between-zones-downscale"
)

// Annotations of a StatefulSet.
const (
	AnnotationMaxUnavailable   = "rollout-max-unavailable"
	AnnotationPaused           = "grafana.com/rollout-paused"
	AnnotationLeader           = "grafana.com/rollout-downscale-leader"
	AnnotationLeaderReady      = "grafana.com/rollout-upscale-only-when-leader-ready"
	AnnotationLastDownscale    = "grafana.com/last-downscale"
	AnnotationMirrorName       = "grafana.com/rollout-mirror-replicas-from-resource-name"
	AnnotationMirrorKind       = "grafana.com/rollout-mirror-replicas-from-resource-kind"
	AnnotationMirrorAPIVersion = "grafana.com/rollout-mirror-replicas-from-resource-api-version"
	AnnotationMirrorWriteBack  = "grafana.com/rollout-mirror-replicas-from-resource-write-back"
	AnnotationDelay            = "grafana.com/rollout-delayed-downscale"
	AnnotationDelayURL         = "grafana.com/rollout-prepare-delayed-downscale-url"
	AnnotationForceReplicas    = "grafana.com/rollout-force-replicas"
	AnnotationPreparePath      = "grafana.com/prepare-downscale-http-path"
	AnnotationPreparePort      = "grafana.com/prepare-downscale-http-port"
	AnnotationGroup            = "ebbtide.dev/zone-group"
	AnnotationSoak             = "ebbtide.dev/zone-soak"
	AnnotationProgressDeadline = "ebbtide.dev/zone-progress-deadline"
)

// Labels that ask for a webhook configuration's caBundle to be kept filled in.
const (
	LabelInjectCA    = "grafana.com/inject-rollout-operator-ca"
	LabelCANamespace = "grafana.com/namespace"
)

var (
	labelKeys      = []string{LabelGroup, LabelNoDownscale, LabelPrepareDownscale, LabelMinTime}
	annotationKeys = []string{
		LabelMinTime, AnnotationMaxUnavailable, AnnotationPaused, AnnotationLeader, AnnotationLeaderReady,
		AnnotationLastDownscale, AnnotationMirrorName, AnnotationMirrorKind, AnnotationMirrorAPIVersion,
		AnnotationMirrorWriteBack, AnnotationDelay, AnnotationDelayURL, AnnotationForceReplicas,
		AnnotationPreparePath, AnnotationPreparePort, AnnotationGroup, AnnotationSoak, AnnotationProgressDeadline,
	}
)

// KeyPrefixes cover every StatefulSet key above. An unknown key with one of them is reported as a typo.
var KeyPrefixes = []string{
	"rollout-group", "rollout-max", "ebbtide.dev/zone-", "grafana.com/rollout-", "grafana.com/prepare-",
	"grafana.com/no-down", "grafana.com/min-time", "grafana.com/last-down",
}
