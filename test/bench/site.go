package main

import (
	"context"
	"errors"
	"net"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

// app is what runs in a site's pod.
type app struct {
	// image is one of test/images.
	image string
	// options change the Service, and server tells HAProxy the same.
	options []harness.Option
	server  string
}

// site is one pod with both HAProxy and the gateways in front of it. They serve its host with the same certificate.
type site struct {
	service *v1.Service
	host    string
	pod     string // Its address.
	haproxy process
	// dir is for the load generators' files.
	dir string
}

// onSite returns a measurer that sets a site up, and takes it down afterwards.
func onSite(a app, measure func(context.Context, *rig, site) ([]row, error)) measurer {
	return func(ctx context.Context, r *rig) (_ []row, err error) {
		restore, err := r.Configure(context.WithoutCancel(ctx), "config-network", map[string]string{"autocreate-cluster-domain-claims": "true"})
		if err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, restore()) }()

		s := site{host: r.namespace + ".test"}
		image, err := harness.BuildImage(a.image)
		if err != nil {
			return nil, err
		}
		if s.service, err = r.createReady(ctx, "app", append(a.options, harness.WithImage(image), harness.WithScale(1, 1))...); err != nil {
			return nil, err
		}
		pair := certtest.Pair(time.Now().Add(-time.Hour), time.Now().Add(24*time.Hour), s.host)
		pod, err := r.readyPod(ctx, harness.OfService(s.service.Name))
		if err := errors.Join(err, r.mapHost(ctx, s, pair)); err != nil {
			return nil, err
		}
		s.pod = net.JoinHostPort(pod.Status.PodIP, appPort)

		if s.dir, err = os.MkdirTemp("", "ebbtide-bench"); err != nil {
			return nil, err
		}
		defer os.RemoveAll(s.dir)
		var stop func()
		if s.haproxy, stop, err = r.startHAProxy(ctx, s.dir, s.pod+" "+a.server, pair); err != nil {
			return nil, err
		}
		defer stop()
		return measure(ctx, r, s)
	}
}

// mapHost has the gateways serve a site's host with TLS.
func (r *rig) mapHost(ctx context.Context, s site, pair map[string][]byte) error {
	meta, mappings := metav1.ObjectMeta{Name: s.host}, r.Ebbtide.ServingV1beta1().DomainMappings(r.namespace)
	_, secretErr := r.Kube.CoreV1().Secrets(r.namespace).Create(ctx, &corev1.Secret{ObjectMeta: meta, Type: corev1.SecretTypeTLS, Data: pair}, metav1.CreateOptions{})
	_, mappingErr := mappings.Create(ctx, &v1beta1.DomainMapping{ObjectMeta: meta, Spec: v1beta1.DomainMappingSpec{
		Ref: duckv1.KReference{APIVersion: v1.SchemeGroupVersion.String(), Kind: "Service", Name: s.service.Name},
		TLS: &v1beta1.SecretTLS{SecretName: s.host},
	}}, metav1.CreateOptions{})
	if err := errors.Join(secretErr, mappingErr); err != nil {
		return err
	}
	return harness.Poll(ctx, harness.Patience, func() error {
		mapping, err := mappings.Get(ctx, s.host, metav1.GetOptions{})
		if err != nil {
			return err
		}
		return harness.IsReady(mapping)
	})
}
