package netplay

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/world"
)

// recorded is a stream that has some bytes to read, and then nothing until it is closed.
type recorded struct {
	unread  *bytes.Reader
	closed  context.Context
	close   context.CancelFunc
	written bytes.Buffer
}

func newRecorded(data []byte) *recorded {
	r := &recorded{unread: bytes.NewReader(data)}
	r.closed, r.close = context.WithCancel(context.Background())
	return r
}

func (r *recorded) Read(into []byte) (int, error) {
	if r.unread.Len() > 0 {
		return r.unread.Read(into)
	}
	<-r.closed.Done()
	return 0, io.EOF
}

func (r *recorded) Write(data []byte) (int, error) { return r.written.Write(data) }

func (r *recorded) Close() error {
	r.close()
	return nil
}

// hear gives a client all that a server says. The client is nil if it is not welcomed.
func hear(t *testing.T, said []byte, then func(*Client, error)) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		client, err := Connect(ctx, Config{Guard: unguarded, Dial: func(bool) (io.ReadWriteCloser, error) {
			return newRecorded(said), nil
		}})
		if err == nil {
			defer client.Close(false)
			time.Sleep(time.Second)
			err = contextCause(client)
		}
		then(client, err)
	})
}

// say gives a server all that a client says, and returns its answers.
func (r *rig) say(said []byte) []byte {
	stream := newRecorded(said)
	end := r.accept("eve", &save.Guest{}, stream)
	time.Sleep(5 * time.Second)
	end()
	return stream.written.Bytes()
}

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAServerOfThisProtocolIsUnderstood(t *testing.T) {
	hear(t, sample(t, "v2-server.link"), func(c *Client, err error) {
		if err != nil {
			t.Fatal(err)
		}
		seen := c.Overview()
		if seen.Me.Name != "ada" || seen.Mode.Name != "classic" ||
			len(seen.Seats) != 2 || seen.Chat[1].Text != "ready?" {
			t.Errorf("the lobby is %+v", seen)
		}
		me := newPilot(c.Sit)
		if me.tick() < 3*world.TickRate || me.Info().Seat != 0 {
			t.Errorf("the game is at tick %d, for seat %d", me.tick(), me.Info().Seat)
		}
		noneSplit(t, me)
	})
}

func TestAClientOfThisProtocolIsUnderstood(t *testing.T) {
	serve(t, func(r *rig) {
		answers := r.say(sample(t, "v2-client.link"))
		for _, want := range []string{`"mode":"classic"`, `"text":"ready?"`, "wait for a partner", `"header":`} {
			if !bytes.Contains(answers, []byte(want)) {
				t.Errorf("the server never says %s", want)
			}
		}
	})
}

// A new version of the protocol gets samples of its own, and this writes any that are missing.
func TestThisProtocolHasSamples(t *testing.T) {
	if _, err := os.Stat(fmt.Sprintf("testdata/v%d-server.link", protocolVersion)); err == nil {
		return
	}
	serve(t, func(r *rig) {
		party := r.gather(network{}, "ada", "bo")
		party[0].does(wire.Action{Verb: wire.Say, Text: "ready?"})
		flyTogether(r.startParty(party, "classic"), bot.Good, 4*time.Second)
		link := party[0].link.Load()
		heard := link.in.bytesKept()
		party[0].startSolo(gametest.Request("blitz"))
		for side, data := range map[string][]byte{"server": heard, "client": link.out.bytesKept()} {
			r.succeeds(os.WriteFile(fmt.Sprintf("testdata/v%d-%s.link", protocolVersion, side), data, 0o644))
		}
	})
	t.Error("there were none; they have been written")
}

func opening(frames ...[]byte) []byte {
	return slices.Concat(append([][]byte{[]byte(preface), jsonFrame(greetingFrame, ownGreeting())}, frames...)...)
}

