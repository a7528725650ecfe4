package config

// Feature is a key of config-features that permits something in a template.
type Feature string

// The features.
const (
	MultiContainer        Feature = "multi-container"
	MultiContainerProbing Feature = "multi-container-probing"
	InitContainers        Feature = "kubernetes.podspec-init-containers"
	AddCapabilities       Feature = "kubernetes.containerspec-addcapabilities"

	// Knative has none of these three.
	SidecarContainers Feature = "kubernetes.podspec-sidecar-containers"
	Lifecycle         Feature = "kubernetes.containerspec-lifecycle"
	ResourceClaims    Feature = "kubernetes.podspec-resourceclaims"

	Affinity                  Feature = "kubernetes.podspec-affinity"
	DNSConfig                 Feature = "kubernetes.podspec-dnsconfig"
	DNSPolicy                 Feature = "kubernetes.podspec-dnspolicy"
	FieldRef                  Feature = "kubernetes.podspec-fieldref"
	HostAliases               Feature = "kubernetes.podspec-hostaliases"
	HostIPC                   Feature = "kubernetes.podspec-hostipc"
	HostNetwork               Feature = "kubernetes.podspec-hostnetwork"
	HostPID                   Feature = "kubernetes.podspec-hostpid"
	NodeSelector              Feature = "kubernetes.podspec-nodeselector"
	PriorityClassName         Feature = "kubernetes.podspec-priorityclassname"
	RuntimeClassName          Feature = "kubernetes.podspec-runtimeclassname"
	SchedulerName             Feature = "kubernetes.podspec-schedulername"
	SecurityContext           Feature = "kubernetes.podspec-securitycontext"
	ShareProcessNamespace     Feature = "kubernetes.podspec-shareprocessnamespace"
	Tolerations               Feature = "kubernetes.podspec-tolerations"
	TopologySpreadConstraints Feature = "kubernetes.podspec-topologyspreadconstraints"

	PersistentVolumeClaim Feature = "kubernetes.podspec-persistent-volume-claim"
	PersistentVolumeWrite Feature = "kubernetes.podspec-persistent-volume-write"
	VolumesCSI            Feature = "kubernetes.podspec-volumes-csi"
	VolumesEmptyDir       Feature = "kubernetes.podspec-volumes-emptydir"
	VolumesEphemeral      Feature = "kubernetes.podspec-volumes-ephemeral"
	VolumesHostPath       Feature = "kubernetes.podspec-volumes-hostpath"
	VolumesImage          Feature = "kubernetes.podspec-volumes-image"
	MountPropagation      Feature = "kubernetes.podspec-volumes-mount-propagation"
)

var (
	// plainFeatures are on when "allowed" as well as when "enabled".
	plainFeatures = []Feature{
		Affinity, DNSConfig, DNSPolicy, FieldRef, HostAliases, HostIPC, HostNetwork, HostPID, NodeSelector,
		PriorityClassName, RuntimeClassName, SchedulerName, SecurityContext, ShareProcessNamespace, Tolerations,
		TopologySpreadConstraints,
	}
	strictFeatures = []Feature{
		MultiContainer, MultiContainerProbing, InitContainers, AddCapabilities, PersistentVolumeClaim,
		PersistentVolumeWrite, VolumesCSI, VolumesEmptyDir, VolumesEphemeral, VolumesHostPath, VolumesImage,
		MountPropagation, SidecarContainers, Lifecycle, ResourceClaims,
	}
)

// SecureDefaults says which security settings admission gives a container that has none.
type SecureDefaults string

// The values of secure-pod-defaults.
const (
	SecureDefaultsDisabled  SecureDefaults = disabled
	SecureDefaultsAllowRoot SecureDefaults = "AllowRootBounded"
	SecureDefaultsEnabled   SecureDefaults = enabled
)

const (
	enabled  = "enabled"
	disabled = "disabled"
	allowed  = "allowed"
)

// Features is config-features.
type Features struct {
	Enabled           map[Feature]bool
	SecurePodDefaults SecureDefaults
	TagHeaderRouting  bool
}

func readFeatures(r *reader) *Features {
	f := &Features{Enabled: map[Feature]bool{}}
	for _, feature := range plainFeatures {
		f.Enabled[feature] = readFlag(r, string(feature), disabled, enabled, allowed, disabled) != disabled
	}
	for _, feature := range strictFeatures {
		f.Enabled[feature] = readStrictFlag(r, string(feature), feature == MultiContainer || feature == VolumesEmptyDir)
	}
	f.TagHeaderRouting = readStrictFlag(r, "tag-header-based-routing", false)
	f.SecurePodDefaults = readFlag(r, "secure-pod-defaults", SecureDefaultsDisabled,
		SecureDefaultsEnabled, SecureDefaultsAllowRoot, SecureDefaultsDisabled)

	r.ignore("pods have no sidecar", "queueproxy.*")
	r.ignore("name the port h2c to get HTTP/2", "autodetect-http2")
	r.ignore("a pod that the cluster refuses is reported in the Revision's status", "kubernetes.podspec-dryrun")
	return f
}

func readStrictFlag(r *reader, key string, on bool) bool {
	fallback := disabled
	if on {
		fallback = enabled
	}
	value := readFlag(r, key, fallback, enabled, allowed, disabled)
	if value == allowed {
		r.warn(key, "is off: it needs enabled, not allowed")
	}
	return value == enabled
}

func readFlag[T ~string](r *reader, key string, fallback T, choices ...T) T {
	return readOrWarn(r, key, fallback, OneOf(choices...))
}
