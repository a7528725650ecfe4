package cli

import (
	"testing"

	"ebbtide.dev/serving/internal/api/conditions"
)

func TestBadInput(t *testing.T) {
	namesake := newGroup(conditions.True())
	namesake.Name = "web"
	c := newCluster(t, newWeb(conditions.True()).objects(namesake)...)
	for line, want := range map[string]string{
		"wy":                            "Did you mean this? why",
		"why":                           "name a Service or a RolloutGroup See 'kubectl ebb why --help'",
		"why a b":                       `unexpected argument "b"`,
		"why nothing":                   `there is no Service or RolloutGroup "nothing" in namespace "shop"`,
		"why web":                       "say ksvc/web or rg/web",
		"why pod/web":                   `the kind "pod" is not known`,
		"why ksvc/":                     "the name is empty",
		"why ksvc/web --tail -1":        "--tail must be 0 or more",
		"why ksvc/web -o yaml":          "must be text or json",
		"status web -A":                 "use -n",
		"status --timeout 1s":           "needs --watch",
		"rollback web --dry-run=client": "must be server or none",
		"rollback rg/web --to v1":       "--to is for Services",
	} {
		if result := c.run(line).expect(exitError, want); result.stdout != "" {
			t.Errorf("%q wrote to standard output: %s", line, result.stdout)
		}
	}
	c.run("why ksvc/web").expect(exitOK, "Service/web")
	c.run("why rolloutgroups.zones.ebbtide.dev/web").expect(exitOK, "RolloutGroup/web")
}

func TestCompletion(t *testing.T) {
	c := newCluster(t, newWeb(conditions.False("", ""), conditions.True()).objects(newGroup(conditions.True()))...)
	for want, args := range map[string][]string{
		"web\ndb\n:4\n":            {"why", ""},
		"rg/db\n:4\n":              {"status", "rg/"},
		":4\n":                     {"why", "web", ""},
		"web-00002\n@latest\n:4\n": {"rollback", "web", "--to", ""},
	} {
		if got := c.runAs(append([]string{"/bin/kubectl_complete-ebb"}, args...)...).stdout; got != want {
			t.Errorf("Completing %q: %q, want %q", args, got, want)
		}
	}
}
