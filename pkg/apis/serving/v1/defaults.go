package v1

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

var (
	serviceKind       = schema.GroupKind{Group: SchemeGroupVersion.Group, Kind: "Service"}
	configurationKind = schema.GroupKind{Group: SchemeGroupVersion.Group, Kind: "Configuration"}
)

// SetDefaults implements apis.Defaultable. It acts during admission only.
func (s *Service) SetDefaults(ctx context.Context) {
	if !admission.Active(ctx) {
		return
	}
	stored := admission.Stored[Service](ctx)
	s.Spec.Template.setDefaults(ctx, &s.ObjectMeta, stored.template())
	if len(s.Spec.Traffic) == 0 {
		s.Spec.Traffic = []TrafficTarget{{Percent: new(int64(100))}}
	}
	s.Spec.setTrafficDefaults()
	if stored == nil {
		s.noteRevisionsOfCopy()
	} else {
		noteRevisionsOnUpdate(&s.ObjectMeta, &stored.ObjectMeta, stored.Status.ConfigurationStatusFields,
			differ(s.Spec, stored.Spec), differ(s.Spec.Template, stored.Spec.Template))
	}
	admission.RecordAuthor(ctx, &s.ObjectMeta, stored != nil && differ(s.Spec, stored.Spec))
}

// SetDefaults implements apis.Defaultable. It acts during admission only.
func (c *Configuration) SetDefaults(ctx context.Context) {
	if !admission.Active(ctx) || admission.Derived(ctx, c, serviceKind) {
		return
	}
	stored := admission.Stored[Configuration](ctx)
	c.Spec.Template.setDefaults(ctx, &c.ObjectMeta, stored.template())
	if stored != nil {
		changed := differ(c.Spec, stored.Spec)
		noteRevisionsOnUpdate(&c.ObjectMeta, &stored.ObjectMeta, stored.Status.ConfigurationStatusFields, changed, changed)
	}
	if len(c.OwnerReferences) == 0 {
		admission.RecordAuthor(ctx, &c.ObjectMeta, stored != nil && differ(c.Spec, stored.Spec))
	}
}

// SetDefaults implements apis.Defaultable. It acts during admission only.
func (r *Route) SetDefaults(ctx context.Context) {
	if !admission.Active(ctx) || admission.Derived(ctx, r, serviceKind) {
		return
	}
	r.Spec.setTrafficDefaults()
	if stored := admission.Stored[Route](ctx); len(r.OwnerReferences) == 0 {
		admission.RecordAuthor(ctx, &r.ObjectMeta, stored != nil && differ(r.Spec, stored.Spec))
	}
}

// SetDefaults implements apis.Defaultable. It acts only on the admission of a new Revision.
func (r *Revision) SetDefaults(ctx context.Context) {
	if apis.IsInCreate(ctx) && !admission.Derived(ctx, r, configurationKind) {
		cfg := config.FromContext(ctx)
		if warn := admission.Pruning(ctx); warn != nil {
			warn(r.Spec.prune(cfg.Features, nil))
		}
		r.Spec.setDefaults(cfg, &r.ObjectMeta)
	}
}

func (t *RevisionTemplateSpec) setDefaults(ctx context.Context, parent *metav1.ObjectMeta, stored *RevisionTemplateSpec) {
	if stored != nil && !differ(t, stored) {
		return // A default that has changed since would make a Revision that nobody asked for.
	}
	cfg := config.FromContext(ctx)
	if warn := admission.Pruning(ctx); warn != nil {
		warn(t.Spec.prune(cfg.Features, stored.spec()).ViaField("spec", "template"))
	}
	// An app that was created with service links may have come to rely on them.
	keepLinks := stored != nil && stored.Spec.EnableServiceLinks == nil && t.Spec.EnableServiceLinks == nil
	t.Spec.setDefaults(cfg, parent)
	if keepLinks {
		t.Spec.EnableServiceLinks = nil
	}
}

func (s *RouteSpec) setTrafficDefaults() {
	for i := range s.Traffic {
		target := &s.Traffic[i]
		setIfNil(&target.LatestRevision, target.RevisionName == "")
		setIfNil(&target.Percent, 0)
	}
}

func (s *Service) template() *RevisionTemplateSpec {
	if s == nil {
		return nil
	}
	return &s.Spec.Template
}

func (c *Configuration) template() *RevisionTemplateSpec {
	if c == nil {
		return nil
	}
	return &c.Spec.Template
}

func (t *RevisionTemplateSpec) spec() *RevisionSpec {
	if t == nil {
		return nil
	}
	return &t.Spec
}

func setIfNil[T any](field **T, value T) {
	if *field == nil {
		*field = &value
	}
}

func differ[T any](a, b T) bool { return !equality.Semantic.DeepEqual(a, b) }
