package input_test

import (
	"slices"
	"testing"
	"time"

	"neonbreak/input"
)

// actions is what each key of some input does, with the layout being detected.
func actions(bindings input.Bindings, bytes string) (done []input.Action) {
	var detector input.LayoutDetector
	var decoder input.Decoder
	for _, e := range decoder.Feed([]byte(bytes), epoch) {
		done = append(done, bindings.Action(detector.Observe(e, &bindings)))
	}
	return done
}

func TestOtherScriptsMoveAndAimFromTheSamePlaces(t *testing.T) {
	want := []input.Action{
		input.MoveUp, input.MoveLeft, input.MoveDown, input.MoveRight,
		input.AimUp, input.AimLeft, input.AimDown, input.AimRight,
	}
	for _, c := range []struct{ setting, keys string }{
		{"qwerty", "ςασδιξκλ"}, {"qwerty", "цфывшолд"}, {"qwerty", "цфівшолд"}, {"qwerty", "њасдијкл"},
		{"qwerty", "صشسيهتنم"}, {"qwerty", "صشسیهتنم"}, {"qwerty", "ไฟหกร่าส"}, {"qwerty", "წასდიჯკლ"},
		{"qwerty", "փջվգկիտհ"}, {"qwerty", "ㅈㅁㄴㅇㅑㅓㅏㅣ"}, {"qwerty", "ैोे्गरकत"},
		{"hebrew", "'שדגןחלך"}, {"bulgarian", "уьяастнв"}, {"mongolian", "цйыбшрол"},
		{"phonetic", "васдийкл"}, {"phonetic", "ոասդիյկլ"}, {"colemak", "warsunei"},
	} {
		bindings := input.DefaultBindings()
		bindings.Layout = input.Layout(slices.Index(input.Layouts(), c.setting))
		if got := actions(bindings, c.keys); !slices.Equal(got, want) {
			t.Errorf("%s with %s does %v", c.keys, c.setting, got)
		}
	}
}

func TestAnApostropheMovesOnlyAmongHebrewLetters(t *testing.T) {
	want := []input.Action{input.ActionCount, input.MoveLeft, input.MoveUp, input.MoveLeft, input.ActionCount}
	if got := actions(input.DefaultBindings(), "'ש'a'"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestKeysThatWereBoundByTheirLetterStillWork(t *testing.T) {
	bindings := input.DefaultBindings()
	bindings.Keys[input.AimUp][0] = 'ς'
	bindings.Keys[input.MoveLeft][0] = 'ש'
	bindings.Keys[input.Dash][0] = '\''
	want := []input.Action{input.AimUp, input.MoveLeft, input.Dash}
	if got := actions(bindings, "ςש'"); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestShiftDashesUnlessItTypesACharacter(t *testing.T) {
	const down, up = "\x1b[57441;2u", "\x1b[57441;1:3u"
	for keys, want := range map[string]bool{
		down + "\x1b[47:63;2u" + up: false,
		down + up:                   true,
		down + "\x1b[119:87;2u":     true,
		"\x1b[119u" + down:          true,
		"\x1b[<0;1;1M" + down:       true,
	} {
		r := newRig(t, input.Auto, input.QWERTY).after(time.Second, kittyOn+keys)
		if got := r.Intent(r.now).Dash; got != want {
			t.Errorf("%q: dash is %v", keys, got)
		}
	}
}
