package report

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"net"
	"time"
)

const (
	redialDelay    = 10 * time.Millisecond
	maxRedialDelay = 500 * time.Millisecond
)

// Reader receives one gateway's Reports. Its methods are called one at a time.
type Reader interface {
	// Read takes a Report, and says whether the gateway's routing table is now known to be current.
	// An error makes the stream start again.
	Read(Report) (current bool, err error)
	// Broken says why the stream ended or could not be opened.
	Broken(error)
}

// Subscribe passes the Reports of the gateway at address to reader until ctx ends. It reconnects with
// back-off.
func Subscribe(ctx context.Context, address string, identity func() *Identity, reader Reader) {
	for delay := redialDelay; ; delay = min(2*delay, maxRedialDelay) {
		began := time.Now()
		err := readStream(ctx, address, identity(), reader)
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

func readStream(ctx context.Context, address string, id *Identity, reader Reader) error {
	if id == nil {
		return ErrNoIdentity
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
