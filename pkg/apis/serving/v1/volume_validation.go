package v1

import (
	"fmt"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

func (s *RevisionSpec) validateVolumes(features *config.Features) *apis.FieldError {
	mounted := map[string]bool{}
	for _, c := range s.allContainers() {
		for _, mount := range c.VolumeMounts {
			mounted[mount.Name] = true
		}
	}

	return admission.Each(s.Volumes, func(i int, v corev1.Volume) *apis.FieldError {
		problems := validation.IsDNS1123Label(v.Name)
		if s.volume(v.Name) != &s.Volumes[i] {
			problems = append(problems, "another volume has this name")
		}
		if !mounted[v.Name] {
			problems = append(problems, "no container mounts this volume")
		}
		return invalidIf(problems, v.Name, "name").Also(validateVolumeSource(&v.VolumeSource, features)).ViaIndex(i)
	}).ViaField("volumes")
}

func validateVolumeSource(v *corev1.VolumeSource, features *config.Features) *apis.FieldError {
	if err := exactlyOne(*v, "secret", "configMap", "projected", "emptyDir"); err != nil {
		return err
	}
	switch {
	case v.Secret != nil:
		return required(v.Secret.SecretName, "secretName").Also(validateItems(v.Secret.Items)).ViaField("secret")
	case v.ConfigMap != nil:
		return required(v.ConfigMap.Name, "name").Also(validateItems(v.ConfigMap.Items)).ViaField("configMap")
	case v.Projected != nil:
		// Report only the first error. The lists are nested three deep, so their errors would multiply.
		for i, source := range v.Projected.Sources {
			if err := validateProjection(source); err != nil {
				return err.ViaFieldIndex("sources", i).ViaField("projected")
			}
		}
	case v.EmptyDir != nil:
		errs := oneOf(v.EmptyDir.Medium, "medium", corev1.StorageMediumMemory)
		if limit := v.EmptyDir.SizeLimit; limit != nil && limit.Sign() < 0 {
			errs = errs.Also(apis.ErrInvalidValue(limit, "sizeLimit", "must not be negative"))
		}
		return errs.ViaField("emptyDir")
	case v.PersistentVolumeClaim != nil:
		errs := required(v.PersistentVolumeClaim.ClaimName, "claimName")
		if !v.PersistentVolumeClaim.ReadOnly && !features.Enabled[config.PersistentVolumeWrite] {
			errs = errs.Also(apis.ErrInvalidValue(false, "readOnly",
				fmt.Sprintf("writing needs %s: enabled in the ConfigMap %s", config.PersistentVolumeWrite, config.FeaturesName)))
		}
		return errs.ViaField("persistentVolumeClaim")
	case v.HostPath != nil:
		return required(v.HostPath.Path, "hostPath.path")
	case v.CSI != nil:
		return required(v.CSI.Driver, "csi.driver")
	case v.Image != nil:
		return required(v.Image.Reference, "image.reference")
	case v.Ephemeral != nil && v.Ephemeral.VolumeClaimTemplate == nil:
		return apis.ErrMissingField("ephemeral.volumeClaimTemplate")
	}
	return nil
}

func validateProjection(p corev1.VolumeProjection) *apis.FieldError {
	errs := exactlyOne(p, "secret", "configMap", "serviceAccountToken", "downwardAPI")
	switch {
	case p.Secret != nil:
		errs = errs.Also(required(p.Secret.Name, "name").Also(validateItems(p.Secret.Items)).ViaField("secret"))
	case p.ConfigMap != nil:
		errs = errs.Also(required(p.ConfigMap.Name, "name").Also(validateItems(p.ConfigMap.Items)).ViaField("configMap"))
	case p.ServiceAccountToken != nil:
		errs = errs.Also(required(p.ServiceAccountToken.Path, "serviceAccountToken.path"))
	case p.DownwardAPI != nil:
		errs = errs.Also(admission.Each(p.DownwardAPI.Items, func(i int, item corev1.DownwardAPIVolumeFile) *apis.FieldError {
			source := corev1.DownwardAPIVolumeFile{FieldRef: item.FieldRef, ResourceFieldRef: item.ResourceFieldRef}
			return required(item.Path, "path").Also(exactlyOne(source, "fieldRef", "resourceFieldRef")).ViaIndex(i)
		}).ViaField("downwardAPI", "items"))
	}
	return errs
}

func validateItems(items []corev1.KeyToPath) *apis.FieldError {
	return admission.Each(items, func(i int, item corev1.KeyToPath) *apis.FieldError {
		return required(item.Key, "key").Also(required(item.Path, "path"), validateInnerPath(item.Path, "path")).ViaIndex(i)
	}).ViaField("items")
}

func (s *RevisionSpec) validateMounts(mounts []corev1.VolumeMount) *apis.FieldError {
	taken := map[string]bool{}
	return admission.Each(mounts, func(i int, mount corev1.VolumeMount) *apis.FieldError {
		at := path.Clean(mount.MountPath)
		errs := s.validateMount(mount).Also(validateMountPath(mount.MountPath, taken[at]))
		taken[at] = true
		return errs.ViaIndex(i)
	}).ViaField("volumeMounts")
}

func (s *RevisionSpec) validateMount(m corev1.VolumeMount) *apis.FieldError {
	errs := validateInnerPath(m.SubPath, "subPath").Also(
		validateInnerPath(m.SubPathExpr, "subPathExpr"),
		oneOf(ptr.Deref(m.MountPropagation, ""), "mountPropagation", corev1.MountPropagationNone, corev1.MountPropagationHostToContainer),
	)
	if m.SubPath != "" && m.SubPathExpr != "" {
		errs = errs.Also(apis.ErrMultipleOneOf("subPath", "subPathExpr"))
	}
	if v := s.volume(m.Name); v == nil {
		errs = errs.Also(apis.ErrInvalidValue(m.Name, "name", "no volume has this name"))
	} else if claim := v.PersistentVolumeClaim; claim != nil && claim.ReadOnly && !m.ReadOnly {
		errs = errs.Also(apis.ErrInvalidValue(false, "readOnly", "must be true, as the volume is read-only"))
	}
	return errs
}

func validateMountPath(mountPath string, taken bool) *apis.FieldError {
	switch {
	case mountPath == "":
		return apis.ErrMissingField("mountPath")
	case !path.IsAbs(mountPath):
		return apis.ErrInvalidValue(mountPath, "mountPath", "must start with /")
	case slices.Contains([]string{"/", "/dev", "/dev/log"}, path.Clean(mountPath)):
		return apis.ErrInvalidValue(mountPath, "mountPath", "this path is reserved")
	case taken:
		return apis.ErrInvalidValue(mountPath, "mountPath", "another mount of the container has this path")
	}
	return nil
}

func validateInnerPath(inner, field string) *apis.FieldError {
	if path.IsAbs(inner) || slices.Contains(strings.Split(inner, "/"), "..") {
		return apis.ErrInvalidValue(inner, field, "must be a relative path with no ..")
	}
	return nil
}
