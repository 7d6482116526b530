package music

// The menu's song: slower, with the match's chorus heard from afar.
var menuSong = song{
	tempo: 88,
	form: []*section{
		dusk, theme, glide,
		dusk.with(func(s *section) { s.chords, s.kick = chords("Dm9 Am9 Fmaj7 Esus"), "x..............." }),
		theme.with(func(s *section) { s.lead, s.arpeggio = &reed, "0213243102132431" }),
		glide,
	},
}

var (
	dusk = &section{
		chords: chords("Am9 Fmaj7 Cmaj7 G"), fill: "............3.21",
		bass: "1---------------", arpeggio: "0.2.3.4.5.4.3.2.",
	}
	theme = &section{
		chords: chords("Am9 Fmaj7 Cmaj7 G Am9 Fmaj7 Dm9 Em"), crash: true,
		kick: "x......ox.......", snare: backbeat, hat: "o.o.o.o.o.o.o.o.", fill: "....x.....3.2.1.",
		bass: "1-.1-.1-1-.1-.5-", arpeggio: "0.2.3.4.5.4.3.2.", lead: &chimes,
		melody: notes(`E5 - - - B4 - C5 - | A4 - - - - - G4 A4 | B4 - - C5 - - E5 - | D5 - - - - - . . |
			E5 - - - B4 - C5 - | A5 - - - G5 - E5 - | F5 - - E5 - - D5 - | B4 - - - - - . .`),
	}
	glide = &section{
		chords: chorus.chords, crash: true,
		kick: "x.....o.x.o.....", snare: backbeat, hat: "o.x.o.x.o.x.o.xo", fill: "....x...3.32.211",
		bass: "1.1.1.1.1.1.1.8.", arpeggio: "0120120123123123", lead: &saws,
		melody: chorus.melody,
	}
)
