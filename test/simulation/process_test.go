package simulation

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/record"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	filteredfactory "knative.dev/pkg/client/injection/kube/informers/factory/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"
	"knative.dev/pkg/webhook"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	certificatesfake "ebbtide.dev/serving/internal/crd/client/clientset/versioned/fake"
	certificatesclient "ebbtide.dev/serving/internal/crd/client/injection/client"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/digests"
	servingfake "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
	servingclient "ebbtide.dev/serving/pkg/client/injection/client"
	"ebbtide.dev/serving/pkg/reconciler/configuration"
	"ebbtide.dev/serving/pkg/reconciler/eviction"
	"ebbtide.dev/serving/pkg/reconciler/kpa"
	"ebbtide.dev/serving/pkg/reconciler/labeler"
	"ebbtide.dev/serving/pkg/reconciler/revision"
	"ebbtide.dev/serving/pkg/reconciler/route"
	"ebbtide.dev/serving/pkg/reconciler/serverlessservice"
	"ebbtide.dev/serving/pkg/reconciler/service"
)

// The simulation runs no reconciler of HostCertificates, which would add them to the scheme.
func init() { utilruntime.Must(certificatesfake.AddToScheme(scheme.Scheme)) }

const progressDeadline = 15 * time.Second

var controllers = []struct {
	name string
	new  injection.ControllerConstructor
}{
	{"service", service.NewController},
	{"configuration", configuration.NewController},
	{"revision", revision.NewController},
	{"route", route.NewController},
	{"labeler", labeler.NewRevisionController},
	{"config-labeler", labeler.NewConfigurationController},
	{"kpa", kpa.NewController},
	{"sks", serverlessservice.NewController},
}

// settings shorten the waits, so that a short run gets past them.
var settings = configmap.NewStaticWatcher(
	&corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: config.DeploymentName},
		Data:       map[string]string{"progress-deadline": progressDeadline.String()},
	},
	&corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: config.AutoscalerName},
		Data: map[string]string{
			"stable-window":                        "10s",
			"scale-to-zero-grace-period":           "5s",
			"container-concurrency-target-default": "2",
			"max-scale":                            "4",
		},
	},
)

// controllerPod runs one controller process after another.
type controllerPod struct {
	*world
	// process is nil between two of them.
	process *process
	// queueDelay is the most that a key waits for a worker. The longer, the more events one pass takes in.
	queueDelay time.Duration
	// enqueued wakes the world when a work queue has a key.
	enqueued  chan struct{}
	current   *pass
	suspended []*pass
	// ledSince is when a process last became the leader.
	ledSince time.Time
}

// process is one life of the controller: its informers, work queues and Aggregator.
type process struct {
	*controllerPod
	reports *report.Aggregator
	impls   []*controller.Impl
	webhook webhook.AdmissionController
	// webhookCalls brings the webhook's requests from its goroutines to the world's loop.
	webhookCalls chan func()
	cancel       context.CancelFunc
	// A process that has stopped starts no pass, and one that has crashed sends no request either.
	stopped, crashed bool
	passes           map[work]*pass

	mu      sync.Mutex
	watches []*informerWatch
	arrived []work
}

func newControllerPod(w *world) *controllerPod {
	c := &controllerPod{world: w, enqueued: make(chan struct{}, 1)}
	c.queueDelay = pick[time.Duration](w, 10, 100, 300, 300) * time.Millisecond
	observe(w.api, func(_ object, change change) {
		if c.process != nil {
			c.process.inform(change)
		}
	})
	return c
}

func (c *controllerPod) start() {
	c.note("controller", "starts")
	p := &process{controllerPod: c, reports: report.NewAggregator(), passes: map[work]*pass{}, webhookCalls: make(chan func())}
	ctx, cancel := context.WithCancel(context.Background())
	c.process, p.cancel = p, cancel
	ctx, informers := p.inject(ctx)
	for _, each := range controllers {
		p.impls = append(p.impls, each.new(ctx, settings))
	}
	// Its work queue only keeps the webhook's certificate current, so it gets no passes.
	evictions := eviction.NewController(p.webhookContext(ctx), settings)
	p.webhook = evictions.Reconciler.(webhook.AdmissionController)
	synctest.Wait()
	shutDown(evictions)
	for _, informer := range informers {
		go informer.Run(ctx.Done())
	}
	synctest.Wait()
	if len(p.watches) != len(informers) {
		c.violated("model", "%d of %d informers have started", len(p.watches), len(informers))
	}
	slices.SortFunc(p.watches, func(a, b *informerWatch) int { return cmp.Compare(a.name, b.name) })

	p.lead()
	for i := range p.impls {
		go p.takeKeys(i)
	}
	for _, g := range c.fleet.gateways {
		g.heardAt = time.Now()
	}
	c.listGateways()
}

