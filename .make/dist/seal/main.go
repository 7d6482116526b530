// Seal gives a macOS bundle an ad-hoc signature that covers its program, its
// Info.plist and its resources, and then checks it with another library.
//
// Go's linker signs only the program. macOS calls a downloaded bundle with such
// a program damaged, and offers no way to open it.
//
// Usage: seal NAME.app
package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
	"howett.net/plist"
)

const manifestPath = "_CodeSignature/CodeResources"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: seal NAME.app")
	}
	b, err := openBundle(os.Args[1])
	if err == nil {
		err = b.seal()
	}
	if err == nil {
		err = b.check()
	}
	if err != nil {
		log.Fatal("seal: ", err)
	}
}

// bundle is the Contents folder of an app.
type bundle struct {
	dir        string
	info       []byte
	ID         string `plist:"CFBundleIdentifier"`
	Executable string `plist:"CFBundleExecutable"`
}

func openBundle(app string) (b bundle, err error) {
	b.dir = filepath.Join(app, "Contents")
	if b.info, err = os.ReadFile(b.path("Info.plist")); err == nil {
		_, err = plist.Unmarshal(b.info, &b)
	}
	return b, err
}

func (b bundle) path(name string) string { return filepath.Join(b.dir, name) }
func (b bundle) program() string         { return "MacOS/" + b.Executable }

// manifest is CodeResources: the hash of each resource, in an old and a new
// form, and the rules that say which files count.
type manifest struct {
	Files  map[string][]byte   `plist:"files"`
	Files2 map[string]resource `plist:"files2"`
	Rules  map[string]bool     `plist:"rules"`
	Rules2 map[string]rule     `plist:"rules2"`
}

type resource struct {
	SHA256 []byte `plist:"hash2"`
}

// rule applies to the paths that match its key. The heaviest match wins.
type rule struct {
	Omit   bool    `plist:"omit,omitempty"`
	Nested bool    `plist:"nested,omitempty"`
	Weight float64 `plist:"weight"`
}

// rules are those of codesign's own that can match in our bundle.
var rules = map[string]rule{
	`^.*`:                {Weight: 1},
	`^[^/]+$`:            {Weight: 10, Nested: true},
	`^MacOS/`:            {Weight: 10, Nested: true},
	`^Resources/`:        {Weight: 20},
	`^Info\.plist$`:      {Weight: 20, Omit: true},
	`^PkgInfo$`:          {Weight: 20, Omit: true},
	`^(.*/)?\.DS_Store$`: {Weight: 2000, Omit: true},
}

func (b bundle) seal() error {
	text, err := b.listResources()
	if err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(b.path(manifestPath)), 0o755), os.WriteFile(b.path(manifestPath), text, 0o644)); err != nil {
		return err
	}
	program, err := os.ReadFile(b.path(b.program()))
	if err != nil {
		return err
	}
	hash := sha256.Sum256(text)
	program, err = sign(program, &codesign.Config{ID: b.ID, Flags: types.ADHOC, InfoPlist: b.info, ResourceDirSlotHash: hash[:]})
	if err != nil {
		return fmt.Errorf("%s: %w", b.program(), err)
	}
	return os.WriteFile(b.path(b.program()), program, 0o755)
}

func sign(program []byte, config *codesign.Config) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	if err := file.CodeSign(config); err != nil {
		return nil, err
	}
	var saved bytes.Buffer
	if err := file.SaveBuffer(&saved); err != nil {
		return nil, err
	}
	// The library drops the gaps that Go's linker leaves between segments, so
	// take from it only what signing changes: the head and the last segment.
	const headerSize = 32
	signed, head, last := saved.Bytes(), headerSize+file.SizeCommands, file.Segment("__LINKEDIT")
	return slices.Concat(signed[:head], program[head:last.Offset], signed[len(signed)-int(last.Filesz):]), nil
}

func (b bundle) listResources() ([]byte, error) {
	m := manifest{map[string][]byte{}, map[string]resource{}, map[string]bool{"^Resources/": true}, rules}
	err := fs.WalkDir(os.DirFS(b.dir), "Resources", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(b.path(name))
		old, current := sha1.Sum(data), sha256.Sum256(data)
		m.Files[name], m.Files2[name] = old[:], resource{current[:]}
		return err
	})
	if err != nil {
		return nil, err
	}
	return plist.MarshalIndent(m, plist.XMLFormat, "\t")
}
