package harness

import (
	"errors"
	"fmt"
	"net/http"

	corev1 "k8s.io/api/core/v1"
)

// TellPod calls a control path of the test app in one pod, such as /set?fault=errors, once that listens.
func (e *Env) TellPod(name, path string) {
	e.T.Helper()
	WaitFor(e, e.Kube.CoreV1().Pods(e.Namespace), name, func(pod *corev1.Pod) error {
		if pod.Status.PodIP == "" {
			return errors.New("it has no address")
		}
		response, err := e.ClientOf(*pod, "8080").Do(e.Ctx, Request{Host: name, Path: path})
		if err == nil && response.Status >= http.StatusMultipleChoices {
			return fmt.Errorf("it answered %v", response)
		}
		return err
	})
}
