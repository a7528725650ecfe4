package simulation

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// namedWithin lets an old pod drain and go, the progress deadline pass, and the news reach the Service.
const namedWithin = 50 * time.Second

var errRefused = errors.New("refused by the admin")

// cause is one thing that keeps a deploy from serving.
type cause struct {
	// begin sets the cause up for a Service that is about to be written. It returns how to end it.
	begin func(*user, *v1.Service) (end func())
	// words must be in the Service's Ready message for as long as the cause lasts.
	words string
	// firstOnly means that an update does not meet it. atDeadline means that it looks like a slow start until then.
	firstOnly, atDeadline bool
}

var causes = map[string]cause{
	"no node":             {begin: during(noNode, imageGood), words: "0/1 nodes are available"},
	"a quota on pods":     {begin: during(noQuota, imageGood), words: "exceeded quota"},
	"no Secret":           {begin: during(noSecret, imageGood), words: `Secret "` + secretName + `" does not exist`},
	"the registry down":   {begin: during(registryDown, imageGood), words: "the registry is down"},
	"no image":            {begin: during(notPushed, imageLate), words: "The image does not exist"},
	"a crash":             {begin: during(dependencyDown, imageDependent), words: "no database"},
	"a closed network":    {begin: during(networkClosed, imageGood), words: "NetworkPolicy", atDeadline: true},
	"a failing probe":     {begin: during(probesFail, imageGood), words: "readiness probe", atDeadline: true},
	"a Configuration":     {begin: refusing("configurations", "app"), words: errRefused.Error()},
	"a Route":             {begin: refusing("routes", "app"), words: errRefused.Error(), firstOnly: true},
	"a Route's Service":   {begin: refusing("services", "app"), words: errRefused.Error(), firstOnly: true},
	"a Revision":          {begin: refusing("revisions", "REVISION"), words: errRefused.Error()},
	"a Deployment":        {begin: refusing("deployments", "REVISION-deployment"), words: errRefused.Error()},
	"a PodAutoscaler":     {begin: refusing("podautoscalers", "REVISION"), words: errRefused.Error()},
	"a ServerlessService": {begin: refusing("serverlessservices", "REVISION"), words: errRefused.Error()},
	"a private Service":   {begin: refusing("services", "REVISION-private"), words: errRefused.Error()},
	"a scale-up":          {begin: refusingToScale, words: errRefused.Error()},
}

func during(o outage, needs image) func(*user, *v1.Service) func() {
	return func(u *user, s *v1.Service) func() {
		for len(s.Spec.Template.Spec.Volumes) == 0 && o == noSecret {
			s.Spec.Template = u.newTemplate(imageGood)
		}
		s.Spec.Template.Spec.Containers[0].Image = registryHost + "/" + string(needs) + ":latest"
		u.faults.set(o, true)
		return func() { u.faults.set(o, false) }
	}
}

// refusing has the API server refuse one object, as a quota or an admission policy would.
func refusing(resource, name string) func(*user, *v1.Service) func() {
	return func(u *user, s *v1.Service) func() {
		name := strings.ReplaceAll(name, "REVISION", nextRevision(s))
		return u.faults.refuse(func(a clienttesting.Action) bool {
			return a.GetResource().Resource == resource && nameIn(a) == name && a.GetSubresource() == "" && a.GetVerb() != "patch"
		})
	}
}

// refusingToScale uses Recreate, under which a Deployment is made with no replicas.
func refusingToScale(u *user, s *v1.Service) func() {
	s.Annotations = map[string]string{annotations.RolloutStrategyKey: string(annotations.StrategyRecreate)}
	name := nextRevision(s) + "-deployment"
	return u.faults.refuse(func(a clienttesting.Action) bool { return a.Matches("patch", "deployments") && nameIn(a) == name })
}

func nextRevision(s *v1.Service) string {
	if s.UID == "" {
		return s.Name + "-00001"
	}
	return s.Name + "-00002"
}

