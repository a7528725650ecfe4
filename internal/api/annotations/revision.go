package annotations

import (
	"fmt"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/api/config"
)

// The annotations that steer a Revision, other than its scale.
const (
	ProgressDeadlineKey = "serving.knative.dev/progress-deadline"
	NoGCKey             = "serving.knative.dev/no-gc"
	FullDuplexKey       = "features.knative.dev/http-full-duplex"
	StartupBudgetKey    = EbbtidePrefix + "startup-budget"
	TerminationDelayKey = EbbtidePrefix + "termination-delay"
	GiveUpAfterKey      = EbbtidePrefix + "give-up-after"
)

const defaultTerminationDelay = 10 * time.Second

var (
	progressDeadline = define(ProgressDeadlineKey, config.Seconds(0, config.Unbounded))
	noGC             = define(NoGCKey, config.Bool)
	fullDuplex       = define(FullDuplexKey, config.Bool)
	startupBudget    = define(StartupBudgetKey, config.Seconds(0, 24*time.Hour))
	terminationDelay = define(TerminationDelayKey, config.Seconds(0, time.Hour))
	giveUpAfter      = define(GiveUpAfterKey, parseGiveUpAfter)
)

// ProgressDeadline is how long a Revision may wait for pods before it says that it has failed.
// An annotation of 0 means the global one. It is never shorter than the start-up budget.
func ProgressDeadline(annotations map[string]string, cfg *config.Deployment) time.Duration {
	if deadline := progressDeadline.or(annotations, 0); deadline > 0 {
		return max(deadline, StartupBudget(annotations))
	}
	return max(cfg.ProgressDeadline, StartupBudget(annotations))
}

// StartupBudget is how long a Revision's pods may take to start before a rollout gives it up, or 0 if not set.
func StartupBudget(annotations map[string]string) time.Duration {
	return startupBudget.or(annotations, 0)
}

// NoGC reports whether a Revision is exempt from garbage collection.
func NoGC(annotations map[string]string) bool { return noGC.or(annotations, false) }

// FullDuplex reports whether an HTTP/1 app may answer while it still reads the request.
func FullDuplex(annotations map[string]string) bool { return fullDuplex.or(annotations, false) }

// TerminationDelay is how long a deleted pod runs on before SIGTERM, in whole seconds. It may be 0.
func TerminationDelay(annotations map[string]string) time.Duration {
	return terminationDelay.or(annotations, defaultTerminationDelay)
}

// GiveUpAfter is how long a failing Revision keeps pods, or 0 for ever.
// The first of the given sets of annotations that has a value decides.
func GiveUpAfter(annotations ...map[string]string) time.Duration {
	for _, set := range annotations {
		if after, ok := giveUpAfter.lookup(set); ok {
			return after
		}
	}
	return 0
}

func parseGiveUpAfter(s string) (time.Duration, error) {
	if strings.EqualFold(config.Clean(s), "never") {
		return 0, nil
	}
	after, err := config.Duration(time.Second, config.Unbounded)(s)
	if err != nil {
		return 0, fmt.Errorf("%w, or never", err)
	}
	return after, nil
}
