//go:build e2e

package zones

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// evictEverywhere keeps evicting each pod of a group with zones of two, until stop is called.
func (g *group) evictEverywhere() (evicted, refused *atomic.Int32, stop func()) {
	evicted, refused = new(atomic.Int32), new(atomic.Int32)
	ctx, cancel := context.WithCancel(g.Ctx)
	var evictors sync.WaitGroup
	for _, name := range g.names {
		for ordinal := range 2 {
			evictors.Go(func() {
				name := fmt.Sprint(name, "-", ordinal)
				for tick := time.Tick(250 * time.Millisecond); ctx.Err() == nil; <-tick {
					if pod, err := g.Kube.CoreV1().Pods(g.Namespace).Get(ctx, name, metav1.GetOptions{}); err != nil || !harness.PodReady(pod) {
						continue
					}
					if err := g.AskToEvict(name); err == nil {
						evicted.Add(1)
						return
					} else if apierrors.IsTooManyRequests(err) {
						refused.Add(1)
					}
				}
			})
		}
	}
	stop = func() { cancel(); evictors.Wait() }
	g.T.Cleanup(stop)
	return evicted, refused, stop
}

func TestEvictionsDuringARolloutDisruptOneZoneAtATime(t *testing.T) {
	t.Parallel()
	z := zone{replicas: 2}
	g := newGroup(t, z, z, z)
	g.protect(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{})
	seen := g.record()

	g.deploy("v2")
	evicted, refused, stop := g.evictEverywhere()
	g.Eventually("every pod has been evicted once", func() error { return harness.Differs(evicted.Load(), 6) })
	stop()
	g.waitRolledOut("v2")
	seen.expectAtMost(1, 1)
	if t.Logf("%d evictions were refused on the way", refused.Load()); refused.Load() == 0 {
		t.Error("The evictions never met")
	}
}

// The API server may keep to one replica, so this asks each of the two itself, at the same moment.
func TestTwoReplicasNeverBothApprove(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 1}, zone{replicas: 1})
	g.protect(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{})
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(harness.Get(g.Env, g.Kube.AdmissionregistrationV1().ValidatingWebhookConfigurations(), webhooks).Webhooks[0].ClientConfig.CABundle)
	client := &http.Client{Timeout: time.Minute, Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: "zones." + systemNamespace + ".svc"}}}
	defer client.CloseIdleConnections()
	ask := func(address, pod string) (bool, error) {
		review := admissionv1.AdmissionReview{Request: &admissionv1.AdmissionRequest{
			Namespace: g.Namespace, Name: pod, Operation: admissionv1.Create, SubResource: "eviction", Object: runtime.RawExtension{Raw: []byte("{}")},
		}}
		body, err := json.Marshal(review)
		if err != nil {
			return false, err
		}
		response, err := client.Post("https://"+net.JoinHostPort(address, "10250")+"/admission/pod-eviction", "application/json", bytes.NewReader(body))
		if err != nil {
			return false, err
		}
		defer response.Body.Close()
		err = json.NewDecoder(response.Body).Decode(&review)
		return err == nil && review.Response.Allowed, err
	}

	pods := replicas(g.Env)
	for won, deadline := 0, time.Now().Add(harness.Patience); won < 10; {
		var approvals atomic.Int32
		var both sync.WaitGroup
		for i, replica := range pods {
			both.Go(func() {
				if allowed, err := ask(replica.Status.PodIP, g.names[i]+"-0"); err != nil {
					t.Error(err)
				} else if allowed {
					approvals.Add(1)
				}
			})
		}
		if both.Wait(); approvals.Load() > 1 || time.Now().After(deadline) {
			t.Fatalf("After %d rounds with one approval came one with %d", won, approvals.Load())
		}
		won += int(approvals.Load()) // On a busy machine both may run out of time.
		// No eviction follows, so start afresh rather than wait for the reservation to expire.
		g.Must(g.Ebbtide.ZonesV1alpha1().DisruptionLedgers(g.Namespace).DeleteCollection(g.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
	}
}

func TestPartitionsAndDryRuns(t *testing.T) {
	t.Parallel()
	g := newGroup(t, zone{replicas: 2}, zone{replicas: 2})
	g.expectRefusal(metav1.StatusReasonBadRequest, "needs a capture group", func() error { return g.budget(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{PodNamePartitionRegex: ".*"}) })
	g.protect(rolloutv1.ZoneAwarePodDisruptionBudgetSpec{PodNamePartitionRegex: "[ab]-([0-9]+)"})
	g.Must(g.answer(func() error { return g.AskToEvict("a-0", metav1.DryRunAll) }))
	g.Must(g.answer(func() error { return g.AskToEvict("b-0", metav1.DryRunAll) }))

	g.ClientOf(*harness.Get(g.Env, g.Kube.CoreV1().Pods(g.Namespace), "b-0"), "8080").Get("b-0", "/set?ready=false")
	g.WaitReadyPods("zone=b", 1)
	g.expectRefusal(metav1.StatusReasonTooManyRequests, "b-0 is not ready", func() error { return g.AskToEvict("a-0") })
	g.Must(g.answer(func() error { return g.AskToEvict("a-1") }))
}
