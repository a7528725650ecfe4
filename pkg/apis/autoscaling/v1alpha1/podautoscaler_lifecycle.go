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

var podAutoscalerConditions = apis.NewLivingConditionSet(
	PodAutoscalerConditionActive,
	PodAutoscalerConditionSKSReady,
	PodAutoscalerConditionScaleTargetInitialized,
)

// GetConditionSet implements duckv1.KRShaped.
func (*PodAutoscaler) GetConditionSet() apis.ConditionSet { return podAutoscalerConditions }

// GetStatus implements duckv1.KRShaped.
func (pa *PodAutoscaler) GetStatus() *duckv1.Status { return &pa.Status.Status }
