package v1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a Revision's Ready.
const (
	RevisionConditionContainerHealthy   apis.ConditionType = "ContainerHealthy"
	RevisionConditionResourcesAvailable apis.ConditionType = "ResourcesAvailable"
)

// RevisionConditionActive says whether the Revision runs pods. It is no part of Ready.
const RevisionConditionActive apis.ConditionType = "Active"

// RevisionConditionStandby exists while an idle pod is kept with a lower CPU request, or a resize has failed.
// It is no part of Ready.
const RevisionConditionStandby apis.ConditionType = "Standby"

// RevisionConditionPodsHealthy is False while gateways have ejected a pod, or a pod's node is lost.
// Otherwise it is absent. It is no part of Ready.
const RevisionConditionPodsHealthy apis.ConditionType = "PodsHealthy"

var revisionConditions = apis.NewLivingConditionSet(
	RevisionConditionContainerHealthy,
	RevisionConditionResourcesAvailable,
)

// GetConditionSet implements duckv1.KRShaped.
func (*Revision) GetConditionSet() apis.ConditionSet { return revisionConditions }

// GetStatus implements duckv1.KRShaped.
func (r *Revision) GetStatus() *duckv1.Status { return &r.Status.Status }
