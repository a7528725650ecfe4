// Package launch is the protocol between the node and container-init.
package launch

// The descriptors that container-init inherits.
const (
	// CommandFD carries a Command, as JSON.
	CommandFD = 3
	// ResultFD carries Reached and then, if the command could not be run, the reason.
	ResultFD = 4
)

// Reached is the first thing that container-init writes. If it is missing, bubblewrap failed to set up the sandbox.
const Reached = "+"

// Command is a program to run inside a container.
type Command struct {
	Argv     []string
	Env      []string
	Dir      string
	UID, GID int
	Groups   []int
}
