// Package lobbytest lets a test act as a member of a lobby, with a method for each verb.
package lobbytest

import (
	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

// Member is a lobby's member.
type Member struct{ *lobby.Member }

// Enter is Lobby.Enter.
func Enter(l *lobby.Lobby, player replay.Player, owner string, files save.Player) *Member {
	return &Member{l.Enter(player, owner, files)}
}

// QuickJoin does that verb, which cannot fail.
func (m *Member) QuickJoin() {
	_ = m.Do(wire.Action{Verb: wire.QuickJoin})
}

// Create does that verb, which cannot fail.
func (m *Member) Create(private bool) {
	_ = m.Do(wire.Action{Verb: wire.Create, On: private})
}

// Join does that verb.
func (m *Member) Join(code string) error {
	return m.Do(wire.Action{Verb: wire.Join, Text: code})
}

// Watch does that verb.
func (m *Member) Watch(code string) error {
	return m.Do(wire.Action{Verb: wire.Watch, Text: code})
}

// Leave does that verb, which cannot fail.
func (m *Member) Leave() {
	_ = m.Do(wire.Action{Verb: wire.Leave})
}

// SetReady does that verb, which cannot fail.
func (m *Member) SetReady(ready bool) {
	_ = m.Do(wire.Action{Verb: wire.SetReady, On: ready})
}

// Equip does that verb.
func (m *Member) Equip(loadout game.Loadout) error {
	return m.Do(wire.Action{Verb: wire.Equip, Loadout: loadout})
}

// Choose does that verb.
func (m *Member) Choose(request game.Request) error {
	return m.Do(wire.Action{Verb: wire.Choose, Request: request})
}

// Start does that verb.
func (m *Member) Start() error {
	return m.Do(wire.Action{Verb: wire.Start})
}

// StartAnyway does that verb.
func (m *Member) StartAnyway() error {
	return m.Do(wire.Action{Verb: wire.StartAnyway})
}

// Say does that verb.
func (m *Member) Say(text string) error {
	return m.Do(wire.Action{Verb: wire.Say, Text: text})
}

// ChangeName does that verb.
func (m *Member) ChangeName(name string) error {
	return m.Do(wire.Action{Verb: wire.ChangeName, Text: name})
}

// SitOut does that verb.
func (m *Member) SitOut(on bool) error {
	return m.Do(wire.Action{Verb: wire.SitOut, On: on})
}

// Kick does that verb.
func (m *Member) Kick(id int) error {
	return m.Do(wire.Action{Verb: wire.Kick, Who: id})
}

// Lock does that verb.
func (m *Member) Lock(on bool) error {
	return m.Do(wire.Action{Verb: wire.Lock, On: on})
}

// MakeHost does that verb.
func (m *Member) MakeHost(id int) error {
	return m.Do(wire.Action{Verb: wire.MakeHost, Who: id})
}
