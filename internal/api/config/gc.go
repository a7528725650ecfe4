package config

import (
	"fmt"
	"strings"
	"time"
)

// Disabled switches off one of the limits in GC or Quota.
const Disabled = -1

// GC is config-gc. All but the minimum may be Disabled.
type GC struct {
	RetainSinceCreate     time.Duration
	RetainSinceLastActive time.Duration
	MinNonActive          int32
	MaxNonActive          int32
}

func readGC(r *reader) *GC {
	retention := orDisabled(Duration(0, Unbounded))
	gc := &GC{
		RetainSinceCreate:     read(r, "retain-since-create-time", 48*time.Hour, retention),
		RetainSinceLastActive: read(r, "retain-since-last-active-time", 15*time.Hour, retention),
		MinNonActive:          read(r, "min-non-active-revisions", 20, limit[int32](0)),
		MaxNonActive:          read(r, "max-non-active-revisions", 1000, orDisabled(limit[int32](0))),
	}
	if gc.MaxNonActive != Disabled && gc.MinNonActive > gc.MaxNonActive {
		r.fail("min-non-active-revisions", "%d is above max-non-active-revisions, %d", gc.MinNonActive, gc.MaxNonActive)
	}
	return gc
}

// WithoutGC returns a copy of c under which no Revision is collected.
func (c *Config) WithoutGC() *Config {
	next := *c
	next.GC = &GC{RetainSinceCreate: Disabled, RetainSinceLastActive: Disabled, MaxNonActive: Disabled}
	return &next
}

func orDisabled[T ~int32 | ~int64](parse Parser[T]) Parser[T] {
	return func(s string) (T, error) {
		if strings.EqualFold(s, disabled) {
			return Disabled, nil
		}
		value, err := parse(s)
		if err != nil {
			return 0, fmt.Errorf("%w, or disabled", err)
		}
		return value, nil
	}
}
