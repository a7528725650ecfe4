//go:build e2e

package serving

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	grpcstatus "google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// rollingWithNoSurge leaves a Service of one pod with none for a while, as Recreate does.
func rollingWithNoSurge(s *v1.Service) {
	rolling(s)
	harness.WithAnnotation("ebbtide.dev/max-surge", "0")(s)
	harness.WithAnnotation("ebbtide.dev/max-unavailable", "1")(s)
}

func withStreamGrace(d time.Duration) harness.Option {
	return harness.WithAnnotation("ebbtide.dev/stream-grace-period", d.String())
}

// A streamOpener opens a stream. The function that it returns waits for the end, which must be a clean one.
type streamOpener func(ctx context.Context, e *harness.Env, host string) (ends func() error)

func openWebSocket(ctx context.Context, e *harness.Env, host string) func() error {
	conn, echoes := dialEcho(ctx, e, e.Gateway(harness.KeepAlive), "ws://"+host+"/ws")
	e.Must(echoes())
	return func() error {
		if _, _, err := conn.Read(ctx); websocket.CloseStatus(err) != websocket.StatusGoingAway {
			return errors.Join(errors.New("the WebSocket got no close frame that says going away"), err)
		}
		return nil
	}
}

func openEventStream(ctx context.Context, e *harness.Env, host string) func() error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+host+"/events?count=100000", nil)
	e.Must(err)
	response, err := e.Gateway().HTTP.Do(request) //nolint:bodyclose // The returned function does.
	e.Must(err)
	return func() error {
		defer response.Body.Close()
		events, err := io.ReadAll(response.Body)
		return errors.Join(err, harness.Differs(strings.HasSuffix(string(events), "\n\n"), true))
	}
}

func startEchoCall(ctx context.Context, e *harness.Env, conn *grpc.ClientConn) grpc.ClientStream {
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, "/testapp.Echo/Stream")
	e.Must(err)
	return stream
}

func openGRPCStream(ctx context.Context, e *harness.Env, host string) func() error {
	stream, echo := startEchoCall(ctx, e, dialGRPC(e, e.Gateway(), host)), wrapperspb.String("hello")
	e.Must(errors.Join(stream.SendMsg(echo), stream.RecvMsg(echo)))
	return func() error {
		status := grpcstatus.Convert(stream.RecvMsg(echo))
		return errors.Join(harness.Differs(status.Code(), codes.Unavailable), harness.HasWords(status.Message(), "open it again"))
	}
}

func waitServesOn(e *harness.Env) {
	e.T.Helper()
	harness.WaitFor(e, e.Services(), "app", func(s *v1.Service) error {
		if err := harness.IsReady(s); err != nil {
			return harness.HasWords(err.Error(), "RolloutInProgress", `"app-00001" serves on`, "ebbtide.dev/stream-grace-period")
		}
		return errors.New("it is Ready")
	})
}

// rollOutPastStreams requires that the streams last for their grace period, and keep no other request waiting.
func rollOutPastStreams(t *testing.T, grace time.Duration, openers []streamOpener, options ...harness.Option) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", append(options, harness.WithScale(1, 1), harness.WithMessage("old"))...)
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()
	type end struct {
		at  time.Time
		err error
	}
	ended := make(chan end, len(openers))
	for _, open := range openers {
		ends := open(ctx, e, harness.Host(service))
		go func() {
			err := ends()
			ended <- end{time.Now(), err}
		}()
	}
	load := postsTo(e, service)
	load.WaitAnswer("old")

	began := time.Now()
	e.Update("app", harness.WithMessage("new"))
	waitServesOn(e)
	for range openers {
		end := <-ended
		e.Must(end.err)
		took := end.at.Sub(began)
		if t.Logf("A stream was closed after %v", took); took < grace {
			t.Errorf("Its grace period is %v", grace)
		}
	}
	e.WaitReady("app")
	load.WaitAnswer("new")
	if slowest := expectNoLoss(e, load).Slowest(); slowest >= 30*time.Second {
		t.Errorf("A request waited for %v", slowest)
	}
}

