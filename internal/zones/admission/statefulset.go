package admission

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// dryRunTimeout leaves time to announce the change if the dry run is slow.
const dryRunTimeout = 2 * time.Second

// statefulSet never refuses. It warns of wrong settings, and tells the set's group of a change.
func (w *Webhooks) statefulSet(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	var set appsv1.StatefulSet
	if req.UserInfo.Username == w.Self || json.Unmarshal(req.Object.Raw, &set) != nil || set.DeletionTimestamp != nil {
		return allow()
	}
	settings := zones.SettingsOf(&set)
	warnings := settings.Warnings
	if settings.Group == "" {
		return allow(warnings...)
	}

	if settings.Leader != "" && settings.Leader != set.Name {
		leader, err := w.Arbiter.Kube.AppsV1().StatefulSets(req.Namespace).Get(ctx, settings.Leader, metav1.GetOptions{})
		if apierrors.IsNotFound(err) || (err == nil && zones.GroupOf(leader) != settings.Group) {
			warnings = append(warnings, fmt.Sprintf("annotation %s names %.64q, which is not a StatefulSet of this group; the set is not scaled until it is",
				zones.AnnotationLeader, settings.Leader))
		}
	}
	// The API server calls all validating webhooks at once, so this one does not hear of another's refusal. A guarded
	// downscale is left to its guard, which announces it if it allows it.
	if d, _ := w.decreaseOf(ctx, req); d == nil || (d.labels[zones.LabelNoDownscale] != "true" && d.labels[zones.LabelPrepareDownscale] != "true") {
		warnings = append(warnings, w.announceChange(ctx, req)...)
	}
	return allow(warnings...)
}

// announceChange tells a set's group of a write that changes its spec or adds it to the group. It returns warnings.
func (w *Webhooks) announceChange(ctx context.Context, req *admissionv1.AdmissionRequest) []string {
	var set, old appsv1.StatefulSet
	if isDryRun(req) || json.Unmarshal(req.Object.Raw, &set) != nil {
		return nil
	}
	set.Namespace = req.Namespace
	group := zones.GroupOf(&set)
	if group == "" || (json.Unmarshal(req.OldObject.Raw, &old) == nil && old.Generation == set.Generation && zones.GroupOf(&old) == group) {
		return nil
	}
	if err := w.announce(ctx, group, &set); err != nil {
		return []string{fmt.Sprintf("RolloutGroup %s may show Ready for a moment before it sees this change: %v", group, err)}
	}
	return nil
}

// isRefusedAgain reports whether the last change that was announced for a set was never stored, and a dry run of this
// one is refused. A GitOps tool repeats a write that a webhook refuses for as long as it is in Git. We do not try every
// write, because that doubles the time of admission, and a webhook may answer us differently from the user.
func (w *Webhooks) isRefusedAgain(ctx context.Context, group *v1alpha1.RolloutGroup, set *appsv1.StatefulSet) bool {
	if last, known := group.Spec.Announced[set.Name]; !known || last.UID != set.UID || last.Generation < set.Generation {
		return false
	}
	patch, err := json.Marshal([]map[string]any{
		{"op": "add", "path": "/metadata/labels", "value": set.Labels},
		{"op": "add", "path": "/metadata/annotations", "value": set.Annotations},
		{"op": "add", "path": "/spec", "value": set.Spec},
	})
	if err != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, dryRunTimeout)
	defer cancel()
	_, err = w.Arbiter.Kube.AppsV1().StatefulSets(set.Namespace).Patch(ctx, set.Name, types.JSONPatchType, patch, metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
	return arbiter.IsRefusal(err)
}

// announce raises the RolloutGroup's generation before the change to the set is stored. Otherwise a pipeline that
// applies a template and waits for Ready could see the Ready of the previous template.
func (w *Webhooks) announce(ctx context.Context, name string, set *appsv1.StatefulSet) error {
	groups := w.Arbiter.Client.ZonesV1alpha1().RolloutGroups(set.Namespace)
	announcement := v1alpha1.Announcement{UID: set.UID, Generation: set.Generation, Expires: zones.RoundUp(time.Now().Add(zones.AnnouncementLifetime))}

	var group *v1alpha1.RolloutGroup
	var refused bool
	raced := func(err error) bool { return apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) }
	err := retry.OnError(retry.DefaultRetry, raced, func() (err error) {
		if group, err = groups.Get(ctx, name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
			group = zones.NewGroup(set)
			group.Spec.Announced = map[string]v1alpha1.Announcement{set.Name: announcement}
			group, err = groups.Create(ctx, group, metav1.CreateOptions{})
			return err
		} else if err != nil {
			return err
		}
		if refused = w.isRefusedAgain(ctx, group, set); refused {
			return nil
		}
		// A merge patch, so that the sets of a group can be applied at once. A null removes an entry.
		announced := map[string]*v1alpha1.Announcement{}
		for other, earlier := range group.Spec.Announced {
			if time.Now().After(earlier.Expires.Time) && w.Caches.Sets.Get(set.Namespace, other) == nil {
				announced[other] = nil
			}
		}
		announced[set.Name] = &announcement
		patch, err := json.Marshal(map[string]any{"spec": map[string]any{"announced": announced}})
		if err == nil {
			group, err = groups.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{})
		}
		return err
	})
	if err != nil || refused {
		return err
	}

	// kubectl wait compares generations, so it is now safe. Other clients read only the condition, so give the
	// reconciler a moment to change that too.
	_ = wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Second, true, func(ctx context.Context) (bool, error) {
		if !conditions.Get(group, apis.ConditionReady).IsTrue() {
			return true, nil
		}
		group, err = groups.Get(ctx, name, metav1.GetOptions{})
		return false, err
	})
	return nil
}
