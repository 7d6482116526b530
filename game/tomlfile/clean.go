package tomlfile

// Clean returns the text that Parse sees in data: plain UTF-8 with the same
// lines. It is for a program that edits a file in place, after Parse has
// accepted it.
func Clean(data []byte) (string, error) {
	text, err := decode(data)
	if err == nil {
		err = tidy(text)
	}
	return string(text), err
}
