package v1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a Route's Ready.
const (
	RouteConditionAllTrafficAssigned     apis.ConditionType = "AllTrafficAssigned"
	RouteConditionCertificateProvisioned apis.ConditionType = "CertificateProvisioned"
	RouteConditionIngressReady           apis.ConditionType = "IngressReady"
)

var routeConditions = apis.NewLivingConditionSet(
	RouteConditionAllTrafficAssigned,
	RouteConditionCertificateProvisioned,
	RouteConditionIngressReady,
)

// GetConditionSet implements duckv1.KRShaped.
func (*Route) GetConditionSet() apis.ConditionSet { return routeConditions }

// GetStatus implements duckv1.KRShaped.
func (r *Route) GetStatus() *duckv1.Status { return &r.Status.Status }
