package lobby

import (
	"errors"
	"iter"
	"slices"

	"neonbreak/internal/online/wire"
)

// One player can ignore mostIgnored people, and the lobby remembers mostIgnores in all. The oldest are forgotten first.
const mostIgnored, mostIgnores = 64, 4096

// ignoring says that one owner is not shown what another says.
type ignoring struct{ reader, speaker string }

// ignore hides from the member the chat of whoever has the action's name, or shows it again. They are not told.
func (l *Lobby) ignore(m *Member, a wire.Action) error {
	found := false
	for owner, name := range l.namesOfOthers(m) {
		if name != a.Text {
			continue
		}
		found = true
		pair := ignoring{reader: m.owner, speaker: owner}
		l.ignores = slices.DeleteFunc(l.ignores, func(other ignoring) bool { return other == pair })
		if a.On {
			l.addIgnoring(pair)
		}
	}
	if !found {
		return errors.New("they are no longer here")
	}
	return nil
}

func (l *Lobby) addIgnoring(pair ignoring) {
	l.ignores = append(l.ignores, pair)
	own := slices.DeleteFunc(slices.Clone(l.ignores), func(other ignoring) bool { return other.reader != pair.reader })
	if len(own) > mostIgnored {
		l.ignores = slices.DeleteFunc(l.ignores, func(other ignoring) bool { return other == own[0] })
	}
	l.ignores = l.ignores[max(0, len(l.ignores)-mostIgnores):]
}

// namesOfOthers yields the owner and the name of everyone else on the server, and of those whom the member's room
// is waiting for.
func (l *Lobby) namesOfOthers(m *Member) iter.Seq2[string, string] {
	return func(yield func(owner, name string) bool) {
		for _, other := range l.members {
			if other.identity() != m.identity() && !yield(other.owner, other.player.Name) {
				return
			}
		}
		if m.room == nil {
			return
		}
		for _, s := range m.room.everyone() {
			if s.member == nil && !yield(s.owner, s.name) {
				return
			}
		}
	}
}

// speakersIgnoredBy lists owners.
func (l *Lobby) speakersIgnoredBy(m *Member) []string {
	var speakers []string
	for _, pair := range l.ignores {
		if pair.reader == m.owner {
			speakers = append(speakers, pair.speaker)
		}
	}
	return speakers
}

// ignoredBy names those who are here and whom the member ignores.
func (l *Lobby) ignoredBy(m *Member) []string {
	speakers := l.speakersIgnoredBy(m)
	if len(speakers) == 0 {
		return nil
	}
	var names []string
	for owner, name := range l.namesOfOthers(m) {
		if slices.Contains(speakers, owner) {
			names = append(names, name)
		}
	}
	return names
}

// chatFor is the chat as the member is shown it.
func (l *Lobby) chatFor(m *Member) []wire.Line {
	speakers := l.speakersIgnoredBy(m)
	var lines []wire.Line
	for _, line := range *l.chatOf(m) {
		// Two guests in one house can share an owner.
		if !slices.Contains(speakers, line.owner) || line.Name == m.player.Name {
			lines = append(lines, line.Line)
		}
	}
	return lines
}
