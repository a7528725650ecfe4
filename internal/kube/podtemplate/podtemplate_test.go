package podtemplate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

const hashKey = appsv1.DefaultDeploymentUniqueLabelKey

var errCrash = errors.New("crashed")

func templateOf(image string) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "a"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Image: image}}},
	}
}

func defaulted(template corev1.PodTemplateSpec) corev1.PodTemplateSpec {
	template.Spec.DNSPolicy = corev1.DNSClusterFirst
	return template
}

// cluster is an API server with one Deployment, and a Deployment controller whose cache of ReplicaSets lags.
type cluster struct {
	kube       *fake.Clientset
	deployment *appsv1.Deployment
	// sets and cached are in order of age.
	sets, cached []appsv1.ReplicaSet
	version      int
	// rolledOut means that the controller has replaced pods.
	rolledOut bool
	// before runs ahead of each request, and may fail it.
	before func(clienttesting.Action) error
}

func newCluster(replicas int32) *cluster {
	c := &cluster{kube: &fake.Clientset{}, deployment: &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Name: "a", UID: "uid", Generation: 1},
		Spec: appsv1.DeploymentSpec{
			Replicas: &replicas, Template: defaulted(templateOf("old")), Selector: &metav1.LabelSelector{MatchLabels: templateOf("").Labels},
		},
	}}
	c.before = func(clienttesting.Action) error { c.settle(); return nil }
	c.kube.AddReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		if err := c.before(action); err != nil {
			return true, nil, err
		}
		obj, err := c.serve(action)
		return true, obj, err
	})
	c.settle()
	return c
}

func (c *cluster) touch(obj metav1.Object) {
	c.version++
	obj.SetResourceVersion(strconv.Itoa(c.version))
}

func (c *cluster) set(name string) *appsv1.ReplicaSet {
	return &c.sets[slices.IndexFunc(c.sets, func(set appsv1.ReplicaSet) bool { return set.Name == name })]
}

func (c *cluster) serve(action clienttesting.Action) (runtime.Object, error) {
	switch action := action.(type) {
	case clienttesting.GetActionImpl:
		return c.deployment.DeepCopy(), nil
	case clienttesting.ListActionImpl:
		return (&appsv1.ReplicaSetList{Items: c.sets}).DeepCopy(), nil
	case clienttesting.DeleteActionImpl:
		c.sets = slices.DeleteFunc(c.sets, func(set appsv1.ReplicaSet) bool { return set.Name == action.Name })
		return nil, nil
	}
	switch obj := action.(clienttesting.UpdateAction).GetObject().DeepCopyObject().(type) {
	case *appsv1.Deployment:
		if obj.ResourceVersion == c.deployment.ResourceVersion {
			obj.Spec.Template = defaulted(obj.Spec.Template)
			obj.Generation++
			c.touch(obj)
			c.deployment = obj
			return obj.DeepCopy(), nil
		}
	case *appsv1.ReplicaSet:
		if stored := c.set(obj.Name); obj.ResourceVersion == stored.ResourceVersion {
			c.touch(obj)
			*stored = *obj
			return obj.DeepCopy(), nil
		}
	}
	return nil, apierrors.NewConflict(appsv1.Resource("any"), "", errors.New("modified"))
}

func (c *cluster) addSet(template corev1.PodTemplateSpec, replicas int32) {
	set := appsv1.ReplicaSet{Spec: appsv1.ReplicaSetSpec{Replicas: &replicas, Template: *template.DeepCopy()}}
	c.touch(&set)
	set.Name, set.Labels = "set-"+set.ResourceVersion, template.Labels
	set.Spec.Template.Labels[hashKey] = set.Name
	set.OwnerReferences = []metav1.OwnerReference{{UID: c.deployment.UID, Controller: new(true)}}
	c.sets = append(c.sets, set)
}

func (c *cluster) refreshCache() { c.cached = (&appsv1.ReplicaSetList{Items: c.sets}).DeepCopy().Items }

func (c *cluster) settle() {
	c.refreshCache()
	c.sync()
	c.refreshCache()
}

func (c *cluster) sync() {
	d := c.deployment
	current := slices.IndexFunc(c.cached, func(set appsv1.ReplicaSet) bool { return sameTemplate(set.Spec.Template, d.Spec.Template) })
	if !d.Spec.Paused {
		for i, set := range c.cached {
			c.rolledOut = c.rolledOut || i != current && *set.Spec.Replicas > 0
		}
	}
	for i := range c.sets {
		set := &c.sets[i]
		isCurrent := current >= 0 && set.Name == c.cached[current].Name && set.ResourceVersion == c.cached[current].ResourceVersion
		if isCurrent && d.Annotations[unfinishedKey] != "" && set.Annotations[unfinishedKey] != d.Annotations[unfinishedKey] {
			set.Annotations = maps.Clone(d.Annotations)
			c.touch(set)
		}
		if *set.Spec.Replicas > 0 && *set.Spec.Replicas != *d.Spec.Replicas {
			set.Spec.Replicas = new(*d.Spec.Replicas)
			c.touch(set)
		}
	}
	if current < 0 && !d.Spec.Paused {
		c.addSet(d.Spec.Template, *d.Spec.Replicas)
	}
	if !isObserved(d) {
		d.Status.ObservedGeneration = d.Generation
		c.touch(d)
	}
}

