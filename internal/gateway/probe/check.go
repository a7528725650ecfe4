package probe

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
)

// maxAnswer bounds what is read of an app's answer, headers and body each.
const maxAnswer = 16 << 10

// The transports follow no redirect and use no proxy, so a probe reaches the pod and nothing else.
var (
	httpTransport = &http.Transport{
		DisableKeepAlives:      true,
		DisableCompression:     true,
		MaxResponseHeaderBytes: maxAnswer,
		TLSClientConfig:        &tls.Config{InsecureSkipVerify: true}, // As the kubelet does.
	}
	grpcTransport = func() *http.Transport {
		t := &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: maxAnswer, Protocols: new(http.Protocols)}
		t.Protocols.SetUnencryptedHTTP2(true)
		return t
	}()
)

// CanRun reports whether a probe is of a kind that can be run from outside the pod.
func CanRun(probe *corev1.Probe) bool {
	return probe != nil && (probe.HTTPGet != nil || probe.TCPSocket != nil || probe.GRPC != nil)
}

// check runs the probe once. The serving port has just been found to accept.
func (p Plan) check(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(max(p.Probe.TimeoutSeconds, 1))*time.Second)
	defer cancel()
	switch handler := p.Probe.ProbeHandler; {
	case handler.HTTPGet != nil:
		return checkHTTP(ctx, p.address(handler.HTTPGet.Port.IntVal), handler.HTTPGet)
	case handler.GRPC != nil:
		return checkGRPC(ctx, p.address(handler.GRPC.Port), handler.GRPC.Service)
	case p.address(handler.TCPSocket.Port.IntVal) != p.address(p.Port):
		return connect(ctx, p.address(handler.TCPSocket.Port.IntVal))
	}
	return nil
}

func (p Plan) address(port int32) string {
	if port == 0 {
		port = p.Port
	}
	return net.JoinHostPort(p.IP, strconv.Itoa(int(port)))
}

// Connect tries once to connect to the serving port.
func (p Plan) Connect(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, connectOnceTimeout)
	defer cancel()
	return connect(ctx, p.address(p.Port))
}

// IsNoAnswer reports whether Connect failed because the pod's machine did not answer, or has no route.
func IsNoAnswer(err error) bool {
	failure, _ := errors.AsType[net.Error](err)
	return failure != nil && (failure.Timeout() || errors.Is(err, syscall.EHOSTUNREACH) || errors.Is(err, syscall.ENETUNREACH))
}

func connect(ctx context.Context, address string) error {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return err
	}
	return conn.Close()
}

func checkHTTP(ctx context.Context, address string, action *corev1.HTTPGetAction) error {
	target := &url.URL{Scheme: "http", Host: address, Path: action.Path}
	if parsed, err := url.Parse(action.Path); err == nil {
		target.Path, target.RawPath, target.RawQuery = parsed.Path, parsed.RawPath, parsed.RawQuery
	}
	if !strings.HasPrefix(target.Path, "/") {
		target.Path = "/" + target.Path
	}
	if action.Scheme == corev1.URISchemeHTTPS {
		target.Scheme = "https"
	}

	header := http.Header{}
	for _, h := range action.HTTPHeaders {
		header.Add(h.Name, h.Value)
	}
	// Apps recognise probes by the kubelet's headers.
	for name, value := range map[string]string{"User-Agent": "kube-probe/ebbtide", "Accept": "*/*"} {
		if _, given := header[name]; !given {
			header.Set(name, value)
		}
	}
	req := &http.Request{Method: http.MethodGet, URL: target, Header: header, Host: header.Get("Host")}
	resp, err := httpTransport.RoundTrip(req.WithContext(ctx))
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode < http.StatusOK || resp.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("the probe was answered with status %d", resp.StatusCode)
	}
	return nil
}

// checkGRPC calls grpc.health.v1.Health/Check. Both of its messages have one field, which is not
// worth the megabytes that linking gRPC would add to each gateway.
func checkGRPC(ctx context.Context, address string, service *string) error {
	const (
		field       = 1
		serving     = 1
		framePrefix = 5
	)
	var message []byte
	if service != nil {
		message = protowire.AppendString(protowire.AppendTag(nil, field, protowire.BytesType), *service)
	}
	frame := append(binary.BigEndian.AppendUint32([]byte{0}, uint32(len(message))), message...)

	req, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+address+"/grpc.health.v1.Health/Check", bytes.NewReader(frame))
	if err != nil {
		return err
	}
	req.Header = http.Header{"Content-Type": {"application/grpc"}, "Te": {"trailers"}, "User-Agent": {"kube-probe/ebbtide"}}
	resp, err := grpcTransport.RoundTrip(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswer))
	if err != nil {
		return err
	}
	if resp.Trailer.Get("Grpc-Status") != "0" || len(answer) < framePrefix {
		return errors.New("the gRPC health check failed")
	}
	want := protowire.AppendVarint(protowire.AppendTag(nil, field, protowire.VarintType), serving)
	if !bytes.HasPrefix(answer[framePrefix:], want) {
		return errors.New("the gRPC health check did not answer SERVING")
	}
	return nil
}
