package lobby

import (
	"errors"
	"time"

	"neonbreak/internal/online/wire"
)

// rule is how the lobby carries out one verb. Its errors are for the player to read.
type rule struct {
	// prepare, if it is set, comes first and without the lock, since it may read the disk. It may tidy the action.
	prepare func(l *Lobby, m *Member, a *wire.Action) error
	// apply runs under the lock.
	apply func(l *Lobby, m *Member, a wire.Action) error
	// Only the host of a room may use a verb that is forHost, and one that is betweenGames not while a game is on.
	forHost, betweenGames bool
}

var rules = map[wire.Verb]rule{
	wire.QuickJoin:   {apply: (*Lobby).quickJoin},
	wire.Create:      {apply: (*Lobby).create},
	wire.Join:        {prepare: (*Lobby).restoreAsked, apply: (*Lobby).join},
	wire.Watch:       {prepare: (*Lobby).restoreAsked, apply: (*Lobby).watch},
	wire.Leave:       {apply: (*Lobby).leave},
	wire.SetReady:    {apply: (*Lobby).setReady},
	wire.SitOut:      {apply: (*Lobby).sitOut},
	wire.Equip:       {prepare: (*Lobby).checkLoadout, apply: (*Lobby).equip},
	wire.Say:         {apply: (*Lobby).say},
	wire.Ignore:      {apply: (*Lobby).ignore},
	wire.ChangeName:  {prepare: (*Lobby).storeName, apply: (*Lobby).changeName},
	wire.Choose:      {prepare: (*Lobby).checkRequest, apply: (*Lobby).choose, forHost: true, betweenGames: true},
	wire.Start:       {apply: (*Lobby).start, forHost: true, betweenGames: true},
	wire.StartAnyway: {apply: (*Lobby).startAnyway, forHost: true, betweenGames: true},
	wire.Kick:        {apply: (*Lobby).kick, forHost: true},
	wire.Lock:        {apply: (*Lobby).lock, forHost: true},
	wire.MakeHost:    {apply: (*Lobby).makeHost, forHost: true},
}

func (l *Lobby) lockAndDo(m *Member, a wire.Action) error {
	rule, known := rules[a.Verb]
	if !known {
		return errors.New("there is no such action")
	}
	if rule.prepare != nil {
		if err := rule.prepare(l, m, &a); err != nil {
			return err
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	err := rule.allows(m)
	if err == nil {
		err = rule.apply(l, m, a)
	}
	if m.room != nil {
		// Any action keeps a room from being closed as idle.
		m.room.activeAt = time.Now()
	}
	if err != nil {
		return err
	}
	if rule.forHost {
		l.settle(m.room)
	}
	l.announce()
	return nil
}

func (r rule) allows(m *Member) error {
	s := m.ownSeat()
	switch {
	case r.forHost && (s == nil || !s.host):
		return errors.New("only the host can do that")
	case r.betweenGames && m.room.game != nil:
		return errors.New("the room's game is still on")
	}
	return nil
}
