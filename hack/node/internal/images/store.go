// Package images pulls images, unpacks each once, and makes cheap copies for containers.
package images

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// Image is an unpacked image.
type Image struct {
	ID     string // repository@digest
	Config v1.Config
	Dir    string
}

// Store is the node's image cache. It never evicts.
type Store struct {
	dir     string
	present sync.Map // Full reference, by tag and by digest, to *Image.
	locks   sync.Map // Directory to the *sync.Mutex held while unpacking into it.
}

// NewStore keeps images under dir.
func NewStore(dir string) *Store { return &Store{dir: dir} }

// Cached returns the image last pulled under this reference, or nil.
func (s *Store) Cached(ref name.Reference) *Image {
	entry, _ := s.present.Load(ref.Name())
	image, _ := entry.(*Image)
	return image
}

// Pull always asks the registry, and fetches layers only for an image that it has not seen.
func (s *Store) Pull(ctx context.Context, ref name.Reference) (*Image, error) {
	found, err := remote.Get(ref,
		remote.WithContext(ctx),
		remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH}),
		remote.WithRetryBackoff(remote.Backoff{Steps: 1}))
	if err != nil {
		return nil, err
	}
	source, err := found.Image()
	if err != nil {
		return nil, err
	}
	config, err := source.ConfigFile()
	if err != nil {
		return nil, err
	}
	image := &Image{
		ID:     ref.Context().Digest(found.Digest.String()).Name(),
		Config: config.Config,
		Dir:    filepath.Join(s.dir, found.Digest.Hex),
	}
	if err := s.unpackOnce(source, image.Dir); err != nil {
		return nil, fmt.Errorf("unpack: %w", err)
	}
	s.present.Store(ref.Name(), image)
	s.present.Store(image.ID, image)
	return image, nil
}

func (s *Store) unpackOnce(source v1.Image, dir string) error {
	entry, _ := s.locks.LoadOrStore(dir, new(sync.Mutex))
	lock, _ := entry.(*sync.Mutex)
	lock.Lock()
	defer lock.Unlock()
	if _, err := os.Stat(dir); err == nil {
		return nil
	}

	partial := dir + ".partial"
	if err := os.RemoveAll(partial); err != nil {
		return err
	}
	files := mutate.Extract(source)
	defer files.Close()
	if err := untar(files, partial); err != nil {
		return err
	}
	return os.Rename(partial, dir)
}
