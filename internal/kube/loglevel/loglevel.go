// Package loglevel sets how much the controller logs while config-logging does not exist.
package loglevel

import (
	"context"

	"go.uber.org/zap/zapcore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"knative.dev/pkg/logging"
)

// WarnByDefault has sharedmain log only warnings and errors, unless config-logging is there to
// decide. At info, knative.dev/pkg logs every pass and every admission request.
func WarnByDefault(ctx context.Context, configMaps corev1client.ConfigMapInterface, component string) context.Context {
	if _, err := configMaps.Get(ctx, logging.ConfigMapName(), metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		return ctx // sharedmain reads it again, and deals with any error.
	}
	return logging.WithConfig(ctx, &logging.Config{LoggingLevel: map[string]zapcore.Level{component: zapcore.WarnLevel}})
}
