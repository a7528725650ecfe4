package members

import (
	"context"
	"net"
	"slices"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/reconciler"
	"knative.dev/pkg/system"
	_ "knative.dev/pkg/system/testing"

	"ebbtide.dev/serving/internal/protocol/report"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	if wait.PollUntilContextTimeout(t.Context(), 5*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return done(), nil }) != nil {
		t.Fatal("Timed out waiting until", what)
	}
}

// start runs a replica that is not the leader. Unlike RunContext, it holds no election.
func start(t *testing.T, objects ...runtime.Object) (*fake.Clientset, *report.Aggregator, *controller.Impl) {
	kube, reports := fake.NewClientset(objects...), report.NewAggregator()
	ctx := context.WithValue(t.Context(), kubeclient.Key{}, kube)
	for _, inject := range injection.Fake.GetInformers() {
		var informer controller.Informer
		ctx, informer = inject(ctx)
		go informer.Run(ctx.Done())
	}
	impl := NewController(report.WithAggregator(ctx, reports), nil)
	var worker sync.WaitGroup
	worker.Go(func() {
		for key, closed := impl.WorkQueue().Get(); !closed; key, closed = impl.WorkQueue().Get() {
			if err := impl.Reconciler.Reconcile(context.Background(), key.(types.NamespacedName).String()); err != nil {
				t.Error("Reconcile() =", err)
			}
			impl.WorkQueue().Done(key)
		}
	})
	t.Cleanup(func() { impl.WorkQueue().ShutDown(); worker.Wait() })

	// The fake client loses what happens between a list and its watch.
	for _, resource := range []string{"nodes", "pods", "secrets"} {
		await(t, resource+" are watched", func() bool {
			return slices.ContainsFunc(kube.Actions(), func(a clienttesting.Action) bool { return a.Matches("watch", resource) })
		})
	}
	return kube, reports, impl
}

func secret(cert, key []byte) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: report.IdentitySecret},
		Data:       map[string][]byte{corev1.TLSCertKey: cert, corev1.TLSPrivateKeyKey: key},
	}
}

func gatewayPod(name, ip string, port int) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: name, Labels: map[string]string{"app": "gateway"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Ports: []corev1.ContainerPort{{Name: reportPort, ContainerPort: int32(port)}}}}},
		Status:     corev1.PodStatus{PodIP: ip},
	}
}

func TestEveryReplicaReadsTheGatewaysReports(t *testing.T) {
	cert, key, err := report.GenerateIdentity()
	must(t, err)
	id, err := report.ParseIdentity(cert, key)
	must(t, err)
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	port := l.Addr().(*net.TCPAddr).Port
	publisher := report.NewPublisher(report.Self{ID: "id"})
	publisher.SetRevision("rev", report.Revision{Held: 1})
	go publisher.Serve(t.Context(), l, func() *report.Identity { return id })

	terminating := gatewayPod("terminating", "127.0.0.1", port)
	terminating.DeletionTimestamp = new(metav1.Now())
	tenants := gatewayPod("tenants", "127.0.0.1", port)
	tenants.Namespace = "tenant"
	kube, reports, _ := start(t, secret(cert, key), terminating, tenants, gatewayPod("unscheduled", "", port))

	await(t, "the gateway is heard", func() bool { publisher.Flush(); return reports.Complete() })
	<-publisher.Confirmed()
	if got := reports.Members(); !slices.Equal(got, []string{"terminating"}) || reports.Revision("rev").Held != 1 {
		t.Errorf("Members() = %v, with %+v", got, reports.Revision("rev"))
	}

	terminating.Status.Phase = corev1.PodSucceeded
	_, err = kube.CoreV1().Pods(system.Namespace()).UpdateStatus(t.Context(), terminating, metav1.UpdateOptions{})
	must(t, err)
	await(t, "the ended pod is no member", func() bool { publisher.Flush(); return len(reports.Members()) == 0 && publisher.Readers() == 0 })
}

func TestLeaderKeepsTheIdentity(t *testing.T) {
	kube, reports, impl := start(t)
	secrets := kube.CoreV1().Secrets(system.Namespace())
	valid := func() bool {
		s, err := secrets.Get(t.Context(), report.IdentitySecret, metav1.GetOptions{})
		if err == nil {
			_, err = report.ParseIdentity(s.Data[corev1.TLSCertKey], s.Data[corev1.TLSPrivateKeyKey])
		}
		return err == nil
	}
	await(t, "the first pass is over", reports.Complete)
	if valid() {
		t.Fatal("A replica that does not lead wrote the Secret")
	}

	must(t, impl.Reconciler.(reconciler.LeaderAware).Promote(reconciler.UniversalBucket(), impl.MaybeEnqueueBucketKey))
	await(t, "the Secret is made", valid)

	_, err := secrets.Update(t.Context(), secret([]byte("broken"), nil), metav1.UpdateOptions{})
	must(t, err)
	await(t, "the Secret is repaired", valid)

	must(t, secrets.Delete(t.Context(), report.IdentitySecret, metav1.DeleteOptions{}))
	await(t, "the Secret is made again", valid)
}
