// Command zones rolls and scales zone-replicated StatefulSets, and guards their downscales and evictions.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/injection/sharedmain"
	"knative.dev/pkg/signals"
	"knative.dev/pkg/system"
	"knative.dev/pkg/webhook"

	"ebbtide.dev/serving/internal/kube/election"
	"ebbtide.dev/serving/internal/kube/loglevel"
	"ebbtide.dev/serving/internal/kube/observe"
	"ebbtide.dev/serving/internal/kube/reconnect"
	"ebbtide.dev/serving/internal/kube/version"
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
	log.Print("Ebbtide zones ", version.Get())
	config.Wrap(metrics.TimeAPICalls)
	config.Wrap(reconnect.Watches)

	ctx := webhook.WithOptions(caches.WithScope(signals.NewContext(), scope), webhook.Options{
		ServiceName: "zones",
		SecretName:  "zones-certs",
		Port:        webhook.PortFromEnv(10250),
		// Long enough for API servers to stop calling a pod that is going.
		GracePeriod: 5 * time.Second,
	})
	ctx = election.WithShortLeases(ctx, config)
	ctx = observe.WithPrometheus(ctx, config)
	ctx = loglevel.WarnByDefault(ctx, corev1client.NewForConfigOrDie(config).ConfigMaps(system.Namespace()), "zones")
	sharedmain.MainWithConfig(ctx, "zones", config, rolloutgroup.NewController, disruptionledger.NewController, zonewebhook.NewController)
}
