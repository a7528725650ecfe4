// Package activityreview is the webhook that answers an ActivityReview with what the gateways say.
package activityreview

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"gomodules.xyz/jsonpatch/v2"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/util/flowcontrol"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/kube/trust"
	"ebbtide.dev/serving/internal/protocol/activity"
	"ebbtide.dev/serving/internal/protocol/report"
)

const (
	configurationName = "activity.webhook.ebbtide.dev"

	gatewayTimeout = 2 * time.Second

	// A namespace may ask each replica this often, since each review costs every gateway some work.
	reviewsPerSecond, reviewBurst = 10, 20

	maxCursors = 1000
)

// NewController returns the controller through which sharedmain serves the webhook.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	secrets := secretinformer.Get(ctx).Lister().Secrets(system.Namespace())
	identity := func() *report.Identity {
		secret, err := secrets.Get(report.IdentitySecret)
		if err != nil {
			return nil
		}
		id, _ := report.ParseIdentity(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]) // The leader replaces a broken one.
		return id
	}
	return trust.NewController(ctx, configurationName, newReviewer(report.AggregatorFrom(ctx), report.NewPeerClient(identity, gatewayTimeout)))
}

type gateways interface {
	Members() []string
	Heard() []report.Member
}

type reviewer struct {
	gateways gateways
	client   *http.Client

	mu     sync.Mutex
	limits *cache.Expiring // Of flowcontrol.RateLimiter, by namespace.
}

func newReviewer(gateways gateways, client *http.Client) *reviewer {
	return &reviewer{gateways: gateways, client: client, limits: cache.NewExpiring()}
}

func (*reviewer) Path() string { return "/activity" }

func (r *reviewer) Admit(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	var review activity.ActivityReview
	var refusal *apierrors.StatusError
	switch err := json.Unmarshal(req.Object.Raw, &review); {
	case err != nil:
		refusal = apierrors.NewBadRequest(err.Error())
	case !ptr.Deref(req.DryRun, false):
		refusal = apierrors.NewBadRequest("an ActivityReview is never stored: create it with --dry-run=server")
	case len(review.Spec.After) > maxCursors:
		refusal = apierrors.NewBadRequest(fmt.Sprintf("spec.after may have at most %d entries: give it the last review's status.cursor", maxCursors))
	case !r.allow(req.Namespace):
		refusal = apierrors.NewTooManyRequests(fmt.Sprintf("a namespace may make %d ActivityReviews a second", reviewsPerSecond), 1)
	}
	if refusal != nil {
		return &admissionv1.AdmissionResponse{Result: &refusal.ErrStatus}
	}

	// The namespace is the request's, which is the one that the API server has authorized.
	status := r.askAll(ctx, activity.Query{Namespace: req.Namespace, Spec: review.Spec})
	patch, _ := json.Marshal([]jsonpatch.Operation{jsonpatch.NewOperation("add", "/status", status)}) // No field can fail.
	return &admissionv1.AdmissionResponse{Allowed: true, Patch: patch, PatchType: new(admissionv1.PatchTypeJSONPatch)}
}

func (r *reviewer) allow(namespace string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	limit, found := r.limits.Get(namespace)
	if !found {
		limit = flowcontrol.NewTokenBucketRateLimiter(reviewsPerSecond, reviewBurst)
	}
	r.limits.Set(namespace, limit, time.Minute)
	return limit.(flowcontrol.RateLimiter).TryAccept()
}

func (r *reviewer) askAll(ctx context.Context, query activity.Query) activity.Status {
	var mu sync.Mutex
	var answers []activity.Status
	var asking sync.WaitGroup
	for _, gateway := range r.gateways.Heard() {
		asking.Go(func() {
			if answer, err := r.ask(ctx, gateway.Self, query); err == nil {
				mu.Lock()
				defer mu.Unlock()
				answers = append(answers, answer)
			}
		})
	}
	asking.Wait()

	status := activity.Merge(answers)
	if status.SilentGateways = int32(max(0, len(r.gateways.Members())-len(answers))); status.SilentGateways > 0 && query.After != nil {
		// One that answers again must not repeat itself.
		maps.Copy(query.After, status.Cursor)
		status.Cursor = query.After
	}
	return status
}

func (r *reviewer) ask(ctx context.Context, gateway report.Self, query activity.Query) (answer activity.Status, _ error) {
	host, _, _ := net.SplitHostPort(gateway.Address) // It has been dialled.
	body, _ := json.Marshal(query)                   // No field can fail.
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "https://"+net.JoinHostPort(host, strconv.Itoa(gateway.ForwardPort))+activity.Path, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	resp, err := r.client.Do(req)
	if err != nil {
		return answer, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return answer, fmt.Errorf("the gateway answered %s", resp.Status) // Such as one of an earlier release.
	}
	err = json.NewDecoder(resp.Body).Decode(&answer)
	return answer, err
}
