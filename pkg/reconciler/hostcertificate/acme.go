package hostcertificate

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/serving/acme"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/orders"
)

const (
	// The wait before an order is read again, or a host checked again, grows from minPoll with the time that it has taken.
	minPoll = 500 * time.Millisecond
	maxPoll = 20 * time.Second
)

func pollSince(start time.Time) time.Duration { return min(max(time.Since(start)/5, minPoll), maxPoll) }

// order takes the built-in issuer one step on. Each step starts from what is stored and from what the authority says,
// so any replica can take the next one.
func (r *reconciler) order(ctx context.Context, p pass) (progress, error) {
	cfg, s := config.FromContext(ctx).ACME, p.stored
	order := orders.Order{Namespace: p.Namespace, Host: p.Spec.Host}
	var renewIn time.Duration
	if s.leaf != nil && s.issuance.Directory == cfg.Directory {
		order.Replaces, renewIn = s.leaf.SerialNumber.Text(16), time.Until(orders.RenewalTime(s.leaf.NotBefore, s.leaf.NotAfter))
	}
	if placed := s.issuance.Order; placed != nil && placed.Directory != cfg.Directory {
		if err := r.save(ctx, s, (*content).dropOrder); err != nil {
			return progress{}, err
		}
	}

	switch {
	case s.issuance.Order == nil && renewIn > 0:
		return progress{conditions.True(), renewIn}, nil
	case s.issuance.Order == nil && p.covered != nil:
		return *p.covered, nil
	case !cfg.AcceptTerms:
		return progress{verdict: conditions.False(reasonTermsNotAccepted,
			"Nothing is ordered until an admin has read the terms of %s, and set accept-terms in %s.", cfg.Directory, config.ACMEName)}, nil
	case s.issuance.Order == nil:
		return r.place(ctx, p, order)
	}
	return r.continueOrder(ctx, p, order)
}

// place does all that can fail for free before it spends an attempt.
func (r *reconciler) place(ctx context.Context, p pass, order orders.Order) (progress, error) {
	cfg, s := config.FromContext(ctx).ACME, p.stored
	if wait := r.ledgers.cached(cfg.Directory).Check(order, cfg.Quota, time.Now()); wait != nil {
		return waiting(wait, config.ACMEName), nil
	}
	// The UID is this cluster's alone, so another that still has the host does not pass for us.
	probe := certsecret.Challenge{Host: p.Spec.Host, Token: "ebbtide-" + string(p.UID), Answer: string(p.UID)}
	if blocked, err := r.serveChallenge(ctx, p, probe); blocked != nil || err != nil {
		return orZero(blocked), err
	}
	authority, err := r.open(ctx, cfg)
	if err != nil {
		return unavailable(cfg, err)
	}

	fresh, err := r.kube.CoreV1().Secrets(s.secret.Namespace).Get(ctx, s.secret.Name, metav1.GetOptions{})
	if err == nil && fresh.ResourceVersion != s.secret.ResourceVersion {
		err = apierrors.NewConflict(v1alpha1.Resource("secrets"), fresh.Name, errors.New("the cache is behind"))
	}
	if err != nil {
		return progress{}, fmt.Errorf("read the gateways' Secret: %w", err)
	}
	if wait, err := r.ledgers.reserve(ctx, cfg.Directory, order, cfg.Quota); err != nil {
		return progress{}, err
	} else if wait != nil {
		return waiting(wait, config.ACMEName), nil
	}

	url, err := authority.Place(ctx, p.Spec.Host)
	if failure, ok := errors.AsType[*acme.Error](err); ok {
		return r.fail(ctx, p, order, failure)
	}
	err = r.save(ctx, s, func(c *content) {
		c.issuance.Order = &placedOrder{Directory: cfg.Directory, URL: url, Placed: metav1.Now(), Key: acme.NewKey()}
	})
	return issuing("It has been ordered.", minPoll), err
}

// continueOrder takes an order that has been placed one step on, and deals with a failure of that step.
func (r *reconciler) continueOrder(ctx context.Context, p pass, order orders.Order) (progress, error) {
	cfg, placed := config.FromContext(ctx).ACME, p.stored.issuance.Order
	if wait := r.ledgers.cached(cfg.Directory).Paused(order, time.Now()); wait != nil {
		return waiting(wait, config.ACMEName), nil
	}
	authority, err := r.open(ctx, cfg)
	if err != nil {
		return unavailable(cfg, err)
	}
	next, err := r.step(ctx, p, authority)
	failure, ofAuthority := errors.AsType[*acme.Error](err)
	switch {
	case !ofAuthority:
		return next, err
	case failure.Refused:
		return r.fail(ctx, p, order, failure)
	}
	// The order is kept, since its certificate may have been issued already.
	next, err = unavailable(cfg, err)
	if next.recheck = max(next.recheck, pollSince(placed.Placed.Time)); !failure.RetryAfter.IsZero() {
		err = r.ledgers.update(ctx, cfg.Directory, func(ledger orders.Ledger) orders.Ledger {
			return ledger.Fail(order, failure.Message, failure.RetryAfter)
		})
	}
	return next, err
}

