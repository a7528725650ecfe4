package simulation

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
)

// work is a key of one of the controllers.
type work struct {
	index int
	key   types.NamespacedName
}

// pass is one call of Reconcile. The world takes the place of the controllers' workers, so that the
// seed decides when a pass starts, and what else happens while it waits for the API server.
type pass struct {
	*process
	work
	controller string
	// again means that the key was enqueued once more after the pass had started.
	started, again bool

	// Only a slow pass has these. Any other is a single step.
	resume func() (struct{}, bool)
	yield  func(struct{}) bool
}

func (p *process) takeKeys(index int) {
	queue := p.impls[index].WorkQueue()
	for {
		key, shutDown := queue.Get()
		if shutDown {
			return
		}
		queue.Done(key)
		p.mu.Lock()
		p.arrived = append(p.arrived, work{index, key.(types.NamespacedName)})
		p.mu.Unlock()
		select {
		case p.enqueued <- struct{}{}:
		default:
		}
	}
}

// schedulePasses sorts the keys, so that the order in which goroutines brought them does not matter.
func (c *controllerPod) schedulePasses() {
	p := c.process
	if p == nil {
		return
	}
	select {
	case <-c.enqueued:
	default:
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	slices.SortFunc(p.arrived, func(a, b work) int { return cmp.Or(cmp.Compare(a.index, b.index), cmp.Compare(a.key.Name, b.key.Name)) })
	for _, work := range p.arrived {
		p.schedule(work)
	}
	p.arrived = nil
}

func (p *process) schedule(work work) {
	if existing := p.passes[work]; existing != nil {
		existing.again = existing.started
		return
	}
	next := &pass{process: p, work: work, controller: controllers[work.index].name}
	p.passes[work] = next
	p.after(p.between(0, p.queueDelay), next.begin)
}

func (p *pass) begin() {
	if p.stopped {
		return
	}
	p.started = true
	if !p.faults.slowsPass() {
		p.current = p
		p.reconcile()
		return
	}
	p.resume, _ = iter.Pull(func(yield func(struct{}) bool) {
		p.yield = yield
		p.reconcile()
	})
	p.suspended = append(p.suspended, p)
	p.proceed()
}

func (p *pass) proceed() {
	p.current = p
	if _, waits := p.resume(); !waits {
		p.suspended = slices.DeleteFunc(p.suspended, func(other *pass) bool { return other == p })
	}
}

// awaitNetwork lets the world go on while a request or its answer is under way.
func (p *pass) awaitNetwork() {
	if p.yield != nil {
		p.after(p.faults.latency(), p.proceed)
		p.yield(struct{}{})
	}
}

// reconcile treats the result as controller.Impl's workers do.
func (p *pass) reconcile() {
	impl := p.impls[p.index]
	err := impl.Reconciler.Reconcile(logging.WithLogger(context.Background(), silent), p.key.String())
	switch requeue, delay := controller.IsRequeueKey(err); {
	case err == nil, controller.IsSkipKey(err), controller.IsPermanentError(err):
		impl.WorkQueue().Forget(p.key)
	case requeue:
		impl.WorkQueue().AddAfter(p.key, delay)
	case strings.HasPrefix(err.Error(), "panic:"):
		p.violated("panic", "%s: %v", p.controller, err)
	default:
		impl.WorkQueue().AddRateLimited(p.key)
	}

	delete(p.passes, p.work)
	if p.again {
		p.schedule(p.work)
	}
}
