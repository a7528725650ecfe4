package optional

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"
)

var notes = schema.GroupVersionResource{Group: "example.test", Version: "v1", Resource: "notes"}

func note(name string, data any) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "example.test/v1", "kind": "Note", "metadata": map[string]any{"namespace": "ns", "name": name}, "data": data,
	}}
}

func TestKindComesAndGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := fake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), map[schema.GroupVersionResource]string{notes: "NoteList"},
			note("good", map[string]any{"text": "hello"}), note("bad", "not a map"))
		var served atomic.Bool
		var changes atomic.Int32
		absent, events := apierrors.NewNotFound(notes.GroupResource(), ""), watch.NewRaceFreeFake()
		client.PrependReactor("list", "notes", func(clienttesting.Action) (bool, runtime.Object, error) { return !served.Load(), nil, absent })
		client.PrependWatchReactor("notes", func(clienttesting.Action) (bool, watch.Interface, error) {
			if !served.Load() {
				return true, nil, absent
			}
			return true, events, nil
		})

		// A ConfigMap has the fields of a Note.
		informer := New[corev1.ConfigMap](client, notes)
		informer.OnInstalledChange(func() { changes.Add(1) })
		go informer.Informer().RunWithContext(t.Context())
		expect := func(installed bool, objects int, changed int32) {
			t.Helper()
			time.Sleep(10 * time.Second)
			if got := len(informer.Informer().GetStore().List()); !informer.Informer().HasSynced() || informer.Installed() != installed ||
				got != objects || changes.Load() != changed {
				t.Fatalf("Synced %v, installed %v, %d objects, %d changes; want synced, %v, %d, %d",
					informer.Informer().HasSynced(), informer.Installed(), got, changes.Load(), installed, objects, changed)
			}
		}

		expect(false, 0, 0)
		client.ClearActions()
		time.Sleep(time.Hour)
		if calls := client.Actions(); len(calls) > 0 {
			t.Errorf("While the kind was absent there were calls: %v", calls)
		}

		served.Store(true)
		definition := &unstructured.Unstructured{}
		definition.SetName("notes.example.test")
		if _, err := client.Resource(definitions).Create(t.Context(), definition, metav1.CreateOptions{}); err != nil {
			t.Fatal(err)
		}
		expect(true, 1, 1)
		if got := informer.Get("ns", "good").Data["text"]; got != "hello" {
			t.Errorf("The text is %q, want hello", got)
		}
		events.Add(note("later", map[string]any{}))
		expect(true, 2, 1)

		served.Store(false)
		events.Stop()
		expect(false, 0, 2)
	})
}
