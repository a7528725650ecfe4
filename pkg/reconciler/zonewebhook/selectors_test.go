package zonewebhook

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/zones"
)

func TestSelectorsThatOthersAddAreKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		guarded := func(namespace string) *appsv1.StatefulSet {
			return &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "a", Labels: map[string]string{zones.LabelNoDownscale: "true"}}}
		}
		i := install(t, nil, guarded("first"))
		foreign := []metav1.LabelSelectorRequirement{
			{Key: "control-plane", Operator: metav1.LabelSelectorOpNotIn, Values: []string{"true"}},
			{Key: corev1.LabelMetadataName, Operator: metav1.LabelSelectorOpNotIn, Values: []string{"kube-system"}},
		}
		enforced := i.configuration()
		for _, w := range enforced.Webhooks {
			w.NamespaceSelector.MatchExpressions = slices.Concat(foreign, w.NamespaceSelector.MatchExpressions)
			w.ObjectSelector.MatchExpressions = foreign[:1]
		}
		_, err := i.kube.AdmissionregistrationV1().ValidatingWebhookConfigurations().Update(t.Context(), enforced, metav1.UpdateOptions{})
		i.must(err)
		if diff := cmp.Diff(enforced.Webhooks, i.configuration().Webhooks); diff != "" {
			t.Fatalf("The webhooks were written again (-enforced +now):\n%s", diff)
		}

		const kept = "control-plane notin (true),kubernetes.io/metadata.name notin (kube-system)"
		want := func(closed, open string) {
			t.Helper()
			got := map[string]string{}
			for _, w := range i.configuration().Webhooks {
				got[w.Name] = metav1.FormatLabelSelector(w.NamespaceSelector)
			}
			if got["no-downscale-scale.zones.ebbtide.dev"] != closed || got["elsewhere.no-downscale-scale.zones.ebbtide.dev"] != open {
				t.Errorf("The selectors are %q, want %q and %q", got, closed, open)
			}
		}
		_, err = i.kube.AppsV1().StatefulSets("second").Create(t.Context(), guarded("second"), metav1.CreateOptions{})
		i.must(err)
		want(kept+",kubernetes.io/metadata.name in (first,second)", kept+",kubernetes.io/metadata.name notin (first,second)")
		for _, namespace := range []string{"first", "second"} {
			i.must(i.kube.AppsV1().StatefulSets(namespace).Delete(t.Context(), "a", metav1.DeleteOptions{}))
		}
		want("", kept)
	})
}
