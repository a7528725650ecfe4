package migrate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/podtemplate"
	"ebbtide.dev/serving/internal/serving/takeover"
)

// originalTemplateKey holds Knative's pod template on a Deployment, for an undo.
const originalTemplateKey = annotations.InternalPrefix + "knative-template"

// restoreTimeout bounds one try at giving a Deployment Knative's template back.
const restoreTimeout = 15 * time.Second

// workload is a Revision's Deployment and its pods.
type workload struct {
	*appsv1.Deployment
	pods []*corev1.Pod
	// drains means that the KPA scales it. Its template is then changed in place, and the KPA replaces each pod
	// that we name. Under any other autoscaler, Kubernetes rolls it.
	drains bool
}

func (m *Migration) workloads(ctx context.Context) ([]workload, error) {
	found, deploymentsErr := m.Kube.AppsV1().Deployments("").List(ctx, selecting(keys.RevisionUID))
	allPods, podsErr := m.Kube.CoreV1().Pods("").List(ctx, selecting(keys.RevisionUID))
	autoscalers, autoscalersErr := m.Ebbtide.AutoscalingV1alpha1().PodAutoscalers("").List(ctx, selecting(""))
	if err := errors.Join(deploymentsErr, podsErr, autoscalersErr); err != nil {
		return nil, err
	}
	revisionOf := func(obj metav1.Object) string { return obj.GetNamespace() + "/" + obj.GetLabels()[keys.RevisionUID] }
	podsOf, drains := map[string][]*corev1.Pod{}, map[string]bool{}
	for i := range allPods.Items {
		if pod := &allPods.Items[i]; isOwnedBy(pod, "ReplicaSet") {
			podsOf[revisionOf(pod)] = append(podsOf[revisionOf(pod)], pod)
		}
	}
	for i := range autoscalers.Items {
		drains[revisionOf(&autoscalers.Items[i])] = autoscalers.Items[i].Annotations[keys.Class] == keys.ClassKPA
	}
	var all []workload
	for i := range found.Items {
		if d := &found.Items[i]; isOwnedBy(d, "Revision") && d.DeletionTimestamp == nil {
			all = append(all, workload{d, podsOf[revisionOf(d)], drains[revisionOf(d)]})
		}
	}
	return all, nil
}

// replacements is the next round of adding or dropping sidecars.
type replacements struct {
	templates []workload
	pods      []*corev1.Pod
	left      []string
}

// planReplacements keeps at most limit pods in replacement, and a tenth of any one Revision's. A pod counts until it
// has gone, since it holds its share of a quota that long. A Deployment that Kubernetes rolls counts as one.
func planReplacements(all []workload, wantSidecar bool, limit int) (plan replacements) {
	var candidates []*corev1.Pod
	var toRoll []workload
	for _, w := range all {
		hasTemplate := takeover.HasSidecar(&w.Spec.Template.Spec) == wantSidecar && !podtemplate.Unfinished(w.Deployment)
		if wantSidecar && w.Annotations[originalTemplateKey] == "" {
			continue // Knative has never seen it, or we have never changed it.
		}
		outdated, waiting, busy := classifyPods(w.pods, wantSidecar)
		for _, pod := range outdated {
			plan.left = append(plan.left, "the replacement of pod "+nameOf(pod))
		}
		if !hasTemplate {
			plan.left = append(plan.left, "the template of Deployment "+nameOf(w))
		}

		switch isAsked := !wantSidecar && w.Annotations[keys.RewriteTemplate] != ""; {
		case !hasTemplate && !isAsked && w.drains:
			plan.templates = append(plan.templates, w)
		case !hasTemplate && !isAsked:
			toRoll = append(toRoll, w)
		case !w.drains && len(outdated) > 0:
			limit--
		case hasTemplate:
			limit -= busy
			candidates = append(candidates, waiting[:min(len(waiting), max(0, max(1, len(w.pods)/10)-busy))]...)
		}
	}
	plan.pods = candidates[:min(len(candidates), max(0, limit))]
	plan.templates = append(plan.templates, toRoll[:min(len(toRoll), max(0, limit-len(plan.pods)))]...)
	return plan
}

// classifyPods returns the pods that are still to go, and those of them whose replacement has not been asked for.
// busy counts the pods whose replacement has been, terminating ones included.
func classifyPods(pods []*corev1.Pod, wantSidecar bool) (outdated, waiting []*corev1.Pod, busy int) {
	for _, pod := range pods {
		asked := pod.Annotations[keys.Replace] != ""
		if asked {
			busy++
		}
		if podstatus.IsActive(pod) && (asked || takeover.HasSidecar(&pod.Spec) != wantSidecar) {
			if outdated = append(outdated, pod); !asked {
				waiting = append(waiting, pod)
			}
		}
	}
	return outdated, waiting, busy
}

