package sandbox

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/vishvananda/netns"

	"ebbtide.dev/serving/hack/node/internal/launch"
)

// Process is a running container: PID 1 of its own namespace.
type Process struct {
	command  launch.Command
	init     *os.Process // Backed by a pidfd, so a signal cannot reach a later holder of the PID.
	started  time.Time
	exited   chan struct{}
	exitCode int
}

// Start runs a container in this network, and returns once its program has been executed.
func (n *Network) Start(spec *Spec) (*Process, error) {
	log, err := os.OpenFile(spec.LogFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	var handshake, result, info pipe
	defer closePipes(&handshake, &result, &info)
	if err := errors.Join(handshake.open(), result.open(), info.open()); err != nil {
		return nil, err
	}

	cmd := exec.Command("bwrap", append([]string{"--info-fd", "5"}, spec.bubblewrapArgs()...)...)
	cmd.Env = []string{}
	cmd.Stdout, cmd.Stderr = log, log
	cmd.ExtraFiles = []*os.File{handshake.r, result.w, info.w}
	err = onBorrowedThread(func() error {
		if err := netns.Set(n.ns); err != nil {
			return err
		}
		return cmd.Start()
	})
	if err != nil {
		return nil, err
	}
	closeFiles(cmd.ExtraFiles...)

	p := &Process{command: spec.Command, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // The exit code is all that we need.
		p.exitCode = cmd.ProcessState.ExitCode()
		close(p.exited)
	}()

	// container-init waits for its command, so the PID is still its own when we open it.
	var sandbox struct {
		PID int `json:"child-pid"`
	}
	if err = json.NewDecoder(info.r).Decode(&sandbox); err == nil {
		p.init, err = os.FindProcess(sandbox.PID)
	}
	if err == nil {
		err = sendCommand(spec.Command, handshake.w, result.r)
	}
	if err != nil {
		_ = cmd.Process.Kill()
		<-p.exited
		output, _ := os.ReadFile(spec.LogFile) // Where bubblewrap complains.
		return nil, fmt.Errorf("%w %s", err, bytes.TrimSpace(output))
	}
	p.started = time.Now()
	return p, nil
}

// Exited is closed when the container has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Wait returns the exit code, which is 128 plus the signal's number for a death by signal.
func (p *Process) Wait() int {
	<-p.exited
	return p.exitCode
}

// Terminate sends SIGTERM. PID 1 never sees a signal that it has no handler for,
// so a program that has only just started gets a moment to install one.
func (p *Process) Terminate() {
	for time.Since(p.started) < 3*time.Second && p.dropsSIGTERM() {
		time.Sleep(10 * time.Millisecond)
	}
	_ = p.init.Signal(syscall.SIGTERM) // Fails only if it has ended.
}

// Kill sends SIGKILL, which ends every process of the container.
func (p *Process) Kill() {
	_ = p.init.Kill() // Fails only if it has ended.
}

func (p *Process) dropsSIGTERM() bool {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.init.Pid))
	if err != nil {
		return false
	}
	_, rest, _ := strings.Cut(string(status), "SigCgt:")
	var caught uint64
	_, err = fmt.Sscanf(rest, "%x", &caught)
	return err == nil && caught&(1<<(syscall.SIGTERM-1)) == 0
}

// Exec runs a further command in the container, and fails unless that exits with 0.
func (p *Process) Exec(ctx context.Context, argv []string) error {
	if err := p.init.Signal(syscall.Signal(0)); err != nil {
		return fmt.Errorf("the container is not running: %w", err)
	}
	var handshake, result pipe
	defer closePipes(&handshake, &result)
	if err := errors.Join(handshake.open(), result.open()); err != nil {
		return err
	}

	var output bytes.Buffer
	cmd := exec.CommandContext(ctx, "nsenter", "--target", strconv.Itoa(p.init.Pid),
		"--mount", "--net", "--pid", "--uts", "--ipc", "--root", "--wd", initPath)
	cmd.Env = []string{}
	cmd.Stdout, cmd.Stderr = &output, &output
	cmd.ExtraFiles = []*os.File{handshake.r, result.w}
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		return err
	}
	closeFiles(cmd.ExtraFiles...)

	command := p.command
	command.Argv = argv
	// nsenter keeps the result pipe open until it ends, which the context bounds.
	if err := errors.Join(sendCommand(command, handshake.w, result.r), cmd.Wait()); err != nil {
		return fmt.Errorf("%w: %s", err, bytes.TrimSpace(output.Bytes()))
	}
	return nil
}

// sendCommand is the node's half of the launch protocol.
func sendCommand(command launch.Command, to io.Writer, result io.Reader) error {
	sendErr := json.NewEncoder(to).Encode(command)
	answer, err := io.ReadAll(result)
	if err != nil {
		return err
	}
	reason, reached := strings.CutPrefix(string(answer), launch.Reached)
	switch {
	case !reached:
		return errors.New("the sandbox could not be entered")
	case reason != "":
		return errors.New(reason)
	}
	return sendErr
}

type pipe struct{ r, w *os.File }

func (p *pipe) open() (err error) {
	p.r, p.w, err = os.Pipe()
	return err
}

func closePipes(pipes ...*pipe) {
	for _, p := range pipes {
		closeFiles(p.r, p.w)
	}
}

// closeFiles accepts files that are nil or closed already.
func closeFiles(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}
