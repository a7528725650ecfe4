package hostcertificate

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	rtesting "knative.dev/pkg/reconciler/testing"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

func TestSecretsWithNoHostCertificate(t *testing.T) {
	secret := func(issuance string, retired time.Duration) []runtime.Object {
		s := &corev1.Secret{Data: certtest.Pair(rt.Now.Add(-time.Hour), rt.Now.Add(time.Hour), host)}
		s.Namespace, s.Data[issuanceKey] = system.Namespace(), []byte(issuance)
		manifest := certsecret.Manifest{Namespace: rt.Namespace, Host: host, Version: 1}
		if retired > 0 {
			manifest.Retired = new(rt.Ago(retired))
		}
		certsecret.Write(s, manifest)
		return []runtime.Object{s}
	}
	const ordered, copied = `{"directory": "https://ca.test"}`, `{"source": "uid/1"}`
	deleted := []clienttesting.DeleteActionImpl{
		clienttesting.NewDeleteAction(corev1.SchemeGroupVersion.WithResource("secrets"), system.Namespace(), certsecret.Name(rt.Namespace, host)),
	}
	table := rtesting.TableTest{
		{Name: "one that we ordered is kept for a week", Objects: secret(ordered, retention-time.Hour), WantErr: true}, // The requeue.
		{Name: "and then deleted", Objects: secret(ordered, retention), WantDeletes: deleted},
		{Name: "a copy is deleted at once", Objects: secret(copied, 0), WantDeletes: deleted},
		{
			Name: "nothing is deleted by a stale cache", Objects: secret(copied, 0),
			WithReactors: []clienttesting.ReactionFunc{rt.Fresh("hostcertificates", hostCertificate(config.ClassCertManager))},
		},
	}
	for i := range table {
		table[i].SkipNamespaceValidation = true
	}
	rt.Run(t, rt.For(rt.Namespace+"/"+name, table), NewController)
}
