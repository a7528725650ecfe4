package report

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"maps"
	"net"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

const (
	redialDelay    = 10 * time.Millisecond
	maxRedialDelay = 500 * time.Millisecond
)

// Reader is what is done with one gateway's Reports. Its methods are called one at a time.
type Reader interface {
	// Read takes a Report, and says whether the gateway's routing table is now known to be current.
	// An error makes the stream start again.
	Read(Report) (current bool, err error)
	// Broken says why the stream ended or could not be opened.
	Broken(error)
}

// Follow reads the Reports of the gateway at address until ctx ends, dialling again whenever it must.
func Follow(ctx context.Context, address string, identity func() *Identity, reader Reader) {
	for delay := redialDelay; ; delay = min(2*delay, maxRedialDelay) {
		began := time.Now()
		err := follow(ctx, address, identity(), reader)
		if ctx.Err() != nil {
			return
		}
		reader.Broken(err)
		if time.Since(began) > maxRedialDelay {
			delay = redialDelay
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(delay):
		}
	}
}

func follow(ctx context.Context, address string, id *Identity, reader Reader) error {
	if id == nil {
		return errors.New("there is no Secret " + IdentitySecret + " yet")
	}
	dialer := tls.Dialer{NetDialer: &net.Dialer{Timeout: streamTimeout}, Config: id.config}
	conn, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	for decoder, confirmed := json.NewDecoder(conn), false; ; {
		_ = conn.SetDeadline(time.Now().Add(streamTimeout))
		var r Report
		if err := decoder.Decode(&r); err != nil {
			return err
		}
		if r.Self != (Self{}) {
			r.Self.Address = address
		}
		current, err := reader.Read(r)
		if err != nil {
			return err
		}
		if current && !confirmed {
			if err := json.NewEncoder(conn).Encode(answer{Current: true}); err != nil {
				return err
			}
			confirmed = true
		}
	}
}

// Reader returns the Reader that enters a gateway's Reports in the Ledger.
func (l *Ledger) Reader(name string) Reader { return &ledgerReader{ledger: l, name: name} }

type ledgerReader struct {
	ledger *Ledger
	name   string
	// owed is what the others served when the stream began, and this gateway still does not. Later
	// versions need no check, since no Route turns Ready without every member.
	owed map[types.UID]int64
}

func (lr *ledgerReader) Read(r Report) (bool, error) {
	if !lr.ledger.Apply(lr.name, r) {
		return false, errors.New("the gateway was dropped as a member")
	}
	if r.Full {
		lr.owed = lr.ledger.Behind(lr.name)
	} else if len(lr.owed) > 0 {
		behind := lr.ledger.Behind(lr.name)
		maps.DeleteFunc(lr.owed, func(uid types.UID, version int64) bool {
			return behind[uid] == 0 || r.Routes[uid] >= version
		})
	}
	return len(lr.owed) == 0, nil
}

func (lr *ledgerReader) Broken(err error) {
	lr.ledger.Lost(lr.name)
	if errors.Is(err, syscall.ECONNREFUSED) {
		lr.ledger.Refused(lr.name)
	}
}
