// Command container-init is the first thing to run in a container. It takes on
// the container's user, which bubblewrap cannot do without a user namespace, and
// replaces itself with the container's program. It is a binary of its own because
// the node's takes tens of milliseconds to start.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"ebbtide.dev/serving/hack/node/internal/launch"
)

func main() {
	runtime.LockOSThread() // The parent-death signal belongs to the thread that calls exec.
	syscall.CloseOnExec(launch.CommandFD)
	syscall.CloseOnExec(launch.ResultFD)

	result := os.NewFile(launch.ResultFD, "result")
	_, _ = fmt.Fprint(result, launch.Reached)
	_, _ = fmt.Fprint(result, become())
	os.Exit(128)
}

// become returns only if it fails.
func become() error {
	var cmd launch.Command
	if err := json.NewDecoder(os.NewFile(launch.CommandFD, "command")).Decode(&cmd); err != nil {
		return fmt.Errorf("read the command: %w", err)
	}
	if err := os.Chdir(cmd.Dir); err != nil {
		return err
	}
	if err := syscall.Setgroups(cmd.Groups); err != nil {
		return fmt.Errorf("set groups: %w", err)
	}
	if err := syscall.Setgid(cmd.GID); err != nil {
		return fmt.Errorf("set group: %w", err)
	}
	if err := syscall.Setuid(cmd.UID); err != nil {
		return fmt.Errorf("set user: %w", err)
	}
	// An exec probe that times out must end with its nsenter. Changing user would clear this, so it comes last.
	if err := unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0); err != nil {
		return fmt.Errorf("set parent-death signal: %w", err)
	}
	for _, entry := range cmd.Env {
		if path, ok := strings.CutPrefix(entry, "PATH="); ok {
			if err := os.Setenv("PATH", path); err != nil {
				return err
			}
		}
	}
	program, err := exec.LookPath(cmd.Argv[0])
	if err != nil {
		return err
	}
	return fmt.Errorf("exec %q: %w", program, syscall.Exec(program, cmd.Argv, cmd.Env))
}
