// Package terminating tests reconcile.Wrap's rules for a terminating namespace with real, generated reconcilers.
package terminating

import (
	"errors"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"go.uber.org/zap/zaptest"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	_ "knative.dev/pkg/injection/clients/dynamicclient/fake"
	_ "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret/fake"
	"knative.dev/pkg/logging"
	rtesting "knative.dev/pkg/reconciler/testing"

	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/clusterdomainclaim/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping/fake"
	"ebbtide.dev/serving/pkg/reconciler/configuration"
	"ebbtide.dev/serving/pkg/reconciler/domainmapping"
	"ebbtide.dev/serving/pkg/reconciler/service"
)

var namespace = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: rt.Namespace, DeletionTimestamp: new(rt.Ago(0))}}

func TestChildrenAreNotCreatedAgain(t *testing.T) {
	for _, tc := range []struct {
		kind       string
		parent     runtime.Object
		controller injection.ControllerConstructor
	}{
		{"Service", &v1.Service{ObjectMeta: rt.Meta("app")}, service.NewController},
		{"Configuration", rt.Configuration(1), configuration.NewController},
		{"DomainMapping", &v1beta1.DomainMapping{ObjectMeta: rt.Meta("app")}, domainmapping.NewController},
	} {
		rt.Run(t, rtesting.TableTest{{
			Name:    "a " + tc.kind + " causes no write and no Event",
			Key:     "ns/app",
			Objects: []runtime.Object{namespace, tc.parent},
			WantErr: true, // The requeue.
		}}, tc.controller)
	}
}

func TestFinalizersAreStillRemoved(t *testing.T) {
	mapping := &v1beta1.DomainMapping{ObjectMeta: rt.Meta("app")}
	mapping.DeletionTimestamp, mapping.Finalizers = namespace.DeletionTimestamp, []string{"domainmappings.serving.knative.dev"}
	rt.Run(t, rtesting.TableTest{{
		Name:        "from a DomainMapping",
		Key:         "ns/app",
		Objects:     []runtime.Object{namespace, mapping},
		WantPatches: []clienttesting.PatchActionImpl{rt.Patch("app", `{"metadata":{"finalizers":[],"resourceVersion":""}}`)},
		WantEvents:  []string{`Normal FinalizerUpdate Updated "app" finalizers`},
	}}, domainmapping.NewController)
}

func TestARefusalBeforeOurCacheKnowsIsNotLogged(t *testing.T) {
	refusal := apierrors.NewForbidden(v1.Resource("revisions"), "app", errors.New("the namespace is being terminated"))
	refusal.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
	ctx, impl, _ := rt.Start(t, configuration.NewController, rt.Configuration(1))
	rt.Lead(t, impl)
	fakeclient.Get(ctx).PrependReactor("*", "*", rt.Fail("create", "", refusal)[0])
	logger := zaptest.NewLogger(t, zaptest.Level(zap.WarnLevel)).WithOptions(zap.Hooks(func(entry zapcore.Entry) error {
		t.Error("Logged:", entry.Message)
		return nil
	}))
	err := impl.Reconciler.Reconcile(logging.WithLogger(ctx, logger.Sugar()), "ns/app")
	if requeued, _ := controller.IsRequeueKey(err); !requeued {
		t.Errorf("Reconcile() = %v, want a requeue", err)
	}
}
