package v1alpha1

import (
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

const (
	// ConditionServed means that every gateway serves a valid certificate. It alone makes up Ready.
	ConditionServed apis.ConditionType = "Served"
	// ConditionUpToDate means that no certificate needs to be issued now. Otherwise it says what is awaited.
	ConditionUpToDate apis.ConditionType = "UpToDate"

	// ReasonIssuing is the one reason of an UpToDate that is not True although nothing is wrong.
	ReasonIssuing = "Issuing"
)

var hostCertificateConditions = apis.NewLivingConditionSet(ConditionServed)

// GetConditionSet implements duckv1.KRShaped.
func (*HostCertificate) GetConditionSet() apis.ConditionSet { return hostCertificateConditions }

// GetStatus implements duckv1.KRShaped.
func (c *HostCertificate) GetStatus() *duckv1.Status { return &c.Status.Status }

// Trouble returns the UpToDate condition if something holds up the next certificate, and otherwise nil.
func (c *HostCertificate) Trouble() *apis.Condition {
	if condition := c.Status.GetCondition(ConditionUpToDate); condition != nil && !condition.IsTrue() && condition.Reason != ReasonIssuing {
		return condition
	}
	return nil
}
