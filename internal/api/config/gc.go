package config

import "time"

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