func (c *cluster) scale(replicas int32) {
	c.deployment.Spec.Replicas = &replicas
	c.deployment.Generation++
	c.touch(c.deployment)
}

func (c *cluster) replace(t *testing.T, image string) error {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	return Replace(ctx, c.kube, c.deployment.DeepCopy(), templateOf(image))
}

func TestPodsStayThroughCrashesScalingAndALaggingCache(t *testing.T) {
	for seed := range uint64(300) {
		synctest.Test(t, func(t *testing.T) {
			random, c, replicas := rand.New(rand.NewPCG(seed, 0)), newCluster(2), int32(2)
			first := c.sets[0].Name
			c.before = func(clienttesting.Action) error {
				switch random.IntN(10) {
				case 0:
					c.refreshCache()
				case 1, 2, 3, 4:
					c.sync()
				case 5:
					replicas = 1 + random.Int32N(5)
					c.scale(replicas)
				case 6:
					return errCrash
				}
				return nil
			}
			for _, image := range []string{"new", "old"} {
				err := errCrash
				for errors.Is(err, errCrash) {
					if err = c.replace(t, image); c.deployment.Spec.Paused != Unfinished(c.deployment) {
						t.Fatalf("seed %d: paused is %v, but Unfinished is not", seed, c.deployment.Spec.Paused)
					}
				}
				c.sync()
				template := c.sets[0].Spec.Template
				got := fmt.Sprint(err, c.rolledOut, len(c.sets), c.deployment.Spec.Paused, *c.deployment.Spec.Replicas, template.Spec.Containers[0].Image, template.Labels[hashKey])
				if want := fmt.Sprint(nil, false, 1, false, replicas, image, first); got != want {
					t.Fatalf("seed %d: error, rolled out, ReplicaSets, paused, replicas, image and hash are %s, want %s", seed, got, want)
				}
			}
		})
	}
}

func TestADeploymentWithoutPodsIsNeverPaused(t *testing.T) {
	c := newCluster(0)
	if err := Begin(t.Context(), c.kube, c.deployment.DeepCopy(), templateOf("new")); err != nil {
		t.Fatal(err)
	}
	if d := c.deployment; d.Spec.Paused || Unfinished(d) || *d.Spec.Replicas != 0 || d.Spec.Template.Spec.Containers[0].Image != "new" {
		t.Errorf("after one write it is %+v", d)
	}
}

func TestAnOlderReplicaSetWithTheTemplateDoesNotTakeOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(2)
		c.addSet(defaulted(templateOf("new")), 0)
		slices.Reverse(c.sets)
		err := c.replace(t, "new")
		if c.settle(); err != nil || c.rolledOut {
			t.Errorf("Replace() = %v, and rolled out is %v", err, c.rolledOut)
		}
	})
}

func TestRefusals(t *testing.T) {
	for _, tc := range []struct {
		name, want string
		prepare    func(*cluster)
	}{
		{"two ReplicaSets have pods", ErrRollingOut.Error(), func(c *cluster) { c.addSet(templateOf("older"), 1) }},
		{"a rollout is about to begin", ErrRollingOut.Error(), func(c *cluster) { c.sets[0].Spec.Template.Spec.Containers[0].Image = "older" }},
		{"a user has paused it", ErrPaused.Error(), func(c *cluster) { c.deployment.Spec.Paused = true }},
		{"another has its name", "not found", func(c *cluster) { c.deployment.UID = "other" }},
		{"its template was edited", "has changed since it was read", func(c *cluster) { c.deployment.Spec.Template = templateOf("edited") }},
		{"no controller makes its pods", "wait for Kubernetes", func(c *cluster) { c.sets = nil; c.scale(1) }},
	} {
		t.Run(tc.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := newCluster(2)
				read := c.deployment.DeepCopy()
				tc.prepare(c)
				version := c.version
				c.before = func(clienttesting.Action) error { return nil }
				ctx, cancel := context.WithTimeout(t.Context(), time.Second)
				defer cancel()
				if err := Replace(ctx, c.kube, read, templateOf("new")); err == nil || !strings.Contains(err.Error(), tc.want) || c.version != version {
					t.Errorf("Replace() = %v after %d writes, want %q after none", err, c.version-version, tc.want)
				}
			})
		})
	}
}
