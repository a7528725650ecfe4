// Command testapp is the one app of the end-to-end tests. It serves HTTP/1.1, h2c and gRPC on
// one port, and by default dies at once on SIGTERM. In its image it is /ko-app/testapp.
//
// # Environment
//
// Durations are Go's, such as 1500ms.
//
//	PORT, LISTEN_HOST  where to listen (8080, every address)
//	MESSAGE, STATUS    the answer of / ("ok", with no newline; 200)
//	ALLOCATE           fill this many MiB of memory (at most 1024) before listening
//	START_DELAY        wait before listening
//	READY_DELAY        be unready for this long after listening begins
//	GRACEFUL=true      on SIGTERM, finish open requests and exit with 0
//	IGNORE_SIGTERM=true
//	PROXY_TO           be only a proxy to this host:port, which adds X-Proxied and answers 502 for it
//	EXIT_CODE          never listen: exit with this code after EXIT_AFTER, and write
//	                   EXIT_MESSAGE, if set, to /dev/termination-log
//
// # Paths
//
//	/ and any other  MESSAGE; with ?status=N that status, with ?size=N that many bytes
//	/request         JSON: proto, method, host, uri, remoteAddr, headers, trailers, bodyLength
//	/process         JSON: env (an object), args, uid, gid, groups, cwd, hostname
//	/file?path=P     GET reads the file (404 if missing), PUT writes the body to it
//	/echo            the request's body as it arrives, then its trailers
//	/events          server-sent events "data: 1" to ?count= (3), one each ?interval= (100ms)
//	/allocate?size=N fill N MiB of memory (at most 1024)
//	/ws              WebSocket echo
//	/fetch?url=U     the status and body of a GET from this pod, with ?host= as Host; 502 if it fails
//	/crash           no answer: exit with 1
//
// On all of these, ?sleep=D waits before the answer. For /, ?flush=true sends the headers before
// that wait. The wait ends when the client leaves, unless ?linger=true. The paths below
// are for probes and control, and are not counted as requests:
//
//	/healthz, /livez        200, or 503 while unready or not live
//	/set?ready=B&live=B     change either or both
//	/set?fault=F            make this pod sick; see below
//	/stats                  JSON: inFlight, maxInFlight, requests
//	/exit?code=N&message=M  answer, write the termination message, and exit
//
// Every response carries X-Pod (the host name) and X-In-Flight (the counted
// requests open in this pod when this one arrived, itself included).
//
// # Faults
//
// A fault applies to every counted request, until it is set to "none". Probes still pass.
//
//	errors   500 at once; UNAVAILABLE in gRPC
//	rejects  404 at once; NOT_FOUND in gRPC
//	resets   reset the connection, or the HTTP/2 stream
//	hangs    never answer
//
// # gRPC
//
// grpc.health.v1.Health follows /healthz for the service "", and its Watch streams the changes.
// /testapp.Echo/Stream is bidirectional: it returns each message, whatever its type, and ends with
// the trailer x-echo-count. The metadata x-echo-code makes it end with that status code.
//
// # As an exec probe
//
// "testapp probe [PATH]" exits with 0 if PATH (/healthz) on this pod's PORT answers 200.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

func main() {
	port := cmp.Or(os.Getenv("PORT"), "8080")
	if len(os.Args) > 1 && os.Args[1] == "probe" {
		if err := probe(port, os.Args[2:]); err != nil {
			log.Fatal(err)
		}
		return
	}
	if os.Getenv("IGNORE_SIGTERM") == "true" {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGTERM)
	}
	if os.Getenv("EXIT_CODE") != "" {
		time.Sleep(setting("EXIT_AFTER", time.ParseDuration))
		exit(setting("EXIT_CODE", strconv.Atoi), os.Getenv("EXIT_MESSAGE"))
	}
	if target := os.Getenv("PROXY_TO"); target != "" {
		log.Fatal(serveProxy(":"+port, target))
	}
	allocate(setting("ALLOCATE", strconv.Atoi))
	time.Sleep(setting("START_DELAY", time.ParseDuration))
	if err := serve(net.JoinHostPort(os.Getenv("LISTEN_HOST"), port)); err != nil {
		log.Fatal(err)
	}
}

func serve(address string) error {
	app := newApp(cmp.Or(os.Getenv("MESSAGE"), "ok"), cmp.Or(setting("STATUS", strconv.Atoi), http.StatusOK))
	if delay := setting("READY_DELAY", time.ParseDuration); delay > 0 {
		app.setReady(false)
		time.AfterFunc(delay, func() { app.setReady(true) })
	}
	server := app.server()
	server.Addr = address

	ended := make(chan error, 1)
	sigterm := make(chan os.Signal, 1)
	if os.Getenv("GRACEFUL") == "true" {
		signal.Notify(sigterm, syscall.SIGTERM)
	}
	log.Print("Listening on ", address)
	go func() { ended <- server.ListenAndServe() }()
	select {
	case err := <-ended:
		return err
	case <-sigterm:
		log.Print("Finishing open requests")
		return server.Shutdown(context.Background())
	}
}

// setting returns the zero value for a variable that is unset, and exits on one that is malformed.
func setting[T any](name string, parse func(string) (T, error)) T {
	value, err := parseOptional(os.Getenv(name), parse)
	if err != nil {
		log.Fatalf("%s: %v", name, err)
	}
	return value
}

func parseOptional[T any](text string, parse func(string) (T, error)) (T, error) {
	if text == "" {
		var zero T
		return zero, nil
	}
	return parse(text)
}

func exit(code int, message string) {
	if message != "" {
		if err := os.WriteFile("/dev/termination-log", []byte(message), 0o600); err != nil {
			log.Print(err)
		}
	}
	log.Print("Exiting with code ", code)
	os.Exit(code)
}

func probe(port string, args []string) error {
	path := "/healthz"
	if len(args) > 0 {
		path = args[0]
	}
	response, err := get(context.Background(), "http://127.0.0.1:"+port+path, "")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", path, response.Status)
	}
	return nil
}
