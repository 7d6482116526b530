package replay

import (
	"encoding/binary"
	"fmt"

	"wyrmlance/game"
)

// commandFields names game.Commands as encoding/binary lays it out.
func commandFields() []game.Field {
	var row rowFields
	for seat := range game.MaxDragons {
		row.add(fmt.Sprintf("[%d].Steer", seat), 1, true)
		row.add(fmt.Sprintf("[%d].SteerEnd", seat), 1, true)
		row.add(fmt.Sprintf("[%d].Buttons", seat), 1, false)
		row.add(fmt.Sprintf("[%d].Lag", seat), 1, false)
	}
	return row
}

// A change's row begins with the tick of the block that it belongs to. A file
// is one round in one arena, so the row only says whether an arena was given.
func changeFields() []game.Field {
	var row rowFields
	for _, name := range []string{"Row", "Kind", "Seat", "Role", "Skill", "Mode", "Profile.Colour", "Profile.Team", "Profile.Ready", "Arena"} {
		row.add(name, 1, false)
	}
	row.add("ID", 4, false)
	row.add("Length", 4, false)
	for i := range len(game.Name{}) {
		row.add(fmt.Sprintf("Profile.Name[%d]", i), 1, false)
	}
	row.add("Profile.Crest", 1, false)
	row.add("Profile.Pattern", 1, false)
	row.add("NextBout", 1, false)
	row.add("Rules.Crowns", 1, false)
	row.add("Rules.Variants", 8, false)
	row.add("Rules.Difficulty", 1, false)
	row.add("Rules.Seed", 4, false)
	return row
}

func appendChange(dst []byte, row int, c *game.Change) []byte {
	dst = append(dst, byte(row), byte(c.Kind), byte(c.Seat), byte(c.Role), byte(c.Skill), byte(c.Mode),
		c.Profile.Colour, byte(c.Profile.Team), flag(c.Profile.Ready), flag(c.Arena != nil))
	dst = binary.LittleEndian.AppendUint32(dst, uint32(c.ID))
	dst = binary.LittleEndian.AppendUint32(dst, c.Length)
	dst = append(append(dst, c.Profile.Name[:]...), c.Profile.Crest, c.Profile.Pattern, flag(c.NextBout), c.Rules.Crowns)
	dst = append(binary.LittleEndian.AppendUint64(dst, uint64(c.Rules.Variants)), byte(c.Rules.Difficulty))
	return binary.LittleEndian.AppendUint32(dst, c.Rules.Seed)
}

func decodeChange(row []byte, arena *game.Arena) game.Change {
	c := game.Change{
		Kind: game.ChangeKind(row[1]), Seat: game.Seat(row[2]), Role: game.Role(row[3]), Skill: game.Skill(row[4]), Mode: game.Mode(row[5]),
		Profile:  game.Profile{Colour: row[6], Team: game.Team(row[7]), Ready: row[8] != 0, Name: game.Name(row[18:]), Crest: row[50], Pattern: row[51]},
		ID:       game.DragonID(binary.LittleEndian.Uint32(row[10:])),
		Length:   binary.LittleEndian.Uint32(row[14:]),
		NextBout: row[52] != 0,
		Rules: game.Rules{
			Crowns: row[53], Variants: game.Variants(binary.LittleEndian.Uint64(row[54:])),
			Difficulty: game.Difficulty(row[62]), Seed: binary.LittleEndian.Uint32(row[63:]),
		},
	}
	if row[9] != 0 {
		c.Arena = arena
	}
	return c
}

func flag(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// rowFields lays fields end to end.
type rowFields []game.Field

func (r *rowFields) add(name string, size int, signed bool) {
	offset := 0
	if n := len(*r); n > 0 {
		offset = (*r)[n-1].Offset + (*r)[n-1].Size
	}
	*r = append(*r, game.Field{Name: name, Offset: offset, Size: size, Signed: signed})
}
