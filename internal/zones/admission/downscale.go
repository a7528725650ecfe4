package admission

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
)

// decrease is an update that lowers spec.replicas.
type decrease struct {
	from, to int32
	// labels are from before the update, so that a write cannot get past a guarding label by also removing it.
	labels map[string]string
}

func (w *Webhooks) noDownscale(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	d, err := w.decreaseOf(ctx, req)
	switch {
	case err != nil:
		return allow(fmt.Sprintf("the label %s was not checked: %v", zones.LabelNoDownscale, err))
	case d != nil && d.labels[zones.LabelNoDownscale] == "true":
		return forbidden(req, d)
	}
	return allow()
}

func forbidden(req *admissionv1.AdmissionRequest, d *decrease) *admissionv1.AdmissionResponse {
	return refuse(http.StatusForbidden, "%s/%s cannot go from %d to %d replicas, because it has the label %s=true; remove the label first",
		req.Resource.Resource, req.Name, d.from, d.to, zones.LabelNoDownscale)
}

func (w *Webhooks) prepareDownscale(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	// Our own downscales have already been through ApproveDownscale, so that they are safe without this webhook.
	if isDryRun(req) || req.UserInfo.Username == w.Self {
		return allow()
	}
	d, err := w.decreaseOf(ctx, req)
	switch {
	case err != nil:
		return allow(fmt.Sprintf("the label %s was not checked: %v", zones.LabelPrepareDownscale, err))
	case d == nil || d.labels[zones.LabelPrepareDownscale] != "true":
		return allow()
	case req.Resource.Resource != "statefulsets":
		return allow("the label " + zones.LabelPrepareDownscale + " works on StatefulSets only")
	case d.labels[zones.LabelNoDownscale] == "true":
		return forbidden(req, d)
	}
	_, verdict := w.Arbiter.ApproveDownscale(ctx, arbiter.Downscale{Namespace: req.Namespace, Name: req.Name, To: d.to})
	if !verdict.IsTrue() {
		return refuse(http.StatusForbidden, "statefulsets/%s cannot go from %d to %d replicas now: %s", req.Name, d.from, d.to, verdict.Message)
	}
	var warnings []string
	if verdict.Reason == arbiter.ReasonNotPrepared {
		warnings = append(warnings, verdict.Message)
	}
	if req.SubResource == "" {
		warnings = append(warnings, w.announceChange(ctx, req)...)
	}
	return allow(warnings...)
}

// decreaseOf returns nil if the request does not lower spec.replicas, and an error if it cannot tell.
func (w *Webhooks) decreaseOf(ctx context.Context, req *admissionv1.AdmissionRequest) (*decrease, error) {
	if req.Operation != admissionv1.Update {
		return nil, nil
	}
	switch req.Kind.Kind {
	case "StatefulSet", "Deployment", "ReplicaSet", "Scale":
	default:
		return nil, fmt.Errorf("the kind %s is not supported", req.Kind.Kind)
	}
	var before, after struct {
		Metadata struct {
			Labels map[string]string `json:"labels"`
		} `json:"metadata"`
		Spec struct {
			Replicas *int32 `json:"replicas"`
		} `json:"spec"`
	}
	if err := errors.Join(json.Unmarshal(req.OldObject.Raw, &before), json.Unmarshal(req.Object.Raw, &after)); err != nil {
		return nil, fmt.Errorf("the object cannot be decoded: %w", err)
	}
	// A Scale leaves out a count of 0.
	isScale := req.Kind.Kind == "Scale"
	if !isScale && (before.Spec.Replicas == nil) != (after.Spec.Replicas == nil) {
		return nil, errors.New("spec.replicas is null on one side")
	}
	d := &decrease{from: ptr.Deref(before.Spec.Replicas, 0), to: ptr.Deref(after.Spec.Replicas, 0), labels: before.Metadata.Labels}
	if d.to >= d.from {
		return nil, nil
	}
	if isScale {
		parent, err := w.parentOf(ctx, req)
		if err != nil {
			return nil, fmt.Errorf("%s/%s cannot be read: %w", req.Resource.Resource, req.Name, err)
		}
		d.labels = parent.GetLabels()
	}
	return d, nil
}

func (w *Webhooks) parentOf(ctx context.Context, req *admissionv1.AdmissionRequest) (metav1.Object, error) {
	apps := w.Arbiter.Kube.AppsV1()
	switch req.Resource.Resource {
	case "statefulsets":
		set, err := apps.StatefulSets(req.Namespace).Get(ctx, req.Name, metav1.GetOptions{})
		// Fall back to the cache, so that one failed read does not let a forbidden downscale through.
		if cached := w.Caches.Sets.Get(req.Namespace, req.Name); err != nil && cached != nil {
			return cached, nil
		}
		return set, err
	case "deployments":
		return apps.Deployments(req.Namespace).Get(ctx, req.Name, metav1.GetOptions{})
	case "replicasets":
		return apps.ReplicaSets(req.Namespace).Get(ctx, req.Name, metav1.GetOptions{})
	}
	return nil, errors.New("its kind is not supported")
}
