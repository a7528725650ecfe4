package routing

import (
	"fmt"
	"hash/crc32"
	"net/http"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Affinity is a Route's cookie. It holds the UIDs of a Revision and a pod, which tell a client nothing. It is not signed,
// since it can only choose among the pods that the request could have reached by chance.
type Affinity struct {
	name   string
	maxAge int
}

func affinityOf(route *v1.Route) *Affinity {
	setting := annotations.SessionAffinity(route.Annotations)
	if !setting.Enabled {
		return nil
	}
	// Several Routes can share a host through an HTTPRoute, so each has a cookie of its own.
	id := crc32.ChecksumIEEE([]byte(route.Namespace + "/" + route.Name))
	return &Affinity{name: fmt.Sprintf("ebbtide-affinity-%08x", id), maxAge: int(setting.MaxAge.Seconds())}
}

// Read returns what a request's Cookie headers ask for, if anything.
func (a *Affinity) Read(cookies []string) (revision, pod types.UID) {
	cookie, err := (&http.Request{Header: http.Header{"Cookie": cookies}}).Cookie(a.name)
	if err != nil {
		return "", ""
	}
	first, second, _ := strings.Cut(cookie.Value, "_")
	return types.UID(first), types.UID(second)
}

// SetCookie returns the value of the header that keeps a client on a pod.
func (a *Affinity) SetCookie(revision, pod types.UID, secure bool) string {
	return (&http.Cookie{ //nolint:gosec // A host that is served over plain HTTP would never get a secure cookie back.
		Name: a.name, Value: string(revision + "_" + pod), MaxAge: a.maxAge,
		Path: "/", HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode,
	}).String()
}

// choose returns the Revision that a request's cookie names while that has a share, and otherwise one by the roll.
func (o *Object) choose(shares split, q Query) string {
	if o.affinity != nil {
		if wanted, _ := o.affinity.Read(q.Cookies); wanted != "" {
			for _, s := range shares {
				if _, name, _ := strings.Cut(s.revision, "/"); o.uids[name] == wanted {
					return s.revision
				}
			}
		}
	}
	return shares.pick(q.Roll)
}
