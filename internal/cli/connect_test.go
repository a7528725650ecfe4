package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"ebbtide.dev/serving/internal/api/conditions"
)

// serve starts an API server, and returns the flags that lead to it.
func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	text := fmt.Sprintf(`{"current-context": "c", "contexts": [{"name": "c", "context": {"cluster": "a", "namespace": "shop"}}],
		"clusters": [{"name": "a", "cluster": {"server": %q}}, {"name": "b", "cluster": {"server": %[1]q}}]}`, server.URL)
	if err := os.WriteFile(kubeconfig, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return "--kubeconfig " + kubeconfig
}

func runConnected(ctx context.Context, t *testing.T, line string) result {
	streams, _, stdout, stderr := genericiooptions.NewTestIOStreams()
	code := Run(ctx, strings.Fields("kubectl-ebb "+line), streams)
	return result{t, code, stdout.String(), stderr.String()}
}

func TestSuggestedCommandsGoToTheSameCluster(t *testing.T) {
	flags := serve(t, http.NotFound) + " --cluster b --as me --as-group us"
	output := runConnected(t.Context(), t, "why web --token secret "+flags).expect(exitError, "run: kubectl ebb status -n shop "+flags).stderr
	if strings.Contains(output, "secret") {
		t.Errorf("The token is in: %s", output)
	}
}

func TestAnInterruptIsNoFinding(t *testing.T) {
	answers := map[string]any{
		"/version": map[string]string{"gitVersion": "v1.34.0"},
		"/apis/serving.knative.dev/v1/namespaces/shop/services/web": newWeb(conditions.False("ExitCode1", "")).service,
		"/apis/serving.knative.dev/v1/namespaces/shop/revisions":    struct{}{},
	}
	for _, tc := range []struct{ line, hangsAt string }{
		{"doctor --dns=false", "/version"},
		{"doctor --dns=false", "/api"},
		{"why web", "/api/v1/namespaces/shop/pods"},
	} {
		t.Run(tc.line+" at "+tc.hangsAt, func(t *testing.T) {
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			flags := serve(t, func(w http.ResponseWriter, r *http.Request) {
				switch answer, known := answers[r.URL.Path]; {
				case r.URL.Path == tc.hangsAt:
					interrupt()
					<-t.Context().Done()
				case known:
					w.Header().Set("Content-Type", "application/json")
					if err := json.NewEncoder(w).Encode(answer); err != nil {
						t.Error(err)
					}
				default:
					http.NotFound(w, r)
				}
			})
			if output := runConnected(ctx, t, tc.line+" "+flags).expect(exitInterrupted).stdout; output != "" {
				t.Errorf("It reported:\n%s", output)
			}
		})
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestLostOutputIsAnError(t *testing.T) {
	var stderr strings.Builder
	flags := serve(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") })
	code := Run(t.Context(), strings.Fields("kubectl-ebb doctor --dns=false "+flags), genericiooptions.IOStreams{Out: fullDisk{}, ErrOut: &stderr})
	result{t, code, "", stderr.String()}.expect(exitError, "no space left")
}
