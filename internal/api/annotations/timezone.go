package annotations

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // The image may have no time zone database.
)

var (
	zoneName = regexp.MustCompile(`^[A-Za-z][\w+-]*(/[\w+-]+){0,2}$`)
	zoneWord = regexp.MustCompile(`[a-z]+`)

	// zones holds each *time.Location that was found, by name, since loading one reads a file.
	zones sync.Map
)

// parseTimeZone reads a name from the IANA database. That is case-sensitive, so its usual spellings are tried too.
func parseTimeZone(name string) (*time.Location, error) {
	lower := strings.ToLower(name)
	// These two would mean the controller's own zone, which the user cannot see.
	if zoneName.MatchString(name) && lower != "local" && lower != "localtime" {
		titled := zoneWord.ReplaceAllStringFunc(lower, func(word string) string { return strings.ToUpper(word[:1]) + word[1:] })
		abbreviated := strings.NewReplacer("Us/", "US/", "Utc", "UTC", "Gmt", "GMT").Replace(titled)
		for _, spelling := range []string{name, abbreviated, strings.ToUpper(name)} {
			if zone, ok := zones.Load(spelling); ok {
				return zone.(*time.Location), nil
			}
			if zone, err := time.LoadLocation(spelling); err == nil {
				zones.Store(spelling, zone)
				return zone, nil
			}
		}
	}
	return nil, fmt.Errorf("the time zone %q must be a name from the IANA database, such as UTC or America/New_York", name)
}
