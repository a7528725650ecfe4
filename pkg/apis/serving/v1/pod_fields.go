package v1

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

// fieldPolicy classifies the fields of one struct, by JSON name. A Revision's PodSpec is copied whole into
// its pods, so a field that is neither allowed nor gated is refused, whether it is listed or not.
type fieldPolicy struct {
	allowed []string
	gated   map[string]config.Feature
	// refused may give, for each field, what to do instead.
	refused map[string]string
}

func (p fieldPolicy) advice(field string) string {
	return cmp.Or(p.refused[field], "Ebbtide does not support it.")
}

const (
	kubeletRestarts = "Containers are always restarted."
	noConsole       = "Containers run without a console."
	noHostPorts     = "Requests arrive through the gateway."
	useClaim        = "Use a persistentVolumeClaim or a csi volume."
)

// fieldPolicies covers the structs in which some field is not allowed. Any other is allowed whole.
var fieldPolicies = map[reflect.Type]fieldPolicy{
	reflect.TypeFor[corev1.PodSpec](): {
		allowed: []string{
			"containers", "volumes", "serviceAccountName", "imagePullSecrets", "enableServiceLinks", "automountServiceAccountToken",
		},
		gated: map[string]config.Feature{
			"affinity": config.Affinity, "dnsConfig": config.DNSConfig, "dnsPolicy": config.DNSPolicy,
			"hostAliases": config.HostAliases, "hostIPC": config.HostIPC, "hostNetwork": config.HostNetwork,
			"hostPID": config.HostPID, "initContainers": config.InitContainers, "nodeSelector": config.NodeSelector,
			"priorityClassName": config.PriorityClassName, "runtimeClassName": config.RuntimeClassName,
			"schedulerName": config.SchedulerName, "securityContext": config.SecurityContext,
			"shareProcessNamespace": config.ShareProcessNamespace, "tolerations": config.Tolerations,
			"topologySpreadConstraints": config.TopologySpreadConstraints, "resourceClaims": config.ResourceClaims,
		},
		refused: map[string]string{
			"restartPolicy": kubeletRestarts, "terminationGracePeriodSeconds": "It follows from timeoutSeconds.",
			"serviceAccount": "Use serviceAccountName.", "nodeName": "Use nodeSelector or affinity.",
			"priority": "Use priorityClassName.", "preemptionPolicy": "Use priorityClassName.",
			"overhead": "Use runtimeClassName.", "resources": "Set resources on each container.",
			"activeDeadlineSeconds": "", "ephemeralContainers": "", "hostname": "", "hostnameOverride": "", "hostUsers": "",
			"os": "", "readinessGates": "", "schedulingGates": "", "schedulingGroup": "",
			"setHostnameAsFQDN": "", "subdomain": "",
		},
	},
	reflect.TypeFor[corev1.PodSecurityContext](): {
		allowed: []string{"runAsUser", "runAsGroup", "runAsNonRoot", "fsGroup", "supplementalGroups", "seccompProfile"},
		refused: map[string]string{
			"appArmorProfile": "", "fsGroupChangePolicy": "", "seLinuxChangePolicy": "", "seLinuxOptions": "",
			"supplementalGroupsPolicy": "", "sysctls": "", "windowsOptions": "",
		},
	},
	reflect.TypeFor[corev1.Container](): {
		allowed: []string{
			"name", "image", "imagePullPolicy", "command", "args", "workingDir", "env", "envFrom", "ports", "resources",
			"volumeMounts", "livenessProbe", "readinessProbe", "startupProbe", "terminationMessagePath",
			"terminationMessagePolicy", "securityContext",
			"restartPolicy", // It depends on the container's role, so validateRestartPolicy decides.
		},
		gated: map[string]config.Feature{"lifecycle": config.Lifecycle},
		refused: map[string]string{
			"restartPolicyRules": kubeletRestarts,
			"stdin":              noConsole, "stdinOnce": noConsole, "tty": noConsole, "resizePolicy": "", "volumeDevices": "",
		},
	},
	reflect.TypeFor[corev1.Lifecycle](): {
		allowed: []string{"postStart", "preStop"},
		refused: map[string]string{"stopSignal": "Set STOPSIGNAL in the image."},
	},
	reflect.TypeFor[corev1.LifecycleHandler](): {
		allowed: []string{"exec", "httpGet", "sleep"},
		refused: map[string]string{"tcpSocket": "No kubelet runs such a hook."},
	},
	reflect.TypeFor[corev1.SecurityContext](): {
		allowed: []string{
			"runAsUser", "runAsGroup", "runAsNonRoot", "readOnlyRootFilesystem", "allowPrivilegeEscalation",
			"seccompProfile", "capabilities", "privileged",
		},
		refused: map[string]string{"appArmorProfile": "", "procMount": "", "seLinuxOptions": "", "windowsOptions": ""},
	},
	reflect.TypeFor[corev1.ContainerPort](): {
		allowed: []string{"name", "containerPort", "protocol"},
		refused: map[string]string{"hostPort": noHostPorts, "hostIP": noHostPorts},
	},
	reflect.TypeFor[corev1.ResourceRequirements](): {
		allowed: []string{"requests", "limits"},
		gated:   map[string]config.Feature{"claims": config.ResourceClaims},
	},
	reflect.TypeFor[corev1.EnvVarSource](): {
		allowed: []string{"configMapKeyRef", "secretKeyRef"},
		gated:   map[string]config.Feature{"fieldRef": config.FieldRef, "resourceFieldRef": config.FieldRef},
		refused: map[string]string{"fileKeyRef": ""},
	},
	reflect.TypeFor[corev1.Probe](): {
		allowed: []string{
			"exec", "httpGet", "tcpSocket", "grpc",
			"initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold",
		},
		refused: map[string]string{"terminationGracePeriodSeconds": "It follows from timeoutSeconds."},
	},
	reflect.TypeFor[corev1.VolumeMount](): {
		allowed: []string{"name", "mountPath", "subPath", "subPathExpr", "readOnly"},
		gated:   map[string]config.Feature{"mountPropagation": config.MountPropagation},
		refused: map[string]string{"recursiveReadOnly": ""},
	},
	reflect.TypeFor[corev1.Volume](): {
		allowed: []string{"name", "secret", "configMap", "projected"},
		gated: map[string]config.Feature{
			"csi": config.VolumesCSI, "emptyDir": config.VolumesEmptyDir, "ephemeral": config.VolumesEphemeral,
			"hostPath": config.VolumesHostPath, "image": config.VolumesImage, "persistentVolumeClaim": config.PersistentVolumeClaim,
		},
		refused: map[string]string{
			"downwardAPI": "Make it a source of a projected volume.", "gitRepo": "",
			"awsElasticBlockStore": useClaim, "azureDisk": useClaim, "azureFile": useClaim, "cephfs": useClaim,
			"cinder": useClaim, "fc": useClaim, "flexVolume": useClaim, "flocker": useClaim, "gcePersistentDisk": useClaim,
			"glusterfs": useClaim, "iscsi": useClaim, "nfs": useClaim, "photonPersistentDisk": useClaim,
			"portworxVolume": useClaim, "quobyte": useClaim, "rbd": useClaim, "scaleIO": useClaim, "storageos": useClaim,
			"vsphereVolume": useClaim,
		},
	},
	reflect.TypeFor[corev1.VolumeProjection](): {
		allowed: []string{"secret", "configMap", "serviceAccountToken", "downwardAPI"},
		refused: map[string]string{"clusterTrustBundle": "", "podCertificate": ""},
	},
}

