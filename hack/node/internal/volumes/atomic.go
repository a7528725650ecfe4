package volumes

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

type file struct {
	content string
	mode    fs.FileMode
}

// writeAtomically lays files out as the kubelet does: each top-level name links into ..data,
// and ..data links to a directory that is swapped whole. Programs that watch a volume rely on this.
func writeAtomically(dir string, files map[string]file, fsGroup *int64) error {
	next, err := os.MkdirTemp(dir, "..")
	if err != nil {
		return err
	}
	if err := os.Chmod(next, 0o755); err != nil {
		return err
	}
	keep := map[string]bool{"..data": true, filepath.Base(next): true}
	for name, f := range files {
		if err := f.write(filepath.Join(next, name), fsGroup); err != nil {
			return err
		}
		top, _, _ := strings.Cut(filepath.Clean(name), "/")
		keep[top] = true
	}

	link := filepath.Join(dir, "..data_tmp")
	if err := os.Symlink(filepath.Base(next), link); err != nil {
		return err
	}
	if err := os.Rename(link, filepath.Join(dir, "..data")); err != nil {
		return err
	}
	for name := range keep {
		if strings.HasPrefix(name, "..") {
			continue
		}
		if err := os.Symlink(filepath.Join("..data", name), filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return removeStale(dir, keep)
}

func (f file) write(path string, fsGroup *int64) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(f.content), f.mode); err != nil {
		return err
	}
	if fsGroup == nil {
		return os.Chmod(path, f.mode)
	}
	return errors.Join(os.Chown(path, -1, int(*fsGroup)), os.Chmod(path, f.mode|0o440))
}

// removeStale removes only what we wrote. The mount points of volumes nested in this one must stay.
func removeStale(dir string, keep map[string]bool) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		ours := entry.Type() == fs.ModeSymlink || strings.HasPrefix(entry.Name(), "..")
		if ours && !keep[entry.Name()] {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}
