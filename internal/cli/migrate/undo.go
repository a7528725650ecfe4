package migrate

import (
	"context"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
)

// Undo gives the cluster back to Knative, however far Start has come.
func (m *Migration) Undo(ctx context.Context) error {
	if err := m.loadRecord(ctx); err != nil {
		return err
	}
	switch m.record.Command {
	case "":
		return errors.New("there is no migration to undo")
	case commandFinish:
		return errors.New("`migrate finish` has begun to delete Knative, so there is no way back")
	case commandStart:
		if err := m.refuseRejectedLatest(ctx); err != nil {
			return err
		}
	}
	if err := m.runSteps(ctx, commandUndo, m.undoSteps()); err != nil || m.DryRun {
		return err
	}
	m.Out.Linef("Knative has the cluster back.")
	return nil
}

func (m *Migration) undoSteps() []step {
	return []step{{
		name: "sidecars", summary: fmt.Sprintf("Replace the pods that have lost their sidecar, %d at a time", m.PodsAtOnce),
		run: inOrder(m.removeAnnotations(keys.RewriteTemplate), m.replacePods(true)), affects: m.podsToReplace(true),
	}, {
		name: "prepare", summary: "Start Knative beside Ebbtide, without traffic. No pod is removed from here on",
		run: inOrder(
			m.raise(fenceForUndo.holdingTraffic()),
			m.retrying(m.defaultToProxyMode),
			m.retrying(m.releaseRouteServices),
			m.retrying(m.deleteEbbtideServices),
			m.resume(autoscaler, autoscalerHPA, activator),
			m.retrying(m.startGuestController),
		),
	}, {
		name: "await", summary: "Wait until Knative can serve every Revision",
		run: inOrder(m.available(guestController), m.awaiting(0, m.publicServicesLeft), m.awaiting(ingressSettles, m.podsKnativeCannotUse)),
	}, {
		name: "unbridge", summary: "Let Knative take back its Ingresses, and the requests from inside the cluster",
		run: inOrder(
			m.raise(fenceForUndo),
			m.awaiting(0, m.stillBridged),
			m.retrying(m.unbridgeIngresses),
			m.awaiting(ingressSettles, m.routeServicesLeft(false)),
		),
		affects: m.listing(ingresses),
	}, {
		name: "retire", summary: "Stop Ebbtide's gateways when their requests have ended, and then its controller",
		run: inOrder(m.stop(isRunning, gateway), m.stop(isRunning, controller)),
	}, {
		name: "restore", summary: "Put back the objects of Knative's that Ebbtide replaced, and delete the rest of Ebbtide",
		run: m.retrying(m.uninstall),
		affects: func(ctx context.Context) (names []string, _ error) {
			originals, originalsErr := m.saved(ctx, keyOriginal)
			added, addedErr := m.saved(ctx, keyAdded)
			for _, obj := range append(originals, added...) {
				names = append(names, describe(obj))
			}
			return names, errors.Join(originalsErr, addedErr)
		},
	}, {
		name: "resume", summary: "Start Knative's webhook and controller",
		run: inOrder(m.resume(webhook), m.retrying(m.removeFence), m.resume(controller), m.stop(isRunning, guestController)),
	}, {
		name: "clean", summary: "Remove what the migration added",
		run: inOrder(
			m.removeAnnotations(originalTemplateKey),
			m.retrying(inOrder(
				func(ctx context.Context) error { return m.delete(ctx, deployments, systemNamespace, guestController) },
				m.removeBridges, m.deleteHostCertificates, m.deleteEbbtideSecrets, m.deleteAbandonedLeases, m.forget,
			)),
		),
	}}
}

// refuseRejectedLatest stops an undo that would send traffic to a bad release: Knative knows of no fall-back.
func (m *Migration) refuseRejectedLatest(ctx context.Context) error {
	allRevisions, revisionsErr := m.Ebbtide.ServingV1().Revisions("").List(ctx, metav1.ListOptions{})
	configurations, configurationsErr := m.Ebbtide.ServingV1().Configurations("").List(ctx, metav1.ListOptions{})
	allRoutes, routesErr := m.Ebbtide.ServingV1().Routes("").List(ctx, metav1.ListOptions{})
	if err := errors.Join(revisionsErr, configurationsErr, routesErr); err != nil {
		return err
	}
	isRejected, latest := map[string]bool{}, map[string]string{}
	for i := range allRevisions.Items {
		isRejected[nameOf(&allRevisions.Items[i])] = allRevisions.Items[i].Annotations[keys.Rejected] != ""
	}
	for i := range configurations.Items {
		c := &configurations.Items[i]
		latest[nameOf(c)] = c.Namespace + "/" + c.Status.LatestReadyRevisionName
	}
	var found []string
	for i := range allRoutes.Items {
		for _, target := range allRoutes.Items[i].Spec.Traffic {
			if revision := latest[allRoutes.Items[i].Namespace+"/"+target.ConfigurationName]; isRejected[revision] {
				found = append(found, revision)
			}
		}
	}
	if len(found) > 0 {
		return fmt.Errorf("a rollout fell back from these Revisions, and Knative would send them traffic: %s\nDeploy a fix, or pin each Service with `kubectl ebb rollback`",
			strings.Join(found, ", "))
	}
	return nil
}

// defaultToProxyMode makes every ServerlessService read as mode: Proxy while Ebbtide's CRD is in place. That keeps
// the activator in the path, and without a mode Knative's controller would crash.
func (m *Migration) defaultToProxyMode(ctx context.Context) error {
	const patch = `[{"op": "add", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/mode", "value": {"type": "string", "default": "Proxy"}}]`
	name := "serverlessservices." + ingresses.Group
	crd, err := m.Dynamic.Resource(crds).Get(ctx, name, metav1.GetOptions{})
	if err == nil && crd.GetLabels()[nameLabel] == ebbtideName {
		_, err = m.Dynamic.Resource(crds).Patch(ctx, name, types.JSONPatchType, []byte(patch), metav1.PatchOptions{})
	}
	if err != nil {
		return err
	}
	// The API server takes a moment to serve by the new schema.
	found, err := m.list(ctx, resource{Group: ingresses.Group, Version: ingresses.Version, Resource: "serverlessservices"}, "")
	for i := range found {
		if spec, _ := found[i].Object["spec"].(fields); spec["mode"] == nil {
			return fmt.Errorf("%s to have a mode", describe(&found[i]))
		}
	}
	return err
}

// deleteHostCertificates takes with them the Certificates that Ebbtide made. Knative's own were never adopted, and stay.
func (m *Migration) deleteHostCertificates(ctx context.Context) error {
	return m.deleteAll(ctx, hostCertificates, "")
}

// deleteEbbtideSecrets deletes those that the controller made, but for the ACME account's key, which a later migration can use again.
func (m *Migration) deleteEbbtideSecrets(ctx context.Context) error {
	found, err := m.Kube.CoreV1().Secrets(systemNamespace).List(ctx, metav1.ListOptions{})
	for i := 0; err == nil && i < len(found.Items); i++ {
		secret := &found.Items[i]
		isCopy := secret.Annotations[keys.DomainMapping] != "" || secret.Annotations[keys.Gateway] != ""
		if isCopy || secret.Name == report.IdentitySecret || certsecret.HasName(secret.Name) {
			err = m.delete(ctx, secrets, systemNamespace, secret.Name)
		}
	}
	return err
}
