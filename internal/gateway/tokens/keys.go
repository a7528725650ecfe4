package tokens

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/go-jose/go-jose/v4"
	"go.uber.org/zap"
)

const (
	// refreshInterval bounds how long a key that the API server has dropped is still trusted.
	refreshInterval = time.Minute
	// minRefreshInterval bounds the calls that tokens with made-up key IDs can cause.
	minRefreshInterval = time.Second
	fetchTimeout       = 3 * time.Second
	// maxWaiting bounds the requests that wait for a key. Any more are refused at once.
	maxWaiting = 1000
)

// Get reads a path of the API server.
type Get func(ctx context.Context, path string) ([]byte, error)

// issuer is the cluster as a signer of tokens. A new one has a new cache, so no token outlives its key.
type issuer struct {
	name  string
	keys  jose.JSONWebKeySet
	cache cache
}

// Run keeps the keys current until ctx ends. While the API server is away, the last ones stay in use. It calls loaded
// when it first has keys.
func (v *Verifier) Run(ctx context.Context, get Get, loaded func()) {
	for {
		done := make(chan struct{})
		began := v.nextFetch.Swap(&done)
		had, wait := v.Ready(), refreshInterval
		if err := v.fetch(ctx, get); err != nil && ctx.Err() == nil {
			v.log.Warn("Cannot read the keys of ServiceAccount tokens", zap.Error(err))
			wait = 5 * minRefreshInterval
		}
		close(*began)
		if !had && v.Ready() {
			loaded()
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(minRefreshInterval):
		}
		select {
		case <-ctx.Done():
			return
		case <-v.wanted:
		case <-time.After(wait):
		}
	}
}

// fetch asks the API server itself. The jwks_uri of its discovery document may lie outside the cluster.
func (v *Verifier) fetch(ctx context.Context, get Get) error {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	var discovery struct {
		Issuer string `json:"issuer"`
	}
	var keys jose.JSONWebKeySet
	for path, into := range map[string]any{"/.well-known/openid-configuration": &discovery, "/openid/v1/jwks": &keys} {
		body, err := get(ctx, path)
		if err == nil {
			err = json.Unmarshal(body, into)
		}
		if err != nil {
			return fmt.Errorf("get %s: %w", path, err)
		}
	}
	if discovery.Issuer == "" || len(keys.Keys) == 0 {
		return errors.New("the API server names no issuer, or no keys")
	}
	if old := v.issuer.Load(); old == nil || old.name != discovery.Issuer || !reflect.DeepEqual(old.keys, keys) {
		v.issuer.Store(&issuer{name: discovery.Issuer, keys: keys})
	}
	return nil
}

// refresh waits for a fetch that begins after the call, since the API server may have a new key.
func (v *Verifier) refresh(ctx context.Context) {
	defer v.waiting.Add(-1)
	if v.waiting.Add(1) > maxWaiting {
		return
	}
	done := v.nextFetch.Load()
	select {
	case v.wanted <- struct{}{}:
	default:
	}
	select {
	case <-*done:
	case <-ctx.Done():
	case <-time.After(minRefreshInterval + fetchTimeout):
	}
}
