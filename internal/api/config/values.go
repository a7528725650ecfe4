package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"ebbtide.dev/serving/internal/api/keys"
)

// Parser reads one value of a ConfigMap or an annotation, as a person may have typed it.
// Its error says what is wanted.
type Parser[T any] func(string) (T, error)

// Unbounded is the upper bound of a duration that has none.
const Unbounded = time.Duration(math.MaxInt64)

// Clean strips what editors leave around a value: white space, line ends and invisible characters.
func Clean(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

// Bool parses a switch.
func Bool(s string) (bool, error) {
	switch strings.ToLower(Clean(s)) {
	case "true", "t", "1", "enabled", "yes", "on":
		return true, nil
	case "false", "f", "0", "disabled", "no", "off":
		return false, nil
	}
	return false, errors.New("must be true or false")
}

// Int parses a whole number from lo to hi.
func Int[T ~int | ~int32 | ~int64](lo, hi T) Parser[T] {
	return func(s string) (T, error) {
		n, err := strconv.ParseInt(Clean(s), 10, 64)
		if err != nil || n < int64(lo) || n > int64(hi) {
			return 0, fmt.Errorf("must be a whole number from %d to %d", lo, hi)
		}
		return T(n), nil
	}
}

// Count parses a whole number that is not negative.
func Count(s string) (int32, error) { return Int[int32](0, math.MaxInt32)(s) }

// limit parses a whole number of at least lo. People write 9999999999 for no limit, so one that does not fit in 32 bits
// counts as the largest that does.
func limit[T ~int32 | ~int64](lo T) Parser[T] {
	return func(s string) (T, error) {
		n, err := Int(int64(lo), math.MaxInt64)(s)
		if err != nil {
			return 0, fmt.Errorf("must be a whole number of at least %d", lo)
		}
		return T(min(n, math.MaxInt32)), nil
	}
}

// Disabled switches off one of the limits in GC or Quota.
const Disabled = -1

func orDisabled[T ~int32 | ~int64](parse Parser[T]) Parser[T] {
	return func(s string) (T, error) {
		if strings.EqualFold(s, disabled) {
			return Disabled, nil
		}
		value, err := parse(s)
		if err != nil {
			return 0, fmt.Errorf("%w, or disabled", err)
		}
		return value, nil
	}
}

// Float parses a finite number from lo to hi, where hi may be infinite.
func Float(lo, hi float64) Parser[float64] {
	return func(s string) (float64, error) {
		f, err := strconv.ParseFloat(Clean(s), 64)
		switch {
		case err == nil && f >= lo && f <= hi && !math.IsInf(f, 0):
			return f, nil
		case math.IsInf(hi, 1):
			return 0, fmt.Errorf("must be a number of at least %v", lo)
		}
		return 0, fmt.Errorf("must be a number from %v to %v", lo, hi)
	}
}

// Percent is Float that allows a percent sign.
func Percent(lo, hi float64) Parser[float64] {
	return func(s string) (float64, error) { return Float(lo, hi)(strings.TrimSuffix(Clean(s), "%")) }
}

// Duration parses a Go duration from lo to hi.
func Duration(lo, hi time.Duration) Parser[time.Duration] {
	return func(s string) (time.Duration, error) {
		d, err := time.ParseDuration(closeUpUnits(strings.ToLower(Clean(s))))
		switch {
		case err != nil:
			return 0, errors.New("must be a duration with a unit, such as 30s, 5m or 1h")
		case d < lo:
			return 0, fmt.Errorf("must be at least %v", lo)
		case d > hi:
			return 0, fmt.Errorf("must be at most %v", hi)
		}
		return d, nil
	}
}

// closeUpUnits turns "1 m 30 s" into "1m30s", but leaves "1 5s" to be refused.
func closeUpUnits(s string) string {
	var out string
	for _, word := range strings.Fields(s) {
		if out != "" && !unicode.IsLetter(rune(out[len(out)-1])) && !unicode.IsLetter(rune(word[0])) {
			return s
		}
		out += word
	}
	return out
}

// Seconds is Duration in whole seconds.
func Seconds(lo, hi time.Duration) Parser[time.Duration] {
	return func(s string) (time.Duration, error) {
		d, err := Duration(lo, hi)(s)
		if err == nil && d%time.Second != 0 {
			return 0, errors.New("must be a whole number of seconds")
		}
		return d, err
	}
}

// OneOf parses one of the choices, in any letter case.
func OneOf[T ~string](choices ...T) Parser[T] {
	return func(s string) (T, error) {
		names := make([]string, len(choices))
		for i, choice := range choices {
			if strings.EqualFold(Clean(s), string(choice)) {
				return choice, nil
			}
			names[i] = string(choice)
		}
		return "", fmt.Errorf("must be one of %s", strings.Join(names, ", "))
	}
}

// Class parses an autoscaler class: one of ours, or a foreign one, which is kept as written.
func Class(s string) (string, error) {
	class, err := OneOf(keys.ClassKPA, keys.ClassHPA)(s)
	if err == nil {
		return class, nil
	}
	s = Clean(s)
	lower := strings.ToLower(s)
	if strings.HasSuffix(lower, ".knative.dev") || lower == "kpa" || lower == "hpa" {
		return "", fmt.Errorf("%w, or name another autoscaler's class outside knative.dev", err)
	}
	return s, nil
}

// maxListEntries bounds a list that gateways go through for each request.
const maxListEntries = 256

// List reads words between commas or spaces. It returns each once, sorted and in lower case.
func List(s string) ([]string, error) {
	words := splitList(strings.ToLower(Clean(s)))
	slices.Sort(words)
	if words = slices.Compact(words); len(words) == 0 || len(words) > maxListEntries {
		return nil, fmt.Errorf("must list 1 to %d entries, between commas", maxListEntries)
	}
	return words, nil
}

func splitList(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}
