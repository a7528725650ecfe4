package simulation

import (
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// checkRejections sees that a Revision which was rolled back is not rolled out again, and gets none of the
// traffic that follows the latest, until its user changes a rollout annotation.
func checkRejections(w *world) {
	rejected := map[types.UID][]string{}
	observe(w.api, func(route *v1.Route, c change) {
		before, _ := c.before.(*v1.Route)
		if before == nil || c.what == watch.Deleted {
			return
		}
		if slices.ContainsFunc(strategyKeys, func(key string) bool { return before.Annotations[key] != route.Annotations[key] }) {
			delete(rejected, route.UID)
		}
		for _, state := range route.Status.Rollouts {
			if state.Phase == v1.RolloutProgressing && slices.Contains(rejected[route.UID], state.Candidate) {
				w.violated("rejected", "%s is rolled out again, unasked", state.Candidate)
			}
			// A rollout that was not stored before is a record of an earlier fall-back, which a retry may be about to follow.
			wasBack := func(was v1.Rollout) bool { return was.Phase == state.Phase && was.Candidate == state.Candidate }
			if state.Phase == v1.RolloutRolledBack && len(before.Status.Rollouts) > 0 && !slices.ContainsFunc(before.Status.Rollouts, wasBack) {
				rejected[route.UID] = append(rejected[route.UID], state.Candidate)
			}
		}
		for _, target := range route.Status.Traffic {
			if *target.LatestRevision && slices.Contains(rejected[route.UID], target.RevisionName) {
				w.violated("rejected", "%s has traffic again, unasked", target.RevisionName)
			}
		}
	})
}

// shipErrors deploys a Revision that is likely to be rejected, and then tags, pins and unpins as a user would.
func (u *user) shipErrors() {
	u.setClients(6)
	u.edit(func(s *v1.Service) {
		metav1.SetMetaDataAnnotation(&s.ObjectMeta, annotations.MaxErrorRateKey, "10%")
		s.Spec.Template, s.Spec.Traffic = u.newTemplate(imageErring), nil
	})
	u.run(u.between(10*time.Second, 30*time.Second))
	for range 2 {
		pick(u.world, u.changeTraffic, u.changeTraffic, u.deploy)()
		u.run(u.pause() / 4)
	}
}

// restore backs up a Service that is at rest, deletes it, and creates its objects again without status. Each
// Revision's name must then stand for the template that it stood for before.
func (u *user) restore() {
	began := time.Now()
	if u.run(reactionTime + time.Second); !u.promises.overdue(began, 0) || !u.isReady() {
		return
	}
	service, revisions := u.service(), u.revisions()
	backup := []object{service, get[*v1.Configuration](u.api, u.name), u.route()}
	for _, revision := range revisions {
		backup = append(backup, revision)
	}
	u.api.remove(actorUser, service)
	for u.violation == "" && slices.ContainsFunc(backup, func(obj object) bool { return u.api.alive[obj.GetUID()] }) {
		u.run(time.Second)
	}

	if u.chance(0.3) {
		u.importAsKn(service, revisions)
	} else {
		u.rand.Shuffle(len(backup), func(i, j int) { backup[i], backup[j] = backup[j], backup[i] })
		for _, obj := range backup {
			obj = obj.DeepCopyObject().(object)
			obj.SetOwnerReferences(nil)
			if _, err := u.api.create(actorUser, obj); !apierrors.IsAlreadyExists(err) {
				u.api.must(nil, err)
			}
			u.run(u.upTo(2 * time.Second))
		}
	}
	for _, was := range revisions {
		if now := get[*v1.Revision](u.api, was.Name); now != nil && now.Annotations[templateKey] != was.Annotations[templateKey] {
			u.violated("restore", "%s was of template %s, and is now of %s", was.Name, was.Annotations[templateKey], now.Annotations[templateKey])
		}
	}
}

// importAsKn creates the Service, and then the Revisions that it pins, as children of its new Configuration.
func (u *user) importAsKn(service *v1.Service, revisions []*v1.Revision) {
	service = service.DeepCopy()
	u.api.must(u.api.create(actorUser, service))
	for u.violation == "" && get[*v1.Configuration](u.api, u.name) == nil {
		u.run(100 * time.Millisecond)
	}
	for _, revision := range revisions {
		if u.violation != "" || !names(service.Spec.Traffic, revision.Name) {
			continue
		}
		revision = revision.DeepCopy()
		revision.OwnerReferences = []metav1.OwnerReference{*kmeta.NewControllerRef(get[*v1.Configuration](u.api, u.name))}
		revision.Labels = kmap.ExcludeKeys(revision.Labels, keys.ServiceUID, keys.ConfigurationUID)
		u.api.must(u.api.create(actorUser, revision))
		// It is the new Service's from the start, though no label says so yet.
		if record := u.promises.revisions[revision.UID]; record != nil {
			record.Revision = revision.DeepCopy()
			record.Labels[keys.ServiceUID] = string(service.UID)
		}
		u.run(u.upTo(time.Second))
	}
}

// serviceOf returns the UID of the Service that a Revision belongs to. Its label may lag behind an adoption.
func (p *promises) serviceOf(r *revisionRecord) types.UID {
	revision, configuration := get[*v1.Revision](p.api, r.Name), get[*v1.Configuration](p.api, r.Labels[keys.Configuration])
	if revision != nil && revision.UID == r.UID && configuration != nil && metav1.IsControlledBy(revision, configuration) {
		if owner := metav1.GetControllerOf(configuration); owner != nil {
			return owner.UID
		}
	}
	return types.UID(r.Labels[keys.ServiceUID])
}