func (f *faults) refuse(matches func(clienttesting.Action) bool) (end func()) {
	f.admit = func(action clienttesting.Action) error {
		if !matches(action) {
			return nil
		}
		return apierrors.NewForbidden(action.GetResource().GroupResource(), nameIn(action), errRefused)
	}
	return func() {
		f.admit = nil
		f.disturb(30 * time.Second) // The controller's retries have backed off.
	}
}

// TestCauses sees that whatever keeps a deploy from serving is named in the Service's own Ready condition,
// under every strategy, before and after the deadline, and that the Service recovers once it has gone.
func TestCauses(t *testing.T) {
	for name, c := range causes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := *firstSeed; seed <= *firstSeed+*seeds/40; seed++ {
				synctest.Test(t, func(t *testing.T) {
					w := newWorld(seed)
					defer w.close()
					if w.users[0].deployInto(c, seed%2 == 0 && !c.firstOnly); w.violation != "" {
						t.Fatalf("-first-seed=%d: %s\nHistory:\n%s", seed, w.violation, w.history)
					}
				})
			}
		})
	}
}

func (u *user) deployInto(c cause, isUpdate bool) {
	u.controller.start()
	service := &v1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: u.name, Annotations: u.newStrategy()}}
	write := u.api.create
	if isUpdate {
		service.Spec.Template = u.newTemplate(imageGood)
		u.api.must(u.api.create(actorUser, service))
		u.run(20 * time.Second)
		service, write = u.service().DeepCopy(), u.api.update
	}

	service.Spec.Template = u.newTemplate(imageGood)
	end := c.begin(u, service)
	if delete(service.Spec.Template.Annotations, annotations.ProgressDeadlineKey); !c.atDeadline && u.chance(0.5) {
		service.Spec.Template.Annotations[annotations.ProgressDeadlineKey] = "10m"
	}
	u.api.must(write(actorUser, service))
	u.setClients(pick(u.world, 0, 1))
	u.run(namedWithin)
	for range 8 {
		if ready := conditions.Ready(u.service()); ready.IsTrue() || ready.Reason == "" || !strings.Contains(ready.Message, c.words) {
			u.violated("root cause", "%s should say %q, but it says %+v", u.name, c.words, ready)
		}
		if u.chance(0.1) {
			u.controller.restart(false)
		}
		u.run(5 * time.Second)
	}

	end()
	u.run(convergeWithin)
	if rolledBack(u.route()) {
		u.retry()
		u.run(convergeWithin)
	}
	if u.violation == "" {
		u.checkConverged()
	}
}

// checkCause sees, among all the faults of a run, that a problem of the newest Revision does not stay hidden
// behind a Service's message that only says to wait.
func (p *promises) checkCause(service *v1.Service) {
	revision, ready := get[*v1.Revision](p.api, service.Status.LatestCreatedRevisionName), conditions.Ready(service)
	if revision == nil || revision.Status.Problem == nil || conditions.Ready(revision).IsTrue() || !conditions.Observed(service) ||
		ready.IsFalse() || strings.Contains(ready.Message, revision.Status.Problem.Message) {
		return
	}
	changed := func(c *apis.Condition) time.Time { return c.LastTransitionTime.Inner.Time }
	if p.overdue(later(changed(revision.Status.GetCondition(apis.ConditionReady)), changed(service.Status.GetCondition(apis.ConditionReady))), time.Second) {
		p.violated("root cause", "%s has the problem %+v, but %s says %+v", revision.Name, *revision.Status.Problem, service.Name, ready)
	}
}

// checkReasons sees that no write leaves a condition that is not True without a reason.
func (p *promises) checkReasons(obj conditioned, _ change) {
	for _, c := range obj.GetStatus().Conditions {
		if !c.IsTrue() && c.Reason == "" {
			p.violated("root cause", "%T %s has %s=%s with no reason: %s", obj, obj.GetName(), c.Type, c.Status, c.Message)
		}
	}
}

type conditioned interface {
	object
	GetStatus() *duckv1.Status
}
