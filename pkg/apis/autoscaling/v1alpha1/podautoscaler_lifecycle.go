package v1alpha1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a PodAutoscaler's Ready.
const (
	PodAutoscalerConditionActive                 apis.ConditionType = "Active"
	PodAutoscalerConditionSKSReady               apis.ConditionType = "SKSReady"
	PodAutoscalerConditionScaleTargetInitialized apis.ConditionType = "ScaleTargetInitialized"
)

// PodAutoscalerConditionStandby exists while an idle pod is kept with a lower CPU request, or a resize has failed.
// It is no part of Ready.
const PodAutoscalerConditionStandby apis.ConditionType = "Standby"

var podAutoscalerConditions = apis.NewLivingConditionSet(
	PodAutoscalerConditionActive,
	PodAutoscalerConditionSKSReady,
	PodAutoscalerConditionScaleTargetInitialized,
)

// GetConditionSet implements duckv1.KRShaped.
func (*PodAutoscaler) GetConditionSet() apis.ConditionSet { return podAutoscalerConditions }

// GetStatus implements duckv1.KRShaped.
func (pa *PodAutoscaler) GetStatus() *duckv1.Status { return &pa.Status.Status }
