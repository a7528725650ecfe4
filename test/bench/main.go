// Command bench measures Ebbtide beside its baselines on the built-in cluster, and prints a table.
// hack/bench.sh sets everything up and runs it; docs/performance.md gives the method.
//
// A missed target is shown in the table. Only a failure to measure changes the exit code.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"
)

// line is one measurement of the benchmark. It runs in a namespace of its own, which is deleted afterwards.
type line struct {
	name    string
	measure measurer
}

type measurer func(context.Context, *rig) ([]row, error)

// lines are in the order in which they run: the lightest first, so that none measures what another left behind.
var lines = []line{
	{"memory", measureMemory},
	{"latency", measureLatency},
	{"throughput", measureThroughput},
	{"tls", measureTLS},
	{"bodies", measureBodies},
	{"grpc", measureGRPC},
	{"concurrency", measureConcurrency},
	{"frontdoor", measureFrontDoor},
	{"wake", measureWake},
	{"standby", measureStandby},
	{"flood", measureFlood},
	{"websocket", measureWebSockets(false)},
	{"websocket-tls", measureWebSockets(true)},
	{"writes", allowingZero(measureWrites)},
	{"burst", allowingZero(measureBurst)},
	{"crowd", allowingZero(measureCrowd)},
}

type sizes struct {
	rounds, wakes, websockets, burst, services, crowd, samples int
	round, idle, flood                                         time.Duration
}

func main() {
	log.SetFlags(log.Ltime)
	args, checkOnly := os.Args[1:], false
	if len(args) > 0 && args[0] == "-check" { // For hack/bench.sh, which checks the flags before it sets up.
		args, checkOnly = args[1:], true
	}
	chosen, size, err := parseFlags(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return
	case err == nil && checkOnly:
		fmt.Println("ok")
	case err == nil:
		err = run(chosen, size)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func parseFlags(args []string) (chosen []line, size sizes, _ error) {
	var known []string
	for _, l := range lines {
		known = append(known, l.name)
	}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	list := flags.String("lines", strings.Join(known, ","), "the lines to measure")
	flags.IntVar(&size.rounds, "rounds", 5, "latency to frontdoor: runs of the load generator for each proxy")
	flags.DurationVar(&size.round, "round", 3*time.Second, "latency to frontdoor: the length of a run, in whole seconds")
	flags.IntVar(&size.wakes, "wakes", 12, "wake, standby: trials of each kind")
	flags.IntVar(&size.websockets, "websockets", 5000, "websocket, websocket-tls: connections to open")
	flags.IntVar(&size.burst, "burst", 100, "burst: Services that are woken at once")
	flags.IntVar(&size.services, "services", 300, "writes: Services to create")
	flags.IntVar(&size.crowd, "crowd", 2000, "crowd: Services that are already there")
	flags.IntVar(&size.samples, "samples", 11, "crowd: Services that are timed, without the crowd and with it")
	flags.DurationVar(&size.idle, "idle", 20*time.Second, "memory, websocket, crowd: how long the cluster is left alone")
	flags.DurationVar(&size.flood, "flood", 90*time.Second, "flood: how long it lasts")
	if err := flags.Parse(args); err != nil {
		return nil, size, err
	}

	switch {
	case flags.NArg() > 0:
		return nil, size, fmt.Errorf("%q is not a flag; choose lines with -lines", flags.Arg(0))
	case min(size.rounds, size.wakes, size.websockets, size.services, size.crowd, size.samples) < 1:
		return nil, size, errors.New("-rounds, -wakes, -websockets, -services, -crowd and -samples must be at least 1")
	case size.burst < 1 || size.burst > maxBurst:
		return nil, size, fmt.Errorf("-burst must be from 1 to %d", maxBurst)
	case size.round < time.Second || size.round%time.Second != 0 || size.idle < time.Second:
		return nil, size, errors.New("-round must be a whole number of seconds, and -round and -idle at least 1s")
	case size.flood < 3*time.Second:
		return nil, size, errors.New("-flood must be at least 3s")
	}
	names := strings.Split(*list, ",")
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, size, fmt.Errorf("-lines: there is no line %q; choose from %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !slices.Contains(names, l.name) }), size, nil
}

func run(chosen []line, size sizes) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	r, err := newRig(ctx, size)
	if err != nil {
		return err
	}
	restore, err := r.turnLagOff(ctx)
	defer func() { err = errors.Join(err, restore()) }()
	if err != nil {
		return err
	}

	var rows []row
	for _, l := range chosen {
		if ctx.Err() != nil {
			break
		}
		log.Print("Measuring ", l.name)
		measured, lineErr := r.inNamespace(ctx, l)
		rows = append(rows, measured...)
		if lineErr != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", l.name, lineErr))
		}
	}
	return errors.Join(err, printTable(os.Stdout, rows))
}
