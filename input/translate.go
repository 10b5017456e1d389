package input

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
)

// translate turns one whole character or sequence into an event.
func (d *Decoder) translate(sequence []byte) {
	if r, _ := utf8.DecodeRune(sequence); r >= utf8.RuneSelf && (r == utf8.RuneError || !unicode.IsPrint(r)) {
		return
	}
	if len(sequence) == 2 && sequence[0] == esc {
		return
	}
	report, isMouse := parseMouse(sequence)
	if isMouse {
		d.emitMouse(report)
		return
	}
	var decoder uv.EventDecoder
	sequence, position := cutPosition(sequence)
	_, decoded := decoder.Decode(sequence)
	switch e := decoded.(type) {
	case uv.KeyPressEvent:
		kind := KeyDown
		if e.IsRepeat || hasEventType(sequence, kittyRepeat) {
			kind = KeyRepeat
		} else if hasEventType(sequence, kittyRelease) {
			kind = KeyUp
		}
		// The kitty protocol sends every key as a CSI sequence, so no release will follow any other.
		paired := d.kittyReleases && len(sequence) > 2 && sequence[1] == '['
		d.emitKey(kind, uv.Key(e), position, paired)
	case uv.KeyReleaseEvent:
		d.kittyReleases = true
		d.emitKey(KeyUp, uv.Key(e), position, true)
	case uv.BlurEvent:
		d.emit(Event{Kind: FocusLost})
	case uv.FocusEvent:
		d.emit(Event{Kind: FocusGained})
	case uv.KeyboardEnhancementsEvent:
		const reportsEventTypes = 2
		reportsReleases := e.Flags&reportsEventTypes != 0
		if d.kittyReleases && !reportsReleases {
			d.emit(Event{Kind: ReleasesEnd})
		}
		d.kittyReleases = reportsReleases
		d.hasKitty = true
	default:
		if sequence[0] == esc {
			d.emit(Event{Kind: Answer, Sequence: string(sequence)})
		}
	}
}

// kittyPosition matches CSI key:shifted:position, and what follows.
var kittyPosition = regexp.MustCompile(`^(\x1b\[\d+:\d*):(\d{1,7})([;:\d]*u)$`)

// cutPosition takes the key's position out of a kitty report, since the library
// would also read it as the shifted key.
func cutPosition(sequence []byte) (rest []byte, position Key) {
	parts := kittyPosition.FindSubmatch(sequence)
	if parts == nil {
		return sequence, 0
	}
	code, _ := strconv.Atoi(string(parts[2])) // Seven digits always parse.
	return slices.Concat(parts[1], parts[3]), keyOf(rune(code))
}

// The kitty protocol's event types.
const kittyRepeat, kittyRelease = '2', '3'

// hasEventType finds the kitty event type of keys like Delete, which the
// library overlooks.
func hasEventType(sequence []byte, digit byte) bool {
	return bytes.HasSuffix(sequence, []byte{':', digit, '~'})
}

func (d *Decoder) emitKey(kind Kind, key uv.Key, position Key, paired bool) {
	e := Event{
		Kind: kind, Key: keyOf(key.Code), Position: position,
		Ctrl: key.Mod.Contains(uv.ModCtrl), Paired: paired,
	}
	e.Text = e.Key
	if r, _ := utf8.DecodeRuneInString(key.Text); key.Text != "" {
		e.Text = keyOf(r)
		e.Character = printable(r)
	}
	if e.Key != 0 {
		d.emit(e)
	}
}

var namedKeys = [...]struct {
	code rune
	key  Key
}{
	{uv.KeyUp, Up}, {uv.KeyDown, Down}, {uv.KeyLeft, Left}, {uv.KeyRight, Right},
	{uv.KeyKpUp, Up}, {uv.KeyKpDown, Down}, {uv.KeyKpLeft, Left}, {uv.KeyKpRight, Right},
	{uv.KeyLeftShift, Shift}, {uv.KeyRightShift, Shift},
	{uv.KeyEnter, Enter}, {uv.KeyKpEnter, Enter}, {uv.KeyTab, Tab},
	{uv.KeyEscape, Escape}, {uv.KeyBackspace, Backspace},
	{uv.KeyHome, Home}, {uv.KeyEnd, End}, {uv.KeyPgUp, PageUp}, {uv.KeyPgDown, PageDown},
	{uv.KeyInsert, Insert}, {uv.KeyDelete, Delete},
}

func printable(r rune) rune {
	if !unicode.IsPrint(r) {
		return 0
	}
	return r
}

// keyOf is the Key for one of the library's key codes, or zero if the game has no use for it.
func keyOf(code rune) Key {
	if code >= uv.KeyKp0 && code <= uv.KeyKp9 {
		return '0' + Key(code-uv.KeyKp0)
	}
	for _, named := range namedKeys {
		if named.code == code {
			return named.key
		}
	}
	if !unicode.IsPrint(code) || code == utf8.RuneError {
		return 0
	}
	return Key(unicode.ToLower(code))
}
