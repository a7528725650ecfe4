package config

import (
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// quantity is case-sensitive, because 100m and 100M are both valid and very different.
func quantity(s string) (*resource.Quantity, error) {
	q, err := resource.ParseQuantity(s)
	if err != nil || q.Sign() < 0 {
		return nil, errors.New("must be a quantity such as 250m, 2 or 512Mi")
	}
	return &q, nil
}

// SuspiciousAmount returns a warning if an amount probably has the wrong unit, or "". For example, 512m is megabytes
// to Docker, but about half a byte to Kubernetes.
func SuspiciousAmount(name corev1.ResourceName, amount resource.Quantity) string {
	inBytes := name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage
	if !inBytes || amount.Sign() <= 0 || amount.CmpInt64(1_000_000) >= 0 {
		return ""
	}
	return fmt.Sprintf("%s means %g bytes; for megabytes use the unit Mi or M", &amount, amount.AsApproximateFloat64())
}
