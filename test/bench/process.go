package main

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// process is a process on this machine. Only pid is set unless it belongs to a pod.
type process struct {
	pid          int
	pod, app, ip string
}

// processOf finds a pod's program among those that ko built, by the host name that the node gave it.
func processOf(pod *corev1.Pod) (process, error) {
	entries, err := os.ReadDir("/proc")
	if err != nil {
		return process{}, err
	}
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		p := process{pid: pid, pod: pod.Name, app: pod.Labels["app"], ip: pod.Status.PodIP}
		if command, _ := p.read("cmdline"); !bytes.HasPrefix(command, []byte("/ko-app/")) {
			continue
		}
		if env, _ := p.read("environ"); slices.Contains(strings.Split(string(env), "\x00"), "HOSTNAME="+pod.Name) {
			return p, nil
		}
	}
	return process{}, fmt.Errorf("the pod %s has no process on this machine", pod.Name)
}

func (p process) at(port string) string { return net.JoinHostPort(p.ip, port) }

func (p process) read(file string) ([]byte, error) {
	return os.ReadFile(filepath.Join("/proc", strconv.Itoa(p.pid), file))
}

// cpu is the time that the process has run, in user and kernel mode.
func (p process) cpu() (time.Duration, error) {
	stat, err := p.read("stat")
	if err != nil {
		return 0, err
	}
	return parseCPU(string(stat))
}

func parseCPU(stat string) (time.Duration, error) {
	const tick = 10 * time.Millisecond // USER_HZ is 100 wherever Go runs.
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(fields) < 13 {
		return 0, fmt.Errorf("%q is not a process's stat", stat)
	}
	user, userErr := strconv.Atoi(fields[11])
	system, systemErr := strconv.Atoi(fields[12])
	return time.Duration(user+system) * tick, errors.Join(userErr, systemErr)
}

// memory is in KiB.
type memory struct {
	// workingSet approximates the kubelet's figure: the process's own pages and its page tables. The pages of
	// its executable are left out, because after an image pull they are charged to the container runtime.
	workingSet float64
	// pss adds the process's share of the executable's pages, and rss all of them.
	pss, rss float64
}

func (m memory) plus(other memory) memory {
	return memory{m.workingSet + other.workingSet, m.pss + other.pss, m.rss + other.rss}
}

func memoryOf(processes []process) ([]memory, error) {
	var all []memory
	for _, p := range processes {
		rollup, rollupErr := p.read("smaps_rollup")
		status, statusErr := p.read("status")
		m, err := parseMemory(string(rollup) + string(status))
		if err := errors.Join(rollupErr, statusErr, err); err != nil {
			return nil, fmt.Errorf("read the memory of %s: %w", p.pod, err)
		}
		all = append(all, m)
	}
	return all, nil
}

func parseMemory(text string) (memory, error) {
	kib := map[string]float64{}
	for line := range strings.Lines(text) {
		var name string
		var value float64
		if _, err := fmt.Sscanf(line, "%s %f kB", &name, &value); err == nil {
			kib[name] = value
		}
	}
	if min(kib["RssAnon:"], kib["Pss:"], kib["Rss:"]) == 0 {
		return memory{}, errors.New("RssAnon, Pss or Rss is missing")
	}
	return memory{workingSet: kib["RssAnon:"] + kib["RssShmem:"] + kib["VmPTE:"], pss: kib["Pss:"], rss: kib["Rss:"]}, nil
}
