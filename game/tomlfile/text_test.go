package tomlfile

import (
	"bytes"
	"testing"
)

// A token that ends short of where its search did makes normalise quadratic.
func TestAnUnclosedStringIsOneToken(t *testing.T) {
	for _, text := range []string{`"""a"\"""a"\"""a"`, "\"\"\"a\n\\", "'''a\n''"} {
		if got := token.FindString(text); got != text {
			t.Errorf("the first token of %q is %q", text, got)
		}
	}
}

func BenchmarkParseUnclosedStrings(b *testing.B) {
	const unit, size = `\"""a"`, 64 << 10
	data := bytes.Repeat([]byte(unit), size/len(unit))
	for b.Loop() {
		if _, err := Parse(data, size); err == nil {
			b.Fatal("the text was accepted")
		}
	}
}
