package nodes

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// shuttingDown is in the message of a Node's Ready condition during a graceful shutdown. Kubernetes has no field for it.
const shuttingDown = "node is shutting down"

// noticeTaints are put on a node whose machine is about to be taken away.
var noticeTaints = []string{
	"aws-node-termination-handler/spot-itn",
	"cloud.google.com/impending-node-termination",
}

// Shutdown is what is known of a node's end. The zero value means that none is in sight.
type Shutdown struct {
	// Begun means that the kubelet is stopping the node's pods.
	Begun bool
	// Notice is the taint that announces the end, if its key is not empty.
	Notice corev1.Taint
}

// ShutdownOf reads a Node, which may be nil.
func ShutdownOf(node *corev1.Node) (s Shutdown) {
	if node == nil {
		return s
	}
	s.Begun = slices.ContainsFunc(node.Status.Conditions, func(condition corev1.NodeCondition) bool {
		return condition.Type == corev1.NodeReady && condition.Status == corev1.ConditionFalse && strings.Contains(condition.Message, shuttingDown)
	})
	for _, taint := range node.Spec.Taints {
		// With a weaker effect a pod's replacement could land on the same node. With a stronger one Kubernetes deletes the pods.
		if taint.Effect == corev1.TaintEffectNoSchedule && slices.Contains(noticeTaints, taint.Key) {
			s.Notice = corev1.Taint{Key: taint.Key, Value: taint.Value, Effect: taint.Effect}
		}
	}
	return s
}

// Shutdown returns what the cache knows of a node's end.
func (c Cache) Shutdown(name string) Shutdown {
	obj, _, _ := c.informer.GetStore().GetByKey(name)
	return shutdownOf(obj)
}

func shutdownOf(obj any) Shutdown {
	node, _ := obj.(*corev1.Node)
	return ShutdownOf(node)
}
