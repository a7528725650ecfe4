package v1alpha1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a RolloutGroup's Ready.
const (
	// RolloutGroupConditionRolledOut means that every pod has its StatefulSet's present template.
	RolloutGroupConditionRolledOut apis.ConditionType = "RolledOut"
	// RolloutGroupConditionAvailable means that no zone has a pod down.
	RolloutGroupConditionAvailable apis.ConditionType = "ZonesAvailable"
)

// The conditions that leave Ready alone, because neither holds up a rollout.
const (
	// RolloutGroupConditionScaled means that every zone has the replicas of its leader or reference.
	RolloutGroupConditionScaled apis.ConditionType = "Scaled"
	// RolloutGroupConditionConfigured means that no label, annotation or budget is wrong.
	RolloutGroupConditionConfigured apis.ConditionType = "Configured"
)

var rolloutGroupConditions = apis.NewLivingConditionSet(
	RolloutGroupConditionRolledOut,
	RolloutGroupConditionAvailable,
)

// GetConditionSet implements duckv1.KRShaped.
func (*RolloutGroup) GetConditionSet() apis.ConditionSet { return rolloutGroupConditions }

// GetStatus implements duckv1.KRShaped.
func (g *RolloutGroup) GetStatus() *duckv1.Status { return &g.Status.Status }
