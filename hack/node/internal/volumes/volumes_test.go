package volumes

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWriteAtomicallyReplacesEverything(t *testing.T) {
	dir := t.TempDir()
	for _, files := range []map[string]file{
		{"a/b": {"old", 0o644}, "dropped": {"old", 0o644}},
		{"a/b": {"new", 0o644}},
	} {
		if err := writeAtomically(dir, files, nil); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(filepath.Join(dir, "a/b")); string(got) != "new" {
		t.Errorf("a/b = %q, %v; want new", got, err)
	}
	if entries, err := os.ReadDir(dir); len(entries) != 3 {
		t.Errorf("entries = %v, %v; want a, ..data and one directory of data", entries, err)
	}
}

func TestSubPathStaysInItsVolume(t *testing.T) {
	volume := t.TempDir()
	if err := os.Symlink(t.TempDir(), filepath.Join(volume, "out")); err != nil {
		t.Fatal(err)
	}
	for subPath, allowed := range map[string]bool{"": true, "new/dir": true, "out": false, "../other": false} {
		if got, err := resolve(volume, subPath); (err == nil) != allowed {
			t.Errorf("resolve(%q) = %q, %v; want allowed: %t", subPath, got, err, allowed)
		}
	}
}
