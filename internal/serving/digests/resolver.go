// Package digests asks registries about images in the background, so that a slow one holds up no pass.
package digests

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
)

const (
	firstRetry = time.Second
	// lastRetry is the longest back-off at first. It leaves a pod time to start within 30 s of the image being pushed.
	lastRetry = 10 * time.Second

	// EagerFor is how long an image is asked for at the full rate. Registries have quotas, and a typo that
	// is forgotten must not use them up.
	EagerFor = 5 * time.Minute
	// slowestRetry is the same as the kubelet's longest back-off.
	slowestRetry = 5 * time.Minute
)

// Request is the images of one Revision, and what is needed to ask about them.
type Request struct {
	// UID tells a Revision from an earlier one of its name.
	UID    types.UID
	Images []string
	// Verify asks the registry even about an image that is given by digest.
	Verify bool

	ServiceAccount string
	PullSecrets    []string
	// Skip holds the registries that are not asked.
	Skip    sets.Set[string]
	Timeout time.Duration
}

// Result is the outcome of the latest attempt. It is the zero value until there has been one.
type Result struct {
	// Digests has an entry for each image, once all are resolved. It is empty for a registry that is skipped, or
	// that denies us.
	Digests []string
	// Failure is why they are not, and Missing means that a registry does not have an image.
	Failure string
	Missing bool
	// Denied means that a registry would not tell us of an image. That is a Failure only under Verify.
	Denied bool
	// RecoveredAt is when the Digests came, if an attempt had failed before.
	RecoveredAt time.Time

	// refused means that a registry answered with a client error, which may count against a quota.
	refused bool
}

// Pending reports whether there has been no attempt yet.
func (r Result) Pending() bool { return r.Digests == nil && r.Failure == "" }

// Resolver keeps asking until it has an answer or is told to forget.
type Resolver struct {
	ctx      context.Context
	registry *registry
	changed  func(types.NamespacedName)

	mu   sync.Mutex
	jobs map[types.NamespacedName]*job
}

type job struct {
	cancel  context.CancelFunc
	request Request
	result  Result
}

// NewResolver returns a Resolver that works until ctx ends, and calls changed for each new Result.
func NewResolver(ctx context.Context, kube kubernetes.Interface, changed func(types.NamespacedName)) *Resolver {
	return &Resolver{ctx: ctx, registry: newRegistry(ctx, kube), changed: changed, jobs: map[types.NamespacedName]*job{}}
}

// Lookup returns at once with what is known, and starts asking if that is needed.
func (r *Resolver) Lookup(revision types.NamespacedName, request Request) Result {
	if digests, known := withoutAsking(request); known {
		r.Forget(revision)
		return Result{Digests: digests}
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	j := r.jobs[revision]
	if j != nil && j.request.UID == request.UID && j.request.Verify == request.Verify {
		j.request = request // Settings may have changed.
		return j.result
	}
	if j != nil {
		j.cancel()
	}
	ctx, cancel := context.WithCancel(r.ctx)
	j = &job{cancel: cancel, request: request}
	r.jobs[revision] = j
	go r.run(ctx, revision, j)
	return Result{}
}

// Forget stops asking about a Revision and drops its Result.
func (r *Resolver) Forget(revision types.NamespacedName) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if j := r.jobs[revision]; j != nil {
		j.cancel()
		delete(r.jobs, revision)
	}
}

func (r *Resolver) run(ctx context.Context, revision types.NamespacedName, j *job) {
	var refused refusal
	for delay := firstRetry; ; delay = min(2*delay, lastRetry) {
		r.mu.Lock()
		request := j.request
		r.mu.Unlock()

		if result, asked := r.attempt(ctx, revision.Namespace, request, &refused); asked && ctx.Err() == nil {
			if r.store(j, result) {
				r.changed(revision)
			}
			if result.Digests != nil {
				return
			}
		}

		select {
		case <-ctx.Done():
			return
		case <-time.After(delay):
		}
	}
}

// refusal is when a registry first and last refused, and with which version of the credentials it last did.
type refusal struct {
	credentials string
	first, last time.Time
}

// isDue spaces the attempts by a fifth of the time since EagerFor ended: a minute apart after 10 minutes, and five after 30.
func (r refusal) isDue() bool {
	return time.Since(r.last) >= min((r.last.Sub(r.first)-EagerFor)/5, slowestRetry)
}

// attempt asks the registries, unless they have long been refusing and the credentials are still the same.
func (r *Resolver) attempt(ctx context.Context, namespace string, request Request, refused *refusal) (_ Result, asked bool) {
	ctx, cancel := context.WithTimeout(ctx, request.Timeout)
	defer cancel()

	login, err := r.registry.credentials(ctx, namespace, request)
	if err != nil {
		return Result{Failure: fmt.Sprintf("read the pull secrets: %v", err)}, refused.isDue()
	}
	if login.version == refused.credentials && !refused.isDue() {
		return Result{}, false
	}
	result := r.registry.resolve(ctx, request, login)
	if result.refused {
		*refused = refusal{credentials: login.version, first: cmp.Or(refused.first, time.Now()), last: time.Now()}
	}
	return result, true
}

func (r *Resolver) store(j *job, result Result) (changed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if result.Digests != nil && j.result.Failure != "" {
		result.RecoveredAt = time.Now()
	}
	changed = result.Digests != nil || result.Failure != j.result.Failure
	j.result = result
	return changed
}
