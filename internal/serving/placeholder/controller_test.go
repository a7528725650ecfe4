package placeholder

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap/informer"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/system"
	_ "knative.dev/pkg/system/testing"
)

// apiServer is a fake that gives maps a UID, or refuses to create them.
type apiServer struct {
	*fake.Clientset
	t *testing.T
}

// start runs a replica until the test ends. The function refusal is asked about each create.
func start(t *testing.T, refusal func(name string) error, objects ...runtime.Object) apiServer {
	kube := fake.NewClientset(objects...)
	kube.PrependReactor("create", "configmaps", func(action clienttesting.Action) (bool, runtime.Object, error) {
		cm := action.(clienttesting.CreateAction).GetObject().(*corev1.ConfigMap)
		cm.UID = "uid"
		err := refusal(cm.Name)
		return err != nil, nil, err
	})
	ctx := context.WithValue(t.Context(), kubeclient.Key{}, kube)
	watcher := informer.NewInformedWatcher(kube, system.Namespace())
	impl := NewController(ctx, watcher)
	if err := watcher.Start(ctx.Done()); err != nil {
		t.Fatal(err)
	}
	go func() { _ = impl.RunContext(ctx, 1) }()
	return apiServer{kube, t}
}

func refuseNone(string) error { return nil }

func (s apiServer) expectAfter(d time.Duration, want []string) {
	s.t.Helper()
	time.Sleep(d)
	synctest.Wait()
	list, err := s.CoreV1().ConfigMaps(system.Namespace()).List(s.t.Context(), metav1.ListOptions{})
	if err != nil {
		s.t.Fatal(err)
	}
	var got []string
	for _, cm := range list.Items {
		got = append(got, cm.Name)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		s.t.Fatalf("The maps (-want +got):\n%s", cmp.Diff(want, got))
	}
}

func without(name string) []string {
	return slices.DeleteFunc(Names(), func(other string) bool { return other == name })
}

func TestOnlyWhatIsMissingIsWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		mine := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: "config-gc", UID: "mine"}}
		s := start(t, refuseNone, mine)
		s.expectAfter(0, Names())
		s.expectAfter(time.Hour, Names())
		var writes int
		for _, action := range s.Actions() {
			if !slices.Contains([]string{"get", "list", "watch"}, action.GetVerb()) {
				writes++
			}
		}
		if want := len(without(mine.Name)); writes != want {
			t.Errorf("%d writes, want %d: %v", writes, want, s.Actions())
		}
	})
}

func TestADeletedMapLeavesRoomForACreateAndThenReturns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := start(t, refuseNone)
		s.expectAfter(time.Second, Names())
		if err := s.CoreV1().ConfigMaps(system.Namespace()).Delete(t.Context(), "config-domain", metav1.DeleteOptions{}); err != nil {
			t.Fatal(err)
		}
		s.expectAfter(returnAfter-time.Millisecond, without("config-domain"))
		s.expectAfter(time.Millisecond, Names())
	})
}

func TestPlaceholdersFollowTheWebhookClosely(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reachable := time.Now().Add(time.Minute)
		s := start(t, func(name string) error {
			if time.Now().Before(reachable) && !slices.Contains(watchedIfPresent, name) {
				return apierrors.NewInternalError(errors.New("failed calling webhook"))
			}
			return nil
		})
		s.expectAfter(time.Minute-time.Millisecond, watchedIfPresent)
		s.expectAfter(webhookRecheck, Names())
	})
}

func TestOneRefusalStopsNoOtherMap(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		mended := time.Now().Add(time.Hour)
		s := start(t, func(name string) error {
			if name == "config-autoscaler" && time.Now().Before(mended) {
				return apierrors.NewBadRequest("a policy forbids it")
			}
			return nil
		})
		s.expectAfter(0, without("config-autoscaler"))
		s.expectAfter(time.Hour+30*time.Second, Names())
	})
}

func TestTheLoggingPlaceholderKeepsTheLevel(t *testing.T) {
	settings, err := logging.NewConfigFromConfigMap(Make(loggingName))
	if err != nil {
		t.Fatal(err)
	}
	if _, level := logging.NewLoggerFromConfig(settings, "controller"); level.String() != "warn" {
		t.Errorf("The level is %v, want warn", level)
	}
}
