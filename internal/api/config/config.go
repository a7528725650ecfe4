// Package config turns the ConfigMaps of the system namespace into typed settings.
// None of them has to exist: an absent map or key means the default.
package config

import (
	"context"
	"fmt"
	"maps"
	"slices"
)

// The names of the ConfigMaps.
const (
	ACMEName          = "config-acme"
	AutoscalerName    = "config-autoscaler"
	CertManagerName   = "config-certmanager"
	DefaultsName      = "config-defaults"
	DeploymentName    = "config-deployment"
	DomainName        = "config-domain"
	FeaturesName      = "config-features"
	GCName            = "config-gc"
	NetworkName       = "config-network"
	ObservabilityName = "config-observability"
)

// Config is one snapshot of every setting. Snapshots from a context are shared: do not change them.
type Config struct {
	ACME          *ACME
	Autoscaler    *Autoscaler
	CertManager   *CertManager
	Defaults      *Defaults
	Deployment    *Deployment
	Domain        *Domain
	Features      *Features
	Gateway       *Gateway
	GC            *GC
	Network       *Network
	Observability *Observability
}

var sections = map[string]func(*Config, *reader){
	ACMEName:          func(c *Config, r *reader) { c.ACME = readACME(r) },
	AutoscalerName:    func(c *Config, r *reader) { c.Autoscaler = readAutoscaler(r) },
	CertManagerName:   func(c *Config, r *reader) { c.CertManager = readCertManager(r) },
	DefaultsName:      func(c *Config, r *reader) { c.Defaults = readDefaults(r) },
	DeploymentName:    func(c *Config, r *reader) { c.Deployment = readDeployment(r) },
	DomainName:        func(c *Config, r *reader) { c.Domain = readDomain(r) },
	FeaturesName:      func(c *Config, r *reader) { c.Features = readFeatures(r) },
	GCName:            func(c *Config, r *reader) { c.GC = readGC(r) },
	NetworkName:       func(c *Config, r *reader) { c.Network = readNetwork(r) },
	ObservabilityName: func(c *Config, r *reader) { c.Observability = readObservability(r) },
}

// Names lists the ConfigMaps that only the controller reads, sorted.
func Names() []string { return slices.Sorted(maps.Keys(sections)) }

// Keys lists the keys that have a meaning in the named ConfigMap, without their aliases.
func Keys(name string) []string {
	r := newReader(nil)
	if section, ok := sections[name]; ok {
		section(&Config{}, r)
	}
	return r.known
}

// Default returns a new Config with no key set, which the caller may change.
func Default() *Config {
	c := &Config{}
	c.Gateway, _, _ = ParseGateway(nil)
	for _, section := range sections {
		section(c, newReader(nil))
	}
	return c
}

// With returns a copy of c in which data takes the place of the named ConfigMap.
// The warnings name what in data has no effect.
func (c *Config) With(name string, data map[string]string) (_ *Config, warnings []string, _ error) {
	section, ok := sections[name]
	if name == GatewayName {
		section, ok = func(c *Config, r *reader) { c.Gateway = readGateway(r) }, true
	}
	if !ok {
		return nil, nil, fmt.Errorf("%q is not one of Ebbtide's ConfigMaps", name)
	}
	next, r := *c, newReader(data)
	section(&next, r)
	warnings, err := r.finish()
	if err != nil {
		return nil, warnings, err
	}
	return &next, warnings, nil
}

type contextKey struct{}

// ToContext attaches c to ctx.
func ToContext(ctx context.Context, c *Config) context.Context {
	return context.WithValue(ctx, contextKey{}, c)
}

// FromContext returns the Config attached to ctx, or the defaults.
func FromContext(ctx context.Context) *Config {
	if c, ok := ctx.Value(contextKey{}).(*Config); ok && c != nil {
		return c
	}
	return Default()
}
