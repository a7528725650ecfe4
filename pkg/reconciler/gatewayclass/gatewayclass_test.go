package gatewayclass

import (
	"errors"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	gt "ebbtide.dev/serving/internal/serving/gatewayapi/gatewayapitest"
)

func TestReconcile(t *testing.T) {
	gt.Run(t, "ebbtide", NewController, []gt.Row{{
		Name: "the class and the shared Gateway are made",
		Want: [][]string{
			{"create gatewayclasses/ebbtide", "controllerName:ebbtide.dev/gateway"},
			{"create gateways/ebbtide", "port:80,protocol:HTTP}", "port:443,protocol:HTTPS", "from:All"},
		},
	}, {
		Name:    "one failure does not stop the other step",
		Fail:    map[string]error{"create gatewayclasses": errors.New("refused")},
		WantErr: true,
		Want:    [][]string{{"create gatewayclasses/ebbtide"}, {"create gateways/ebbtide"}},
	}, {
		Name:    "a kind that has just gone is tried again",
		Fail:    map[string]error{"create gateways": apierrors.NewNotFound(schema.GroupResource{Resource: "gateways"}, "")},
		WantErr: true,
		Want:    [][]string{{"create gatewayclasses/ebbtide"}, {"create gateways/ebbtide"}},
	}, {
		Name: "our classes get a status, and another's does not",
		Objects: []runtime.Object{
			gt.Class(), gt.Shared(), gt.Object("GatewayClass", "", "other", "spec: {controllerName: example.test/other}"),
			gt.Object("GatewayClass", "", "tuned", "spec: {controllerName: ebbtide.dev/gateway, parametersRef: {group: a, kind: B, name: c}}"),
		},
		Want: [][]string{
			{"update gatewayclasses/ebbtide", "Accepted=True/Accepted"},
			{"update gatewayclasses/tuned", "Accepted=False/InvalidParameters", "spec.parametersRef"},
		},
		Settled: true,
	}})
}
