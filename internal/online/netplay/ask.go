package netplay

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
)

// This file is what the client asks of the server, and waits for: scores, files and new games.

const (
	// quickAnswer bounds a question that holds up the screen, and slowAnswer one that does not.
	quickAnswer = 4 * time.Second
	slowAnswer  = time.Minute
	// startAnswer allows both ends the time to play a continued campaign through.
	startAnswer = 15 * time.Second
)

func (c *Client) ask(q query, timeout time.Duration) (reply, error) {
	answered := make(chan reply, 1)
	c.mu.Lock()
	c.queries++
	q.ID = c.queries
	sent := !c.status.Lost && c.send(jsonFrame(queryFrame, q))
	if sent {
		c.replies[q.ID] = answered
	}
	if sent && q.Ask == askStart {
		c.acts++
	}
	c.mu.Unlock()
	if !sent {
		return reply{}, errLost
	}
	select {
	case r, came := <-answered:
		if came && r.Error != "" {
			return reply{}, errors.New(r.Error)
		}
		if came {
			return r, nil
		}
	case <-time.After(timeout):
	case <-c.ctx.Done():
	}
	return reply{}, errLost
}

func (c *Client) takeReply(r reply) error {
	if err := checkEntries(r.Entries...); err != nil {
		return err
	}
	if len(r.Passes) > scores.MostPasses || slices.ContainsFunc(r.Passes, scores.Pass.Damaged) {
		return fmt.Errorf("%w: a pass is out of range", errMalformed)
	}
	if r.Campaign != nil && !r.Campaign.Valid() {
		return fmt.Errorf("%w: a saved campaign is damaged", errMalformed)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if r.Levels != nil {
		c.takeLevelList(r.Levels)
	}
	if waiting := c.replies[r.ID]; waiting != nil {
		waiting <- r
		delete(c.replies, r.ID)
	}
	return nil
}

func checkEntries(entries ...scores.Entry) error {
	if slices.ContainsFunc(entries, func(e scores.Entry) bool { return !e.Valid() }) {
		return fmt.Errorf("%w: a score is out of range", errMalformed)
	}
	return nil
}

// StartSolo has the server start a game. A replay that is taken over is never ranked, so that game runs here.
// So does a race on a level that the server does not have.
func (c *Client) StartSolo(launch live.Launch, ticked chan<- struct{}) (live.Session, error) {
	if launch.From != nil {
		return c.runHere(launch, ticked)
	}
	c.mu.Lock()
	before := c.session
	c.mu.Unlock()
	if before != nil {
		before.flush()
	}
	_, err := c.ask(query{Ask: askStart, Solo: launch}, startAnswer)
	if err != nil && err.Error() == live.ErrForeignLevel.Error() && launch.Ghost != nil {
		return c.runHere(launch, ticked)
	}
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.session == nil || c.session == before {
		return nil, errLost
	}
	c.session.sit(ticked)
	return c.session, nil
}

func (c *Client) runHere(launch live.Launch, ticked chan<- struct{}) (live.Session, error) {
	_ = c.Do(wire.Action{Verb: wire.Leave}) // Leaving cannot fail.
	plan, err := launch.Plan(c, 0)
	if err != nil {
		return nil, err
	}
	if plan.Race != nil {
		plan.Race.Unranked = replay.ForeignLevel
		plan.Files = nil
	}
	started, err := plan.Start(c.ctx, c.config.Guard)
	if err != nil {
		return nil, err
	}
	return started.Sit(0, ticked), nil
}

// LoadCampaign is the player's campaign on the server, or nil.
func (c *Client) LoadCampaign() (*save.Campaign, error) {
	r, err := c.ask(query{Ask: askCampaign}, quickAnswer)
	return r.Campaign, err
}

// ChangeCampaign always fails, since only the server's own games are saved there.
func (c *Client) ChangeCampaign(func(*save.Campaign) *save.Campaign) error {
	return errors.ErrUnsupported
}

// Recover does nothing, since the server recovers its own scores.
// scores.Store documents it, and the methods that follow.
func (c *Client) Recover(context.Context, func(scores.Progress)) error { return nil }

// Best has the first entry of each of the boards that has one.
func (c *Client) Best(boards []scores.Board) (map[scores.Board]scores.Entry, error) {
	r, err := c.ask(query{Ask: askBest, Boards: boards}, slowAnswer)
	best := map[scores.Board]scores.Entry{}
	for _, entry := range r.Entries {
		best[entry.Board] = entry
	}
	return best, err
}

// Ranking lists one board's entries, best first.
func (c *Client) Ranking(board scores.Board) ([]scores.Entry, error) {
	r, err := c.ask(query{Ask: askRanking, Boards: []scores.Board{board}}, slowAnswer)
	return r.Entries, err
}

// Boards lists the entries of each board of a mode.
func (c *Client) Boards(mode string) ([]scores.Entry, error) {
	r, err := c.ask(query{Ask: askBoards, Name: mode}, slowAnswer)
	return r.Entries, err
}

// Latest lists the newest runs of the link's own player.
func (c *Client) Latest(string) ([]scores.Entry, error) {
	r, err := c.ask(query{Ask: askLatest}, slowAnswer)
	return r.Entries, err
}

// Stats is the totals of the link's own player.
func (c *Client) Stats(string) (scores.Stats, error) {
	r, err := c.ask(query{Ask: askStats}, slowAnswer)
	return r.Stats, err
}

// TakePasses lists those who have overtaken the link's own player.
func (c *Client) TakePasses(string) ([]scores.Pass, error) {
	r, err := c.ask(query{Ask: askPasses}, slowAnswer)
	return r.Passes, err
}

// OpenReplay fetches an entry's replay into memory.
func (c *Client) OpenReplay(entry scores.Entry) (*replay.Replay, error) {
	return replay.Read(&download{client: c, entry: entry.ID})
}

// download reads a replay from the server, a piece at a time.
type download struct {
	client        *Client
	entry, offset int64
	piece         bytes.Reader
}

func (d *download) Read(into []byte) (int, error) {
	if d.piece.Len() == 0 {
		r, err := d.client.ask(query{Ask: askReplay, Entry: d.entry, Offset: d.offset}, slowAnswer)
		if err != nil {
			return 0, err
		}
		if len(r.Data) == 0 {
			return 0, io.EOF
		}
		d.offset += int64(len(r.Data))
		d.piece.Reset(r.Data)
	}
	return d.piece.Read(into)
}
