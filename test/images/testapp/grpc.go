package main

import (
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"
)

func isGRPC(r *http.Request) bool {
	return r.ProtoMajor == 2 && strings.HasPrefix(r.Header.Get("Content-Type"), "application/grpc")
}

func newGRPCServer(healthServer *health.Server) *grpc.Server {
	server := grpc.NewServer()
	healthpb.RegisterHealthServer(server, healthServer)
	server.RegisterService(&grpc.ServiceDesc{
		ServiceName: "testapp.Echo",
		Streams:     []grpc.StreamDesc{{StreamName: "Stream", Handler: echoStream, ClientStreams: true, ServerStreams: true}},
	}, nil)
	return server
}

func echoStream(_ any, stream grpc.ServerStream) error {
	for count := 0; ; count++ {
		var message emptypb.Empty // Keeps the fields it does not know, and so can carry any message.
		err := stream.RecvMsg(&message)
		if errors.Is(err, io.EOF) {
			stream.SetTrailer(metadata.Pairs("x-echo-count", strconv.Itoa(count)))
			return requestedStatus(metadata.ValueFromIncomingContext(stream.Context(), "x-echo-code"))
		}
		if err != nil {
			return err
		}
		if err := stream.SendMsg(&message); err != nil {
			return err
		}
	}
}

func requestedStatus(values []string) error {
	if len(values) == 0 {
		return nil
	}
	code, err := strconv.ParseUint(values[0], 10, 32)
	if err != nil {
		return status.Errorf(codes.InvalidArgument, "x-echo-code: %v", err)
	}
	return status.Error(codes.Code(code), "as requested")
}
