// Command zones rolls and scales zone-replicated StatefulSets, and guards their downscales and evictions.
package main

import (
	"flag"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/injection/sharedmain"
	"knative.dev/pkg/signals"
	"knative.dev/pkg/webhook"

	"ebbtide.dev/serving/internal/kube/startup"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/metrics"
	"ebbtide.dev/serving/pkg/reconciler/disruptionledger"
	"ebbtide.dev/serving/pkg/reconciler/rolloutgroup"
	"ebbtide.dev/serving/pkg/reconciler/zonewebhook"
)

func main() {
	var scope caches.Scope
	flag.Func("namespaces", "The namespaces to serve, with commas between them. The default is all.", func(list string) error {
		for _, name := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' }) {
			if len(validation.IsDNS1123Label(name)) > 0 {
				return fmt.Errorf("%q is not the name of a namespace", name)
			}
			scope = append(scope, name)
		}
		return nil
	})
	config := injection.ParseAndGetRESTConfigOrDie()
	config.Wrap(metrics.TimeAPICalls)

	ctx := webhook.WithOptions(caches.WithScope(signals.NewContext(), scope), webhook.Options{
		ServiceName: "zones",
		SecretName:  "zones-certs",
		Port:        startup.WebhookPort(),
		// API servers need this long to stop calling a terminating pod.
		GracePeriod: 5 * time.Second,
	})
	ctx = startup.Prepare(ctx, "zones", config)
	sharedmain.MainWithConfig(ctx, "zones", config, rolloutgroup.NewController, disruptionledger.NewController, zonewebhook.NewController)
}
