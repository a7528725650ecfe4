package v1beta1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// The conditions that make up a DomainMapping's Ready.
const (
	DomainMappingConditionCertificateProvisioned apis.ConditionType = "CertificateProvisioned"
	DomainMappingConditionDomainClaimed          apis.ConditionType = "DomainClaimed"
	DomainMappingConditionIngressReady           apis.ConditionType = "IngressReady"
	DomainMappingConditionReferenceResolved      apis.ConditionType = "ReferenceResolved"
)

var domainMappingConditions = apis.NewLivingConditionSet(
	DomainMappingConditionCertificateProvisioned,
	DomainMappingConditionDomainClaimed,
	DomainMappingConditionIngressReady,
	DomainMappingConditionReferenceResolved,
)

// GetConditionSet implements duckv1.KRShaped.
func (*DomainMapping) GetConditionSet() apis.ConditionSet { return domainMappingConditions }

// GetStatus implements duckv1.KRShaped.
func (m *DomainMapping) GetStatus() *duckv1.Status { return &m.Status.Status }
