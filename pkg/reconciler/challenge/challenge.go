// Package challenge has gateways answer the HTTP-01 challenges of cert-manager, whoever made the Certificate. It copies
// each namespace's answers into one Secret. Gateways give them only for hosts that the namespace has.
package challenge

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/serving/certmanager"
)

// A tenant may be able to write Challenges. These bound what that makes every gateway hold and say.
const maxPerNamespace = 500

var validAnswer = regexp.MustCompile(`^[-\w]{1,128}\.[-\w]{1,128}$`)

type reconciler struct {
	client     corev1client.SecretInterface
	challenges cache.Store
	secrets    watch.Index[*corev1.Secret]
}

const answersIndex = "answers"

// NewController returns the controller that copies the answers.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	challenges, secrets := certmanager.Challenges(ctx), secretinformer.Get(ctx)
	r := &reconciler{
		client: kubeclient.Get(ctx).CoreV1().Secrets(system.Namespace()), challenges: challenges.Informer().GetStore(),
		secrets: watch.NewIndex(secrets, answersIndex, func(secret *corev1.Secret) []string {
			if holdsAnswers(secret) {
				return []string{answersIndex}
			}
			return nil
		}),
	}
	key := types.NamespacedName{Namespace: system.Namespace(), Name: "challenges"}
	impl := reconcile.Singleton{Name: key.Name, Key: key, OnLeader: r.sync}.Build(ctx)
	watch.Each(challenges, func(*certmanager.Challenge) { impl.EnqueueKey(key) })
	watch.Each(secrets, func(secret *corev1.Secret) {
		if holdsAnswers(secret) {
			impl.EnqueueKey(key)
		}
	})
	return impl
}

func holdsAnswers(secret *corev1.Secret) bool {
	manifest, ok := certsecret.Read(secret)
	return ok && manifest.Host == ""
}

func (r *reconciler) sync(ctx context.Context) error {
	wanted := map[string][]certsecret.Challenge{}
	for _, c := range watch.Sorted[*certmanager.Challenge](r.challenges.List()) {
		if isAnswerable(c) && len(wanted[c.Namespace]) < maxPerNamespace {
			wanted[c.Namespace] = append(wanted[c.Namespace], certsecret.Challenge{Host: strings.ToLower(c.Spec.DNSName), Token: c.Spec.Token, Answer: c.Spec.Key})
		}
	}

	var errs []error
	note := func(namespace string, err error) {
		// After a race, the other write's watch event brings another pass.
		if err != nil && !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err) && !apierrors.IsNotFound(err) {
			errs = append(errs, fmt.Errorf("give gateways the challenges of namespace %q: %w", namespace, err))
		}
	}
	for _, secret := range r.secrets.Get(answersIndex) {
		manifest, _ := certsecret.Read(secret)
		note(manifest.Namespace, r.update(ctx, secret, manifest, wanted[manifest.Namespace]))
		delete(wanted, manifest.Namespace)
	}
	for namespace, answers := range wanted {
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace()}}
		certsecret.Write(secret, certsecret.Manifest{Namespace: namespace, Version: 1, Challenges: answers})
		_, err := r.client.Create(ctx, secret, metav1.CreateOptions{})
		note(namespace, err)
	}
	return errors.Join(errs...)
}

func (r *reconciler) update(ctx context.Context, secret *corev1.Secret, manifest certsecret.Manifest, answers []certsecret.Challenge) (err error) {
	switch {
	case len(answers) == 0:
		err = r.client.Delete(ctx, secret.Name, child.IfUnchanged(secret))
	case !slices.Equal(answers, manifest.Challenges):
		secret, manifest.Challenges = secret.DeepCopy(), answers
		manifest.Version++
		certsecret.Write(secret, manifest)
		_, err = r.client.Update(ctx, secret, metav1.UpdateOptions{})
	}
	return err
}

func isAnswerable(c *certmanager.Challenge) bool {
	return c.Spec.Type == "HTTP-01" && len(c.Spec.DNSName) <= validation.DNS1123SubdomainMaxLength &&
		validAnswer.MatchString(c.Spec.Key) && strings.HasPrefix(c.Spec.Key, c.Spec.Token+".")
}