func TestRolloutClosesStreams(t *testing.T) {
	t.Parallel()
	const grace = 5 * time.Second
	overHTTP1 := []streamOpener{openWebSocket, openEventStream}
	for name, strategy := range map[string]harness.Option{"Recreate": recreate, "Rolling": rolling, "Rolling with no surge": rollingWithNoSurge} {
		t.Run(name, func(t *testing.T) {
			rollOutPastStreams(t, grace, overHTTP1, strategy, withStreamGrace(grace), withoutTerminationDelay)
		})
		t.Run(name+" with stock settings", func(t *testing.T) {
			harness.SkipUnlessLong(t)
			rollOutPastStreams(t, 30*time.Second, overHTTP1, strategy)
		})
	}
	t.Run("HTTP2 through the owner of the slots", func(t *testing.T) {
		rollOutPastStreams(t, grace, []streamOpener{openGRPCStream, openEventStream},
			recreate, withStreamGrace(grace), withoutTerminationDelay, harness.WithPort("h2c", 0), harness.WithConcurrency(10))
	})
}

// The grace period is an hour, so only the end of the first stream lets the rollout go on.
func TestRolloutHoldsNoRequestForALateStream(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", recreate, withStreamGrace(time.Hour), withoutTerminationDelay, harness.WithScale(1, 1), harness.WithMessage("old"))
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()
	first, echoes := dialEcho(ctx, e, e.Gateway(harness.KeepAlive), "ws://"+harness.Host(service)+"/ws")
	load := postsTo(e, service)
	load.WaitAnswer("old")

	e.Update("app", harness.WithMessage("new"))
	waitServesOn(e)
	expectEqual(t, "answers of the new Revision meanwhile", load.Next(20).Bodies()["new"], 0)
	lateEnds := openWebSocket(ctx, e, harness.Host(service))
	e.Must(errors.Join(echoes(), first.Close(websocket.StatusNormalClosure, ""), lateEnds()))
	load.WaitAnswer("new")
	expectNoLoss(e, load)
}

func TestRolloutLetsALongRequestEnd(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", recreate, withStreamGrace(0), withoutTerminationDelay,
		harness.WithPort("h2c", 0), harness.WithScale(1, 1), harness.WithMessage("old"))
	body, upload := io.Pipe()
	defer upload.Close()
	request, err := http.NewRequestWithContext(e.Ctx, http.MethodPost, "http://"+harness.Host(service)+"/echo", body)
	e.Must(err)
	go func() { _, _ = io.WriteString(upload, "first, ") }() // A failure shows in the echo.
	response, err := e.Gateway(harness.H2C).HTTP.Do(request)
	e.Must(err)
	defer response.Body.Close()
	load := postsTo(e, service)
	load.Next(16) // Long enough for a report.

	e.Update("app", harness.WithMessage("new"))
	waitServesOn(e)
	expectEqual(t, "answers of the new Revision meanwhile", load.Next(40).Bodies()["new"], 0)
	_, err = io.WriteString(upload, "last")
	e.Must(errors.Join(err, upload.Close()))
	echo, err := io.ReadAll(response.Body)
	e.Must(errors.Join(err, harness.Differs(string(echo), "first, last")))
	load.WaitAnswer("new")
	expectNoLoss(e, load)
}

func TestRolloutOfGRPCErrorsGoesBack(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithPort("h2c", 0), harness.WithAnnotation("ebbtide.dev/max-error-rate", "5%"))
	e.UpdateReady("app", harness.WithMessage("new"))
	conn := dialGRPC(e, e.Gateway(), harness.Host(service))
	ctx, cancel := context.WithTimeout(metadata.AppendToOutgoingContext(e.Ctx, "x-echo-code", strconv.Itoa(int(codes.Internal))), harness.Patience)
	defer cancel()

	e.Eventually("calls that fail end the rollout", func() error {
		stream := startEchoCall(ctx, e, conn)
		e.Must(errors.Join(stream.CloseSend(), harness.Differs(grpcstatus.Code(stream.RecvMsg(new(wrapperspb.StringValue))), codes.Internal)))
		return harness.IsFalse(harness.Get(e, e.Services(), "app"), "Ready", "RolledBack", "ebbtide.dev/max-error-rate")
	})
}
