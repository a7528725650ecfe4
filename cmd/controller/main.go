// Command controller runs Ebbtide's reconcilers, its autoscaler and its webhooks.
package main

import (
	"flag"
	"log"

	filteredfactory "knative.dev/pkg/client/injection/kube/informers/factory/filtered"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/injection/sharedmain"
	"knative.dev/pkg/signals"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/startup"
	"ebbtide.dev/serving/internal/metrics/opencensus"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/activityreview"
	"ebbtide.dev/serving/internal/serving/placeholder"
	"ebbtide.dev/serving/internal/serving/webhook"
	"ebbtide.dev/serving/pkg/reconciler/bridge"
	"ebbtide.dev/serving/pkg/reconciler/challenge"
	"ebbtide.dev/serving/pkg/reconciler/configuration"
	"ebbtide.dev/serving/pkg/reconciler/domainmapping"
	"ebbtide.dev/serving/pkg/reconciler/eviction"
	"ebbtide.dev/serving/pkg/reconciler/gateway"
	"ebbtide.dev/serving/pkg/reconciler/gatewayclass"
	"ebbtide.dev/serving/pkg/reconciler/gc"
	"ebbtide.dev/serving/pkg/reconciler/hostcertificate"
	"ebbtide.dev/serving/pkg/reconciler/hpa"
	"ebbtide.dev/serving/pkg/reconciler/httproute"
	"ebbtide.dev/serving/pkg/reconciler/kpa"
	"ebbtide.dev/serving/pkg/reconciler/labeler"
	"ebbtide.dev/serving/pkg/reconciler/members"
	"ebbtide.dev/serving/pkg/reconciler/monitor"
	"ebbtide.dev/serving/pkg/reconciler/nodeshutdown"
	"ebbtide.dev/serving/pkg/reconciler/revision"
	"ebbtide.dev/serving/pkg/reconciler/route"
	"ebbtide.dev/serving/pkg/reconciler/serverlessservice"
	"ebbtide.dev/serving/pkg/reconciler/service"
)

func main() {
	resync := flag.Duration("resync", 0, "How often every object is reconciled without a cause. Nothing depends on it, and 0 is never.")
	config := injection.ParseAndGetRESTConfigOrDie()

	ctx := controller.WithResyncPeriod(signals.NewContext(), *resync)
	ctx = filteredfactory.WithSelectors(ctx, keys.RevisionUID)
	ctx = report.WithAggregator(ctx, report.NewAggregator())
	ctx = startup.Prepare(ctx, "controller", config)
	if err := opencensus.Register(); err != nil {
		log.Printf("Knative's metric names are not served: %v", err)
	}

	sharedmain.MainWithConfig(webhook.WithOptions(ctx), "controller", config, append(webhook.Controllers(),
		service.NewController,
		configuration.NewController,
		revision.NewController,
		route.NewController,
		labeler.NewRevisionController,
		labeler.NewConfigurationController,
		domainmapping.NewController,
		hostcertificate.NewController,
		challenge.NewController,
		gatewayclass.NewController,
		gateway.NewController,
		httproute.NewController,
		httproute.NewClaimController,
		gc.NewController,
		kpa.NewController,
		hpa.NewController,
		serverlessservice.NewController,
		members.NewController,
		bridge.NewController,
		eviction.NewController,
		nodeshutdown.NewController,
		placeholder.NewController,
		monitor.NewController,
		activityreview.NewController,
	)...)
}
