package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	quill "github.com/anchore/quill/quill/macho"
	"howett.net/plist"
)

// check follows the chain of hashes that macOS does. It reads the program with
// quill, which shares no code for that with the library that wrote it.
func (b bundle) check() error {
	program, err := quill.NewReadOnlyFile(b.path(b.program()))
	if err != nil {
		return err
	}
	defer program.Close()
	requirements, err := readRequirements(program)
	if err != nil {
		return err
	}
	resources, err := os.ReadFile(b.path(manifestPath))
	if err != nil {
		return err
	}
	hashes, err := program.HashPages(sha256.New())
	if err != nil {
		return err
	}
	// These stand before the pages, in slots -1, -2 and -3.
	for _, special := range [][]byte{b.info, requirements, resources} {
		hash := sha256.Sum256(special)
		hashes = slices.Insert(hashes, 0, hash[:])
	}
	return errors.Join(b.checkDirectory(program, hashes), b.checkResources(resources))
}

func (b bundle) checkDirectory(program *quill.File, hashes [][]byte) error {
	directory, err := program.CDBytes(binary.BigEndian, 0)
	if err != nil {
		return err
	}
	var header struct {
		quill.BlobHeader
		quill.CodeDirectoryHeader
	}
	if _, err := binary.Decode(directory, binary.BigEndian, &header); err != nil {
		return err
	}
	switch special := header.NSpecialSlots; {
	case header.Flags != quill.Adhoc:
		return fmt.Errorf("the signature's flags are %#x, not ad hoc alone", header.Flags)
	case !bytes.HasPrefix(directory[header.IdentOffset:], []byte(b.ID+"\x00")):
		return fmt.Errorf("the signature is not for %s", b.ID)
	case int(special+header.NCodeSlots) != len(hashes) || !bytes.Equal(directory[header.HashOffset-special*sha256.Size:], slices.Concat(hashes...)):
		return errors.New("the signature does not match the program, its Info.plist and its list of resources")
	}
	return nil
}

// readRequirements also checks that the signature ends the file, as the kernel demands.
func readRequirements(program *quill.File) ([]byte, error) {
	command, _, err := program.CodeSigningCmd()
	if err != nil || command == nil {
		return nil, errors.Join(errors.New("the program has no signature"), err)
	}
	signature := make([]byte, command.DataSize+1)
	n, _ := program.ReadAt(signature, int64(command.DataOffset))
	if last := program.Segment("__LINKEDIT"); n != int(command.DataSize) || last.Offset+last.Filesz != uint64(command.DataOffset+command.DataSize) {
		return nil, errors.New("the signature is not at the end of the program")
	}
	var header quill.SuperBlobHeader
	n, err = binary.Decode(signature, binary.BigEndian, &header)
	if err != nil {
		return nil, err
	}
	index := make([]quill.BlobIndex, header.Count)
	if _, err := binary.Decode(signature[n:], binary.BigEndian, index); err != nil {
		return nil, err
	}
	for _, entry := range index {
		if blob := signature[entry.Offset:]; entry.Type == quill.CsSlotRequirements {
			return blob[:binary.BigEndian.Uint32(blob[4:])], nil
		}
	}
	return nil, errors.New("the signature has no requirements: it covers the program alone")
}

func (b bundle) checkResources(text []byte) error {
	var m manifest
	if _, err := plist.Unmarshal(text, &m); err != nil {
		return err
	}
	err := fs.WalkDir(os.DirFS(b.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == b.program() || name == "Info.plist" || name == manifestPath {
			return err
		}
		data, err := os.ReadFile(b.path(name))
		if hash := sha256.Sum256(data); !bytes.Equal(hash[:], m.Files2[name].SHA256) {
			return errors.Join(fmt.Errorf("%s is not sealed", name), err)
		}
		delete(m.Files2, name)
		return nil
	})
	if err == nil && len(m.Files2) > 0 {
		return fmt.Errorf("%d sealed files are missing", len(m.Files2))
	}
	return err
}
