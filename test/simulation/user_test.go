package simulation

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	actorUser = "user"
	// templateKey tells templates apart, and so says which spec a Revision answers for.
	templateKey = "example.com/template"
)

// user edits one Service, and sends it requests.
type user struct {
	*world
	name  string
	limit podLimit
	// fellBack is when a rollout last fell back, at the Service's present generation.
	fellBack time.Time

	templates int
	// Each client keeps one request open. While there are more than wanted, one leaves after its answer.
	wanted, clients int
}

func newUser(w *world, name string) *user {
	u := &user{world: w, name: name}
	u.limit.user = u
	return u
}

// userOf returns the user whose Service an object is, or belongs to.
func (w *world) userOf(obj object) *user {
	name := cmp.Or(obj.GetLabels()[keys.Service], obj.GetName())
	return w.users[slices.IndexFunc(w.users, func(u *user) bool { return u.name == name })]
}

func (u *user) act() {
	pick(u.world,
		u.deploy, u.deploy, u.deploy, u.deploy, u.changeAndUndo, u.changeTraffic, u.changeTraffic, u.changeAndUndo,
		u.changeStrategy, u.changeMinScale, u.changeLoad, u.changeLoad, u.recreate, u.shipErrors, u.restore,
	)()
}

func (u *user) service() *v1.Service { return get[*v1.Service](u.api, u.name) }
func (u *user) route() *v1.Route     { return get[*v1.Route](u.api, u.name) }

func (u *user) revisions() []*v1.Revision {
	return where(u.api, func(r *v1.Revision) bool { return r.Labels[keys.ServiceUID] == string(u.service().UID) })
}

func (u *user) edit(change func(*v1.Service)) {
	service := u.service().DeepCopy()
	change(service)
	u.api.must(u.api.update(actorUser, service))
}

func (u *user) create() {
	u.createWith(u.newTemplate(u.anyImage()))
	if u.chance(0.5) {
		u.changeLoad()
	}
}

func (u *user) createWith(template v1.RevisionTemplateSpec) {
	service := &v1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: u.name, Annotations: u.newStrategy()}}
	service.Spec.Template = template
	u.api.must(u.api.create(actorUser, service))
}

func (u *user) recreate() {
	u.api.remove(actorUser, u.service())
	u.run(u.upTo(5 * time.Second))
	u.create()
}

func (u *user) anyImage() image {
	return pick(u.world, imageGood, imageGood, imageGood, imageGood, imageGood, imageGood,
		imageCrashing, imageCrashing, imageLate, imageDependent, imageErring, imageMissing)
}

func (u *user) newTemplate(image image) v1.RevisionTemplateSpec {
	if image == imageLate && u.chance(0.7) {
		u.faults.beginOutage(notPushed)
	} else if image == imageDependent && u.chance(0.5) {
		u.faults.beginOutage(dependencyDown)
	}

	u.templates++
	var t v1.RevisionTemplateSpec
	t.Annotations = map[string]string{templateKey: strconv.Itoa(u.templates), annotations.MinScaleKey: pick(u.world, "0", "0", "0", "1", "2", "3")}
	if image == imageGood && u.chance(0.4) {
		// With a long deadline, status must tell of a warm Revision's failure before the deadline does.
		t.Annotations[annotations.ProgressDeadlineKey] = "10m"
	}
	t.Spec.ContainerConcurrency = new(pick[int64](u.world, 0, 0, 0, 0, 1, 2))
	t.Spec.TimeoutSeconds = new(int64(u.timeout / time.Second))
	t.Spec.Containers = []corev1.Container{{Image: registryHost + "/" + string(image) + ":latest", Resources: cpuRequest(fullMilliCPU)}}
	if u.chance(0.2) {
		t.Annotations[annotations.StandbyKey] = pick(u.world, standbyAlways, shortStandby)
	}
	if u.chance(0.3) {
		t.Spec.Volumes = []corev1.Volume{{Name: secretName, VolumeSource: corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: secretName}}}}
		t.Spec.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: secretName, MountPath: "/secret", ReadOnly: true}}
	}
	return t
}

func (u *user) deploy() {
	u.edit(func(s *v1.Service) {
		s.Spec.Template = u.newTemplate(u.anyImage())
		if u.chance(0.15) {
			u.setStrategy(s)
		}
	})
}

