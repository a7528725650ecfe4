package v1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a Service's Ready.
const (
	ServiceConditionConfigurationsReady apis.ConditionType = "ConfigurationsReady"
	ServiceConditionRoutesReady         apis.ConditionType = "RoutesReady"
)

var serviceConditions = apis.NewLivingConditionSet(
	ServiceConditionConfigurationsReady,
	ServiceConditionRoutesReady,
)

// GetConditionSet implements duckv1.KRShaped.
func (*Service) GetConditionSet() apis.ConditionSet { return serviceConditions }

// GetStatus implements duckv1.KRShaped.
func (s *Service) GetStatus() *duckv1.Status { return &s.Status.Status }
