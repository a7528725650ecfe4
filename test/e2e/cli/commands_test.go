//go:build e2e

package cli

import (
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestWatchAndRollBackAService(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	for _, role := range []string{"view", "edit", "admin"} {
		e.Must(e.Run("", "kubectl", "create", "rolebinding", role, "--clusterrole", role, "--user", role, "-n", e.Namespace).Is(fine))
	}
	gateway, host := e.InternalGateway(), harness.InternalHost(e.CreateReady("app", harness.WithMessage("one")))
	follow := func(traffic, answer string) {
		t.Helper()
		e.Must(ebb(e, "status app --watch --timeout 2m --as view").Is(fine, traffic))
		gateway.Expect(host, answer)
	}

	e.Update("app", harness.WithMessage("two"))
	follow("100% app-00002", "two")
	e.Must(ebb(e, "why app --as view").Is(fine, "Pod/app-00002", "Nothing blocks Service app."))
	e.Must(ebb(e, "rollback app --as view").Is(failed, "forbidden"))
	e.Must(ebb(e, "rollback app --dry-run --as edit").Is(fine, "pinned to app-00001 (dry run)"))
	follow("100% app-00002", "two")

	e.Must(ebb(e, "rollback app --as edit").Is(fine, "pinned to app-00001"))
	follow("100% app-00001", "one")
	e.Must(ebb(e, "rollback app").Is(failed, "no earlier ready Revision"))
	e.Must(ebb(e, "rollback app --to @latest --as admin").Is(fine))
	follow("100% app-00002", "two")

	e.Must(e.Run("", "kubectl", "__complete", "ebb", "rollback", "-n", e.Namespace, "app", "--to", "").Is(fine, "app-00002 app-00001 @latest"))
}

func TestExplainAndRollBackAGroup(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateZones("db", "db-a", "db-b")
	e.Must(e.Run("", "kubectl", "set", "env", "statefulset", "--all", "EXIT_CODE=4", "-n", e.Namespace).Is(fine))
	e.Eventually("why blames the first zone's pod", func() error {
		return ebb(e, "why db").Is(unwell, "Pod/db-a-0 ExitCode4 ◀ blocks", "Last log lines of container app")
	})

	e.Must(ebb(e, "rollback db").Is(fine, "StatefulSet db-a goes back", "StatefulSet db-b goes back", `env[EXIT_CODE].value: "4" → unset`))
	e.Eventually("the group is whole", func() error { return ebb(e, "status db --watch --timeout 1m").Is(fine, "rg/db True - 2/2") })
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Must(ebb(e, "doctor --dns=false").Is(fine, "ok Serving webhooks The API server reaches them.", "ok Zones webhooks", "Gateway address"))
	e.Must(ebb(e, "doctor --dns=false --as nobody").Is(fine, "skipped Deployment controller"))
	e.Must(ebb(e, "version").Is(fine, "kubectl-ebb: devel controller: "))
}
