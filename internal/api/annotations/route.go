package annotations

import "ebbtide.dev/serving/internal/api/config"

// The annotations that steer a Route, other than its rollouts.
const (
	HTTPProtocolKey    = NetworkingPrefix + "http-protocol"
	ServiceMinScaleKey = EbbtidePrefix + "min-scale"
)

var (
	httpProtocol = define(HTTPProtocolKey, config.OneOf(config.HTTPEnabled, config.HTTPRedirected),
		NetworkingPrefix+"httpOption")
	serviceMinScale = define(ServiceMinScaleKey, config.Count)
)

// HTTPProtocol says what becomes of plain HTTP to a Route's or DomainMapping's public hosts.
func HTTPProtocol(annotations map[string]string, cfg *config.Network) config.HTTPProtocol {
	return httpProtocol.or(annotations, cfg.HTTPProtocol)
}
