package lobby_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/replay"
)

// diverging is a replay whose world will not come out as it was recorded.
func diverging(s server, path string) string {
	played, err := replay.Open(path)
	s.succeeds(err)
	header := played.Header
	header.Seed++
	var changed bytes.Buffer
	replay.NewRecorder(&changed, header).Copy(played, played.Ticks())
	return changed.String()
}

func TestAGameWhoseReplayCannotBePlayedIsLeftAndItsPlayerTold(t *testing.T) {
	for cause, spoil := range map[string]func(s server, path string) string{
		"not a neonbreak replay": func(server, string) string { return "something else" },
		"diverges":               diverging,
	} {
		withRestarts(t, func(p *process) {
			p.playAlone("me", gametest.Setup("classic"))
			p.wait(3 * time.Second)
			folder := p.terminate()
			path := p.replays()[0]
			spoilt := spoil(p.server, path)
			p.write(path, spoilt)
			p = boot(p.T, folder)
			p.logs(cause)
			me := p.enter("me")
			p.reclaims(me, false)
			notice := me.TakeNotice()
			if !strings.Contains(notice, "could not be brought back") || p.read(path) != spoilt {
				p.Errorf("%s: the player was told %q, or the replay was changed", cause, notice)
			}
		})
	}
}

func TestARoomsFileThatCannotBeReadIsLeftAsItIs(t *testing.T) {
	for text, cause := range map[string]string{
		`{"format": 2, "rooms": "elsewhere"}`: "from a newer neonbreak",
		`{"format": 1, "rooms": [{"co`:        "damaged",
		``:                                    "damaged",
		`{"rooms": []}`:                       "lacks its",
		`{"format": 1, "rooms": [{"code": "BCDFG"}]}`:      "room 1: no mode",
		`{"format": 1, "rooms": [{"code": "\u001b[2J "}]}`: "room 1: its code",
	} {
		withRestarts(t, func(p *process) {
			folder := p.terminate()
			p.write(p.roomsFile(), text)
			p = boot(p.T, folder)
			p.logs(cause)
			p.playAlone("me", gametest.Setup("classic"))
			p.wait(time.Second)
			p.stop()
			if seated, _ := p.keeper.Keeps("me"); seated || p.read(p.roomsFile()) != text {
				p.Errorf("%s became %s", text, p.read(p.roomsFile()))
			}

			// Once the file has been moved away, a server that is running saves its rooms again.
			p = boot(p.T, folder)
			p.playAlone("me", gametest.Setup("classic"))
			p.succeeds(os.Remove(p.roomsFile()))
			p.wait(time.Second)
			boot(p.T, p.kill()).comeBack("me")
		})
	}
}

// The sample's solo game is the start of a replay of the first release, cut off within a record.
func TestTheSampleOfFormat1IsBroughtBack(t *testing.T) {
	asSaved := strings.NewReplacer()
	asEdited := strings.NewReplacer("\n", "\r\n", "{\n  \"format\"", "\ufeff{\"format\"")
	for _, editor := range []*strings.Replacer{asSaved, asEdited} {
		withRestarts(t, func(p *process) {
			folder := p.TempDir()
			p.succeeds(os.CopyFS(folder, os.DirFS("testdata/format1")))
			path := filepath.Join(folder, "rooms.json")
			p.write(path, editor.Replace(p.read(path)))
			p = boot(p.T, folder)
			_, solo := p.comeBack("solo")
			autofire, _ := solo.Autofire()
			if !autofire || !solo.Assisted() || solo.Info().Mode.Name != "classic" || statusOf(solo).Tick == 0 {
				p.Errorf("the solo game is at %+v", statusOf(solo))
			}
			late, party := p.comeBack("late")
			if place := late.Place(); place.Seat != 2 || len(place.Hold.Awaited) != 2 || statusOf(party).Tick != 180 {
				p.Errorf("the latecomer is at %+v", place)
			}
			waiting := p.enter("waiting")
			p.reclaims(waiting, true)
			if place := waiting.Place(); !place.Private || place.GameID != 0 {
				p.Errorf("the waiting room is %+v", place)
			}
		})
	}
}
