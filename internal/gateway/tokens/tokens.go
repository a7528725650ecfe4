// Package tokens verifies ServiceAccount tokens with the cluster's public keys, and so with no call for each request.
package tokens

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
	"go.uber.org/zap"
)

const (
	maxTokenBytes = 4 << 10
	// clockSkew is how far the API server's clock may differ from ours.
	clockSkew = 30 * time.Second
)

// algorithms are those that an API server signs with.
var algorithms = []jose.SignatureAlgorithm{jose.RS256, jose.ES256, jose.ES384, jose.ES512}

// The ways in which a token fails. None quotes it, so they may be shown to the client.
var (
	// ErrNoKeys is the one that is not the client's fault.
	ErrNoKeys = errors.New("the gateway has not been able to read the cluster's public keys")

	errMalformed = errors.New("the token is not a ServiceAccount's")
	errSignature = errors.New("the token was not signed by this cluster")
	errExpired   = errors.New("the token has expired, or is not valid yet")
	errAudience  = errors.New("the token is for another audience than the one in the service's status.address.audience")
)

// Verifier verifies tokens, once Run has loaded the keys.
type Verifier struct {
	log *zap.Logger

	issuer atomic.Pointer[issuer]
	// wanted asks for a fetch. nextFetch is closed when the next one to begin has ended.
	wanted    chan struct{}
	nextFetch atomic.Pointer[chan struct{}]
	waiting   atomic.Int32
}

// claims are those of a token whose signature is good.
type claims struct {
	// caller holds namespace/name, in the form of a header's values. It is never written to.
	caller      []string
	audience    jwt.Audience
	from, until time.Time
}

// NewVerifier returns a Verifier that has no keys yet.
func NewVerifier(log *zap.Logger) *Verifier {
	v := &Verifier{log: log, wanted: make(chan struct{}, 1)}
	v.nextFetch.Store(new(make(chan struct{})))
	return v
}

// Ready reports whether the Verifier has keys.
func (v *Verifier) Ready() bool { return v.issuer.Load() != nil }

// Verify returns the ServiceAccount that a token for this audience belongs to: one value, namespace/name, which must
// not be changed. It may wait a few seconds for a key that it does not know.
func (v *Verifier) Verify(ctx context.Context, token, audience string, now time.Time) (caller []string, err error) {
	var verified *claims
	if current := v.issuer.Load(); current != nil {
		verified = current.cache.get(token)
	}
	if verified == nil {
		if verified, err = v.checkSignature(ctx, token); err != nil {
			return nil, err
		}
	}
	switch {
	case now.Before(verified.from) || now.After(verified.until):
		return nil, errExpired
	case !verified.audience.Contains(audience):
		return nil, errAudience
	}
	return verified.caller, nil
}

func (v *Verifier) checkSignature(ctx context.Context, token string) (*claims, error) {
	if len(token) > maxTokenBytes {
		return nil, errMalformed
	}
	parsed, err := jwt.ParseSigned(token, algorithms)
	if err != nil {
		return nil, errMalformed
	}
	current := v.issuer.Load()
	if current == nil || len(current.keys.Key(parsed.Headers[0].KeyID)) == 0 {
		v.refresh(ctx)
		if current = v.issuer.Load(); current == nil {
			return nil, ErrNoKeys
		}
	}
	var signed jwt.Claims
	if parsed.Claims(current.keys, &signed) != nil || signed.Issuer != current.name {
		return nil, errSignature
	}
	user, isServiceAccount := strings.CutPrefix(signed.Subject, "system:serviceaccount:")
	if !isServiceAccount || signed.Expiry == nil {
		return nil, errMalformed
	}
	verified := &claims{
		caller: []string{strings.Replace(user, ":", "/", 1)}, audience: signed.Audience,
		from: signed.NotBefore.Time().Add(-clockSkew), until: signed.Expiry.Time().Add(clockSkew),
	}
	current.cache.add(token, verified)
	return verified, nil
}
