package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"time"
)

// options are a request's numeric and Boolean query parameters.
type options struct {
	sleep, interval     time.Duration
	status, size, count int
	flush, linger       bool
}

func parseOptions(query url.Values) (options, error) {
	o := options{size: -1, count: 3, interval: 100 * time.Millisecond}
	err := errors.Join(
		parseInto(&o.sleep, query, "sleep", time.ParseDuration),
		parseInto(&o.interval, query, "interval", time.ParseDuration),
		parseInto(&o.status, query, "status", strconv.Atoi),
		parseInto(&o.size, query, "size", strconv.Atoi),
		parseInto(&o.count, query, "count", strconv.Atoi),
		parseInto(&o.flush, query, "flush", strconv.ParseBool),
		parseInto(&o.linger, query, "linger", strconv.ParseBool),
	)
	if err == nil && o.status != 0 && (o.status < 200 || o.status > 999) {
		err = errors.New("status: must be from 200 to 999")
	}
	return o, err
}

func parseInto[T any](into *T, query url.Values, name string, parse func(string) (T, error)) (err error) {
	if query.Has(name) {
		if *into, err = parse(query.Get(name)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (o options) wait(ctx context.Context) {
	if o.linger {
		ctx = context.WithoutCancel(ctx)
	}
	sleep(ctx, o.sleep)
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return ctx.Err() == nil
}
