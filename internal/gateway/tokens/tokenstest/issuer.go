// Package tokenstest stands in for the API server as a signer of ServiceAccount tokens.
package tokenstest

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
)

// Name is the issuer that tokens name.
const Name = "https://kubernetes.test"

// Issuer has one key at a time.
type Issuer struct {
	// Down makes Get fail. Fetches counts the calls for the keys.
	Down    atomic.Bool
	Fetches atomic.Int32

	t   testing.TB
	key atomic.Pointer[jose.JSONWebKey]
}

// NewIssuer returns an Issuer with a new key.
func NewIssuer(t testing.TB) *Issuer {
	i := &Issuer{t: t}
	i.Rotate()
	return i
}

// Rotate replaces the key.
func (i *Issuer) Rotate() {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		i.t.Fatal(err)
	}
	i.key.Store(&jose.JSONWebKey{Key: key, KeyID: rand.Text()})
}

// Get answers as the API server does.
func (i *Issuer) Get(_ context.Context, path string) ([]byte, error) {
	switch {
	case i.Down.Load():
		return nil, errors.New("the API server is down")
	case path == "/openid/v1/jwks":
		i.Fetches.Add(1)
		return json.Marshal(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{i.key.Load().Public()}})
	}
	return json.Marshal(map[string]string{"issuer": Name})
}

// Token returns an hour's token for a ServiceAccount, which is given as namespace/name.
func (i *Issuer) Token(account, audience string, edits ...func(*jwt.Claims)) string {
	claims := jwt.Claims{
		Issuer: Name, Subject: "system:serviceaccount:" + strings.Replace(account, "/", ":", 1), Audience: jwt.Audience{audience},
		NotBefore: jwt.NewNumericDate(time.Now()), Expiry: jwt.NewNumericDate(time.Now().Add(time.Hour)),
	}
	for _, edit := range edits {
		edit(&claims)
	}
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: i.key.Load()}, nil)
	if err != nil {
		i.t.Fatal(err)
	}
	token, err := jwt.Signed(signer).Claims(claims).Serialize()
	if err != nil {
		i.t.Fatal(err)
	}
	return token
}
