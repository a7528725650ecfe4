package zones

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

func TestMaxUnavailable(t *testing.T) {
	for text, want := range map[string]struct {
		pods  int
		warns bool
	}{
		"3": {3, false}, "\t50\n": {50, false}, "25%": {2, false}, "1%": {1, false}, "100%": {10, false},
		"0": {1, true}, "-1": {1, true}, "0%": {1, true}, "101%": {1, true}, "2.5%": {1, true}, "": {1, true}, "two": {1, true},
	} {
		s := SettingsOf(testSet("a", 10, pairs{AnnotationMaxUnavailable: text}))
		if s.MaxUnavailable != want.pods || (len(s.Warnings) > 0) != want.warns {
			t.Errorf("%q gives %d with warnings %q, want %+v", text, s.MaxUnavailable, s.Warnings, want)
		}
	}
}

func TestMirrorSettings(t *testing.T) {
	for apiVersion, group := range (pairs{"": "", "v1": "", "apps/v1": "apps"}) {
		for writeBack, on := range map[string]bool{"1": true, "False": false, "perhaps": false} {
			got := SettingsOf(testSet("a", 1, pairs{
				AnnotationMirrorName: "n", AnnotationMirrorKind: "K", AnnotationMirrorAPIVersion: apiVersion, AnnotationMirrorWriteBack: writeBack, AnnotationDelay: "1w2d",
			}))
			if diff := cmp.Diff(&Reference{GroupKind: schema.GroupKind{Group: group, Kind: "K"}, Name: "n", WriteBack: on}, got.Mirror); diff != "" {
				t.Errorf("%q, %q (-want, +got):\n%s", apiVersion, writeBack, diff)
			}
			if got.Delay.Value != 9*24*time.Hour {
				t.Errorf("Delay = %+v, want nine days", got.Delay)
			}
		}
	}
}

func TestWarnings(t *testing.T) {
	for want, annotations := range map[string]pairs{
		`rollout-paused is "True" but must be exactly`: {AnnotationPaused: "True"},
		"grafana.com/rollout-pause is not known":       {"grafana.com/rollout-pause": "true"},
		"rollout-group has no effect; make it a label": {LabelGroup: "g"},
		"names the set itself":                         {AnnotationLeader: "a"},
		"are both needed":                              {AnnotationMirrorName: "n"},
		"neither follows nor mirrors":                  {AnnotationForceReplicas: "2"},
		"must be a whole number from 0":                {AnnotationForceReplicas: "-1"},
		"must be a duration such as 90s":               {LabelMinTime: "1d"},
		"must be more than 0":                          {AnnotationProgressDeadline: "0s"},
		"must be a time":                               {AnnotationLastDownscale: "yesterday"},
		"must be a URL":                                {AnnotationDelay: "1h", AnnotationDelayURL: "pod/prepare"},
		"has no effect on a set that does not mirror":  {AnnotationDelay: "1h", AnnotationDelayURL: "http://pod/prepare"},
		"has no effect without " + AnnotationLeader:    {AnnotationLeaderReady: "true"},
		"has no effect without " + AnnotationDelayURL:  {AnnotationDelay: "1h"},
		`must be "none", or a group's name`:            {AnnotationGroup: "a b"},
		"has no effect on a set that is in no group":   {AnnotationGroup: "none", AnnotationLeader: "b"},
	} {
		if got := SettingsOf(testSet("a", 1, annotations)).Warnings; !strings.Contains(strings.Join(got, "\n"), want) {
			t.Errorf("warnings for %v = %q, want %q", annotations, got, want)
		}
	}
}

func TestEveryKeyHasAPrefix(t *testing.T) {
	for _, key := range slices.Concat(labelKeys, annotationKeys) {
		if !isOurs(key) {
			t.Errorf("%s would be trimmed from the caches, and missed by the webhook", key)
		}
	}
}

func TestAnyTextGivesUsableSettings(t *testing.T) {
	pieces := []string{"", "true", "1", "-", "9999999999", "%", "h", "d", " ", "\n", "/", "//", ":", "@", "http://", "A", "_", ".", "%zz", "\xff", strings.Repeat("x", 500)}
	for seed := range uint64(2000) {
		r := rand.New(rand.NewPCG(seed, 0))
		text := func() string { return pieces[r.IntN(len(pieces))] + pieces[r.IntN(len(pieces))] }
		set := testSet("a", r.Int32(), pairs{AnnotationPreparePort: "80"})
		set.Labels[LabelPrepareDownscale] = "true"
		for range 8 {
			set.Annotations[annotationKeys[r.IntN(len(annotationKeys))]] = text()
		}
		if value := "x" + text() + "x"; len(validation.IsValidLabelValue(value)) == 0 {
			set.Labels[LabelGroup] = value
		}

		s := SettingsOf(set)
		if s.MaxUnavailable < 1 || s.Soak.Value < 0 || len(validation.IsDNS1123Subdomain(s.Group)) > 0 {
			t.Fatalf("seed %d: %+v", seed, s)
		}
		if url := s.Prepare.Value; url != nil && (url.Hostname() != "" || url.User != nil || strings.HasPrefix(url.Path, "//")) {
			t.Fatalf("seed %d: the prepare URL is %v", seed, url)
		}
		for _, warning := range s.Warnings {
			if len(warning) > 500 || strings.Contains(warning, "\n") {
				t.Fatalf("seed %d: warning %q", seed, warning)
			}
		}
		if trimmed := SettingsOf(TrimSet(set)); !slices.Equal(trimmed.Warnings, s.Warnings) {
			t.Fatalf("seed %d: trimming changes %q to %q", seed, s.Warnings, trimmed.Warnings)
		}
	}
}
