package probes

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
)

func TestVerdictsFollowPeriodAndThresholds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failure := errors.New("failed")
		results := []error{nil, failure, nil, nil, failure, failure, nil, failure, failure, failure}
		check := func() (err error) {
			err, results = results[0], results[1:]
			return err
		}
		probe := &corev1.Probe{InitialDelaySeconds: 5, PeriodSeconds: 10, SuccessThreshold: 2, FailureThreshold: 3}

		start := time.Now()
		var got []string
		for verdict := range Verdicts(t.Context(), probe, start, check) {
			got = append(got, fmt.Sprint(verdict, time.Since(start)))
			if len(results) == 0 {
				break
			}
		}
		if want := []string{"true 35s", "false 1m35s"}; !cmp.Equal(got, want) {
			t.Errorf("verdicts = %q, want %q", got, want)
		}
	})
}
