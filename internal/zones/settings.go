package zones

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

const defaultProgressDeadline = 15 * time.Minute

// Settings are a StatefulSet's labels and annotations, parsed.
type Settings struct {
	// Group is the name of the RolloutGroup, or empty.
	Group            string
	MaxUnavailable   int
	Paused           bool
	Soak             Setting[time.Duration]
	ProgressDeadline time.Duration

	Leader         string
	WaitsForLeader bool
	Mirror         *Reference
	Force          *int32
	MinTime        Setting[time.Duration]
	LastDownscale  Setting[time.Time]
	Delay          Setting[time.Duration]
	DelayURL       Setting[*url.URL]

	NoDownscale bool
	// Prepare is given when the set has the prepare-downscale label.
	Prepare Setting[*url.URL]

	// Warnings say what is wrong, and what happens instead.
	Warnings []string
}

// Setting tells an absent value from an invalid one, and both from zero.
type Setting[T any] struct {
	Given bool
	Value T
	Err   error
}

// Reference names the object whose replicas a set mirrors.
type Reference struct {
	schema.GroupKind
	Name      string
	WriteBack bool
}

// SettingsOf parses a set's labels and annotations. It never fails.
func SettingsOf(set *appsv1.StatefulSet) Settings {
	p := &parser{}
	labels, annotations := source{p, "label", set.Labels}, source{p, "annotation", set.Annotations}
	const ignored, noScaling = "it is ignored", "the set is not scaled"
	const noMinTime = "this set may be kept from shrinking, and the others go by their own minimum time"

	s := Settings{
		Group:            GroupOf(set),
		MaxUnavailable:   max(1, read(annotations, AnnotationMaxUnavailable, "1 is used", maxUnavailable(Replicas(set))).Value),
		Paused:           read(annotations, AnnotationPaused, "it counts as false", parseSwitch).Value,
		Soak:             read(annotations, AnnotationSoak, ignored, parseDuration),
		ProgressDeadline: read(annotations, AnnotationProgressDeadline, ignored, parseDeadline).Value,
		Leader:           set.Annotations[AnnotationLeader],
		WaitsForLeader:   read(annotations, AnnotationLeaderReady, "it counts as false", parseSwitch).Value,
		Mirror:           parseReference(annotations),
		Force:            read(annotations, AnnotationForceReplicas, ignored, parseReplicas).Value,
		MinTime:          read(labels, LabelMinTime, noMinTime, parseDuration),
		LastDownscale:    read(annotations, AnnotationLastDownscale, "only the downscales that zones has seen count", parseTime),
		Delay:            read(annotations, AnnotationDelay, noScaling, parseLongDuration),
		DelayURL:         read(annotations, AnnotationDelayURL, noScaling, parseURL),
		NoDownscale:      read(labels, LabelNoDownscale, "it counts as false", parseSwitch).Value,
	}
	read(annotations, AnnotationGroup, "the label "+LabelGroup+" is used", parseGroup)
	if !s.MinTime.Given {
		s.MinTime = read(annotations, LabelMinTime, noMinTime, parseDuration)
	}
	if read(labels, LabelPrepareDownscale, "it counts as false", parseSwitch).Value {
		s.Prepare.Given = true
		if s.Prepare.Value, s.Prepare.Err = prepareURL(set); s.Prepare.Err != nil {
			p.warn("%v; downscales are refused", s.Prepare.Err)
		}
	}
	p.checkKeys(labels, labelKeys, annotationKeys, "an annotation")
	p.checkKeys(annotations, annotationKeys, labelKeys, "a label")
	p.checkCombinations(set, s)
	s.Warnings = p.warnings
	return s
}

type parser struct{ warnings []string }

func (p *parser) warn(format string, args ...any) {
	const most = 10
	if len(p.warnings) < most {
		p.warnings = append(p.warnings, fmt.Sprintf(format, args...))
	}
}

type source struct {
	*parser
	kind   string
	values map[string]string
}

func read[T any](from source, key, consequence string, parse func(string) (T, error)) Setting[T] {
	text, given := from.values[key]
	if !given {
		return Setting[T]{}
	}
	value, err := parse(text)
	if err != nil {
		err = fmt.Errorf("%s %s is %.64q but %w", from.kind, key, text, err)
		from.warn("%v; %s", err, consequence)
		return Setting[T]{Given: true, Err: err}
	}
	return Setting[T]{Given: true, Value: value}
}

func (p *parser) checkKeys(from source, known, misplaced []string, otherKind string) {
	for _, key := range slices.Sorted(maps.Keys(from.values)) {
		switch {
		case slices.Contains(known, key):
		case slices.Contains(misplaced, key):
			p.warn("%s %s has no effect; make it %s", from.kind, key, otherKind)
		case isOurs(key):
			p.warn("%s %s is not known and has no effect; check its spelling", from.kind, key)
		}
	}
}

func isOurs(key string) bool {
	return slices.ContainsFunc(KeyPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func (p *parser) checkCombinations(set *appsv1.StatefulSet, s Settings) {
	label, labelled := set.Labels[LabelGroup]
	for _, check := range []struct {
		wrong   bool
		warning string
	}{
		{labelled && label == "" && s.Group == "",
			"label " + LabelGroup + " is empty; the set is in no group"},
		{s.Group != "" && !IsOnDelete(set),
			"spec.updateStrategy.type must be OnDelete in a rollout group; no pod of the group is updated until it is"},
		{s.Group == "" && (s.Leader != "" || s.Mirror != nil),
			"following a leader or mirroring replicas has no effect on a set that is in no group; see the label " + LabelGroup},
		{s.Leader != "" && s.Leader == set.Name,
			"annotation " + AnnotationLeader + " names the set itself; name another set of the group"},
		{s.WaitsForLeader && s.Leader == "",
			"annotation " + AnnotationLeaderReady + " has no effect without " + AnnotationLeader},
		{s.Force != nil && s.Leader == "" && s.Mirror == nil,
			"annotation " + AnnotationForceReplicas + " has no effect on a set that neither follows nor mirrors"},
		{s.Delay.Value > 0 && !s.DelayURL.Given,
			"annotation " + AnnotationDelay + " has no effect without " + AnnotationDelayURL},
		{s.DelayURL.Given && !s.Delay.Given,
			"annotation " + AnnotationDelayURL + " has no effect without " + AnnotationDelay},
		{s.Delay.Value > 0 && s.Mirror == nil,
			"annotation " + AnnotationDelay + " has no effect on a set that does not mirror replicas"},
	} {
		if check.wrong {
			p.warn("%s", check.warning)
		}
	}
}

// IsOnDelete reports whether Kubernetes leaves the updating of a set's pods to us.
func IsOnDelete(set *appsv1.StatefulSet) bool {
	return set.Spec.UpdateStrategy.Type == appsv1.OnDeleteStatefulSetStrategyType
}
