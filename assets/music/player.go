package music

import "wyrmlance/assets/internal/synth"

// Mood is what the match asks of its song.
type Mood struct {
	Calm    bool    // no round is being fought
	Urgency float64 // above 0 the finale plays, and it builds up to 1
}

// Player plays one song without end. It is not safe for concurrent use.
type Player struct {
	// Mood may be changed at any time. The song follows it on the next beat or bar.
	Mood Mood

	song      *song
	section   *section
	place     int // in the song's form; -1 while the mood has led away from it
	step      int // sixteenths into the section
	untilStep int // samples
	band      band
}

// Menu returns the menu's song, at its start. It has no moods.
func Menu() *Player { return newPlayer(&menuSong) }

// Match returns the match's song, at its start.
func Match() *Player { return newPlayer(&matchSong) }

func newPlayer(s *song) *Player {
	dottedEighth := 0.75 * 60 / s.tempo
	return &Player{song: s, place: -1, band: band{echo: synth.NewEcho(dottedEighth), hall: synth.NewHall()}}
}

// Render writes the next samples of both channels. It allocates nothing.
func (p *Player) Render(left, right []float32) {
	for len(left) > 0 {
		if p.untilStep == 0 {
			p.followMood()
			p.playStep()
			p.step++
			p.untilStep = int(p.stepSeconds() * synth.Rate)
		}
		n := min(len(left), p.untilStep, maxBlock)
		p.band.render(left[:n], right[:n])
		left, right, p.untilStep = left[n:], right[n:], p.untilStep-n
	}
}

func (p *Player) urgency() float64 {
	if p.song.finale == nil || p.Mood.Calm {
		return 0
	}
	return min(max(p.Mood.Urgency, 0), 1)
}

func (p *Player) stepSeconds() float64 {
	const hurry = 0.18 // how much faster the finale ends
	return 60 / (p.song.tempo * (1 + hurry*p.urgency())) / 4
}

// followMood picks the section that the next step belongs to.
func (p *Player) followMood() {
	ended := p.section == nil || p.step == len(p.section.chords)*stepsPerBar
	var asked *section
	if p.Mood.Calm {
		asked = p.song.calm
	} else if urgency, finale := p.urgency(), p.song.finale; urgency > 0 {
		asked = finale[min(int(urgency*float64(len(finale))), len(finale)-1)]
	}
	// A round's start and end cannot wait for the bar line.
	due := p.step%stepsPerBar == 0 || p.step%4 == 0 && p.Mood.Calm != (p.section == p.song.calm)
	switch {
	case asked != nil && (ended || due && asked != p.section):
		p.section, p.step, p.place = asked, 0, -1
	case asked == nil && (ended || due && p.place < 0):
		if p.place++; p.place == len(p.song.form) {
			p.place = 1
		}
		p.section, p.step = p.song.form[p.place], 0
	}
}

func (p *Player) playStep() {
	s := p.section
	chord, at := s.chords[p.step/stepsPerBar], p.step%stepsPerBar
	p.playDrums(at)
	if at == 0 {
		for i, key := range chord.notes {
			p.play(&pads[i%len(pads)], key, stepsPerBar)
		}
	}
	if digit, steps := noteAt(s.bass, at); steps > 0 {
		p.play(&bass, chord.root+[...]int{1: 0, 5: 7, 8: 12}[digit], steps)
	}
	if digit, steps := noteAt(s.arpeggio, at); steps > 0 {
		p.play(&arpeggio, chord.notes[digit%len(chord.notes)]+12*(1+digit/len(chord.notes)), steps)
	}
	if eighth := p.step / 2; p.step%2 == 0 && s.melody != nil && s.melody[eighth] >= 0 {
		p.play(s.lead, s.melody[eighth], 2*length(s.melody[eighth:], held))
	}
}

func (p *Player) play(on *instrument, key, steps int) {
	const gap = 0.3 // of a step, so that repeated notes stay apart
	p.band.start(on, synth.Pitch(key+p.section.transpose), (float64(steps)-gap)*p.stepSeconds(), p.force())
}

// force makes the band play harder through the finale.
func (p *Player) force() float32 { return float32(1 + 0.55*p.urgency()) }

func (p *Player) playDrums(at int) {
	s := p.section
	if p.step == 0 && s.crash {
		p.band.start(&cymbal, 0, 0.8, p.force())
	}
	if force := p.strike(s.kick, at); force > 0 {
		p.band.start(&kick, 165, 0.12, force)
		p.band.pump()
	}
	if force := p.strike(s.hat, at); force > 0 {
		p.band.start(&hat, 0, 0.04, force)
	}
	snares := s.snare
	if lastBar := p.step/stepsPerBar == len(s.chords)-1; lastBar && s.fill != "" {
		snares = s.fill
	}
	if force := p.strike(snares, at); force > 0 {
		p.band.start(&snare, 0, 0.14, force)
		p.band.start(&tom, 230, 0.03, 0.7*force)
	} else if digit, steps := noteAt(snares, at); steps > 0 {
		p.band.start(&tom, 80+55*float64(digit), 0.15, 1.3*p.force())
	}
}

// strike returns how hard a drum is hit at a step of its pattern, or 0.
func (p *Player) strike(pattern string, at int) float32 {
	switch {
	case pattern == "":
	case pattern[at] == 'x':
		return p.force()
	case pattern[at] == 'o':
		return p.force() / 2
	}
	return 0
}

// noteAt returns the digit at a step of a pattern and how many steps it lasts, or 0 steps.
func noteAt(pattern string, at int) (digit, steps int) {
	if pattern == "" || pattern[at] < '0' || pattern[at] > '9' {
		return 0, 0
	}
	return int(pattern[at] - '0'), length([]byte(pattern[at:]), '-')
}

// length returns for how many places the first of notes is held.
func length[N byte | int](notes []N, hold N) int {
	n := 1
	for n < len(notes) && notes[n] == hold {
		n++
	}
	return n
}