// validateFields applies fieldPolicies to value and to all that it holds.
func validateFields(value reflect.Value, features *config.Features) *apis.FieldError {
	var errs *apis.FieldError
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Slice:
		return admission.Each(make([]struct{}, value.Len()), func(i int, _ struct{}) *apis.FieldError {
			return validateFields(value.Index(i), features).ViaIndex(i)
		})
	case reflect.Struct:
		policy, restricted := fieldPolicies[value.Type()]
		for _, field := range setFields(value.Interface()) {
			feature, gated := policy.gated[field.name]
			switch {
			case !restricted, slices.Contains(policy.allowed, field.name), gated && features.Enabled[feature], field.isBlank(),
				field.isSecureDefault(features):
				errs = errs.Also(validateFields(field.value, features).ViaField(field.name))
			case gated:
				errs = errs.Also(needsFeature(field.name, feature))
			default:
				errs = errs.Also(refuse(field.name, policy.advice(field.name)))
			}
		}
	}
	return errs
}

func needsFeature(path string, feature config.Feature) *apis.FieldError {
	return refuse(path, featureAdvice(feature))
}

func featureAdvice(feature config.Feature) string {
	return fmt.Sprintf("It needs %s: enabled in the ConfigMap %s.", feature, config.FeaturesName)
}

// isBlank is true of the `securityContext: {}` and the like that Helm charts often render.
func (f jsonField) isBlank() bool {
	return slices.Contains([]string{"securityContext", "affinity", "lifecycle"}, f.name) && len(setFields(f.value.Elem().Interface())) == 0
}

// isSecureDefault is true of a pod's securityContext that only chooses a stock seccomp profile. Under
// secure-pod-defaults that needs no feature, so that a pod can opt out of the default profile.
func (f jsonField) isSecureDefault(features *config.Features) bool {
	sc, ok := f.value.Interface().(*corev1.PodSecurityContext)
	if !ok || features.SecurePodDefaults == config.SecureDefaultsDisabled || sc.SeccompProfile == nil || len(setFields(*sc)) > 1 {
		return false
	}
	return sc.SeccompProfile.Type == corev1.SeccompProfileTypeRuntimeDefault || sc.SeccompProfile.Type == corev1.SeccompProfileTypeUnconfined
}
