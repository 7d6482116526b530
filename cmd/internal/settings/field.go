package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"wyrmlance/game/tomlfile"
)

const (
	maxListItems = 64
	// notText is no valid UTF-8, so no file can spell it.
	notText = "\xff"
)

// field ties a key of a file to a variable.
type field struct {
	path, comment string
	codec
}

// codec moves a variable to and from TOML. A value that is missing or wrong
// leaves the variable as it was.
type codec struct {
	allowed string // for the comment; empty if that goes without saying
	encode  func() string
	decode  func(*tomlfile.Value)
}

func decode(file *tomlfile.File, fields []field) {
	for _, f := range fields {
		f.decode(file.At(f.path))
	}
}

func (f field) note() string {
	if f.comment == "" || f.allowed == "" {
		return f.comment + f.allowed
	}
	return strings.TrimSuffix(f.comment, ".") + ": " + f.allowed + "."
}

func number(value *int, most int) codec { return numberFrom(value, 0, most) }

func numberFrom(value *int, least, most int) codec {
	return codec{
		allowed: fmt.Sprintf("%d to %d", least, most),
		encode:  func() string { return strconv.Itoa(*value) },
		decode:  func(v *tomlfile.Value) { *value = v.Int(least, most, *value) },
	}
}

func flag(value *bool) codec {
	return codec{
		encode: func() string { return strconv.FormatBool(*value) },
		decode: func(v *tomlfile.Value) { *value = v.Bool(*value) },
	}
}

// choice stores an enumeration by name.
func choice[E fmt.Stringer](value *E, options ...E) codec {
	names, last := make([]string, len(options)), len(options)-1
	for i, option := range options {
		names[i] = option.String()
	}
	return codec{
		allowed: strings.Join(names[:last], ", ") + " or " + names[last],
		encode:  func() string { return tomlfile.Quote((*value).String()) },
		decode: func(v *tomlfile.Value) {
			if at := slices.Index(names, v.Choice(names, "")); at >= 0 {
				*value = options[at]
			}
		},
	}
}

func duration(value *time.Duration, least, most time.Duration) codec {
	allowed := fmt.Sprintf(`%s to %s, such as "2m30s"`, shortDuration(least), shortDuration(most))
	return codec{
		allowed: allowed,
		encode:  func() string { return tomlfile.Quote(shortDuration(*value)) },
		decode: func(v *tomlfile.Value) {
			d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(v.Text(value.String()), " ", "")))
			if err != nil || d < least || d > most {
				v.Fail("must be " + allowed)
				return
			}
			*value = d
		},
	}
}

func shortDuration(d time.Duration) string {
	if d%time.Minute == 0 {
		return fmt.Sprintf("%dm", d/time.Minute)
	}
	return d.String()
}

func text(value *string, clean func(string) string) codec {
	return codec{
		encode: func() string { return tomlfile.Quote(*value) },
		decode: func(v *tomlfile.Value) { *value = clean(v.Text(*value)) },
	}
}

func list(value *[]string, clean func([]string) []string) codec {
	return codec{
		encode: func() string {
			quoted := make([]string, len(*value))
			for i, word := range *value {
				quoted[i] = tomlfile.Quote(word)
			}
			return "[" + strings.Join(quoted, ", ") + "]"
		},
		decode: func(v *tomlfile.Value) {
			items := v.List(maxListItems)
			words := make([]string, len(items))
			for i, item := range items {
				words[i] = item.Text(notText)
			}
			if v.Present() && !slices.Contains(words, notText) {
				*value = clean(words)
			}
		},
	}
}
