package rolloutgroup

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/zones"
)

type setOption = func(*appsv1.StatefulSet)

func label(key, value string) setOption { return func(s *appsv1.StatefulSet) { s.Labels[key] = value } }

func annotation(key, value string) setOption {
	return func(s *appsv1.StatefulSet) { metav1.SetMetaDataAnnotation(&s.ObjectMeta, key, value) }
}

func version(v string) setOption {
	return func(s *appsv1.StatefulSet) { s.Spec.Template.Annotations = map[string]string{"version": v} }
}

func replicas(n int32) setOption      { return func(s *appsv1.StatefulSet) { s.Spec.Replicas = &n } }
func follows(leader string) setOption { return annotation(zones.AnnotationLeader, leader) }

func options(all ...setOption) setOption {
	return func(s *appsv1.StatefulSet) {
		for _, option := range all {
			option(s)
		}
	}
}

func mirrors(template string) setOption {
	return options(annotation(zones.AnnotationMirrorName, template), annotation(zones.AnnotationMirrorKind, "ReplicaTemplate"),
		annotation(zones.AnnotationMirrorAPIVersion, "rollout-operator.grafana.com/v1"))
}

func delays(by string) setOption {
	return options(annotation(zones.AnnotationDelay, by), annotation(zones.AnnotationDelayURL, "http://pod:8080/delay"))
}

var (
	prepares = options(label(zones.LabelPrepareDownscale, "true"),
		annotation(zones.AnnotationPreparePort, "8080"), annotation(zones.AnnotationPreparePath, "prepare"))
	neverShrinks = label(zones.LabelNoDownscale, "true")
	paused       = annotation(zones.AnnotationPaused, "true")
)

var (
	appContainer    = corev1.Container{Name: "app", Ports: []corev1.ContainerPort{{ContainerPort: 8080}}}
	helperContainer = corev1.Container{Name: "helper"}
	withHelper      = containers(appContainer, helperContainer)
)

func containers(all ...corev1.Container) setOption {
	return func(s *appsv1.StatefulSet) { s.Spec.Template.Spec.Containers = all }
}

func orderedReady(s *appsv1.StatefulSet) {
	s.Spec.PodManagementPolicy = appsv1.OrderedReadyPodManagement
}

func rollingUpdate(s *appsv1.StatefulSet) {
	s.Spec.UpdateStrategy.Type = appsv1.RollingUpdateStatefulSetStrategyType
}

func inGroup(name string) setOption { return annotation(zones.AnnotationGroup, name) }

func minTime(d string) setOption { return label(zones.LabelMinTime, d) }

func lastDownscaleAgo(d time.Duration) setOption {
	return annotation(zones.AnnotationLastDownscale, time.Now().Add(-d).UTC().Format(time.RFC3339))
}

func newSet(name string, with ...setOption) *appsv1.StatefulSet {
	set := &appsv1.StatefulSet{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{zones.LabelGroup: groupName, "app": "store"}},
		Spec: appsv1.StatefulSetSpec{
			ServiceName:         "store",
			Selector:            &metav1.LabelSelector{MatchLabels: map[string]string{"zone": name}},
			UpdateStrategy:      appsv1.StatefulSetUpdateStrategy{Type: appsv1.OnDeleteStatefulSetStrategyType},
			PodManagementPolicy: appsv1.ParallelPodManagement,
		},
	}
	options(replicas(3), version("v1"), options(with...))(set)
	return set
}

func revisionOf(set *appsv1.StatefulSet) string { return set.Spec.Template.Annotations["version"] }
