// Package table stores rows of integer fields column by column, under a list
// of names. A reader whose fields differ from the writer's still gets every
// field that the two have in common.
package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wyrmlance/game"
)

// MaxColumns bounds the leaves that a file may list for one table.
const MaxColumns = 1 << 16

// Family is one field across all the arrays that hold it, such as
// "Dragons[].Pos.X" with the shape [80]. Its columns are stored side by side,
// last index fastest, because like compresses well beside like.
type Family struct {
	Name  string `json:"name"`
	Shape []int  `json:"shape,omitempty"`
}

// Layout says where the columns of a table are in a row of this build.
type Layout struct {
	Families []Family
	RowSize  int
	// columns is in stored order. One of size 0 has no place in the row.
	columns []column
}

// NewLayout groups the leaves of a row into families.
func NewLayout(fields []game.Field) *Layout {
	layout := &Layout{}
	var members [][]column
	byName := map[string]int{}
	for _, field := range fields {
		name, indices := splitIndices(field.Name)
		i, known := byName[name]
		if !known {
			i, byName[name] = len(members), len(members)
			members = append(members, nil)
			layout.Families = append(layout.Families, Family{name, make([]int, len(indices))})
		}
		for axis, index := range indices {
			layout.Families[i].Shape[axis] = index + 1
		}
		members[i] = append(members[i], column{int32(field.Offset), uint8(field.Size), field.Signed})
		layout.RowSize = max(layout.RowSize, field.Offset+field.Size)
	}
	layout.columns = slices.Concat(members...)
	return layout
}

// splitIndices turns "Past[2][7].X" into "Past[][].X" and 2, 7.
func splitIndices(leaf string) (family string, indices []int) {
	for {
		before, rest, found := strings.Cut(leaf, "[")
		if !found {
			return family + leaf, indices
		}
		digits, after, _ := strings.Cut(rest, "]")
		index, _ := strconv.Atoi(digits)
		family, indices, leaf = family+before+"[]", append(indices, index), after
	}
}

// Same reports whether a file lists exactly this layout's fields.
func (l *Layout) Same(stored []Family) bool {
	return slices.EqualFunc(l.Families, stored, func(a, b Family) bool {
		return a.Name == b.Name && slices.Equal(a.Shape, b.Shape)
	})
}

// Reading returns a layout that decodes a file's columns into this layout's
// rows. Fields that the file lacks stay zero; those that l lacks are skipped.
func (l *Layout) Reading(stored []Family) (*Layout, error) {
	reading := &Layout{Families: stored, RowSize: l.RowSize}
	seen := map[string]bool{}
	for _, family := range stored {
		count, err := family.leaves(MaxColumns - len(reading.columns))
		if err != nil {
			return nil, err
		}
		if seen[family.Name] {
			return nil, errors.New("a field is listed twice")
		}
		seen[family.Name] = true
		shape, columns := l.find(family.Name)
		for leaf := range count {
			var place column
			if i, ok := reindex(leaf, family.Shape, shape); ok && columns != nil {
				place = columns[i]
			}
			reading.columns = append(reading.columns, place)
		}
	}
	return reading, nil
}

func (l *Layout) find(name string) (shape []int, columns []column) {
	rest := l.columns
	for _, family := range l.Families {
		count, _ := family.leaves(MaxColumns)
		if family.Name == name {
			return family.Shape, rest[:count]
		}
		rest = rest[count:]
	}
	return nil, nil
}

func (f Family) leaves(limit int) (int, error) {
	count := 1
	for _, length := range f.Shape {
		if length < 1 || length > limit/count {
			count = limit + 1
			break
		}
		count *= length
	}
	if count > limit {
		return 0, fmt.Errorf("the field list is past the limit of %d values", MaxColumns)
	}
	return count, nil
}

// reindex finds a leaf of an array of one shape in an array of another.
func reindex(leaf int, from, to []int) (int, bool) {
	if len(from) != len(to) {
		return 0, false
	}
	index, stride := 0, 1
	for axis := len(from) - 1; axis >= 0; axis-- {
		along := leaf % from[axis]
		if along >= to[axis] {
			return 0, false
		}
		index, stride, leaf = index+along*stride, stride*to[axis], leaf/from[axis]
	}
	return index, true
}
