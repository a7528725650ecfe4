package migrate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

const (
	// routeFinalizer is Knative's. Ebbtide needs none, and nothing else would remove it.
	routeFinalizer = "routes.serving.knative.dev"

	// servedFor is how long every host must stay Ready before traffic moves. A Revision keeps the Ready that Knative
	// gave it for some seconds, even if no gateway can reach its pods.
	servedFor = 15 * time.Second

	// started is the last step of start. It is recorded once all the others have ended.
	started = "started"
)

// ErrBlocked means that Start found what `migrate check` would call failed.
var ErrBlocked = errors.New("the cluster is not ready to migrate")

// Start installs a release beside a running Knative, and moves all traffic and pods to it.
func (m *Migration) Start(ctx context.Context, release Release) error {
	if err := m.loadRecord(ctx); err != nil {
		return err
	}
	switch m.record.Command {
	case "":
		if err := m.begin(ctx); err != nil {
			return err
		}
	case commandFinish, commandUndo:
		return fmt.Errorf("`migrate %s` has begun, and must end first: %s", m.record.Command, m.Command("", "ebb migrate %s", m.record.Command))
	}

	if err := m.runSteps(ctx, commandStart, m.startSteps(release)); err != nil || m.DryRun {
		return err
	}
	m.record.Done = started
	if err := m.storeRecord(ctx); err != nil {
		return err
	}
	m.Out.Linef("Ebbtide serves every host, through its gateway and through the old load balancer.")
	m.Out.Linef("Point DNS at the address that this prints: %s", m.Command("", "ebb doctor"))
	m.Out.Linef("When the old load balancer gets no more requests: %s", m.Command("", "ebb migrate finish"))
	m.Out.Linef("To go back instead: %s", m.Command("", "ebb migrate undo"))
	return nil
}

// begin checks the cluster, and notes what it is like under Knative.
func (m *Migration) begin(ctx context.Context) error {
	report, err := Check(ctx, m.Client)
	if err != nil {
		return err
	}
	if !report.Healthy() {
		report.Print(m.Out)
		return ErrBlocked
	}

	m.record.Replicas = map[string]int32{}
	for _, name := range knativeComponents {
		if deployment, err := m.component(ctx, name); err != nil {
			return err
		} else if deployment != nil {
			m.record.Replicas[name] = ptr.Deref(deployment.Spec.Replicas, 1)
		}
	}
	for _, r := range []resource{routes, domainMappings, ingresses} {
		found, err := m.list(ctx, r, "")
		if err != nil {
			return err
		}
		for i := range found {
			if whyNotReady(&found[i]) != "" {
				m.record.Broken = append(m.record.Broken, describe(&found[i]))
			}
		}
	}
	return nil
}

func (m *Migration) startSteps(release Release) []step {
	return []step{{
		name: "freeze", summary: "Stop Knative's controller and webhook. Its activator and autoscaler go on, and no pod is removed",
		run: inOrder(
			m.raise(fenceForStart),
			// The webhook takes long to end, but writes nothing once it is told to.
			m.stop(podstatus.IsActive, controller, webhook),
			m.stop(isRunning, controller),
			m.retrying(m.holdRouteServices),
		),
	}, {
		name: "install", summary: "Install Ebbtide, and keep a copy of each object of Knative's that it replaces",
		run: inOrder(
			m.retrying(func(ctx context.Context) error { return m.install(ctx, release) }),
			m.available(controller, gateway),
			m.retrying(m.removeRouteFinalizers),
		),
		affects: func(context.Context) ([]string, error) { return release.names(), nil },
	}, {
		name: "serve", summary: "Wait until the gateways serve every host that Knative does",
		run: m.awaiting(servedFor, m.notServed),
	}, {
		name: "bridge", summary: "Send the old load balancer's requests, and those from inside the cluster, to the gateways",
		run: inOrder(
			m.retrying(m.allowBridges),
			m.retrying(m.releaseRouteServices),
			m.awaiting(ingressSettles, m.bridgeIngresses),
			m.awaiting(0, m.routeServicesLeft(true)),
			m.retrying(m.bridgePublicServices),
		),
		affects: m.listing(ingresses),
	}, {
		name: "retire", summary: "Stop Knative's activator when its requests have ended, and then its autoscaler",
		run: inOrder(
			m.stop(isRunning, activator),
			m.stop(isRunning, autoscaler, autoscalerHPA),
			m.retrying(m.removeFence),
		),
	}, {
		name: started, summary: fmt.Sprintf("Replace the pods that have a sidecar, %d at a time", m.PodsAtOnce),
		run: m.replacePods(false), affects: m.podsToReplace(false),
	}}
}

func (m *Migration) notServed(ctx context.Context) (left []string, _ error) {
	found, err := m.routesAndMappings(ctx)
	for i := range found {
		// Only Ebbtide writes this, so without it a Ready is still Knative's.
		status, _ := found[i].Object["status"].(fields)
		if obj := &found[i]; status["routing"] == nil && whyNotReady(obj) == "" && obj.GetDeletionTimestamp() == nil {
			left = append(left, describe(obj))
		} else {
			left = m.appendIfUnready(left, obj)
		}
	}
	return left, err
}

func (m *Migration) removeRouteFinalizers(ctx context.Context) error {
	found, err := m.list(ctx, routes, "")
	for i := range found {
		if route := &found[i]; slices.Contains(route.GetFinalizers(), routeFinalizer) {
			rest := slices.DeleteFunc(route.GetFinalizers(), func(name string) bool { return name == routeFinalizer })
			err = errors.Join(err, m.patch(ctx, routes, route, fields{"metadata": fields{"finalizers": rest, "resourceVersion": route.GetResourceVersion()}}))
		}
	}
	return err
}
