//go:build e2e

package cli

import (
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestGoingBackPastARejectedRevision(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.InternalHost(e.CreateReady("app", harness.WithMessage("one"), harness.WithAnnotation("ebbtide.dev/max-error-rate", "5%")))
	gateway := e.InternalGateway()

	// With no load it has no errors, so it turns Ready. Only --settled waits for what follows.
	e.UpdateReady("app", harness.WithEnv("STATUS", "500"))
	load := gateway.StartLoad(harness.LoadSpec{Host: host, Callers: 2})
	e.Must(ebb(e, "status app --watch --settled --timeout 50s").Is(unwell, "Rolled back from app-00002"))
	load.Stop()
	e.Eventually("the Revision shows its rejection", func() error {
		return e.Run("", "kubectl", "get", "revision", "app-00002", "-n", e.Namespace).Is(fine, "REJECTED", "max-error-rate")
	})

	e.Update("app", harness.WithTraffic(harness.ToLatest(100, ""), harness.ToRevision("app-00002", 0, "look")))
	e.Eventually("a tag gives it no share", func() error {
		return ebb(e, "status app").Is(unwell, "RolledBack", "100% app-00001, 0% app-00002 (look)")
	})

	e.UpdateReady("app", harness.WithEnv("STATUS", "200"), harness.WithMessage("three"), harness.WithTraffic(harness.ToLatest(100, "")))
	e.Must(ebb(e, "rollback app").Is(fine, "pinned to app-00001"))

	e.UpdateReady("app", harness.WithMessage("fix"))
	gateway.Expect(host, "one")
	e.Must(ebb(e, "why app").Is(fine, "Revision app-00004 is held back by a pin"))
	e.Must(ebb(e, "status app --watch --settled --timeout 50s").Is(unwell, "app-00004 held back by a pin"))
	e.Must(ebb(e, "rollback app --to @latest").Is(fine))
	e.Must(ebb(e, "status app --watch --settled --timeout 50s").Is(fine, "100% app-00004"))
	gateway.Expect(host, "fix")
}
