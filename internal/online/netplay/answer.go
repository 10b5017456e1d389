package netplay

import (
	"context"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"neonbreak/internal/game/live"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
)

// takeQuery leaves all but a start to keepAnswering, since the disk must not hold up commands.
func (p *Peer) takeQuery(q query) error {
	if q.Ask == askStart {
		p.acts++
		p.write(jsonFrame(replyFrame, q.reply(reply{}, p.start(q.Solo))))
		p.sendLobby()
		return nil
	}
	select {
	case p.queries <- q:
	default:
		p.write(jsonFrame(replyFrame, q.reply(reply{}, errors.New("the server is busy"))))
	}
	return nil
}

// reply makes an answer ready to be sent.
func (q *query) reply(r reply, err error) reply {
	r.ID = q.ID
	if err != nil {
		r.Error = errorText(err)
	}
	for i, entry := range r.Entries {
		r.Entries[i] = forClient(entry)
	}
	for i, pass := range r.Passes {
		r.Passes[i].Entry = forClient(pass.Entry)
	}
	return r
}

// errorText leaves out the folders of a file, which are the server's own business.
func errorText(err error) string {
	return serverFolders.ReplaceAllString(err.Error(), "$1")
}

var serverFolders = regexp.MustCompile(`(^|\s)(?:[A-Za-z]:)?[/\\]\S*[/\\]`)

// forClient puts an entry's ID in place of the path of its replay.
func forClient(entry scores.Entry) scores.Entry {
	if entry.Replay != "" {
		entry.Replay = strconv.FormatInt(entry.ID, 10)
	}
	return entry
}

func (p *Peer) keepAnswering(ctx context.Context, replies chan<- reply) {
	for {
		var q query
		select {
		case <-ctx.Done():
			return
		case q = <-p.queries:
		}
		select {
		case <-ctx.Done():
			return
		case replies <- q.reply(p.answer(q)):
		}
	}
}

func (p *Peer) answer(q query) (r reply, err error) {
	boards := p.player.Scores
	switch {
	case q.Ask == askBest:
		var best map[scores.Board]scores.Entry
		best, err = boards.Best(q.Boards)
		r.Entries = slices.Collect(maps.Values(best))
	case q.Ask == askRanking && len(q.Boards) == 1:
		r.Entries, err = boards.Ranking(q.Boards[0])
	case q.Ask == askBoards:
		r.Entries, err = boards.Boards(q.Name)
	case q.Ask == askLatest:
		r.Entries, err = boards.Latest(p.player.Member.Player().ID)
	case q.Ask == askStats:
		r.Stats, err = boards.Stats(p.player.Member.Player().ID)
	case q.Ask == askPasses:
		r.Passes, err = boards.TakePasses(p.player.Member.Player().ID)
	case q.Ask == askReplay:
		r.Data, err = p.readReplay(q.Entry, q.Offset)
	case q.Ask == askCampaign:
		r.Campaign, err = p.player.Files.LoadCampaign()
	case q.Ask == askChoose:
		err = p.rememberChoice(q.Choice)
	case q.Ask == askLevels:
		r.Levels, err = p.listLevels()
	case q.Ask == askLevel:
		var level levels.Source
		level, err = p.player.Files.ReadLevel(q.Name)
		r.Data = level.Text
	default:
		err = errors.New("there is no such question")
	}
	return r, err
}

func (p *Peer) readReplay(entry, offset int64) ([]byte, error) {
	const largestPiece = 256 << 10
	file, err := p.player.Scores.ServeReplay(entry, offset)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, largestPiece))
}

func (p *Peer) start(launch live.Launch) error {
	p.finishGame()
	feed, err := p.player.Member.StartSoloFeed(launch)
	if err != nil {
		return err
	}
	if p.game.feed != nil {
		p.endGame()
	}
	p.sit(feed, sit{})
	return nil
}
