package webhook

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/startup"
	"ebbtide.dev/serving/internal/serving/placeholder"
)

// frameworkMaps are those that configure knative.dev/pkg.
var frameworkMaps = map[string]func(*corev1.ConfigMap) error{
	config.ObservabilityName: func(cm *corev1.ConfigMap) error { _, err := startup.ParseObservability(cm.Data); return err },
	"config-logging":         func(cm *corev1.ConfigMap) error { _, err := logging.NewConfigFromConfigMap(cm); return err },
	"config-leader-election": func(cm *corev1.ConfigMap) error { _, err := startup.ParseLeaderElection(cm.Data); return err },
}

type configMapValidator struct{}

func (configMapValidator) Path() string { return "/config-validation" }

func (configMapValidator) Admit(_ context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	var cm corev1.ConfigMap
	if err := json.Unmarshal(req.Object.Raw, &cm); err != nil {
		return refuse(err)
	}
	warnings, err := checkConfigMap(&cm)
	response := &admissionv1.AdmissionResponse{Allowed: true}
	if err != nil {
		response = refuse(err)
	}
	response.Warnings = warnings
	return response
}

func checkConfigMap(cm *corev1.ConfigMap) (warnings []string, err error) {
	if slices.Contains(config.Names(), cm.Name) {
		_, warnings, err = config.Default().With(cm.Name, cm.Data)
	}
	if cm.Name == config.GatewayName {
		_, warnings, err = config.ParseGateway(cm.Data)
	}
	if check, ok := frameworkMaps[cm.Name]; ok {
		err = errors.Join(err, check(cm))
	}

	if advice := adviceOnUnread(cm); advice != "" {
		warnings = append(warnings, cm.Name+" has no effect, as Ebbtide does not read it: "+advice)
	}
	example, hasExample := cm.Data[configmap.ExampleKey]
	if sum, ok := cm.Annotations[configmap.ExampleChecksumAnnotation]; ok && hasExample && sum != configmap.Checksum(example) {
		warnings = append(warnings, configmap.ExampleKey+" was edited, which has no effect: move the setting up, directly under data")
	}
	if len(cm.BinaryData) > 0 {
		warnings = append(warnings, "binaryData has no effect: put settings under data, as UTF-8 text")
	}
	return warnings, err
}

// adviceOnUnread returns "" unless a map holds settings that seem meant for Ebbtide, under a name that nothing reads.
func adviceOnUnread(cm *corev1.ConfigMap) string {
	read := slices.DeleteFunc(placeholder.Names(), func(name string) bool { return slices.Contains(placeholder.Unread, name) })
	_, hasExample := cm.Data[configmap.ExampleKey]
	resembles := func(name string) bool { return strings.Contains(cm.Name, strings.TrimPrefix(name, "config-")) }
	switch i := slices.IndexFunc(read, resembles); {
	case slices.Contains(read, cm.Name), len(cm.Data) == 0, len(cm.Data) == 1 && hasExample:
		return ""
	case strings.Contains(cm.Name, "tracing"):
		return config.TracingAdvice
	case i >= 0:
		return "did you mean " + read[i] + "?"
	case strings.Contains(cm.Name, "conf"):
		return "its settings are in " + strings.Join(read, ", ")
	}
	return ""
}
