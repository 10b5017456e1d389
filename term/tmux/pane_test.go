//go:build unix

package tmux

import (
	"context"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"neonbreak/term"
	"neonbreak/term/sixel"
)

// fakeTmux puts a shell script in tmux's place, and returns what reads the commands that it has been given.
func fakeTmux(t *testing.T, script string) (commands func() string) {
	t.Helper()
	folder := t.TempDir()
	path := filepath.Join(folder, "tmux")
	if err := os.WriteFile(path, []byte("#!/bin/sh\necho \"$*\" >>\"$0.log\"\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))
	return func() string {
		log, _ := os.ReadFile(path + ".log")
		return string(log)
	}
}

// shownPane is in sight, on a terminal that takes anything.
func shownPane() *Pane {
	return &Pane{
		id: "%0", state: answer("", "client_tty="+os.DevNull), wanted: true, passthrough: passthrough{isOpen: true},
	}
}

// fewColors stands for sixel in a terminal that has too few colours.
type fewColors struct{ term.ImageSender }

var _ colorRaiser = (*sixel.Sender)(nil)

func (fewColors) Ready() bool         { return true }
func (fewColors) Hide() string        { return "" }
func (fewColors) Release() string     { return "" }
func (fewColors) RaiseColors() string { return "raise" }

func (fewColors) Frame(term.Frame) (term.EncodedFrame, error) {
	return term.EncodedFrame{Commands: []byte("image")}, nil
}

func wrap(t *testing.T, p *Pane) (frame func(cells image.Point) (string, error)) {
	t.Helper()
	s := p.Wrap(fewColors{})
	t.Cleanup(func() { s.Release() })
	return func(cells image.Point) (string, error) {
		var text term.Canvas
		text.Resize(cells.X, cells.Y)
		encoded, err := s.Frame(term.Frame{Text: &text})
		return string(encoded.Commands), err
	}
}

func TestAPopupGetsNoImages(t *testing.T) {
	fakeTmux(t, "printf %s '"+answerText("", "")+"'")
	for id, want := range map[string]bool{"%0": true, "": false} {
		got, err := ask(t.Context(), time.Minute, id)
		if err != nil || got.listening != want || (got.client.doubt == "") != want || (got.place != place{}) != want {
			t.Errorf("%q: got %+v, %v", id, got, err)
		}
	}
}

func TestATmuxThatStopsAnsweringIsDoubted(t *testing.T) {
	fakeTmux(t, "exit 1")
	p := shownPane()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var got Change
	p.Follow(ctx, func(change Change) {
		got = change
		cancel()
	})
	if !got.Replaced || got.Client.doubt == "" || p.state.place != (place{}) {
		t.Errorf("got %+v at %+v", got, p.state.place)
	}
}

func TestTheOptionIsPutBackIfTheKeeperFails(t *testing.T) {
	commands := fakeTmux(t, `case "$*" in *list-keys) echo off;; *source-file*) echo on; exit 1;; esac`)
	var p passthrough
	if err := p.open("%0"); err != nil {
		t.Fatal(err)
	}
	p.close()
	if !strings.HasSuffix(commands(), "\nset-option -pu -t %0 "+option+"\n") {
		t.Errorf("tmux was told:\n%s", commands())
	}
}

func TestTheScreenIsDrawnAgainAfterAnyDirectWrite(t *testing.T) {
	commands := fakeTmux(t, "")
	p := shownPane()
	p.leftover = &leftover{tty: os.DevNull, commands: "remove"}
	if !p.removeLeftover(t.Context(), &p.state) || !strings.Contains(commands(), "refresh-client") {
		t.Errorf("tmux was told %q", commands())
	}
}

func TestAnotherClientGetsNoneOfTheLastOnesImages(t *testing.T) {
	p := shownPane()
	frame := wrap(t, p)
	p.state.client.pid = "2"
	if got, err := frame(p.state.place.cells.Size()); got != "" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestASizeThatStaysWrongIsAnError(t *testing.T) {
	p := shownPane()
	frame := wrap(t, p)
	if got, err := frame(image.Pt(9, 9)); got != "" || err != nil {
		t.Errorf("at first: got %q, %v", got, err)
	}
	p.askedAt = time.Now().Add(2 * maxMismatch)
	if _, err := frame(image.Pt(9, 9)); err == nil {
		t.Error("it stays blank")
	}
}

func TestColoursAreRaisedOnlyWhileTheAnswerComesHere(t *testing.T) {
	p := shownPane()
	frame := wrap(t, p)
	for _, step := range []struct {
		listening bool
		want      int
	}{{false, 0}, {true, maxRaises}} {
		p.state.listening = step.listening
		var sent strings.Builder
		for range 2 * maxRaises {
			commands, _ := frame(p.state.place.cells.Size())
			sent.WriteString(commands)
		}
		if strings.Count(sent.String(), "raise") != step.want || !strings.Contains(sent.String(), "image") {
			t.Errorf("%+v: got %q", step, sent.String())
		}
	}
}
