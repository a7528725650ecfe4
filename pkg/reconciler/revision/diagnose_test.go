package revision

import (
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/health"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestAReadyRevisionsStuckPodIsReplacedOnceItsKeyIsBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		revision := rt.With(rt.Revision(1), func(r *v1.Revision) {
			r.Spec.Volumes = []corev1.Volume{{Name: "v", VolumeSource: corev1.VolumeSource{
				Secret: &corev1.SecretVolumeSource{SecretName: "token", Items: []corev1.KeyToPath{{Key: "key"}}},
			}}}
			r.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "user-container"}}
			storeJudgement(r, health.Record{Verdict: conditions.True(), Proven: true}, conditions.True(), time.Now())
		})
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: rt.Namespace, Name: "token"}}
		stuck := pod(creating)
		stuck.CreationTimestamp = metav1.NewTime(time.Now().Add(-time.Minute))
		ctx, impl, _ := rt.Start(t, NewController, revision, secret, stuck)
		rt.Lead(t, impl)
		core := fakekube.Get(ctx).CoreV1()

		for _, step := range []struct {
			data     map[string][]byte
			replaced bool
		}{{nil, false}, {map[string][]byte{"key": nil}, true}} {
			secret.Data = step.data
			if _, err := core.Secrets(rt.Namespace).Update(ctx, secret, metav1.UpdateOptions{}); err != nil {
				t.Fatal(err)
			}
			_ = impl.Reconciler.Reconcile(ctx, "ns/app-00001") // It asks for a requeue.
			synctest.Wait()
			if _, err := core.Pods(rt.Namespace).Get(ctx, stuck.Name, metav1.GetOptions{}); apierrors.IsNotFound(err) != step.replaced {
				t.Fatalf("With the keys %v, Get() = %v; want it replaced: %t", step.data, err, step.replaced)
			}
		}
	})
}
