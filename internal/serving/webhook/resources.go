package webhook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gomodules.xyz/jsonpatch/v2"
	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"knative.dev/pkg/apis"
	"knative.dev/pkg/webhook"
	"knative.dev/pkg/webhook/resourcesemantics"
	strictjson "sigs.k8s.io/json"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/pkg/client/clientset/versioned/scheme"
)

// maxFindings keeps a refusal readable.
const maxFindings = 50

// write is a decoded create or update.
type write struct {
	object, stored resourcesemantics.GenericCRD
	// unknown and storedUnknown hold the paths in each spec that this release has no field for.
	unknown, storedUnknown []string
	// stray holds the unknown paths in the template's metadata. No release will have them, so they are dropped.
	stray []string
}

// templateMetadata is the one part of a spec in which the schema lets unknown fields through.
const templateMetadata = "spec.template.metadata."

func withoutStray(unknown []string) (rest, stray []string) {
	for _, path := range unknown {
		if strings.HasPrefix(path, templateMetadata) {
			stray = append(stray, path)
		} else {
			rest = append(rest, path)
		}
	}
	return rest, stray
}

// decode refuses unknown fields, unless they are stored already, as they may be after a downgrade.
func decode(ctx context.Context, req *admissionv1.AdmissionRequest) (context.Context, write, error) {
	var w write
	var err error
	if w.object, w.unknown, err = decodeObject(req, req.Object); err != nil {
		return ctx, w, err
	}
	if req.Operation == admissionv1.Update {
		if w.stored, w.storedUnknown, err = decodeObject(req, req.OldObject); err != nil {
			return ctx, w, err
		}
		ctx = apis.WithinUpdate(ctx, w.stored)
	} else {
		ctx = apis.WithinCreate(ctx)
	}
	w.unknown, w.stray = withoutStray(w.unknown)
	w.storedUnknown, _ = withoutStray(w.storedUnknown)

	fresh := slices.DeleteFunc(slices.Clone(w.unknown), func(path string) bool { return slices.Contains(w.storedUnknown, path) })
	if len(fresh) > 0 {
		refusal := apis.ErrDisallowedFields(fresh...)
		refusal.Details = "This release of Ebbtide knows no such field."
		return ctx, w, refusal
	}
	return apis.WithUserInfo(ctx, &req.UserInfo), w, nil
}

func decodeObject(req *admissionv1.AdmissionRequest, raw runtime.RawExtension) (_ resourcesemantics.GenericCRD, unknown []string, _ error) {
	blank, _ := scheme.Scheme.New(schema.GroupVersionKind(req.Kind))
	object, ok := blank.(resourcesemantics.GenericCRD)
	if !ok {
		return nil, nil, fmt.Errorf("this webhook does not admit %v", req.Kind)
	}
	strictErrs, err := strictjson.UnmarshalStrict(raw.Raw, object, strictjson.DisallowUnknownFields)
	for _, strictErr := range strictErrs {
		if field, ok := errors.AsType[strictjson.FieldError](strictErr); ok && strings.HasPrefix(field.FieldPath(), "spec.") {
			unknown = append(unknown, field.FieldPath())
		}
	}
	return object, unknown, err
}

func refuse(err error) *admissionv1.AdmissionResponse {
	return webhook.MakeErrorStatus("validation failed: %v", err)
}

type validator struct {
	withSettings func(context.Context) context.Context
}

func (validator) Path() string { return "/resource-validation" }

func (v validator) Admit(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	ctx, w, err := decode(v.withSettings(ctx), req)
	if err != nil {
		return refuse(err)
	}
	findings := w.object.Validate(ctx)
	response := &admissionv1.AdmissionResponse{Allowed: true}
	if errs := describe(findings, apis.ErrorLevel); len(errs) > 0 {
		response = refuse(errors.New(strings.Join(errs, "\n")))
	}
	response.Warnings = describe(findings, apis.WarningLevel)
	return response
}

func describe(findings *apis.FieldError, level apis.DiagnosticLevel) []string {
	var lines []string
	for _, finding := range findings.Filter(level).WrappedErrors() {
		if len(lines) == maxFindings {
			return append(lines, "and more")
		}
		lines = append(lines, finding.Error())
	}
	return lines
}

type defaulter struct {
	withSettings func(context.Context) context.Context
}

func (defaulter) Path() string { return "/defaulting" }

func (d defaulter) Admit(ctx context.Context, req *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse {
	ctx, w, err := decode(d.withSettings(ctx), req)
	if err != nil {
		return refuse(err)
	}
	var dropped *apis.FieldError
	if len(w.stray) > 0 {
		dropped = apis.ErrGeneric("field is not known, and has no effect on a template", w.stray...).At(apis.WarningLevel)
	}
	if !isStrict(req) {
		ctx = admission.WithPruning(ctx, func(warnings *apis.FieldError) { dropped = dropped.Also(warnings) })
	}
	w.object.SetDefaults(ctx)
	patch, err := w.patch(req)
	if err != nil {
		return webhook.MakeErrorStatus("defaulting failed: %v", err)
	}
	response := &admissionv1.AdmissionResponse{Allowed: true, Warnings: describe(dropped, apis.WarningLevel)}
	if patch != nil {
		response.Patch, response.PatchType = patch, new(admissionv1.PatchTypeJSONPatch)
	}
	return response
}

// isStrict reports whether the client wants a field that the server does not take refused, as kubectl does by default.
func isStrict(req *admissionv1.AdmissionRequest) bool {
	// A create and an update have this option under one name, and a patch is admitted as one of the two.
	var options metav1.UpdateOptions
	return json.Unmarshal(req.Options.Raw, &options) == nil && options.FieldValidation == metav1.FieldValidationStrict
}

// editable is the part of an object that defaulting may change.
type editable struct {
	Metadata struct {
		Annotations map[string]string `json:"annotations,omitempty"`
	} `json:"metadata"`
	Spec json.RawMessage `json:"spec,omitempty"`
}

func editableOf(object any) (part editable, _ error) {
	data, err := json.Marshal(object)
	if err != nil {
		return part, err
	}
	err = json.Unmarshal(data, &part)
	return part, err
}

// patch returns the JSON patch from the request to the defaulted object, or nil if they are the same.
func (w write) patch(req *admissionv1.AdmissionRequest) ([]byte, error) {
	sent, sentErr := editableOf(req.Object)
	want, wantErr := editableOf(w.object)
	stored, storedErr := editableOf(w.stored)
	storedRaw, rawErr := editableOf(req.OldObject)
	if err := errors.Join(sentErr, wantErr, storedErr, rawErr); err != nil {
		return nil, err
	}

	// The API server raises the generation if the spec's JSON differs at all. If the new spec means the same as the
	// stored one, we keep the stored JSON, so that `args: []` or a new encoding after an upgrade does not create a
	// Revision. We cannot compare meanings if the stored spec has unknown fields.
	if w.stored != nil && len(w.storedUnknown) == 0 && slices.Equal(want.Spec, stored.Spec) {
		want.Spec = storedRaw.Spec
	}

	from, fromErr := json.Marshal(sent)
	to, toErr := json.Marshal(want)
	operations, err := jsonpatch.CreatePatch(from, to)
	if err := errors.Join(fromErr, toErr, err); err != nil {
		return nil, err
	}
	if len(w.unknown) > 0 {
		// These operations would remove fields that a later release stored. What was to be pruned stays too, and is refused.
		operations = slices.DeleteFunc(operations, func(op jsonpatch.Operation) bool { return op.Operation == "remove" })
	}
	if len(operations) == 0 {
		return nil, nil
	}
	return json.Marshal(operations)
}
