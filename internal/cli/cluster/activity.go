package cluster

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"ebbtide.dev/serving/internal/protocol/activity"
)

// Activity asks the gateways what they have lately seen of a namespace.
func (c Client) Activity(ctx context.Context, namespace string, spec activity.Spec) (activity.Status, error) {
	review := activity.ActivityReview{
		TypeMeta:   metav1.TypeMeta{APIVersion: activity.Resource.GroupVersion().String(), Kind: activity.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: FieldManager},
		Spec:       spec,
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&review)
	if err != nil {
		return review.Status, err
	}
	answer, err := c.Dynamic.Resource(activity.Resource).Namespace(namespace).
		Create(ctx, &unstructured.Unstructured{Object: content}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	switch {
	case apierrors.IsNotFound(err):
		err = errors.Join(err, errors.New("the namespace does not exist, or this cluster's Ebbtide is of an earlier release"))
	case apierrors.IsForbidden(err):
		err = errors.Join(err, errors.New("it takes the role edit in this namespace"))
	case err == nil:
		err = runtime.DefaultUnstructuredConverter.FromUnstructured(answer.Object, &review)
	}
	if err != nil {
		return review.Status, fmt.Errorf("ask the gateways: %w", err)
	}
	return review.Status, nil
}

// ExplainSilence says how many gateways did not answer, or is "" if all did.
func ExplainSilence(status activity.Status) string {
	if status.SilentGateways == 0 {
		return ""
	}
	return fmt.Sprintf("%d of the gateways did not answer, so their requests are missing.", status.SilentGateways)
}
