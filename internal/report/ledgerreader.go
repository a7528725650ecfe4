package report

import (
	"errors"
	"maps"
	"syscall"

	"k8s.io/apimachinery/pkg/types"
)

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
