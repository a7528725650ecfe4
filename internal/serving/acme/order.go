package acme

import (
	"context"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"slices"

	"github.com/mholt/acmez/v3/acme"

	"ebbtide.dev/serving/internal/protocol/certsecret"
)

// MaxCommonName is X.509's limit. A longer host is in a certificate's alternative names alone.
const MaxCommonName = 64

// Authority is an account at a certificate authority. Each error of its methods is an *Error.
type Authority interface {
	// Place orders a certificate for a host, and returns the order's URL.
	Place(ctx context.Context, host string) (url string, _ error)
	// Read returns the state of an order. If the order has failed, the error says why, and is a refusal.
	Read(ctx context.Context, url string) (Order, error)
	// Validate asks the authority to fetch the answer to an order's challenge.
	Validate(ctx context.Context, order Order) error
	// Finalize asks for the certificate of a key in PEM. The authority allows that once for an order.
	Finalize(ctx context.Context, order Order, key []byte) error
	// Download returns the chain of an order that has been issued.
	Download(ctx context.Context, order Order) ([]byte, error)
}

// Phase is a stage of an order, and says what to do next.
type Phase int

// The phases.
const (
	// Challenged means: serve the answer, and Validate.
	Challenged Phase = iota
	// Working means: Read again soon.
	Working
	// Validated means: Finalize.
	Validated
	// Issued means: Download.
	Issued
)

// Order is the state of an order.
type Order struct {
	Phase Phase
	// Challenge is set if the Phase is Challenged.
	Challenge certsecret.Challenge

	order     acme.Order
	challenge acme.Challenge
}

type authority struct {
	client  *acme.Client
	account acme.Account
}

func (a *authority) Place(ctx context.Context, host string) (url string, _ error) {
	err := call(ctx, func(ctx context.Context) error {
		order, err := a.client.NewOrder(ctx, a.account, acme.Order{Identifiers: []acme.Identifier{{Type: "dns", Value: host}}})
		if url = order.Location; err == nil && url == "" {
			return errors.New("the new order has no URL")
		}
		return err
	})
	return url, err
}

func (a *authority) Read(ctx context.Context, url string) (o Order, _ error) {
	var authorization acme.Authorization
	err := call(ctx, func(ctx context.Context) (err error) {
		o.order, err = a.client.GetOrder(ctx, a.account, acme.Order{Location: url})
		o.order.Location = url
		if unvalidated := o.order.Status == acme.StatusPending || o.order.Status == acme.StatusInvalid; err == nil && unvalidated && len(o.order.Authorizations) > 0 {
			authorization, err = a.client.GetAuthorization(ctx, a.account, o.order.Authorizations[0]) // An order is for one host.
		}
		return err
	})
	if err != nil {
		return o, err
	}
	i := slices.IndexFunc(authorization.Challenges, func(c acme.Challenge) bool { return c.Type == acme.ChallengeTypeHTTP01 })
	if i >= 0 {
		o.challenge = authorization.Challenges[i]
	}

	refused := func(message string) (Order, error) { return o, &Error{Refused: true, Message: message} }
	switch status := o.order.Status; {
	case status == acme.StatusValid:
		o.Phase = Issued
	case status == acme.StatusReady:
		o.Phase = Validated
	case status == acme.StatusProcessing,
		status == acme.StatusPending && (authorization.Status == acme.StatusValid || o.challenge.Status == acme.StatusProcessing):
		o.Phase = Working
	case status == acme.StatusPending && authorization.Status == acme.StatusPending && i < 0:
		return refused("it offers no HTTP-01 challenge for this host")
	case status == acme.StatusPending && authorization.Status == acme.StatusPending:
		o.Phase, o.Challenge = Challenged, certsecret.Challenge{Host: authorization.Identifier.Value, Token: o.challenge.Token, Answer: o.challenge.KeyAuthorization}
	case o.challenge.Error != nil:
		return refused(describeProblem(*o.challenge.Error))
	case o.order.Error != nil:
		return refused(describeProblem(*o.order.Error))
	default:
		return refused("the order has expired or was withdrawn")
	}
	return o, nil
}

func (a *authority) Validate(ctx context.Context, o Order) error {
	return call(ctx, func(ctx context.Context) error {
		_, err := a.client.InitiateChallenge(ctx, a.account, o.challenge)
		return err
	})
}

func (a *authority) Finalize(ctx context.Context, o Order, key []byte) error {
	signer, err := parseKey(key)
	if err != nil {
		return &Error{Refused: true, Message: err.Error()}
	}
	request := &x509.CertificateRequest{}
	for _, identifier := range o.order.Identifiers {
		if request.DNSNames = append(request.DNSNames, identifier.Value); len(identifier.Value) <= MaxCommonName {
			request.Subject = pkix.Name{CommonName: identifier.Value}
		}
	}
	return call(ctx, func(ctx context.Context) error {
		csr, err := x509.CreateCertificateRequest(rand.Reader, request, signer)
		if err != nil {
			return err
		}
		order, err := a.client.FinalizeOrder(ctx, a.account, o.order, csr)
		if order.Status != acme.StatusReady {
			return nil // It was accepted. The error only says that the library had no time to poll, or what Read will say.
		}
		return err
	})
}

func (a *authority) Download(ctx context.Context, o Order) (chain []byte, _ error) {
	err := call(ctx, func(ctx context.Context) error {
		chains, err := a.client.GetCertificateChain(ctx, a.account, o.order.Certificate)
		if err == nil {
			chain = chains[0].ChainPEM
		}
		return err
	})
	return chain, err
}
