package simulation

import (
	"errors"
	"net/http"
	"strings"
	"time"
)

const registryHost = "registry.test"

// imageDigest is that of every image.
var imageDigest = "sha256:" + strings.Repeat("0", 64)

// image is a repository in the registry. Its name says how its app behaves.
type image string

const (
	imageGood     image = "good"
	imageCrashing image = "crashing"
	imageMissing  image = "missing"
	// imageErring turns ready, and answers every request with a 500.
	imageErring image = "erring"
	// imageLate is good, but is not in the registry while the outage notPushed lasts.
	imageLate image = "late"
	// imageDependent is good, but crashes while the outage dependencyDown lasts.
	imageDependent image = "dependent"
)

func imageOf(reference string) image {
	name := strings.TrimPrefix(reference, registryHost+"/")
	return image(name[:strings.IndexAny(name, ":@")])
}

// starts reports whether the image's pods turn ready once every outage is over.
func (i image) starts() bool { return i != imageCrashing && i != imageMissing }

// registry answers in memory, and dials nothing.
type registry struct{ faults *faults }

func (r registry) has(i image) bool {
	return i != imageMissing && (i != imageLate || !r.faults.has(notPushed))
}

func (r registry) RoundTrip(request *http.Request) (*http.Response, error) {
	time.Sleep(7 * time.Millisecond)
	if r.faults.has(registryDown) {
		return nil, errors.New("the registry is down")
	}
	response := &http.Response{StatusCode: http.StatusOK, Request: request, Body: http.NoBody, ContentLength: 1, Header: http.Header{
		"Content-Type":          {"application/vnd.oci.image.manifest.v1+json"},
		"Docker-Content-Digest": {imageDigest},
	}}
	switch name, _, isManifest := strings.Cut(strings.TrimPrefix(request.URL.Path, "/v2/"), "/manifests/"); {
	// An image that never comes is still a 404. Were it denied, its pod would be replaced for minutes after every
	// restart of the controller, and no run would fall quiet.
	case r.faults.onlyNodesPull && isManifest && image(name) != imageMissing:
		response.StatusCode = http.StatusForbidden
	case isManifest && !r.has(image(name)):
		response.StatusCode = http.StatusNotFound
	}
	return response, nil
}
