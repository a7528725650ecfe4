package harness

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// Exit is how a program ended.
type Exit struct {
	Code           int
	Stdout, Stderr string
}

// Run runs a program in dir, which may be empty. It ends the test only if the program cannot be started.
func (e *Env) Run(dir string, argv ...string) Exit {
	e.T.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(e.Ctx, argv[0], argv[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		e.Must(err)
	}
	return Exit{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// Is returns nil if the program ended with this code, and wrote each phrase however it was spaced.
func (x Exit) Is(code int, phrases ...string) error {
	output := x.Stdout + x.Stderr
	if x.Code != code {
		return fmt.Errorf("exit code %d, want %d:\n%s", x.Code, code, output)
	}
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(output), " "), phrase) {
			return fmt.Errorf("no %q in:\n%s", phrase, output)
		}
	}
	return nil
}