func TestAServerThatCannotBePlayedOnIsRefusedWithTheCause(t *testing.T) {
	greets := func(g greeting) []byte { return append([]byte(preface), jsonFrame(greetingFrame, g)...) }
	rules := func(mode string, version int) []byte {
		return greets(greeting{Protocol: protocolVersion, Rules: map[string]int{mode: version}})
	}
	header := replay.Header{Setup: gametest.Setup("classic"), Seats: 1}
	blank := replay.Blank(header)
	header.Level.Text = []byte("format = 99")
	for _, test := range []struct {
		said  []byte
		cause error
		text  string
	}{
		{[]byte("Welcome to some other machine!\n"), errMalformed, "not a neonbreak server"},
		{greets(greeting{Protocol: protocolVersion + 1}), ErrIncompatible, "update neonbreak"},
		{greets(greeting{Protocol: 1}), ErrIncompatible, "older neonbreak"},
		{rules("swarm", 99), ErrIncompatible, "newer rules for swarm"},
		{rules("golf", 1), ErrIncompatible, "newer rules for golf"},
		{opening(jsonFrame(gameFrame, gameStart{Game: 1, Header: replay.Blank(header)})), ErrIncompatible, "format"},
		{opening(jsonFrame(gameFrame, gameStart{Game: 1, Seat: 1, Header: blank})), errMalformed, "no such seat"},
		{opening(jsonFrame(gameFrame, gameStart{Game: 1, From: 9, Header: blank})), errMalformed, "wrong place"},
		{opening(appendFrame(nil, lobbyFrame, []byte(`{"overview":{"place":{"seat":3}}}`))), errMalformed, "seat"},
		{opening(appendNumbers([]byte{ticksFrame}, math.MaxInt32)), errMalformed, "past the limit"},
	} {
		hear(t, test.said, func(_ *Client, err error) {
			if !errors.Is(err, test.cause) || !strings.Contains(err.Error(), test.text) {
				t.Errorf("got %v, want %s", err, test.text)
			}
		})
	}
}

func TestAServersTextStaysText(t *testing.T) {
	const dirty = "a\x1b]52;c;x\a\u009b2J\u202eb"
	overview := wire.Overview{Place: wire.Place{Seat: live.Spectator}, Me: replay.Player{Name: dirty}}
	overview.Chat = []wire.Line{{Name: dirty, Text: dirty}}
	record := progress.Record{Challenges: []string{dirty}, Best: map[string]int64{dirty: 1}}
	said := opening(
		jsonFrame(recordFrame, recordView{Record: record}),
		jsonFrame(lobbyFrame, lobbyView{Overview: overview, Notice: dirty}),
		appendFrame(nil, 'Z', []byte("a kind of frame from a later version")),
		jsonFrame(welcomeFrame, welcome{Invitation: dirty, Levels: []string{dirty}}),
		jsonFrame(goodbyeFrame, goodbye{Reason: dirty}),
	)
	hear(t, said, func(c *Client, err error) {
		levels, _ := c.LevelFiles()
		record, _ := c.LoadProgress()
		shown := fmt.Sprint(c.Player(), c.Overview().Chat, c.TakeNotice(), c.Commands(), levels, record, err)
		if strings.ContainsAny(shown, "\x1b\a\u009b\u202e") || strings.Count(shown, "a]52;c;x2Jb") != 8 {
			t.Errorf("%q", shown)
		}
	})
}

