package state

import (
	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/api/config"
)

var defaultSettings, _, _ = config.ParseGateway(nil)

// Settings returns config-gateway, parsed.
func (s *State) Settings() *config.Gateway { return s.settings.Load() }

// setSettings loads config-gateway. If it is invalid, the previous settings stay in force. A new gateway
// has none, and uses the valid keys: otherwise one typo would have it reject its load balancer's PROXY headers.
func (s *State) setSettings(_ cache.ObjectName, stored *corev1.ConfigMap) {
	if stored == nil {
		s.settings.Store(defaultSettings)
		return
	}
	settings, warnings, err := config.ParseGateway(stored.Data)
	if len(warnings) > 0 {
		s.log.Warn("Part of "+config.GatewayName+" has no effect", zap.Strings("warnings", warnings))
	}
	switch {
	case err == nil:
		s.settings.Store(settings)
	case s.settings.CompareAndSwap(defaultSettings, settings):
		s.log.Error(config.GatewayName+" is invalid; its bad values are passed over", zap.Error(err))
	default:
		s.log.Error(config.GatewayName+" is invalid; the settings before it stay in force", zap.Error(err))
	}
}
