package table

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/game"
)

func layoutOf(fields ...game.Field) *Layout {
	offset := 0
	for i := range fields {
		fields[i].Offset = offset
		offset += fields[i].Size
	}
	return NewLayout(fields)
}

func byteFields(names ...string) *Layout {
	var fields []game.Field
	for _, name := range names {
		fields = append(fields, game.Field{Name: name, Size: 1})
	}
	return layoutOf(fields...)
}

func carry(t *testing.T, from, to *Layout, rows []byte) []byte {
	t.Helper()
	reading, err := to.Reading(from.Families)
	if err != nil {
		t.Fatal(err)
	}
	dirty := bytes.Repeat([]byte{0xff}, 64)
	got, rest, err := reading.Decode(dirty, len(rows)/from.RowSize, from.Append(nil, rows))
	if err != nil || len(rest) != 0 {
		t.Fatalf("error %v, %d bytes left", err, len(rest))
	}
	return got
}

func TestAnyRowsComeBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var fields []game.Field
		for i := range rapid.IntRange(1, 6).Draw(t, "fields") {
			size := rapid.SampledFrom([]int{1, 2, 4, 8}).Draw(t, "size")
			fields = append(fields, game.Field{Name: fmt.Sprint("F", i), Size: size, Signed: rapid.Bool().Draw(t, "signed")})
		}
		layout, count := layoutOf(fields...), rapid.IntRange(0, 8).Draw(t, "rows")
		rows := rapid.SliceOfN(rapid.Byte(), count*layout.RowSize, count*layout.RowSize).Draw(t, "bytes")
		encoded := layout.Append(nil, rows)
		if got, _, err := layout.Decode(nil, count, encoded); err != nil || !bytes.Equal(got, rows) {
			t.Fatalf("got %v, %v", got, err)
		}
		if count > 0 {
			cut := rapid.IntRange(0, len(encoded)-1).Draw(t, "cut")
			if _, _, err := layout.Decode(nil, count, encoded[:cut]); err == nil {
				t.Fatal("a cut table was accepted")
			}
		}
	})
}

func TestChangedFieldsNeedNoMigration(t *testing.T) {
	for name, c := range map[string]struct {
		from, to   *Layout
		rows, want []byte
	}{
		"added":      {byteFields("A"), byteFields("New", "A"), []byte{1, 2}, []byte{0, 1, 0, 2}},
		"removed":    {byteFields("Old", "A"), byteFields("A"), []byte{8, 1, 9, 2}, []byte{1, 2}},
		"re-ordered": {byteFields("A", "B"), byteFields("B", "A"), []byte{1, 2, 3, 4}, []byte{2, 1, 4, 3}},
		"longer array": {
			byteFields("P[0][0]", "P[1][0]"), byteFields("P[0][0]", "P[0][1]", "P[1][0]", "P[1][1]"),
			[]byte{1, 2}, []byte{1, 0, 2, 0},
		},
		"shorter array": {
			byteFields("D[0].X", "D[0].Y", "D[1].X", "D[1].Y"), byteFields("D[0].X", "D[0].Y"),
			[]byte{1, 2, 3, 4}, []byte{1, 2},
		},
		"wider": {
			layoutOf(game.Field{Name: "A", Size: 1, Signed: true}), layoutOf(game.Field{Name: "A", Size: 2, Signed: true}),
			[]byte{0xfe}, []byte{0xfe, 0xff},
		},
		"narrower": {
			layoutOf(game.Field{Name: "A", Size: 2}), byteFields("A"),
			[]byte{1, 1, 0, 1, 255, 0, 254, 0}, []byte{255, 255, 255, 254},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := carry(t, c.from, c.to, c.rows); !bytes.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestSteadyMotionIsStoredAsZeros(t *testing.T) {
	got := byteFields("X").Append(nil, []byte{10, 13, 16, 19, 22})
	if want := []byte{linear, 20, 6, 0, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAbsurdFieldListsAreRefused(t *testing.T) {
	for _, families := range [][]Family{
		{{"A", []int{1 << 30, 1 << 30, 1 << 30}}},
		{{"A", []int{-1}}},
		{{"A", []int{0}}},
		{{"A", []int{MaxColumns}}, {"B", nil}},
		{{"A", nil}, {"A", nil}},
	} {
		if _, err := byteFields("A").Reading(families); err == nil {
			t.Errorf("%v was accepted", families)
		}
	}
}
