package doctor

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/serving/takeover"
)

// checkMigration says nothing in a cluster that has no migration from Knative under way.
func (d *doctor) checkMigration(ctx context.Context) {
	if _, err := d.Kube.CoreV1().ConfigMaps(servingNamespace).Get(ctx, takeover.RecordName, metav1.GetOptions{}); err == nil {
		d.add("Migration", found(Warning, "Knative is still installed, and its Revisions keep their cluster IPs.").
			then("When DNS leads to the gateway: "+d.Command("", "ebb migrate finish")))
	}
}
