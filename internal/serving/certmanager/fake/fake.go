// Package fake gives a test's context a dynamic client that serves cert-manager's kinds. Import it in place of
// knative.dev/pkg's fake dynamic client.
package fake

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/rest"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/injection/clients/dynamicclient"
)

func init() {
	injection.Fake.RegisterClient(func(ctx context.Context, _ *rest.Config) context.Context {
		return context.WithValue(ctx, dynamicclient.Key{}, fake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), map[schema.GroupVersionResource]string{
			{Group: "cert-manager.io", Version: "v1", Resource: "certificates"}:    "CertificateList",
			{Group: "cert-manager.io", Version: "v1", Resource: "issuers"}:         "IssuerList",
			{Group: "cert-manager.io", Version: "v1", Resource: "clusterissuers"}:  "ClusterIssuerList",
			{Group: "acme.cert-manager.io", Version: "v1", Resource: "challenges"}: "ChallengeList",
		}))
	})
}

// Get returns the client.
func Get(ctx context.Context) *fake.FakeDynamicClient {
	return dynamicclient.Get(ctx).(*fake.FakeDynamicClient)
}
