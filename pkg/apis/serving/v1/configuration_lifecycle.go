package v1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

var configurationConditions = apis.NewLivingConditionSet()

// GetConditionSet implements duckv1.KRShaped.
func (*Configuration) GetConditionSet() apis.ConditionSet { return configurationConditions }

// GetStatus implements duckv1.KRShaped.
func (c *Configuration) GetStatus() *duckv1.Status { return &c.Status.Status }
