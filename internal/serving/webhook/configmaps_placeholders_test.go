package webhook

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/system"
	_ "knative.dev/pkg/system/testing"

	"ebbtide.dev/serving/internal/serving/placeholder"
)

func TestPlaceholderGivesWay(t *testing.T) {
	type edit = func(*corev1.ConfigMap)
	for name, tc := range map[string]struct {
		configMap string
		stored    edit
		incoming  edit
		request   admissionv1.AdmissionRequest
		deleted   bool
	}{
		"to a create":                 {deleted: true},
		"with the default log level":  {configMap: "config-logging", deleted: true},
		"to a patched one's backup":   {incoming: func(cm *corev1.ConfigMap) { cm.Annotations = placeholder.Make(cm.Name).Annotations }, deleted: true},
		"to a map that nothing reads": {configMap: "config-tracing", deleted: true},
		"not to a patch":              {configMap: "config-tracing", request: admissionv1.AdmissionRequest{Operation: admissionv1.Update}},
		"not to a dry run":            {request: admissionv1.AdmissionRequest{DryRun: new(true)}},
		"not to an invalid map":       {incoming: func(cm *corev1.ConfigMap) { cm.Data["max-scale"] = "five" }},
		"not to another replica's":    {incoming: func(cm *corev1.ConfigMap) { *cm = *placeholder.Make(cm.Name) }},
		"not once it has a setting":   {stored: func(cm *corev1.ConfigMap) { cm.Data = map[string]string{"max-scale": "1"} }},
		"not once it has binary data": {stored: func(cm *corev1.ConfigMap) { cm.BinaryData = map[string][]byte{"a": nil} }},
		"not once another has written to it": {stored: func(cm *corev1.ConfigMap) {
			cm.ManagedFields = []metav1.ManagedFieldsEntry{{Manager: "controller"}, {Manager: "kustomize-controller"}}
		}},
		"an admin's own empty map does not": {stored: func(cm *corev1.ConfigMap) { cm.Annotations = nil }},
	} {
		t.Run(name, func(t *testing.T) {
			if tc.configMap == "" {
				tc.configMap = "config-autoscaler"
			}
			stored := placeholder.Make(tc.configMap)
			stored.UID, stored.ResourceVersion = "uid", "7"
			incoming := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: tc.configMap}, Data: map[string]string{"max-scale": "5"}}
			for cm, edit := range map[*corev1.ConfigMap]edit{stored: tc.stored, incoming: tc.incoming} {
				if edit != nil {
					edit(cm)
				}
			}
			if tc.request.Object.Raw = must(json.Marshal(incoming)); tc.request.Operation == "" {
				tc.request.Operation = admissionv1.Create
			}
			var deletes []*metav1.Preconditions
			kube := &fake.Clientset{}
			kube.AddReactor("*", "configmaps", func(action clienttesting.Action) (bool, runtime.Object, error) {
				if action.GetVerb() == "delete" {
					deletes = append(deletes, action.(clienttesting.DeleteAction).GetDeleteOptions().Preconditions)
				}
				return true, stored, nil
			})

			response := placeholderRemover{kube.CoreV1().ConfigMaps(system.Namespace())}.Admit(t.Context(), &tc.request)
			warnings := response.Warnings
			if !response.Allowed || len(warnings) > 0 {
				t.Errorf("Allowed is %t, with the warnings %q", response.Allowed, warnings)
			}
			var want []*metav1.Preconditions
			if tc.deleted {
				want = append(want, &metav1.Preconditions{UID: &stored.UID, ResourceVersion: &stored.ResourceVersion})
			}
			if diff := cmp.Diff(want, deletes); diff != "" {
				t.Errorf("Deletions (-want +got):\n%s", diff)
			}
		})
	}
}

func TestPlaceholderManifestMatchesTheCode(t *testing.T) {
	manifest := string(must(os.ReadFile("../../../config/configmap-placeholders.yaml")))
	if !strings.Contains(manifest, "name: "+placeholdersName) || !strings.Contains(manifest, "path: "+placeholderRemover{}.Path()) {
		t.Error("The manifest has another name or path")
	}
	for _, list := range []string{`(?s)request\.name in \[.*?\]`, `(?s)resourceNames:\n.*?verbs`} {
		got := regexp.MustCompile(`config-[a-z-]+`).FindAllString(regexp.MustCompile(list).FindString(manifest), -1)
		if diff := cmp.Diff(placeholder.Names(), got); diff != "" {
			t.Errorf("%s (-code +manifest):\n%s", list, diff)
		}
	}
	for name := range frameworkMaps {
		if !slices.Contains(placeholder.Names(), name) {
			t.Errorf("%s has no placeholder", name)
		}
	}
}
