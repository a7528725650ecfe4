package annotations

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ebbtide.dev/serving/internal/api/config"
)

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const reference = "../../../docs/reference.md"

// rows returns, for each name quoted in the first cell of a table row, the second cell.
func rows(markdown string) map[string]string {
	found, quoted := map[string]string{}, regexp.MustCompile("`([^`]+)`")
	for line := range strings.Lines(markdown) {
		if cells := strings.Split(line, "|"); len(cells) > 3 {
			for _, name := range quoted.FindAllStringSubmatch(cells[1], -1) {
				found[name[1]] = strings.TrimSpace(cells[2])
			}
		}
	}
	return found
}

func TestReferenceListsEveryAnnotationAndLabel(t *testing.T) {
	var inCode []string
	for _, r := range rules {
		inCode = append(inCode, r.names[0])
	}
	for _, key := range regexp.MustCompile(`"([a-z.]+\.dev/[^"]+)"`).FindAllStringSubmatch(read(t, "../keys/keys.go"), -1) {
		inCode = append(inCode, key[1])
	}

	documented := rows(read(t, reference))
	for _, key := range inCode {
		if _, ok := documented[key]; !ok && !strings.HasPrefix(key, InternalPrefix) {
			t.Errorf("%s has no row for %s", reference, key)
		}
	}
	for key := range documented {
		if strings.Contains(key, ".dev/") && !strings.HasPrefix(key, InternalPrefix) && !slices.Contains(inCode, key) {
			t.Errorf("%s has a row for %s, which the code lacks", reference, key)
		}
	}
}

func TestReferenceListsEveryConfigKeyWithItsDefault(t *testing.T) {
	markdown := read(t, reference)
	for _, name := range config.Names() {
		_, section, found := strings.Cut(markdown, "\n### "+name+"\n")
		if !found {
			t.Errorf("%s has no section for %s", reference, name)
		}
		section, _, _ = strings.Cut(section, "\n#")
		documented := rows(section)
		for _, key := range config.Keys(name) {
			if _, ok := documented[key]; !ok {
				t.Errorf("%s has no row for %s in %s", reference, key, name)
			}
		}

		defaults := map[string]string{}
		for key, cell := range documented {
			if defaults[key] = ""; strings.HasPrefix(cell, "`") {
				defaults[key] = strings.Trim(cell, "`")
			}
		}
		got, warnings, err := config.Default().With(name, defaults)
		if diff := cmp.Diff(config.Default(), got); diff != "" || len(warnings) > 0 || err != nil {
			t.Errorf("the documented keys of %s give %v, %q (-default +documented):\n%s", name, err, warnings, diff)
		}
	}
}
