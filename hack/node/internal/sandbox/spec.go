package sandbox

import (
	"cmp"
	"path"
	"slices"

	"ebbtide.dev/serving/hack/node/internal/launch"
)

// initPath is where a container sees container-init.
const initPath = "/dev/init"

// Spec describes a container.
type Spec struct {
	Command      launch.Command
	Hostname     string
	Root         string // The directory that becomes /.
	ReadOnlyRoot bool
	Mounts       []Mount
	InitBinary   string // The node's path of container-init.
	LogFile      string
}

// Mount shows a file or directory of the node inside a container.
type Mount struct {
	Source, Target string
	ReadOnly       bool
}

func (s *Spec) bubblewrapArgs() []string {
	args := []string{
		"--unshare-pid", "--as-pid-1", "--unshare-ipc", "--unshare-uts", "--hostname", s.Hostname,
		"--new-session", "--cap-drop", "ALL",
	}
	// container-init needs the first two. A user other than root loses them all.
	for _, c := range []string{"SETUID", "SETGID", "CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "NET_BIND_SERVICE"} {
		args = append(args, "--cap-add", "CAP_"+c)
	}
	args = append(args, "--bind", s.Root, "/", "--proc", "/proc", "--dev", "/dev", "--ro-bind", s.InitBinary, initPath)

	// Outer mounts go first, and turn read-only last, once the mount points inside them are made.
	mounts := slices.SortedStableFunc(slices.Values(s.Mounts), func(a, b Mount) int {
		return cmp.Compare(len(path.Clean(a.Target)), len(path.Clean(b.Target)))
	})
	for _, m := range mounts {
		// Left to --bind, missing parents would be made for root alone.
		args = append(args, "--dir", path.Dir(m.Target), "--bind", m.Source, m.Target)
	}
	args = append(args, "--dir", s.Command.Dir)
	for _, m := range mounts {
		if m.ReadOnly {
			args = append(args, "--remount-ro", m.Target)
		}
	}
	if s.ReadOnlyRoot {
		args = append(args, "--remount-ro", "/")
	}
	return append(args, initPath)
}