func TestAClientThatBreaksTheRulesIsToldWhy(t *testing.T) {
	greet := jsonFrame(helloFrame, hello{Protocol: protocolVersion})
	act := func(action string) []byte { return appendFrame(nil, actionFrame, []byte(action)) }
	inRoom := act(`{"verb":"create"}`)
	for want, frames := range map[string][][]byte{
		"past the limit":            {appendNumbers([]byte{actionFrame}, largestFromClient+1)},
		"commands cannot be read":   {(&input{commands: []world.Command{{Buttons: world.Away}}}).frame()},
		"no such action":            {act(`{"verb":"juggle"}`)},
		"no such difficulty":        {inRoom, act(`{"verb":"choose","request":{"mode":"swarm","difficulty":9}}`)},
		"cannot be played together": {inRoom, act(`{"verb":"choose","request":{"mode":"daily"}}`)},
		"no such value": {
			inRoom, act(`{"verb":"choose","request":{"mode":"push","choices":["1\ngrid=9"]}}`),
		},
		"no mode was named": {appendFrame(nil, queryFrame, []byte(`{"ask":"start"}`))},
	} {
		serve(t, func(r *rig) {
			answers := r.say(slices.Concat(greet, slices.Concat(frames...)))
			if !bytes.Contains(answers, []byte(want)) {
				t.Errorf("the server says %q, and never %s", answers, want)
			}
		})
	}
}

func TestAFloodFromAClientIsReadLate(t *testing.T) {
	serve(t, func(r *rig) {
		ping := (&input{stamp: time.Second}).frame()
		answers := r.say(append(jsonFrame(helloFrame, hello{Protocol: protocolVersion}), bytes.Repeat(ping, 10000)...))
		pong := appendFrame(nil, ticksFrame, (&ticks{stamp: time.Second}).appendBody(nil))
		if got, most := bytes.Count(answers, pong), clientFrames*(burstSeconds+5); got < clientFrames || got > most {
			t.Errorf("%d were answered in 5 s, and the limit is %d", got, most)
		}
	})
}

func TestAnyInputComesBack(t *testing.T) {
	command := rapid.Custom(func(t *rapid.T) world.Command {
		return world.Command{
			MoveX:   rapid.Int8Range(-1, 1).Draw(t, "x"),
			Aim:     world.Angle(rapid.Uint16().Draw(t, "aim")).Heading(),
			Buttons: rapid.SampledFrom([]world.Buttons{0, world.Fire | world.Dash, world.Bomb}).Draw(t, "buttons"),
			Choice:  rapid.Uint8().Draw(t, "choice"),
			Stick:   world.Stick{X: rapid.Int8().Draw(t, "stick")},
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.IntRange(0, math.MaxInt32)
		sent := input{
			game: number.Draw(t, "game"), stamp: fromMillis(number.Draw(t, "stamp")),
			rest:      rapid.Bool().Draw(t, "rest"),
			firstTick: number.Draw(t, "tick"), commands: rapid.SliceOfN(command, 1, 100).Draw(t, "commands"),
		}
		frames := frameReader{in: bufio.NewReader(bytes.NewReader(sent.frame())), largest: largestFromClient}
		_, body, err := frames.next()
		var got input
		if err != nil || got.read(body) != nil || !reflect.DeepEqual(got, sent) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

// Neither side may panic, hang or leave a goroutine behind, whatever it is sent.
func FuzzClient(f *testing.F) {
	f.Add(sample(f, "v2-server.link"))
	f.Add(opening(jsonFrame(lobbyFrame, lobbyView{}), jsonFrame(welcomeFrame, welcome{})))
	f.Fuzz(func(t *testing.T, said []byte) {
		hear(t, said, func(c *Client, _ error) {
			if c != nil && c.Place().GameID != 0 {
				newPilot(c.Sit).fly(bot.Novice, time.Second/2)
			}
		})
	})
}

func FuzzServer(f *testing.F) {
	f.Add(sample(f, "v2-client.link"))
	f.Fuzz(func(t *testing.T, said []byte) { serve(t, func(r *rig) { r.say(said) }) })
}

func TestAClientIsNotToldTheServersFolders(t *testing.T) {
	for text, want := range map[string]string{
		"open /srv/game/players/ab/campaign.json: denied": "open campaign.json: denied",
		`C:\game\progress.json is damaged`:                "progress.json is damaged",
		"wave 1/3 of a/b":                                 "wave 1/3 of a/b",
	} {
		if got := errorText(errors.New(text)); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
