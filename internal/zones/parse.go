package zones

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
)

func parseReference(annotations source) *Reference {
	name, kind := annotations.values[AnnotationMirrorName], annotations.values[AnnotationMirrorKind]
	if name == "" || kind == "" {
		if name != "" || kind != "" {
			annotations.warn("annotations %s and %s are both needed; nothing is mirrored", AnnotationMirrorName, AnnotationMirrorKind)
		}
		return nil
	}
	group, _, qualified := strings.Cut(annotations.values[AnnotationMirrorAPIVersion], "/")
	if !qualified {
		group = ""
	}
	writeBack := read(annotations, AnnotationMirrorWriteBack, "it counts as false", func(text string) (bool, error) {
		value, err := strconv.ParseBool(text)
		if err != nil {
			return false, errors.New("must be true or false")
		}
		return value, nil
	})
	return &Reference{GroupKind: schema.GroupKind{Group: group, Kind: kind}, Name: name, WriteBack: !writeBack.Given || writeBack.Value}
}

// prepareURL leaves the host name empty: each call fills in its pod's.
func prepareURL(set *appsv1.StatefulSet) (*url.URL, error) {
	port, path := set.Annotations[AnnotationPreparePort], set.Annotations[AnnotationPreparePath]
	if !isPort(port) {
		return nil, fmt.Errorf("annotation %s is %.64q but must be a port number", AnnotationPreparePort, port)
	}
	target, err := url.ParseRequestURI("/" + strings.TrimLeft(path, "/"))
	if err != nil || path == "" {
		return nil, fmt.Errorf("annotation %s is %.64q but must be a path, such as ingester/prepare-shutdown", AnnotationPreparePath, path)
	}
	if set.Spec.ServiceName == "" {
		return nil, fmt.Errorf("label %s needs spec.serviceName", LabelPrepareDownscale)
	}
	target.Scheme, target.Host = "http", ":"+port
	return target, nil
}

func isPort(text string) bool {
	port, err := strconv.ParseUint(text, 10, 16)
	return err == nil && port > 0
}

func parseURL(text string) (*url.URL, error) {
	target, err := url.Parse(text)
	if err != nil || (target.Scheme != "http" && target.Scheme != "https") || target.Opaque != "" || (target.Port() != "" && !isPort(target.Port())) {
		return nil, errors.New("must be a URL such as http://pod:8080/prepare")
	}
	return target, nil
}

func maxUnavailable(replicas int32) func(string) (int, error) {
	return func(text string) (int, error) {
		digits, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
		n, err := strconv.Atoi(strings.TrimSpace(digits))
		switch {
		case err != nil, n < 1, percent && n > 100:
			return 0, errors.New("must be a whole number from 1, or a percentage from 1% to 100%")
		case percent:
			return n * int(replicas) / 100, nil
		}
		return n, nil
	}
}

func parseGroup(text string) (string, error) {
	switch value := strings.ToLower(strings.TrimSpace(text)); {
	case value == noGroup:
		return "", nil
	case value != "" && len(validation.IsValidLabelValue(value)) == 0:
		return value, nil
	}
	return "", fmt.Errorf("must be %q, or a group's name that is valid as a label value", noGroup)
}

func parseSwitch(text string) (bool, error) {
	if text != "true" && text != "false" {
		return false, errors.New(`must be exactly "true" or "false"`)
	}
	return text == "true", nil
}

func parseDuration(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("must be a duration such as 90s or 12h")
	}
	return d, nil
}

func parseDeadline(text string) (time.Duration, error) {
	d, err := parseDuration(text)
	if err == nil && d == 0 {
		return 0, errors.New("must be more than 0")
	}
	return d, err
}

func parseLongDuration(text string) (time.Duration, error) {
	d, err := model.ParseDuration(text)
	if err != nil {
		return 0, errors.New("must be a duration such as 30m, 13h or 2d")
	}
	return time.Duration(d), nil
}

func parseTime(text string) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return t, errors.New("must be a time such as 2006-01-02T15:04:05Z")
	}
	return t, nil
}

func parseReplicas(text string) (*int32, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 0 {
		return nil, errors.New("must be a whole number from 0")
	}
	return ptr.To(int32(n)), nil
}
