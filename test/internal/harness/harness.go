// Package harness is what the end-to-end tests and the benchmarks share. It speaks only the
// Kubernetes API and HTTP, to the cluster of hack/cluster.sh exec.
//
// Helpers that return no error end the test when they fail, so call them from its own goroutine.
package harness

import (
	"context"
	"errors"
	"flag"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"ebbtide.dev/serving/pkg/client/clientset/versioned"
)

// SystemNamespace is where Ebbtide runs.
const SystemNamespace = "knative-serving"

// NamespaceLabel is on every namespace that a test made.
const NamespaceLabel = "test.ebbtide.dev/e2e"

var long = flag.Bool("long", false, "also run the scenarios that take minutes")

// Long says whether -long was given.
func Long() bool { return *long }

// SkipUnlessLong skips a scenario that takes minutes.
func SkipUnlessLong(t testing.TB) {
	t.Helper()
	if !*long {
		t.Skip("takes minutes; run with -long")
	}
}

// SkipUnlessBuiltin skips a test that needs the built-in cluster's faults or settings.
func SkipUnlessBuiltin(t testing.TB) {
	t.Helper()
	if os.Getenv("EBBTIDE_CLUSTER") != "builtin" {
		t.Skip("needs the built-in cluster")
	}
}

// Cluster holds the clients. Making them asks nothing of the cluster, so no CRD has to be there.
type Cluster struct {
	REST    *rest.Config
	Kube    kubernetes.Interface
	Ebbtide versioned.Interface
	Dynamic dynamic.Interface
}

// Connect returns the clients for KUBECONFIG.
func Connect() (*Cluster, error) { return connect() }

var connect = sync.OnceValues(func() (*Cluster, error) {
	// Never the user's own context: tests change settings of the whole cluster.
	if os.Getenv("EBBTIDE_CLUSTER") == "" || os.Getenv("KUBECONFIG") == "" {
		return nil, errors.New("no cluster: run this under hack/cluster.sh exec")
	}
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	config.WarningHandler = rest.NoWarnings{}
	return newCluster(config)
})

func newCluster(config *rest.Config) (*Cluster, error) {
	kube, kubeErr := kubernetes.NewForConfig(config)
	ebbtide, ebbtideErr := versioned.NewForConfig(config)
	dyn, dynErr := dynamic.NewForConfig(config)
	return &Cluster{REST: config, Kube: kube, Ebbtide: ebbtide, Dynamic: dyn}, errors.Join(kubeErr, ebbtideErr, dynErr)
}

// Env is one test's view of the cluster, with a namespace of its own.
type Env struct {
	*Cluster
	T         testing.TB
	Namespace string
	// Ctx lasts through the test's clean-up, unlike T.Context.
	Ctx context.Context
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// New makes a namespace that is removed after the test. If the test failed, the namespace's
// objects, Events and logs are shown first.
func New(t testing.TB) *Env {
	t.Helper()
	cluster, err := Connect()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	e := &Env{Cluster: cluster, T: t, Ctx: ctx}

	stem := notInName.ReplaceAllString(strings.ToLower(strings.TrimPrefix(t.Name(), "Test")), "-")
	ns := Create(e, e.Kube.CoreV1().Namespaces(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: "e2e-" + strings.Trim(stem[:min(len(stem), 24)], "-") + "-",
		Labels:       map[string]string{NamespaceLabel: "true"},
	}})
	e.Namespace = ns.Name
	t.Cleanup(func() {
		if t.Failed() {
			e.dump()
		}
		if err := e.Kube.CoreV1().Namespaces().Delete(ctx, ns.Name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
			t.Errorf("Remove the namespace: %v", err)
		}
	})

	// Pods are refused until the default service account exists.
	WaitFor(e, e.Kube.CoreV1().ServiceAccounts(ns.Name), "default", func(*corev1.ServiceAccount) error { return nil })
	return e
}

// For returns the same namespace, for use in a subtest.
func (e *Env) For(t testing.TB) *Env {
	sub := *e
	sub.T = t
	return &sub
}

// In returns a view of another namespace.
func (e *Env) In(namespace string) *Env {
	other := *e
	other.Namespace = namespace
	return &other
}

// System returns a view of the namespace in which Ebbtide runs.
func (e *Env) System() *Env { return e.In(SystemNamespace) }

// WithClients returns the same namespace with clients of a changed configuration, such as another user's.
func (e *Env) WithClients(change func(*rest.Config)) *Env {
	e.T.Helper()
	config, other := rest.CopyConfig(e.REST), *e
	change(config)
	cluster, err := newCluster(config)
	e.Must(err)
	other.Cluster = cluster
	return &other
}

// Warnings collects the API server's warnings, as a rest.Config's WarningHandler.
type Warnings []string

// HandleWarningHeader implements rest.WarningHandler.
func (w *Warnings) HandleWarningHeader(_ int, _, text string) { *w = append(*w, text) }

// Must ends the test if err is not nil.
func (e *Env) Must(err error) {
	e.T.Helper()
	if err != nil {
		e.T.Fatal(err)
	}
}
