package netplay

import (
	"errors"
	"sync/atomic"

	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
)

// WatchedFiles is a player's files on a server. It notices changes of progress, so that their client can be sent them.
type WatchedFiles struct {
	save.Player
	// sent is set while the client has the record as it is.
	sent atomic.Bool
}

// AddProgress is part of save.Player.
func (w *WatchedFiles) AddProgress(added progress.Record) error {
	defer w.sent.Store(false)
	return w.Player.AddProgress(added)
}

type recordView struct {
	Record progress.Record `json:"record"`
	Error  string          `json:"error,omitempty"`
	// Signed is for a guest's client to give back after a lost link.
	Signed []byte `json:"signed,omitempty"`
}

// sendRecord does nothing if the client has the record already.
func (p *Peer) sendRecord() {
	sent := p.player.Files.sent.Swap(true)
	if sent {
		return
	}
	var view recordView
	var err error
	view.Record, err = p.player.Files.LoadProgress()
	if err != nil {
		view.Error = errorText(err)
	}
	view.Signed = p.signedRecord(view.Record)
	p.write(jsonFrame(recordFrame, view))
}

// rememberChoice takes only a choice that the player could make.
func (p *Peer) rememberChoice(choice progress.Choice) error {
	if err := save.CheckChoice(p.player.Files, choice); err != nil {
		return err
	}
	return p.player.Files.AddProgress(progress.Record{Choice: &choice})
}

func (c *Client) takeRecord(view recordView) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.record = view
	return nil
}

// LoadProgress is the player's record as the server last sent it.
func (c *Client) LoadProgress() (progress.Record, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.record.Error != "" {
		return progress.Record{}, errors.New(c.record.Error)
	}
	return c.record.Record.Merged(progress.Record{}), nil
}

// AddProgress takes only the record's Choice, since the rest is for the server to judge.
func (c *Client) AddProgress(added progress.Record) error {
	if added.Choice == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.record.Record.Choice = added.Choice
	c.send(jsonFrame(queryFrame, query{Ask: askChoose, Choice: *added.Choice}))
	return nil
}