// changeAndUndo changes the spec, and soon restores it.
func (u *user) changeAndUndo() {
	before := u.service().DeepCopy()
	pick(u.world, u.deploy, u.changeTraffic)()
	u.run(u.pause() / 4)
	u.edit(func(s *v1.Service) { s.Spec = before.Spec })
}

func (u *user) changeTraffic() {
	own := u.revisions()
	if len(own) == 0 {
		return
	}
	target := func(revision, tag string, percent int64) v1.TrafficTarget {
		return v1.TrafficTarget{RevisionName: revision, Tag: tag, Percent: &percent}
	}
	const latest = ""
	one, other, share := pick(u.world, own...).Name, pick(u.world, own...).Name, 1+u.rand.Int64N(99)
	u.edit(func(s *v1.Service) {
		s.Spec.Traffic = pick(u.world,
			[]v1.TrafficTarget{target(latest, "", 100)},
			[]v1.TrafficTarget{target(latest, "new", 100)},
			[]v1.TrafficTarget{target(one, "", 100)},
			[]v1.TrafficTarget{target(one, "", share), target(latest, "", 100-share)},
			[]v1.TrafficTarget{target(one, "blue", share), target(other, "green", 100-share)},
			[]v1.TrafficTarget{target(one, "", 100), target(latest, "new", 0)},
			[]v1.TrafficTarget{target(latest, "", 100), target(one, "old", 0)},
		)
	})
}

var strategyKeys = []string{
	annotations.RolloutStrategyKey, annotations.MaxSurgeKey, annotations.MaxUnavailableKey, annotations.RolloutDurationKey, annotations.MaxErrorRateKey,
}

func (u *user) newStrategy() map[string]string {
	const rolling, recreate = string(annotations.StrategyRolling), string(annotations.StrategyRecreate)
	strategy := pick(u.world,
		map[string]string{},
		map[string]string{annotations.RolloutDurationKey: "8s"},
		map[string]string{annotations.RolloutStrategyKey: recreate},
		map[string]string{annotations.RolloutStrategyKey: recreate},
		map[string]string{annotations.RolloutStrategyKey: rolling, annotations.MaxSurgeKey: "1"},
		map[string]string{annotations.RolloutStrategyKey: rolling, annotations.MaxSurgeKey: pick(u.world, "0", "2"), annotations.MaxUnavailableKey: "1"},
	)
	if u.chance(0.2) {
		strategy[annotations.MaxErrorRateKey] = "10%"
	}
	return strategy
}

func (u *user) setStrategy(s *v1.Service) {
	s.Annotations = kmap.Union(kmap.ExcludeKeyList(s.Annotations, strategyKeys), u.newStrategy())
}

func (u *user) changeStrategy() { u.edit(u.setStrategy) }

func (u *user) annotate(key, value string) {
	u.edit(func(s *v1.Service) { metav1.SetMetaDataAnnotation(&s.ObjectMeta, key, value) })
}

func (u *user) changeMinScale() {
	u.annotate(annotations.ServiceMinScaleKey, pick(u.world, "0", "1", "3"))
}

// retry does what the status of a rolled back Service says.
func (u *user) retry() { u.annotate(annotations.MaxErrorRateKey, "20%") }

func rolledBack(route *v1.Route) bool {
	return route != nil && slices.ContainsFunc(route.Status.Rollouts, func(r v1.Rollout) bool { return r.Phase == v1.RolloutRolledBack })
}

func (u *user) changeLoad() { u.setClients(pick(u.world, 0, 1, 3, 6)) }

func (u *user) setClients(clients int) {
	u.note(actorUser, "has %d clients", clients)
	for u.wanted = clients; u.clients < u.wanted; {
		u.clients++
		u.request()
	}
}

func (u *user) request() {
	if u.clients > u.wanted {
		u.clients--
		return
	}
	if serving := u.fleet.serving(); len(serving) > 0 {
		pick(u.world, serving...).receive(&request{service: u.name, roll: u.rand.Int64N(100), arrived: time.Now(), done: u.request})
	} else {
		u.after(time.Second, u.request)
	}
}
