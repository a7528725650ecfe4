package urlpath

import (
	"math/rand/v2"
	"net/url"
	"path"
	"strings"
	"testing"
)

func TestNormalize(t *testing.T) {
	for raw, want := range map[string]string{
		"/": "/", "/a/b.c/": "/a/b.c/", "/.well-known/x": "/.well-known/x",
		"//a///b//": "/a/b/", "/a/./b/../c": "/a/c", "/a/b/..": "/a/", "/../../a": "/a", "/a/%2e%2E/b": "/b",
		"/%61dmin": "/admin", "/a%2fb": "/a%2Fb", "/a b/é": "/a%20b/%C3%A9", "/a;v=1/b:c": "/a;v=1/b:c", "/%252e%252e/a": "/%252e%252e/a",
		"": "", "*": "", "/%": "", "/%2": "", "/%zz": "", "/%+1": "",
		"/a/..%2fb": "", "/a/%2e%2e%5cb": "", `/a/..\b`: "", "/a/..;x/b": "", "/a%2f../b": "",
	} {
		if got, ok := Normalize(raw); ok != (want != "") || ok && got != want {
			t.Errorf("Normalize(%q) = %q, %v; want %q", raw, got, ok, want)
		}
	}
}

func TestNoServerLeavesANormalPath(t *testing.T) {
	pieces := []string{"/", "/", "/", ".", "..", "%2e", "%2F", "%2f", `\`, "%5c", ";", "a", "admin", "%61", " ", "%25", "?"}
	accepted := 0
	for seed := range uint64(20000) {
		random, raw := rand.New(rand.NewPCG(seed, 0)), "/"
		for range random.IntN(9) {
			raw += pieces[random.IntN(len(pieces))]
		}
		got, ok := Normalize(raw)
		if !ok {
			continue
		}
		accepted++
		if again, ok := Normalize(got); !ok || again != got {
			t.Fatalf("Seed %d: %q gives %q, and that gives %q, %v", seed, raw, got, again, ok)
		}
		// A server that decodes first must end up in the directory that was matched.
		decoded, err := url.PathUnescape("/root" + got)
		decoded = strings.ReplaceAll(decoded, `\`, "/")
		segments := func(p string) int { return len(strings.FieldsFunc(p, func(r rune) bool { return r == '/' })) }
		if err != nil || segments(path.Clean(decoded)) != segments(decoded) {
			t.Fatalf("Seed %d: %q gives %q, which a server reads as %q (%v)", seed, raw, got, path.Clean(decoded), err)
		}
	}
	if accepted < 10000 {
		t.Errorf("Only %d paths were accepted", accepted)
	}
}
