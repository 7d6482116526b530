// Command icons writes the game's icon into a folder, in the forms that the
// packages need: SIZE.png and wyrmlance.icns. It is run by make dist.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"wyrmlance/assets/sprites"
)

// The sizes to draw, each with its type in an .icns file if it has one.
var sizes = []struct {
	pixels int
	icns   string
}{{32, "ic11"}, {48, ""}, {64, "ic12"}, {128, "ic07"}, {256, "ic08"}, {512, "ic09"}}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: icons FOLDER")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "icons:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	var family []byte
	for _, size := range sizes {
		var picture bytes.Buffer
		if err := png.Encode(&picture, sprites.Icon(size.pixels)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%d.png", size.pixels)), picture.Bytes(), 0o644); err != nil {
			return err
		}
		if size.icns != "" {
			family = append(family, chunk(size.icns, picture.Bytes())...)
		}
	}
	return os.WriteFile(filepath.Join(folder, "wyrmlance.icns"), chunk("icns", family), 0o644)
}

// chunk frames data as .icns does: a type, then a length that counts these 8 bytes.
func chunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}
