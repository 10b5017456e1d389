package tomlfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// maxSize is the largest file that will be read, in bytes.
const maxSize = 1 << 20

// ReadFile reads just enough of a file for Parse to accept or refuse it.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a file", path)
	}
	return io.ReadAll(io.LimitReader(file, maxSize+1))
}

const (
	byteOrderMark = "\uFEFF"
	noBreakSpace  = "\u00A0"
)

// booleanValue matches a line whose value is true or false, in any letter case.
var booleanValue = regexp.MustCompile(`(?i)^[^#"'\n]*=[ \t]*(true|false)\b`)

// Text turns a file as an editor saved it into UTF-8 with plain line ends.
// sourceOffset must know of each change of length that it makes.
func Text(data []byte) []byte {
	data = bytes.TrimPrefix(decode(data), []byte(byteOrderMark))
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	return bytes.ReplaceAll(data, []byte(noBreakSpace), []byte(" "))
}

// Clean is Text, with true and false in the letter case that TOML asks for.
func Clean(data []byte) []byte {
	data = Text(data)
	for line := range bytes.Lines(data) {
		// The pattern is slow, and few lines have a capital that it could match.
		if !bytes.ContainsAny(line, "TRUEFALS") {
			continue
		}
		if match := booleanValue.FindSubmatch(line); match != nil {
			copy(match[1], bytes.ToLower(match[1]))
		}
	}
	return data
}

func decode(data []byte) []byte {
	decoded, _ := encodingOf(data).NewDecoder().Bytes(data) // These replace what they cannot read, and never fail.
	return decoded
}

// encodingOf is encoding.Nop for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	if len(data) < 2 {
		return encoding.Nop
	}
	switch {
	case data[0] == 0xFF && data[1] == 0xFE, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return encoding.Nop
}
