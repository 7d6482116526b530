package wire

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/reason"
)

// MaxTextRunes is the length of the longest line of chat.
const MaxTextRunes = 120

const maxReasonBytes = 1024

// Greeting is a client's part of the handshake.
type Greeting struct {
	KCPOnly bool
	Players Players
}

func (g *Greeting) code(s *stream) {
	g.KCPOnly = s.flag(g.KCPOnly)
	g.Players.code(s)
}

// Players says who wants to play on a client. With none it spectates.
type Players struct {
	Count    int
	Profiles [MaxPlayers]game.Profile
	Name     game.Name // the one that it spectates under
}

func (p *Players) code(s *stream) {
	atMost(s, &p.Count, 3, MaxPlayers, "the number of players")
	s.name(&p.Name)
	for i := range p.Count {
		s.profile(&p.Profiles[i])
	}
}

func (s *stream) profile(p *game.Profile) {
	s.name(&p.Name)
	atMost(s, &p.Colour, 4, game.Colours-1, "the colour")
	atMost(s, &p.Team, 2, game.TeamMoon, "the team")
	p.Ready = s.flag(p.Ready)
	atMost(s, &p.Crest, 4, game.Crests-1, "the crest")
	atMost(s, &p.Pattern, 4, game.Patterns-1, "the pattern")
}

// name carries the bytes as they are, because they are part of the hashed state.
func (s *stream) name(name *game.Name) {
	size := len(name)
	for size > 0 && name[size-1] == 0 {
		size--
	}
	copy(name[:], s.blob(name[:size], len(name), "a name's size"))
}

// Place is a player's dragon. Without an ID the player has no seat.
type Place struct {
	ID   game.DragonID
	Seat game.Seat
	From game.Tick // the first tick that takes the player's commands
}

// Seats tells a client where its players sit.
type Seats [MaxPlayers]Place

func (m *Seats) code(s *stream) {
	for i := range m {
		if place := &m[i]; s.flag(place.ID != 0) {
			number(s, &place.ID, 32)
			atMost(s, &place.Seat, 6, game.MaxRiders-1, "the seat")
			s.tick(&place.From)
		}
	}
}

// Setup tells clients what the host has chosen.
type Setup struct {
	Mode          game.Mode
	Length        uint32 // ticks
	Bots          int
	Skill         game.Skill
	Mix           uint8 // a bit for each further skill
	Rules         game.Rules
	Rotate, Lobby bool
}

func (m *Setup) code(s *stream) {
	s.mode(&m.Mode)
	number(s, &m.Length, 32)
	atMost(s, &m.Bots, 7, game.MaxRiders, "the number of bots")
	s.skill(&m.Skill)
	atMost(s, &m.Mix, 8, 1<<(game.SkillLegend+1)-1, "the mix of skills")
	s.rules(&m.Rules)
	m.Rotate = s.flag(m.Rotate)
	m.Lobby = s.flag(m.Lobby)
}

func (s *stream) mode(mode *game.Mode)    { enum(s, mode, "mode") }
func (s *stream) skill(skill *game.Skill) { enum(s, skill, "skill") }

func (s *stream) rules(rules *game.Rules) {
	atMost(s, &rules.Variants, 64, game.EveryVariant, "the set of variants")
	atMost(s, &rules.Crowns, 8, game.MaxCrowns, "the number of crowns")
	enum(s, &rules.Difficulty, "difficulty")
	number(s, &rules.Seed, 32)
}

// Pause says that the host runs no tick until its next snapshot.
type Pause struct {
	Left uint16 // milliseconds; zero until the countdown begins
}

func (m *Pause) code(s *stream) { number(s, &m.Left, 16) }

// Chat is a line of talk. A host takes only the Text from a client.
type Chat struct {
	Member roster.MemberID
	From   game.DragonID
	Name   game.Name
	Text   string
}

func (m *Chat) code(s *stream) {
	number(s, &m.Member, 32)
	number(s, &m.From, 32)
	s.name(&m.Name)
	s.line(&m.Text)
}

// Refusal says why the host did not do what a client asked.
type Refusal struct{ Reason reason.Reason }

func (m *Refusal) code(s *stream) {
	m.Reason = reason.Read(s.blob(m.Reason.Append(nil), maxReasonBytes, "a reason's size"))
}

// line is a player's text, cleaned on the way in and on the way out.
func (s *stream) line(text *string) {
	*text = game.CleanText(*text, MaxTextRunes)
	s.text(text, 4*MaxTextRunes, "the size of a line")
	*text = game.CleanText(*text, MaxTextRunes)
}

// Info is a host's answer to a probe.
type Info struct {
	Name, Arena         string
	Mode                game.Mode
	Riders, Bots, Seats int // Riders counts people
	Locked              bool
}

// MaxInfoRunes is the length of the longest name in an Info.
const MaxInfoRunes = 24

// Append appends the encoded info.
func (i Info) Append(dst []byte) []byte {
	s := writer(dst)
	i.code(&s)
	return s.data
}

// ReadInfo decodes an Info.
func ReadInfo(data []byte) (Info, error) {
	var info Info
	s := reader(data)
	info.code(&s)
	return info, s.err
}

func (i *Info) code(s *stream) {
	for _, name := range []*string{&i.Name, &i.Arena} {
		*name = game.CleanText(*name, MaxInfoRunes)
		s.line(name)
		*name = game.CleanText(*name, MaxInfoRunes)
	}
	s.mode(&i.Mode)
	for _, count := range []*int{&i.Riders, &i.Bots, &i.Seats} {
		atMost(s, count, 7, game.MaxRiders, "the number of seats")
	}
	i.Locked = s.flag(i.Locked)
}
