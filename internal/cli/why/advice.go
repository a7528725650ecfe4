package why

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/health"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Reasons are part of the API. One that a later release adds gets general advice.
const (
	reasonIngressNotConfigured = "IngressNotConfigured"
	reasonNoGateway            = "NoGateway"
	reasonRevisionMissing      = "RevisionMissing"
	reasonRevisionNameTaken    = "RevisionNameTaken"
	reasonRolledBack           = "RolledBack"
	reasonRolloutInProgress    = "RolloutInProgress"
	reasonTrafficNotMigrated   = "TrafficNotMigrated"
)

const slowStart = "If it only needs longer to start, give the template a longer " + annotations.StartupBudgetKey + "."

func (e *explainer) adviseRevision(service *v1.Service, b *branch) Step {
	reason, message := b.verdict.Reason, b.verdict.Message
	edit := func(advice string) Step { return e.step(advice, "edit ksvc %s", service.Name) }
	port, _ := b.revision.Spec.ServingPort()
	listen := fmt.Sprintf("Check that the app listens on port %d on all addresses, passes its readiness probe, and that no NetworkPolicy keeps the gateways out.", port)
	var noRoom string
	if b.percent == 0 && len(service.Status.Traffic) > 0 && !isRecreate(service) {
		noRoom = "If there is no room beside the Revision that serves, set the annotation ebbtide.dev/rollout-strategy on the Service: " +
			"Rolling with ebbtide.dev/max-surge 0 and ebbtide.dev/max-unavailable 1, or Recreate for a single pod. "
	}

	switch {
	case reason == health.ReasonOOMKilled:
		return edit("Raise resources.limits.memory in the template. If memory grows with load, lower containerConcurrency instead.")
	case reason == health.ReasonNodeLost:
		var node string
		if b.worst != nil && b.worst.severity == unhealthy {
			node = b.worst.pod.Spec.NodeName
		}
		return e.adviseLostNode(node, "Its pods are replaced on other nodes.")
	case reason == health.ReasonPodsInterrupted:
		return e.step("The app did not fail, and its pod starts again by itself. Wait, or follow it.", "ebb status ksvc/%s --watch", service.Name)
	case reason == health.ReasonPodsUnreachable:
		return e.checkInstall("Check the pod's node, that every gateway runs, and that no NetworkPolicy keeps the gateways out.")
	case reason == health.ReasonNoGateway, b.verdict.IsWriteFailure():
		return e.adviseService(service, b.verdict)
	case reason == health.ReasonPodsNotCounted:
		return e.step("Check that the controller of its autoscaler class runs.", "describe podautoscaler %s", b.revision.Name)
	case reason == health.ReasonPodsUnready && b.worst != nil:
		return e.step("Find out why the readiness probe fails, or delete the pod to get a new one.", "logs %s --all-containers", b.worst.pod.Name)
	case health.IsCrash(reason) && b.percent > 0:
		return e.step("Correct what makes the container exit, or go back to the Revision before.", "ebb rollback ksvc/%s", service.Name)
	case health.IsCrash(reason):
		return edit("Correct what makes the container exit, and deploy again.")
	case reason == health.ReasonGaveUp:
		return edit("Remove the cause, then change the annotation ebbtide.dev/give-up-after to try again.")
	case reason == corev1.PodReasonUnschedulable:
		return Step{noRoom + "Add a node that fits, or relax the template's requests, node selector, affinity or tolerations.", e.Command("", "describe nodes")}
	// Kubernetes gives one reason for every refusal of a pod, and only its text says which. If that text
	// changes, the advice becomes the general one below.
	case reason == "FailedCreate" && strings.Contains(message, "quota"):
		return e.step(noRoom+"Raise the quota, free some of it, or ask for less.", "describe resourcequota")
	case reason == "FailedCreate" && strings.Contains(message, "serviceaccount"):
		return e.step("Create the service account, or name one that exists.", "get serviceaccounts")
	case reason == "FailedCreate":
		return edit("Change the template so that the cluster admits the pod, or change the policy that refuses it.")
	case reason == health.ReasonMissingReference, reason == "CreateContainerConfigError":
		return e.step("Create what is missing, or correct its name in the template.", "get secrets,configmaps")
	case health.ProblemOf(b.revision).Reason == health.ReasonResolvingDigests:
		return Step{Advice: "Make the registry reachable from the controller, name the image by its digest, or have an admin skip resolving its tags."}
	case reason == health.ReasonContainerMissing, reason == "ImagePullBackOff":
		return edit("Push the image, correct its name, or add imagePullSecrets.")
	case reason == health.ReasonDeadlineExceeded && b.worst != nil:
		return e.step(slowStart+" "+listen, "logs %s --all-containers", b.worst.pod.Name)
	case reason == health.ReasonDeadlineExceeded:
		return Step{Advice: slowStart + " " + listen}
	case reason == health.ReasonDeploying && b.worst != nil && b.worst.severity == unready:
		return e.step("Its pod runs but is not ready yet. "+listen, "logs %s --all-containers", b.worst.pod.Name)
	case reason == health.ReasonDeploying, reason == health.ReasonResolvingDigests:
		return e.watchStatus("ksvc/" + service.Name)
	case b.worst != nil:
		return e.step("See what Kubernetes says of the pod.", "describe pod %s", b.worst.pod.Name)
	}
	return e.adviseService(service, b.verdict)
}

