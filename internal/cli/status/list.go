package status

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Query says which rows are wanted.
type Query struct {
	// Refusal is set if an installed kind is left out because the user may not list it.
	Refusal error

	services, groups bool
	entrances        []string // Kinds.
	// children selects the Revisions, and own the objects of every other kind.
	own, children metav1.ListOptions
}

// NewQuery asks for the named object or, with no name, for each installed kind that the user may list.
func NewQuery(ctx context.Context, client cluster.Client, name string) (Query, error) {
	if name != "" {
		target, err := client.Find(ctx, name)
		switch {
		case err != nil:
			return Query{}, err
		case target.Entrance != nil:
			return Query{entrances: []string{target.Entrance.Kind}, own: named(target.Entrance.Name)}, nil
		case target.Group != nil:
			return Query{groups: true, own: named(target.Group.Name)}, nil
		}
		return OneService(target.Service), nil
	}

	one := metav1.ListOptions{Limit: 1}
	_, servicesErr := client.Ebbtide.ServingV1().Services(client.Namespace).List(ctx, one)
	if servicesErr != nil && !cluster.IsMissingOrForbidden(servicesErr) {
		return Query{}, servicesErr
	}
	_, groupsErr := client.Ebbtide.ZonesV1alpha1().RolloutGroups(client.Namespace).List(ctx, one)
	q := Query{services: servicesErr == nil, groups: groupsErr == nil}
	for _, err := range []error{servicesErr, groupsErr} {
		if apierrors.IsForbidden(err) {
			q.Refusal = errors.Join(q.Refusal, err)
		}
	}
	switch {
	case groupsErr != nil && !cluster.IsMissingOrForbidden(groupsErr):
		return Query{}, groupsErr
	case q.services || q.groups:
		if q.services {
			q.entrances = listableEntrances(ctx, client)
		}
		return q, nil
	case q.Refusal != nil:
		return Query{}, q.Refusal
	}
	return Query{}, errors.New("this cluster has neither Services nor RolloutGroups: install Ebbtide, or choose another --context")
}

// AllServices asks for Services, and no other kind.
func AllServices() Query { return Query{services: true} }

// OneService asks for that Service.
func OneService(service *v1.Service) Query {
	return Query{services: true, own: named(service.Name), children: cluster.OfService(service)}
}

func named(name string) metav1.ListOptions {
	return metav1.ListOptions{FieldSelector: "metadata.name=" + name}
}

// List returns the rows as they are now.
func List(ctx context.Context, client cluster.Client, q Query) ([]Row, error) {
	entrances, err := listEntrances(ctx, client, q)
	if err != nil {
		return nil, err
	}
	o := objects{entrances: entrances}
	if serving := client.Ebbtide.ServingV1(); q.services {
		services, err := serving.Services(client.Namespace).List(ctx, q.own)
		if err != nil {
			return nil, fmt.Errorf("list Services: %w", err)
		}
		routes, err := serving.Routes(client.Namespace).List(ctx, q.own)
		if err != nil {
			return nil, fmt.Errorf("list Routes: %w", err)
		}
		revisions, err := serving.Revisions(client.Namespace).List(ctx, q.children)
		if err != nil {
			return nil, fmt.Errorf("list Revisions: %w", err)
		}
		o.services, o.routes, o.revisions = pointers(services.Items), pointers(routes.Items), pointers(revisions.Items)
	}
	if q.groups {
		groups, err := client.Ebbtide.ZonesV1alpha1().RolloutGroups(client.Namespace).List(ctx, q.own)
		if err != nil {
			return nil, fmt.Errorf("list RolloutGroups: %w", err)
		}
		o.groups = pointers(groups.Items)
	}
	return o.rows(q), nil
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}
