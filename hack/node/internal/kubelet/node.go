package kubelet

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/hack/node/internal/podspec"
)

const (
	// Port is where the API server fetches logs.
	Port = 10250

	// lagAnnotation, on the Node, is the longest that a pod's status is held back. "0s" turns the lag off.
	lagAnnotation = "test.ebbtide.dev/status-lag"
	defaultLag    = time.Second

	heartbeatPeriod = 10 * time.Second
)

// Register creates the Node, unless an earlier run did, and keeps it Ready. It writes nothing but the Lease,
// the Ready condition and the boot ID again, so cordons, labels, taints and extended resources stay as a test sets them.
func (k *Kubelet) Register(ctx context.Context) error {
	if _, err := k.client.CoreV1().Nodes().Create(ctx, k.makeNode(), metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("create the Node: %w", err)
	}
	if _, err := k.client.CoordinationV1().Leases(corev1.NamespaceNodeLease).Create(ctx, &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: k.Name},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: &k.Name, LeaseDurationSeconds: new(int32(40)), RenewTime: new(metav1.NowMicro())},
	}, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("create the Lease: %w", err)
	}
	go func() {
		for wait := time.Duration(0); sleep(ctx, wait); {
			wait = heartbeatPeriod
			if err := k.heartbeat(ctx); err != nil {
				slog.Warn("Cannot send a heartbeat", "error", err)
				wait = time.Second
			}
		}
	}()
	return nil
}

// heartbeat renews the Lease. After 50 s without a renewal the controller manager sets the Node's
// Ready condition to Unknown, and only the node sets it back, so heartbeat does that too.
func (k *Kubelet) heartbeat(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, heartbeatPeriod)
	defer cancel()
	patch := fmt.Appendf(nil, `{"spec":{"renewTime":%q}}`, time.Now().UTC().Format(metav1.RFC3339Micro))
	if _, err := k.client.CoordinationV1().Leases(corev1.NamespaceNodeLease).Patch(ctx, k.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("renew the Lease: %w", err)
	}

	// Not from the cache, which can be a minute behind after an outage of the API server.
	node, err := k.client.CoreV1().Nodes().Get(ctx, k.Name, metav1.GetOptions{})
	if err != nil || node.Status.NodeInfo.BootID == k.bootID && slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	}) {
		return err
	}
	node.Status.Conditions, node.Status.NodeInfo.BootID = k.makeNode().Status.Conditions, k.bootID
	_, err = k.client.CoreV1().Nodes().UpdateStatus(ctx, node, metav1.UpdateOptions{})
	return err
}

func (k *Kubelet) makeNode() *corev1.Node {
	node := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: k.Name, Labels: map[string]string{
			corev1.LabelHostname:   k.Name,
			corev1.LabelOSStable:   runtime.GOOS,
			corev1.LabelArchStable: runtime.GOARCH,
		}},
		Status: corev1.NodeStatus{
			Capacity:    podspec.Capacity,
			Allocatable: podspec.Capacity,
			Addresses:   []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: k.IP}, {Type: corev1.NodeHostName, Address: k.Name}},
			Conditions: []corev1.NodeCondition{{
				Type: corev1.NodeReady, Status: corev1.ConditionTrue, Reason: "KubeletReady",
				LastHeartbeatTime: now(), LastTransitionTime: now(),
			}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: Port}},
			NodeInfo:        corev1.NodeSystemInfo{BootID: k.bootID, KubeletVersion: "v1.34.0-stand-in", OperatingSystem: runtime.GOOS, Architecture: runtime.GOARCH},
		},
	}
	if k.Taint != "" {
		node.Labels[k.Taint] = "true"
		node.Spec.Taints = []corev1.Taint{{Key: k.Taint, Effect: corev1.TaintEffectNoSchedule}}
	}
	return node
}

// lag picks how long to hold back one report.
func (k *Kubelet) lag() time.Duration {
	limit := defaultLag
	if node, err := k.nodes.Get(k.Name); err == nil && node.Annotations[lagAnnotation] != "" {
		if limit, err = time.ParseDuration(node.Annotations[lagAnnotation]); err != nil {
			k.events.Eventf(node, corev1.EventTypeWarning, "InvalidAnnotation", "%s must be a duration such as 0s: %v", lagAnnotation, err)
			limit = defaultLag
		}
	}
	return rand.N(max(limit, 1))
}
