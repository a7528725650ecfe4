package migrate

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/serving/takeover"
)

const (
	// recordName also names the migration's admission policy and its role.
	recordName = takeover.RecordName
	recordKey  = "record"

	// ownLabel is on all that exists only for the migration.
	ownLabel = annotations.InternalPrefix + "migration"
)

type command string

const (
	commandStart  command = "start"
	commandFinish command = "finish"
	commandUndo   command = "undo"
)

// record is how far a migration has come, and what it must remember of Knative.
type record struct {
	// Command is empty where there is no migration.
	Command command `json:"command"`
	// Done names the last step of Command that has ended.
	Done string `json:"done,omitempty"`
	// Replicas are those of Knative's Deployments, by name.
	Replicas map[string]int32 `json:"replicas"`
	// Broken lists the Routes, DomainMappings and Ingresses that were not Ready under Knative. No step waits for them.
	Broken []string `json:"broken,omitempty"`

	version string
}

func ownMeta(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, Labels: map[string]string{ownLabel: "true"}}
}

func (m *Migration) loadRecord(ctx context.Context) error {
	stored, err := m.Kube.CoreV1().ConfigMaps(systemNamespace).Get(ctx, recordName, metav1.GetOptions{})
	if err != nil {
		return ignoreNotFound(err)
	}
	m.record = record{version: stored.ResourceVersion}
	if err := json.Unmarshal([]byte(stored.Data[recordKey]), &m.record); err != nil {
		return fmt.Errorf("read ConfigMap %s/%s: %w", systemNamespace, recordName, err)
	}
	return nil
}

// storeRecord is a compare-and-swap, so that of two commands at once, one stops at its next step.
func (m *Migration) storeRecord(ctx context.Context) error {
	data, err := json.Marshal(m.record)
	if err != nil {
		return err
	}
	client := m.Kube.CoreV1().ConfigMaps(systemNamespace)
	stored := &corev1.ConfigMap{ObjectMeta: ownMeta(systemNamespace, recordName), Data: map[string]string{recordKey: string(data)}}
	if stored.ResourceVersion = m.record.version; stored.ResourceVersion == "" {
		stored, err = client.Create(ctx, stored, metav1.CreateOptions{})
	} else {
		stored, err = client.Update(ctx, stored, metav1.UpdateOptions{})
	}
	if apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("another migrate command is running: %w", err)
	} else if err != nil {
		return fmt.Errorf("record the migration's progress: %w", err)
	}
	m.record.version = stored.ResourceVersion
	return nil
}

// forget deletes what Knative would have been restored from, and last of all the record.
func (m *Migration) forget(ctx context.Context) error {
	if err := m.deleteAll(ctx, secrets, ownLabel); err != nil {
		return err
	}
	return m.delete(ctx, configMaps, systemNamespace, recordName)
}
