package doctor

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/serving/takeover"
)

// checkMigration looks for what is left of Knative. While a migration lasts, Knative's Deployments may be serving
// traffic, and `undo` needs them, so it does not advise deleting them.
func (d *doctor) checkMigration(ctx context.Context) {
	if _, err := d.Kube.CoreV1().ConfigMaps(servingNamespace).Get(ctx, takeover.RecordName, metav1.GetOptions{}); err == nil {
		d.add("Migration", found(Warning, "Knative is still installed, and its Revisions keep their cluster IPs.").
			then("If a migrate command was interrupted, run it again. When DNS leads to the gateway: "+d.Command("", "ebb migrate finish")))
		return
	}
	for _, name := range []string{"activator", "autoscaler", "webhook"} {
		if old, err := d.Kube.AppsV1().Deployments(servingNamespace).Get(ctx, name, metav1.GetOptions{}); err == nil && old.Status.Replicas > 0 {
			d.add("Knative", found(Failed, "Knative's %s still runs, and acts on the same objects.", name).then(d.Command(servingNamespace, "delete deployment %s", name)))
		}
	}
}
