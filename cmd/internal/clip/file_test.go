package clip

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wyrmlance/cmd/internal/clip/lossygif"
)

func clipOf(text string) []byte { return append([]byte(text), lossygif.Ending(signature)...) }

func save(path string, gif []byte) error {
	d, err := NewDestination(path)
	if err == nil {
		_, err = d.Save(gif, time.Date(2027, 1, 2, 3, 4, 5, 0, time.Local))
	}
	return err
}

func contents(t *testing.T, folder string) (files []string) {
	entries, err := os.ReadDir(folder)
	check(t, err)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		files = append(files, entry.Name()+"="+strings.TrimSuffix(string(data), string(clipOf(""))))
	}
	return files
}

func TestAClipInAFolderTakesANameThatNothingHas(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for n, path := range []string{folder + string(filepath.Separator), folder, folder} {
		err := save(path, clipOf("abc"[n:n+1]))
		check(t, err)
	}
	want := []string{"2027-01-02_03-04-05.gif=a", "2027-01-02_03-04-05_2.gif=b", "2027-01-02_03-04-05_3.gif=c"}
	if got := contents(t, folder); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q", got)
	}
}

func TestANamedFileIsReplacedOnlyIfItIsEmptyOrAClip(t *testing.T) {
	folder := t.TempDir()
	for name, data := range map[string][]byte{"empty": nil, "ours": clipOf("old"), "short": []byte("x"), "theirs": []byte("GIF89a, and a picture of a cat;")} {
		check(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
		if err := save(filepath.Join(folder, name), clipOf("new")); err != nil && !strings.Contains(err.Error(), "not replaced") {
			t.Errorf("%s: %v", name, err)
		}
	}
	late, err := NewDestination(filepath.Join(folder, "meanwhile"))
	check(t, err)
	check(t, os.WriteFile(late.path(), []byte("notes"), 0o644))
	if _, err := late.Save(clipOf("new"), time.Now()); err == nil {
		t.Error("a file that came while the clip was drawn is no failure")
	}
	want := []string{"empty=new", "meanwhile=notes", "ours=new", "short=x", "theirs=GIF89a, and a picture of a cat;"}
	if got := contents(t, folder); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q", got)
	}
}
