package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/test/internal/harness"
)

const (
	nodeName       = "node"
	lagAnnotation  = "test.ebbtide.dev/status-lag"
	namespaceLabel = "test.ebbtide.dev/bench"
	systemSelector = "app.kubernetes.io/name in (ebbtide, ebbtide-zones)"
	appPort        = "8080"
	metricsPort    = "9090"
	// gatewayPort is the in-cluster listener, which serves a Service whether or not a domain is set.
	gatewayPort = "8081"
	// gatewayTLSPort is the public listener with TLS.
	gatewayTLSPort = "8443"
	// longPatience limits the waits that grow with the number of Services.
	longPatience = 15 * time.Minute
)

// rig holds the cluster and the Ebbtide processes that are measured.
type rig struct {
	*harness.Cluster
	size  sizes
	image string
	// system is the processes of Ebbtide's pods, and gateway the one of them that gets the requests.
	system  []process
	gateway process
	// unloaded is the memory of each of system, by pod name, before any line ran or else when the pod was new.
	unloaded map[string]memory
	// namespace is the running line's own.
	namespace string
}

func newRig(ctx context.Context, size sizes) (*rig, error) {
	if os.Getenv("EBBTIDE_CLUSTER") != "builtin" {
		return nil, errors.New("this needs the built-in cluster, whose processes it reads: run hack/bench.sh")
	}
	cluster, err := harness.Connect()
	if err != nil {
		return nil, err
	}
	r := &rig{Cluster: cluster, size: size, unloaded: map[string]memory{}}
	if r.image, err = harness.BuildImage("hello"); err != nil {
		return nil, err
	}
	return r, r.awaitSystem(ctx)
}

// awaitSystem waits until all of Ebbtide's pods are ready, and notes the memory of those that are new.
func (r *rig) awaitSystem(ctx context.Context) error {
	if err := harness.Poll(ctx, harness.Patience, func() error { return r.findSystem(ctx) }); err != nil {
		return fmt.Errorf("wait for Ebbtide's pods: %w", err)
	}
	now, err := memoryOf(r.system)
	for i, m := range now {
		if _, known := r.unloaded[r.system[i].pod]; !known {
			r.unloaded[r.system[i].pod] = m
		}
	}
	return err
}

// findSystem fails while a pod is starting or, after an upgrade, still going.
func (r *rig) findSystem(ctx context.Context) error {
	pods, err := r.Kube.CoreV1().Pods(metav1.NamespaceAll).List(ctx, metav1.ListOptions{LabelSelector: systemSelector})
	if err != nil {
		return err
	}
	r.system = nil
	for _, pod := range pods.Items {
		if !harness.PodReady(&pod) {
			return fmt.Errorf("%s is not ready", pod.Name)
		}
		p, err := processOf(&pod)
		if err != nil {
			return err
		}
		r.system = append(r.system, p)
	}
	i := slices.IndexFunc(r.system, func(p process) bool { return p.app == "gateway" })
	if i < 0 {
		return errors.New("there is no gateway")
	}
	r.gateway = r.system[i]
	return nil
}

func (r *rig) gatewayAddress() string { return r.gateway.at(gatewayPort) }

func (r *rig) gateways() (gateways []process) {
	for _, p := range r.system {
		if p.app == "gateway" {
			gateways = append(gateways, p)
		}
	}
	return gateways
}

// turnLagOff makes the node report at once. Call restore even if it fails.
func (r *rig) turnLagOff(ctx context.Context) (restore func() error, _ error) {
	node, err := r.Kube.CoreV1().Nodes().Get(ctx, nodeName, metav1.GetOptions{})
	if err != nil {
		return func() error { return nil }, err
	}
	lag := "null"
	if value, ok := node.Annotations[lagAnnotation]; ok {
		lag = fmt.Sprintf("%q", value)
	}
	return func() error { return r.setLag(context.WithoutCancel(ctx), lag) }, r.setLag(ctx, `"0s"`)
}

func (r *rig) setLag(ctx context.Context, jsonValue string) error {
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %s}}}`, lagAnnotation, jsonValue)
	_, err := r.Kube.CoreV1().Nodes().Patch(ctx, nodeName, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

// inNamespace measures a line in a new namespace, once those of earlier lines and runs are gone.
func (r *rig) inNamespace(ctx context.Context, l line) (_ []row, err error) {
	namespaces := r.Kube.CoreV1().Namespaces()
	if err := r.removeLeftovers(ctx); err != nil {
		return nil, fmt.Errorf("remove earlier namespaces: %w", err)
	}
	ns, err := namespaces.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: "bench-", Labels: map[string]string{namespaceLabel: "true"},
	}}, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	r.namespace = ns.Name
	defer func() {
		// Delete the Services first. Deleting the namespace removes children whose parents would recreate them.
		lasting := context.WithoutCancel(ctx)
		_ = r.services().DeleteCollection(lasting, metav1.DeleteOptions{}, metav1.ListOptions{}) // What it misses goes with the namespace.
		err = errors.Join(err, namespaces.Delete(lasting, ns.Name, metav1.DeleteOptions{}))
	}()
	// The API server refuses pods until the default ServiceAccount exists.
	if err := harness.Poll(ctx, harness.Patience, func() error {
		_, err := r.Kube.CoreV1().ServiceAccounts(ns.Name).Get(ctx, "default", metav1.GetOptions{})
		return err
	}); err != nil {
		return nil, err
	}
	start := time.Now()
	rows, err := l.measure(ctx, r)
	log.Printf("  took %v", time.Since(start).Round(time.Second))
	return rows, err
}

func (r *rig) removeLeftovers(ctx context.Context) error {
	namespaces := r.Kube.CoreV1().Namespaces()
	return harness.Poll(ctx, longPatience, func() error {
		left, err := namespaces.List(ctx, metav1.ListOptions{LabelSelector: namespaceLabel})
		if err != nil || len(left.Items) == 0 {
			return err
		}
		for _, ns := range left.Items {
			if ns.DeletionTimestamp == nil {
				err = errors.Join(err, namespaces.Delete(ctx, ns.Name, metav1.DeleteOptions{}))
			}
			// No request is open, so we need not wait for the pods' termination delay.
			err = errors.Join(err, r.Kube.CoreV1().Pods(ns.Name).DeleteCollection(ctx,
				metav1.DeleteOptions{GracePeriodSeconds: ptr.To[int64](0)}, metav1.ListOptions{}))
		}
		return errors.Join(fmt.Errorf("%s is still there", left.Items[0].Name), err)
	})
}

// readyPod waits for a ready pod that matches selector.
func (r *rig) readyPod(ctx context.Context, selector string) (pod *corev1.Pod, _ error) {
	err := harness.Poll(ctx, harness.Patience, func() error {
		pods, err := r.Kube.CoreV1().Pods(r.namespace).List(ctx, metav1.ListOptions{LabelSelector: selector})
		if err != nil {
			return err
		}
		for i := range pods.Items {
			if pod = &pods.Items[i]; harness.PodReady(pod) {
				return nil
			}
		}
		return fmt.Errorf("no pod of %s is ready", selector)
	})
	return pod, err
}

func (r *rig) awaitNoPods(ctx context.Context) error {
	return harness.Poll(ctx, harness.Patience, func() error {
		pods, err := r.Kube.CoreV1().Pods(r.namespace).List(ctx, metav1.ListOptions{Limit: 1})
		if err == nil && len(pods.Items) > 0 {
			return fmt.Errorf("the pod %s is still there", pods.Items[0].Name)
		}
		return err
	})
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
