package images

import (
	"archive/tar"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"
)

// untar writes an image's flattened layers under dir, and nowhere else.
func untar(from io.Reader, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()

	archive := tar.NewReader(from)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := writeEntry(root, header, archive); err != nil {
			return err
		}
	}
}

func writeEntry(root *os.Root, header *tar.Header, content io.Reader) error {
	name := path.Join(".", header.Name)
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	switch header.Typeflag {
	case tar.TypeSymlink:
		return root.Symlink(header.Linkname, name)
	case tar.TypeLink:
		return root.Link(path.Join(".", header.Linkname), name)
	case tar.TypeDir:
		if err := root.MkdirAll(name, 0o755); err != nil {
			return err
		}
	case tar.TypeReg:
		if err := writeFile(root, name, content); err != nil {
			return err
		}
	default:
		return nil // Devices and pipes have no use here.
	}
	return errors.Join(root.Chown(name, header.Uid, header.Gid), root.Chmod(name, header.FileInfo().Mode()&(fs.ModePerm|fs.ModeSticky)))
}

func writeFile(root *os.Root, name string, content io.Reader) error {
	file, err := root.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// CopyTo makes a container's root. Directories are its own, so it can add and remove files.
// Files that nobody may write, such as programs, are hard links, which cost next to nothing.
func (i *Image) CopyTo(dir string) error {
	return fs.WalkDir(os.DirFS(i.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		from, to := filepath.Join(i.Dir, name), filepath.Join(dir, name)
		switch {
		case info.IsDir():
			err = os.MkdirAll(to, 0o755)
		case info.Mode().IsRegular() && info.Mode()&0o222 != 0:
			err = copyFile(from, to)
		default:
			return os.Link(from, to)
		}
		if err != nil {
			return err
		}
		owner, _ := info.Sys().(*syscall.Stat_t)
		return errors.Join(os.Chown(to, int(owner.Uid), int(owner.Gid)), os.Chmod(to, info.Mode()))
	})
}

func copyFile(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, content, 0o600)
}
