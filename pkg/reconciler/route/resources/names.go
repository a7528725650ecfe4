// Package resources builds what a Route publishes: its hosts, its traffic and its core Services.
package resources

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Namer names a Route and its tags.
type Namer struct {
	Config *config.Config
	Route  *v1.Route
	// Private holds the core Services whose host is cluster-local although the Route is not.
	Private sets.Set[string]
}

// Names is what a Route, or one of its tags, is called.
type Names struct {
	Service        string
	URL, InCluster *apis.URL
	Hosts          []v1.Host
}

// Names returns the names of a tag, or of the Route itself for the empty tag.
func (n Namer) Names(tag string) (Names, error) {
	service, err := n.Config.Network.TagName(n.Route.Name, tag)
	if err != nil {
		return Names{}, fmt.Errorf("tag %q: %w", tag, err)
	}
	short, local := service+"."+n.Route.Namespace, config.ClusterLocalDomain()
	names := Names{
		Service:   service,
		URL:       apis.HTTP(short + "." + local),
		InCluster: apis.HTTP(short + "." + local),
		Hosts:     []v1.Host{{Name: short, Tag: tag}, {Name: short + ".svc", Tag: tag}, {Name: short + "." + local, Tag: tag}},
	}

	domain := n.Config.Domain.For(n.Route.Labels)
	if domain == local || n.Private.Has(service) {
		return names, nil
	}
	host, err := n.Config.Network.Host(service, n.Route, domain)
	if err != nil {
		return Names{}, err
	}
	// A template can yield a name inside the cluster, which must not become public.
	if !strings.HasSuffix(host, "."+local) && !slices.ContainsFunc(names.Hosts, func(h v1.Host) bool { return h.Name == host }) {
		names.URL = &apis.URL{Scheme: n.Config.Network.DefaultExternalScheme, Host: host}
		names.Hosts = append(names.Hosts, v1.Host{Name: host, Tag: tag, Public: true})
	}
	return names, nil
}

// IsClusterLocal reports whether labels keep a host inside the cluster.
func IsClusterLocal(labels map[string]string) bool {
	return strings.EqualFold(labels[keys.Visibility], keys.VisibilityClusterLocal)
}

// Tags returns the empty tag, which stands for the Route itself, and those in traffic.
func Tags(traffic []v1.TrafficTarget) []string {
	tags := []string{""}
	for _, target := range traffic {
		if !slices.Contains(tags, target.Tag) {
			tags = append(tags, target.Tag)
		}
	}
	return tags
}
