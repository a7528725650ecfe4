package harness

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// settingsMu keeps two tests from using the marker of awaitSettings at once.
var settingsMu sync.Mutex

// SetConfig sets keys of one of Ebbtide's ConfigMaps until the test ends, and returns once the
// controller has them. A test whose keys disturb others is not parallel, and is named TestGlobal....
func (e *Env) SetConfig(name string, data map[string]string) {
	e.T.Helper()
	restore, err := e.Configure(e.Ctx, name, data)
	if restore != nil {
		e.T.Cleanup(func() {
			if err := restore(); err != nil {
				e.T.Errorf("Restore %s: %v", name, err)
			}
		})
	}
	e.Must(err)
}

// Configure is SetConfig outside a test. Nothing is undone unless restore is called.
func (c *Cluster) Configure(ctx context.Context, name string, data map[string]string) (restore func() error, _ error) {
	var before map[string]string
	err := c.changeSettings(ctx, name, func(stored map[string]string) {
		before = maps.Clone(stored)
		maps.Copy(stored, data)
	})
	if before == nil {
		return nil, err
	}
	return func() error {
		return c.changeSettings(ctx, name, func(stored map[string]string) {
			for key := range data {
				delete(stored, key)
				if value, ok := before[key]; ok {
					stored[key] = value
				}
			}
		})
	}, err
}

func (c *Cluster) changeSettings(ctx context.Context, name string, change func(map[string]string)) error {
	settingsMu.Lock()
	defer settingsMu.Unlock()
	changed, err := c.editConfigMap(ctx, name, change)
	if err != nil || !changed {
		return err
	}
	return c.awaitSettings(ctx)
}

// editConfigMap creates the map if it is absent, and deletes it if it ends up empty.
func (c *Cluster) editConfigMap(ctx context.Context, name string, change func(map[string]string)) (changed bool, _ error) {
	client := c.Kube.CoreV1().ConfigMaps(SystemNamespace)
	raced := func(err error) bool {
		return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err)
	}
	err := retry.OnError(onConflict, raced, func() error {
		stored, err := client.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			stored = &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}}
		} else if err != nil {
			return err
		}
		data := map[string]string{}
		maps.Copy(data, stored.Data)
		change(data)
		changed = !maps.Equal(data, stored.Data)
		stored.Data = data
		switch {
		case !changed:
			return nil
		case stored.UID == "":
			_, err = client.Create(ctx, stored, metav1.CreateOptions{})
		case len(data) == 0:
			err = client.Delete(ctx, name, *metav1.NewRVDeletionPrecondition(stored.ResourceVersion))
		default:
			_, err = client.Update(ctx, stored, metav1.UpdateOptions{})
		}
		return err
	})
	return changed, err
}

// awaitSettings returns once the controller has seen every earlier change to its ConfigMaps. Changes
// reach it in order through one watch, so it is enough to make one more and see that arrive. That
// marker raises a limit, and a dry run shows when the webhook knows of it. Only the replica that the
// API server calls is checked; another may be a moment behind.
func (c *Cluster) awaitSettings(ctx context.Context) error {
	const configMap, key, marker = "config-defaults", "container-concurrency-max-limit", 54321
	service := &v1.Service{ObjectMeta: metav1.ObjectMeta{Name: "marker"}}
	service.Spec.Template.Spec.Containers = []corev1.Container{{Image: "ko.local/marker"}}
	WithConcurrency(marker)(service)
	dryRun := func() error {
		_, err := c.Ebbtide.ServingV1().Services(SystemNamespace).Create(ctx, service, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	overLimit := func(err error) bool { return err != nil && strings.Contains(err.Error(), "containerConcurrency") }

	var before string
	seen := Poll(ctx, Patience, func() error {
		// Written on each try, since another test process may take it away.
		if _, err := c.editConfigMap(ctx, configMap, func(data map[string]string) {
			if data[key] != strconv.Itoa(marker) {
				before, data[key] = data[key], strconv.Itoa(marker)
			}
		}); err != nil {
			return err
		}
		// The settings under test may have the Service refused for other reasons.
		if err := dryRun(); overLimit(err) || (err != nil && !apierrors.IsBadRequest(err)) {
			return err
		}
		return nil
	})
	_, err := c.editConfigMap(ctx, configMap, func(data map[string]string) {
		if data[key] = before; before == "" {
			delete(data, key)
		}
	})
	if err := errors.Join(seen, err); err != nil {
		return fmt.Errorf("wait for the settings to take effect: %w", err)
	}
	return Poll(ctx, Patience, func() error {
		if !overLimit(dryRun()) {
			return errors.New("the controller has not seen the marker in " + configMap + " go")
		}
		return nil
	})
}
