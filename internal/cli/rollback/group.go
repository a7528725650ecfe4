package rollback

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// undo takes one StatefulSet back to its previous template.
type undo struct {
	Change
	patch []byte
}

// Group gives each zone its previous template, which then rolls out zone by zone. Kubernetes keeps a history for
// each StatefulSet, but none for the group. If the zones' last changes differ, we would undo an unrelated change in
// some zone, so Group refuses. Even with an error, it returns the changes that it made.
func Group(ctx context.Context, client cluster.Client, group *v1alpha1.RolloutGroup, options Options) ([]Change, error) {
	if options.To != "" {
		return nil, errors.New("--to is for Services: a RolloutGroup goes back by one change")
	}
	api := client.Kube.AppsV1().StatefulSets(group.Namespace)
	sets, err := api.List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("list the zones: %w", err)
	}
	sets.Items = slices.DeleteFunc(sets.Items, func(set appsv1.StatefulSet) bool { return zones.GroupOf(&set) != group.Name })
	if len(sets.Items) == 0 {
		return nil, fmt.Errorf("no StatefulSet is in the group %q", group.Name)
	}
	byHand := "to undo one zone's, run: " + client.Command(group.Namespace, "rollout undo statefulset/NAME")
	var undos []undo
	for i := range sets.Items {
		u, err := planUndo(ctx, client, &sets.Items[i])
		if err != nil {
			return nil, fmt.Errorf("nothing was changed: %w; %s", err, byHand)
		}
		if undos = append(undos, u); !slices.Equal(u.Fields, undos[0].Fields) {
			return nil, fmt.Errorf("nothing was changed: the last changes to %s and %s differ; %s", undos[0].Name, u.Name, byHand)
		}
	}

	// A dry run of all comes first, so that a refusal leaves no zone changed.
	for _, u := range undos {
		if _, err := api.Patch(ctx, u.Name, types.JSONPatchType, u.patch, Options{DryRun: true}.patchOptions()); err != nil {
			return nil, fmt.Errorf("nothing was changed: StatefulSet %s: %w", u.Name, err)
		}
	}
	var changes []Change
	for _, u := range undos {
		if !options.DryRun {
			if _, err := api.Patch(ctx, u.Name, types.JSONPatchType, u.patch, options.patchOptions()); err != nil {
				return changes, fmt.Errorf("%w; no later zone was changed; %s", options.patchFailed(u.Kind, u.Name, err), byHand)
			}
		}
		changes = append(changes, u.Change)
	}
	return changes, nil
}

func planUndo(ctx context.Context, client cluster.Client, set *appsv1.StatefulSet) (undo, error) {
	if set.Status.ObservedGeneration != set.Generation {
		return undo{}, fmt.Errorf("the latest change to %s is still being applied", set.Name)
	}
	list, err := client.Kube.AppsV1().ControllerRevisions(set.Namespace).List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(set.Spec.Selector)})
	if err != nil {
		return undo{}, fmt.Errorf("read the history of %s: %w", set.Name, err)
	}
	history := slices.DeleteFunc(list.Items, func(r appsv1.ControllerRevision) bool { return !metav1.IsControlledBy(&r, set) })
	if len(history) < 2 {
		return undo{}, fmt.Errorf("%s has had no other template", set.Name)
	}
	slices.SortFunc(history, func(a, b appsv1.ControllerRevision) int { return cmp.Compare(b.Revision, a.Revision) })
	present, presentErr := templateOf(&history[0])
	before, beforeErr := templateOf(&history[1])
	patch, patchErr := guardedPatch(set, "/spec/template", before)
	if err := errors.Join(presentErr, beforeErr, patchErr); err != nil {
		return undo{}, fmt.Errorf("read the history of %s: %w", set.Name, err)
	}
	return undo{Change{Kind: "StatefulSet", Name: set.Name, To: history[1].Name, Fields: differences(present, before)}, patch}, nil
}

// templateOf leaves the template untyped, so that fields newer than this program survive.
func templateOf(revision *appsv1.ControllerRevision) (map[string]any, error) {
	var stored struct {
		Spec struct {
			Template map[string]any `json:"template"`
		} `json:"spec"`
	}
	err := json.Unmarshal(revision.Data.Raw, &stored)
	delete(stored.Spec.Template, "$patch")
	return stored.Spec.Template, err
}

// differences lists what changes between two templates, sorted.
func differences(from, to map[string]any) []string {
	was, is := map[string]string{}, map[string]string{}
	flatten("", from, was)
	flatten("", to, is)
	paths := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is)))
	slices.Sort(paths)
	var changed []string
	for _, path := range slices.Compact(paths) {
		if was[path] != is[path] {
			changed = append(changed, fmt.Sprintf("%s: %s → %s", strings.TrimPrefix(path, "."), cmp.Or(was[path], "unset"), cmp.Or(is[path], "unset")))
		}
	}
	return changed
}

// flatten identifies list entries by name or by value, not by index. Zones have lists of different lengths, and the
// same change must give the same path in each.
func flatten(path string, value any, leaves map[string]string) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for key, child := range value {
			flatten(path+"."+key, child, leaves)
		}
	case []any:
		for i, child := range value {
			object, isObject := child.(map[string]any)
			switch {
			case !isObject:
				leaves[fmt.Sprintf("%s[%v]", path, child)] = "set"
			case object["name"] != nil:
				flatten(fmt.Sprintf("%s[%v]", path, object["name"]), child, leaves)
			default:
				flatten(fmt.Sprintf("%s[%d]", path, i), child, leaves)
			}
		}
	default:
		leaves[path] = fmt.Sprintf("%#v", value)
	}
}
