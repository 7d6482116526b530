package music

// The match's song, in A minor.
var matchSong = song{
	tempo: 118,
	form: []*section{
		opening, groove, verse, lift, chorus, breakdown,
		verse.with(func(s *section) { s.lead, s.arpeggio, s.hat = &chimes, "0120120120123210", "o.xoo.xoo.xoo.xo" }),
		lift, chorus,
		chorus.with(func(s *section) { s.melody, s.lead = solo, &reed }),
	},
	calm: &section{
		chords: chords("Am9 Fmaj7 Cmaj7 G"),
		hat:    "..o...o...o...o.", bass: "1-------------..", arpeggio: "0.1.2.3.4.3.2.1.",
	},
	finale: []*section{
		lift.with(func(s *section) { s.bass, s.crash = "1111111111111111", true }),
		chase,
		chase.with(func(s *section) { s.transpose, s.snare = 2, "....x..o....x.oo" }),
		chase.with(func(s *section) { s.transpose, s.snare, s.kick = 4, "o.o.x.o.o.ooxoxx", "x.o.x.o.x.o.x.o." }),
	},
}

const (
	fourOnTheFloor = "x...x...x...x..."
	backbeat       = "....x.......x..."
)

var (
	opening = &section{
		chords: chords("Am Am F G"), crash: true,
		kick: fourOnTheFloor, hat: "..x...x...x...x.", fill: "........o.o.xoxx",
		bass: "1.1.1.1.1.1.1.1.",
	}
	groove = &section{
		chords: chords("Am Am F G"), crash: true,
		kick: fourOnTheFloor, snare: backbeat, hat: "o.x.o.x.o.x.o.x.", fill: "....x.....3.2.11",
		bass: "1.11.11.1.11.181", arpeggio: "0.2.3.2.4.2.3.2.",
	}
	verse = groove.with(func(s *section) {
		s.chords, s.lead, s.crash = chords("Am Am F G Am C Dm E"), &reed, false
		s.melody = notes(`E5 - - A4 - B4 C5 - | B4 - A4 - E4 - - . | F4 - A4 C5 - - E5 - | D5 - - - B4 - G4 - |
			E5 - - A4 - B4 C5 - | E5 - G5 - E5 - - . | F5 - E5 D5 - - A4 - | B4 - - - G#4 - - .`)
	})
	lift = &section{
		chords: chords("Dm Em F G"),
		kick:   fourOnTheFloor, snare: backbeat, hat: "ooxoooxoooxoooxo", fill: "o.o.o.o.ooooxxxx",
		bass: "1.8.1.8.1.8.1.8.", arpeggio: "0123012301230123", lead: &saws,
		melody: notes("A4 - - D5 - - F5 - | B4 - - E5 - - G5 - | C5 - - F5 - - A5 - | B5 - - - G5 - D5 -"),
	}
	chorus = &section{
		chords: chords("F G Am C F G E Am"), crash: true,
		kick: fourOnTheFloor, snare: backbeat, hat: "o.xoo.xoo.xoo.xo", fill: "....x...33.22.11",
		bass: "1181118111811581", arpeggio: "0231423102314532", lead: &saws,
		melody: notes(`A5 - - G5 - - F5 E5 | D5 - - E5 - - G5 - | E5 - - - - - C5 D5 | E5 - G5 - E5 D5 C5 - |
			A5 - - G5 - - F5 A5 | B5 - - A5 - - G5 - | G#5 - - E5 - - B5 - | A5 - - - - - . .`),
	}
	solo = notes(`C6 - A5 F5 A5 - C6 - | B5 - G5 D5 G5 - B5 - | C6 B5 A5 E5 - - A5 B5 | C6 - G5 - E5 - G5 - |
		F5 A5 C6 - E6 - C6 - | D6 - B5 - G5 - D6 - | E6 - B5 - G#5 - B5 - | A5 - - - - - - .`)
	breakdown = &section{
		chords: chords("Dm9 Am9 Fmaj7 Cmaj7 Dm9 Am9 Esus E"), crash: true,
		kick: "x.........o.....", hat: "....o.......o...", fill: "........3.3.2211",
		bass: "1---------1---..", arpeggio: "0..2..4..3..2.1.", lead: &chimes,
		melody: notes(`F5 - E5 - D5 - A4 - | C5 - - - B4 - - - | A4 - C5 - E5 - A5 - | G5 - - - - - . . |
			F5 - E5 - D5 - F5 - | E5 - - - C5 - - - | B4 - - - A4 - - - | G#4 - - - B4 - - -`),
	}
	chase = &section{
		chords: chords("Am F G E"), crash: true,
		kick: fourOnTheFloor, snare: backbeat, hat: "xoxoxoxoxoxoxoxo", fill: "..o.x.oo3322xxxx",
		bass: "1818181818181858", arpeggio: "3454345434565432", lead: &saws,
		melody: notes("A5 E5 A5 B5 C6 - B5 A5 | A5 F5 A5 B5 C6 - B5 A5 | B5 G5 B5 C6 D6 - C6 B5 | E6 - B5 - G#5 - B5 -"),
	}
)