// replacePods returns a part of a step that gives every pod the sidecar, or takes it away.
func (m *Migration) replacePods(wantSidecar bool) func(context.Context) error {
	changeTemplate := m.askForEbbtidesTemplate
	if wantSidecar {
		changeTemplate = m.restoreKnativesTemplate
	}
	return m.awaiting(0, func(ctx context.Context) ([]string, error) {
		all, err := m.workloads(ctx)
		if err != nil {
			return nil, err
		}
		// One Deployment that cannot be changed must not hold up the others.
		plan := planReplacements(all, wantSidecar, m.PodsAtOnce)
		note := func(err error) {
			if err != nil {
				plan.left = append([]string{err.Error()}, plan.left...)
			}
		}
		for _, w := range plan.templates {
			note(changeTemplate(ctx, w))
		}
		for _, pod := range plan.pods {
			note(m.patch(ctx, pods, pod, annotate(keys.Replace, time.Now().UTC().Format(time.RFC3339))))
		}
		return plan.left, nil
	})
}

// askForEbbtidesTemplate leaves the template to the controller, which knows its own release and settings.
func (m *Migration) askForEbbtidesTemplate(ctx context.Context, w workload) error {
	if !takeover.HasSidecar(&w.Spec.Template.Spec) {
		return nil // The controller is in the middle of another change.
	}
	original, err := json.Marshal(w.Spec.Template)
	if err != nil {
		return err
	}
	how := takeover.ByRollout
	if w.drains {
		how = takeover.InPlace
	}
	return m.patch(ctx, deployments, w, fields{"metadata": fields{"annotations": fields{originalTemplateKey: string(original), keys.RewriteTemplate: how}}})
}

func (m *Migration) restoreKnativesTemplate(ctx context.Context, w workload) error {
	var original corev1.PodTemplateSpec
	if err := json.Unmarshal([]byte(w.Annotations[originalTemplateKey]), &original); err != nil {
		return fmt.Errorf("read annotation %s of Deployment %s: %w", originalTemplateKey, nameOf(w), err)
	}
	ctx, cancel := context.WithTimeout(ctx, restoreTimeout)
	defer cancel()
	if w.drains {
		return podtemplate.Replace(ctx, m.Kube, w.Deployment, original)
	}
	w.Spec.Template = original
	_, err := m.Kube.AppsV1().Deployments(w.Namespace).Update(ctx, w.Deployment, metav1.UpdateOptions{})
	return err
}

// removeAnnotations returns a part of a step that takes annotations off Revisions' Deployments, and off their
// ReplicaSets, to which Kubernetes has copied them.
func (m *Migration) removeAnnotations(names ...string) func(context.Context) error {
	return m.retrying(func(ctx context.Context) error {
		for _, r := range []resource{deployments, replicaSets} {
			found, err := m.list(ctx, r, keys.RevisionUID)
			for i := range found {
				for _, name := range names {
					if found[i].GetAnnotations()[name] != "" {
						err = errors.Join(err, m.patch(ctx, r, &found[i], annotate(name, nil)))
					}
				}
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// podsKnativeCannotUse lists the ready pods with no sidecar. They belong to Revisions that were made under Ebbtide,
// whose Deployments Knative rolls by itself.
func (m *Migration) podsKnativeCannotUse(ctx context.Context) (left []string, _ error) {
	all, err := m.workloads(ctx)
	for _, w := range all {
		if !takeover.HasSidecar(&w.Spec.Template.Spec) && len(w.pods) > 0 || podtemplate.Unfinished(w.Deployment) {
			left = append(left, "Knative to rewrite Deployment "+nameOf(w))
		}
		for _, pod := range w.pods {
			if podstatus.IsActive(pod) && podstatus.IsReady(pod) && !takeover.HasSidecar(&pod.Spec) {
				left = append(left, "Knative to replace pod "+nameOf(pod))
			}
		}
	}
	return left, err
}

// podsToReplace lists, for a dry run, the pods whose sidecar is not as wanted.
func (m *Migration) podsToReplace(wantSidecar bool) func(context.Context) ([]string, error) {
	return func(ctx context.Context) (names []string, _ error) {
		all, err := m.workloads(ctx)
		for _, w := range all {
			outdated, _, _ := classifyPods(w.pods, wantSidecar)
			for _, pod := range outdated {
				names = append(names, "Pod "+nameOf(pod))
			}
		}
		return names, err
	}
}