// adviseRejection is for a Revision that a rollout fell back from, and that has no failure of its own to show.
func (e *explainer) adviseRejection(service *v1.Service, rejected *v1.Revision) Step {
	if rejected.Status.FirstReadyTime == nil {
		return e.step(slowStart+" Otherwise deploy a corrected template.", "edit ksvc %s", service.Name)
	}
	return e.step("Find out which of its requests failed, and deploy a corrected template.", "ebb logs %s --requests --revision %s", service.Name, rejected.Name)
}

// adviseLostNode takes "" for a node that only the message names.
func (e *explainer) adviseLostNode(node, premise string) Step {
	command := e.Command("", "get nodes")
	if node != "" {
		command = e.Command("", "describe node %s", node)
	}
	return Step{premise + " Bring the node back, or delete the Node, but only if its machine is off.", command}
}

func (e *explainer) adviseService(service *v1.Service, verdict conditions.Verdict) Step {
	switch verdict.Reason {
	case conditions.ReasonOutOfDate:
		return e.checkInstall("Wait a moment. If this lasts, the controller is not running.")
	case reasonNoGateway, reasonIngressNotConfigured:
		return e.checkInstall("Wait a moment. If this lasts, a gateway is down or the controller cannot reach it.")
	case conditions.ReasonWriteFailed:
		return e.checkInstall("Remove what refuses the write. If it is Ebbtide's own webhook, check the installation.")
	case reasonRolloutInProgress, reasonTrafficNotMigrated:
		return e.watchStatus("ksvc/" + service.Name)
	case "CertificateNotReady", "CertificateProvisionFailed", "CertificateNotOwned":
		return e.step("Act on the cause above. If a certificate has been asked for, its Events may say more.", "describe hostcertificates")
	case reasonRolledBack:
		return e.step("Deploy a corrected template. The Revision before has the traffic meanwhile.", "edit ksvc %s", service.Name)
	case reasonRevisionMissing, "RevisionNotOwned":
		if !verdict.IsFalse() {
			return e.watchStatus("ksvc/" + service.Name) // The Route waits for a Revision that is on its way.
		}
		return e.step("Name one of the Service's ready Revisions in spec.traffic.", "get revisions -l serving.knative.dev/service=%s", service.Name)
	}
	return e.step("Act on the cause above. The Service's Events may say more.", "describe ksvc %s", service.Name)
}

func (e *explainer) watchStatus(name string) Step {
	return e.step("Nothing has failed. Wait, or follow it.", "ebb status %s --watch", name)
}