func (p *process) lead() {
	p.ledSince = time.Now()
	for _, impl := range p.impls {
		p.api.must(nil, impl.Reconciler.(reconciler.LeaderAware).Promote(reconciler.UniversalBucket(), impl.MaybeEnqueueBucketKey))
	}
}

// loseLease makes the process a follower, until it is elected again once the API server is back.
func (c *controllerPod) loseLease() {
	p := c.process
	if p == nil {
		return
	}
	c.note("controller", "loses its lease")
	for _, impl := range p.impls {
		impl.Reconciler.(reconciler.LeaderAware).Demote(reconciler.UniversalBucket())
	}
	c.afterDowntime(func() {
		if !p.stopped {
			c.note("controller", "leads again")
			p.lead()
		}
	})
}

// afterDowntime takes a step when the API server is there and an election is over.
func (c *controllerPod) afterDowntime(do func()) {
	downtime := max(0, time.Until(c.faults.apiDownUntil)) + c.upTo(15*time.Second)
	c.faults.disturb(downtime + report.Interval)
	c.after(downtime, c.faults.needsAPI(do))
}

// listGateways stands for the controller's watch of gateway pods.
func (c *controllerPod) listGateways() {
	c.after(c.upTo(50*time.Millisecond), func() {
		var names []string
		for _, g := range c.fleet.gateways {
			names = append(names, g.name)
		}
		if c.process != nil {
			c.process.reports.SetGateways(names...)
		}
	})
}

func (p *process) inject(ctx context.Context) (context.Context, []controller.Informer) {
	// These have no object tracker, which is most of what a fake clientset costs.
	kube, serving := &kubefake.Clientset{}, &servingfake.Clientset{}
	p.connect(&kube.Fake, p.call)
	p.connect(&serving.Fake, p.call)
	ctx = context.WithValue(ctx, kubeclient.Key{}, kube)
	ctx = context.WithValue(ctx, servingclient.Key{}, serving)
	certificates := &certificatesfake.Clientset{}
	p.connect(&certificates.Fake, p.call)
	ctx = context.WithValue(ctx, certificatesclient.Key{}, certificates)

	ctx = logging.WithLogger(ctx, silent)
	ctx = controller.WithEventRecorder(ctx, &record.FakeRecorder{})
	ctx = controller.WithResyncPeriod(ctx, 0)
	ctx = filteredfactory.WithSelectors(ctx, keys.RevisionUID)
	ctx = report.WithAggregator(ctx, p.reports)
	ctx = digests.WithTransport(ctx, registry{p.faults})

	for _, inject := range injection.Default.GetInformerFactories() {
		ctx = inject(ctx)
	}
	var informers []controller.Informer
	for _, inject := range injection.Default.GetInformers() {
		var informer controller.Informer
		ctx, informer = inject(ctx)
		informers = append(informers, informer)
	}
	for _, inject := range injection.Default.GetFilteredInformers() {
		var filtered []controller.Informer
		ctx, filtered = inject(ctx)
		informers = append(informers, filtered...)
	}
	return ctx, informers
}

var silent = zap.NewNop().Sugar()

// restart replaces the process. Unless it crashed, its running passes go on beside the new process, as an old leader's do.
func (c *controllerPod) restart(crash bool) {
	if c.process == nil {
		return
	}
	c.note("controller", "stops (crash: %t)", crash)
	c.process.crashed = crash
	c.stop()
	c.afterDowntime(c.start)
}

func (c *controllerPod) stop() {
	p := c.process
	c.process, p.stopped = nil, true
	p.cancel()
	synctest.Wait()
	for _, impl := range p.impls {
		shutDown(impl)
	}
}

// shutDown ends an idle work queue. Its goroutine spins while one of its two channels is closed and the
// other is not, which would be most of a seed's cost. So both are first replaced with a closed one.
func shutDown(impl *controller.Impl) {
	closed := make(chan any)
	close(closed)
	queue := reflect.ValueOf(impl.WorkQueue()).Elem().FieldByName("q").Elem()
	for _, lane := range []string{"fastChan", "slowChan"} {
		*(*chan any)(queue.FieldByName(lane).Addr().UnsafePointer()) = closed
	}
	impl.WorkQueue().ShutDown()
}

func (c *controllerPod) close() {
	if c.process != nil {
		c.process.crashed = true
		c.stop()
	}
	for len(c.suspended) > 0 {
		c.suspended[0].proceed()
	}
}
