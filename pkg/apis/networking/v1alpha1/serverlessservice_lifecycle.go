package v1alpha1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a ServerlessService's Ready.
const (
	ServerlessServiceConditionEndpointsPopulated apis.ConditionType = "EndpointsPopulated"
)

var serverlessServiceConditions = apis.NewLivingConditionSet(
	ServerlessServiceConditionEndpointsPopulated,
)

// GetConditionSet implements duckv1.KRShaped.
func (*ServerlessService) GetConditionSet() apis.ConditionSet { return serverlessServiceConditions }

// GetStatus implements duckv1.KRShaped.
func (s *ServerlessService) GetStatus() *duckv1.Status { return &s.Status.Status }