func (r *reconciler) step(ctx context.Context, p pass, authority acme.Authority) (progress, error) {
	placed := p.stored.issuance.Order
	working := issuing("Waiting for the authority to validate the host and issue it.", pollSince(placed.Placed.Time))
	state, err := authority.Read(ctx, placed.URL)
	switch {
	case err != nil, state.Phase == acme.Working:
		return working, err
	case state.Phase == acme.Challenged:
		if blocked, err := r.serveChallenge(ctx, p, state.Challenge); blocked != nil || err != nil {
			return orZero(blocked), err
		}
		return working, authority.Validate(ctx, state)
	case state.Phase == acme.Validated:
		return working, authority.Finalize(ctx, state, placed.Key)
	}

	chain, err := authority.Download(ctx, state)
	if err != nil {
		return working, err
	}
	leaf, err := certificates.CheckPair(chain, placed.Key, p.Spec.Host)
	switch {
	case err != nil:
		return working, &acme.Error{Refused: true, Message: "its certificate cannot be used: " + err.Error()}
	case !time.Now().Before(leaf.NotAfter):
		return working, &acme.Error{Refused: true, Message: "its certificate has expired already"}
	case time.Now().Before(leaf.NotBefore):
		return issuing("It is used from "+timestamp(leaf.NotBefore)+", when it becomes valid.", time.Until(leaf.NotBefore)), nil
	}
	return progress{verdict: conditions.True()}, r.save(ctx, p.stored, func(c *content) {
		c.dropOrder()
		c.chain, c.key, c.issuance = chain, placed.Key, issuance{Directory: placed.Directory}
	})
}

// serveChallenge returns nil once every gateway answers a challenge, and the host's address leads to that answer.
func (r *reconciler) serveChallenge(ctx context.Context, p pass, challenge certsecret.Challenge) (blocked *progress, _ error) {
	if err := r.answer(ctx, p.stored, challenge); err != nil {
		return nil, err
	}
	if !hosts.Served(r.reports, p.stored.secret.UID, p.stored.manifest.Version, false).IsTrue() {
		return new(issuing("Waiting for every gateway to answer the challenge.", 0)), nil
	}
	if !config.FromContext(ctx).ACME.SelfCheck {
		return nil, nil
	}
	if unreached := r.selfCheck(ctx, challenge); unreached != nil {
		since := time.Now()
		if trouble := p.Trouble(); trouble != nil && trouble.Reason == reasonHostUnreachable {
			since = trouble.LastTransitionTime.Inner.Time
		}
		blocked = &progress{conditions.Unknown(reasonHostUnreachable,
			"The host does not lead to the gateways: %v. The authority is asked as soon as it does.", unreached), pollSince(since)}
	}
	return blocked, nil
}

// fail ends an attempt. The ledger is written first, so that the authority's Retry-After is never lost.
func (r *reconciler) fail(ctx context.Context, p pass, order orders.Order, failure *acme.Error) (progress, error) {
	cfg := config.FromContext(ctx).ACME
	var wait *orders.Wait
	err := r.ledgers.update(ctx, cfg.Directory, func(ledger orders.Ledger) orders.Ledger {
		ledger = ledger.Fail(order, failure.Message, failure.RetryAfter)
		wait = ledger.Check(order, cfg.Quota, time.Now())
		return ledger
	})
	if err == nil && p.stored.issuance.Order != nil {
		err = r.save(ctx, p.stored, (*content).dropOrder)
	}
	if wait == nil {
		wait = &orders.Wait{Until: time.Now(), Failure: failure.Message}
	}
	return waiting(wait, config.ACMEName), err
}

// unavailable is for a failure that costs no attempt.
func unavailable(cfg *config.ACME, err error) (progress, error) {
	failure, ok := errors.AsType[*acme.Error](err)
	if !ok {
		return progress{}, err
	}
	p := progress{recheck: max(acme.Recheck, time.Until(failure.RetryAfter))}
	if failure.Refused {
		p.verdict = conditions.False(reasonIssuerUnavailable, "There is no account at %s: %s. An admin should check %s.", cfg.Directory, failure.Message, config.ACMEName)
	} else {
		p.verdict = conditions.Unknown(reasonIssuerUnavailable, "The authority at %s is not available: %s. Trying again.", cfg.Directory, failure.Message)
	}
	return p, nil
}

func orZero(p *progress) progress {
	if p == nil {
		return progress{}
	}
	return *p
}
