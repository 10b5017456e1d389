package tomlfile

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// sourceOffset turns an offset in Clean(source) into one in source.
func sourceOffset(source []byte, offset int) int {
	decoded := decode(source)
	rest := bytes.TrimPrefix(decoded, []byte(byteOrderMark))
	for range offset {
		// Clean makes one byte of each of these pairs.
		if bytes.HasPrefix(rest, []byte("\r\n")) || bytes.HasPrefix(rest, []byte(noBreakSpace)) {
			rest = rest[1:]
		}
		rest = rest[1:]
	}
	// A decoder that has room for only what comes before the offset says how much source that took.
	before := make([]byte, len(decoded)-len(rest))
	_, taken, _ := encodingOf(source).NewDecoder().Transform(before, source, true)
	if isUTF16(source) {
		// Nothing can be read after the half of a character that a cut file may end with.
		taken -= taken % 2
	}
	return taken
}

func isUTF16(source []byte) bool {
	from := encodingOf(source)
	return from != encoding.Nop && from != charmap.Windows1252
}

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

// encodeLike writes text in the encoding of a file, and with its first line's end.
func encodeLike(source []byte, text string) []byte {
	if end := lineEnd.Find(decode(source)); end != nil {
		text = strings.ReplaceAll(text, "\n", string(end))
	}
	to := encodingOf(source)
	if to == charmap.Windows1252 {
		// The file may really be in any code page, or be UTF-8 with a stray byte. ASCII is right for all.
		return []byte(escapeNonASCII(text))
	}
	encoded, _ := to.NewEncoder().Bytes([]byte(text)) // UTF-8 and UTF-16 have every character.
	return encoded
}

// escapeNonASCII uses the escapes of TOML's text in double quotes.
func escapeNonASCII(text string) string {
	const largestShort = 0xFFFF
	var escaped strings.Builder
	for _, r := range text {
		switch {
		case r <= unicode.MaxASCII:
			escaped.WriteRune(r)
		case r <= largestShort:
			fmt.Fprintf(&escaped, `\u%04X`, r)
		default:
			fmt.Fprintf(&escaped, `\U%08X`, r)
		}
	}
	return escaped.String()
}
