package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// betweenTrials lets the writes that follow one trial end before the next begins.
const betweenTrials = 1500 * time.Millisecond

func bareName(i int) string { return fmt.Sprint("bare-", i) }
func twinName(i int) string { return fmt.Sprint("twin-", i) }

// measureWake wakes Services, bare Deployments and twins in turn. Each has run before, and is woken once.
func measureWake(ctx context.Context, r *rig) ([]row, error) {
	services, err := r.prepareWakes(ctx)
	if err != nil {
		return nil, err
	}
	trials := []func(i int) (wake, error){
		func(i int) (wake, error) { return r.wakeService(ctx, services[i]) },
		func(i int) (wake, error) { return r.wakeBare(ctx, bareName(i)) },
		func(i int) (wake, error) { return r.wakeBare(ctx, twinName(i)) },
	}
	wakes := make([][]wake, len(trials))
	for i := range services {
		for turn := range trials {
			if err := pause(ctx, betweenTrials); err != nil {
				return nil, err
			}
			kind := (i + turn) % len(trials)
			w, err := trials[kind](i)
			if err != nil {
				return nil, err
			}
			wakes[kind] = append(wakes[kind], w)
		}
	}
	return wakeRows(wakes[0], wakes[1], wakes[2]), nil
}

func wakeRows(ours, bare, twins []wake) []row {
	total := func(w wake) float64 { return w.answered }
	compare := func(what string, baseline []wake, sum func([]float64) float64, figure func(wake) float64) row {
		return detail(what, fmt.Sprintf("%.1f ms", sum(each(ours, figure))), fmt.Sprintf("%.1f ms", sum(each(baseline, figure))))
	}
	ratioTo := func(baseline []wake) float64 { return mean(each(ours, total)) / mean(each(baseline, total)) }

	headline := compare("", bare, mean, total)
	headline.what = fmt.Sprint("First byte from zero pods, mean of ", len(ours))
	headline.ratio = times(ratioTo(bare))
	toTwins := compare("beside twins, which have the same pod spec", twins, mean, total)
	toTwins.ratio = times(ratioTo(twins))
	return []row{
		headline,
		compare("median", bare, median, total),
		detail("lowest and highest", spread("%.0f ms", each(ours, total)), spread("%.0f ms", each(bare, total))),
		compare("until the pod exists", bare, mean, func(w wake) float64 { return w.created }),
		compare("then until it has a node", bare, mean, func(w wake) float64 { return w.scheduled - w.created }),
		compare("then until it has an address", bare, mean, func(w wake) float64 { return w.addressed - w.scheduled }),
		compare("then until the first byte", bare, mean, func(w wake) float64 { return w.answered - w.addressed }),
		toTwins,
	}
}

// prepareWakes returns once every Service, bare Deployment and twin has run a pod and is back at zero.
func (r *rig) prepareWakes(ctx context.Context) ([]*v1.Service, error) {
	services, err := r.createMany(ctx, "app", r.size.wakes, harness.WithAutoscaling("window", "6s"),
		harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"))
	if err != nil {
		return nil, err
	}
	for i, service := range services {
		if err := errors.Join(r.createBare(ctx, bareName(i), 1), r.createTwin(ctx, twinName(i), service)); err != nil {
			return nil, err
		}
		for _, name := range []string{bareName(i), twinName(i)} {
			if _, err := r.readyPod(ctx, "app="+name); err != nil {
				return nil, err
			}
			if err := r.scaleBare(ctx, name, 0); err != nil {
				return nil, err
			}
		}
	}
	if err := r.awaitNoPods(ctx); err != nil {
		return nil, err
	}

	// No Service that has been woken may go back to zero during a later trial.
	for _, service := range services {
		if _, err := r.Ebbtide.ServingV1().Revisions(r.namespace).Patch(ctx, service.Status.LatestReadyRevisionName, types.MergePatchType,
			[]byte(`{"metadata": {"annotations": {"autoscaling.knative.dev/window": "10m"}}}`), metav1.PatchOptions{}); err != nil {
			return nil, err
		}
	}
	return services, nil
}

// createTwin copies a Service's Deployment and private Service under labels that Ebbtide does not watch.
// Waking this twin costs Kubernetes the same work as waking the Service, but involves no Ebbtide process.
func (r *rig) createTwin(ctx context.Context, name string, service *v1.Service) error {
	deployments := r.Kube.AppsV1().Deployments(r.namespace)
	twin, err := deployments.Get(ctx, service.Status.LatestReadyRevisionName+"-deployment", metav1.GetOptions{})
	if err != nil {
		return err
	}
	labels, selector := map[string]string{}, map[string]string{"app": name}
	for key, value := range twin.Labels {
		labels[strings.Replace(key, "serving.knative.dev/", "test.ebbtide.dev/", 1)] = value
	}
	labels["app"] = name
	twin.ObjectMeta = metav1.ObjectMeta{Name: name, Labels: labels, Annotations: twin.Spec.Template.Annotations}
	twin.Spec.Replicas, twin.Spec.Selector.MatchLabels, twin.Spec.Template.Labels = new(int32(1)), selector, labels

	_, deploymentErr := deployments.Create(ctx, twin, metav1.CreateOptions{})
	_, serviceErr := r.Kube.CoreV1().Services(r.namespace).Create(ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels},
		Spec:       corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone, Selector: selector, Ports: []corev1.ServicePort{{Port: 80}}},
	}, metav1.CreateOptions{})
	return errors.Join(deploymentErr, serviceErr)
}
