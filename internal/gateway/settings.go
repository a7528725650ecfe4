package gateway

import (
	"net"
	"net/netip"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/gateway/proxy"
)

var defaultSettings, _, _ = config.ParseGateway(nil)

// setSettings takes in config-gateway. A bad one leaves the one before it in force. With none before
// it, its good keys are used: one typo must not make a new pod deaf to its load balancer.
func (g *Gateway) setSettings(_ cache.ObjectName, stored *corev1.ConfigMap) {
	if stored == nil {
		g.settings.Store(defaultSettings)
		return
	}
	settings, warnings, err := config.ParseGateway(stored.Data)
	if len(warnings) > 0 {
		g.log.Warn("Part of "+config.GatewayName+" has no effect", zap.Strings("warnings", warnings))
	}
	switch {
	case err == nil:
		g.settings.Store(settings)
	case g.settings.CompareAndSwap(defaultSettings, settings):
		g.log.Error(config.GatewayName+" is invalid; its bad values are passed over", zap.Error(err))
	default:
		g.log.Error(config.GatewayName+" is invalid; the settings before it stay in force", zap.Error(err))
	}
}

// behindProxies has a public listener follow the setting proxy-protocol.
func (g *Gateway) behindProxies(l net.Listener) net.Listener {
	policy := func(peer netip.Addr) (allowed, required bool) {
		s := g.settings.Load()
		return s.ProxyProtocol != config.ProxyProtocolDisabled && s.Trusts(peer), s.ProxyProtocol == config.ProxyProtocolRequired
	}
	return proxy.WithProxyHeaders(l, policy, func(err error) { g.log.Debug("Connection closed", zap.Error(err)) })
}
