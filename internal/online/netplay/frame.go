// Package netplay lets a player run their own copy of a server's game. The server sends the commands of each
// tick, and the client predicts the ticks that have not come yet. docs/reference/protocol.md describes what they
// say to each other.
package netplay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"

	"neonbreak/term/plain"
)

const (
	// Command is the SSH command that opens a link.
	Command = "netplay"
	// preface is the first thing that a server sends.
	preface = "NEONBREAK LINK\n"
	// protocolVersion is the only one that this code speaks. A client with another goes on as plain ssh.
	protocolVersion = 2

	// These bound the body of a frame.
	largestFromClient = 8 << 10
	largestFromServer = 16 << 20
)

// The kinds of frame. Each side ignores a kind that it does not know.
const (
	// From the client.
	helloFrame  = 'h'
	inputFrame  = 'i'
	actionFrame = 'a'
	queryFrame  = 'q'
	sitFrame    = 's'
	seatFrame   = 'n'
	activeFrame = 'k'
	quitFrame   = 'b'

	// From the server.
	greetingFrame = 'H'
	contentFrame  = 'C'
	welcomeFrame  = 'W'
	lobbyFrame    = 'O'
	gameFrame     = 'G'
	ticksFrame    = 'T'
	stateFrame    = 'U'
	replyFrame    = 'R'
	recordFrame   = 'P'
	goodbyeFrame  = 'B'
)

// errMalformed is the cause of every error about bytes that break the protocol.
var errMalformed = errors.New("the other side does not follow the protocol")

func appendFrame(to []byte, kind byte, body []byte) []byte {
	to = binary.AppendUvarint(append(to, kind), uint64(len(body)))
	return append(to, body...)
}

// jsonFrame is a frame whose body is a message.
func jsonFrame[T any](kind byte, message T) []byte {
	body, _ := json.Marshal(message) // Every message is plain data.
	return appendFrame(nil, kind, body)
}

// frameReader splits a stream into frames.
type frameReader struct {
	in      *bufio.Reader
	largest uint64
	body    bytes.Buffer
	part    io.LimitedReader
}

// next returns a body that is good until the next call.
func (r *frameReader) next() (kind byte, body []byte, err error) {
	kind, err = r.in.ReadByte()
	if err != nil {
		return 0, nil, err
	}
	size, err := binary.ReadUvarint(r.in)
	if err != nil {
		return 0, nil, err
	}
	if size > r.largest {
		return 0, nil, fmt.Errorf("%w: a message of %d bytes is past the limit of %d", errMalformed, size, r.largest)
	}
	// The buffer grows only as bytes come, so a size that is a lie costs nothing.
	r.body.Reset()
	r.part = io.LimitedReader{R: r.in, N: int64(size)}
	if _, err := r.body.ReadFrom(&r.part); err != nil {
		return 0, nil, err
	}
	if r.part.N > 0 {
		return 0, nil, io.ErrUnexpectedEOF
	}
	return kind, r.body.Bytes(), nil
}

// handle decodes a message, makes its text safe, and passes it to use.
func handle[T any](body []byte, use func(T) error) error {
	var message T
	if err := json.Unmarshal(body, &message); err != nil {
		return fmt.Errorf("%w: %s", errMalformed, plain.Text(err.Error(), longestText))
	}
	cleanStrings(reflect.ValueOf(&message))
	return use(message)
}

// longestText is the most characters of any string in a message.
const longestText = 300

// cleanStrings goes through every field, so that one that is added later cannot be forgotten.
func cleanStrings(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		if v.CanSet() {
			v.SetString(plain.Text(v.String(), longestText))
		}
	case reflect.Pointer:
		cleanStrings(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			cleanStrings(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && v.Type().Elem().Kind() != reflect.Uint8; i++ {
			cleanStrings(v.Index(i))
		}
	case reflect.Map:
		cleanMap(v)
	default:
	}
}

// cleanMap drops an entry whose key is not clean.
func cleanMap(m reflect.Value) {
	for _, key := range m.MapKeys() {
		value := reflect.New(m.Type().Elem()).Elem()
		value.Set(m.MapIndex(key))
		cleanStrings(value)
		if key.Kind() == reflect.String && key.String() != plain.Text(key.String(), longestText) {
			value = reflect.Value{}
		}
		m.SetMapIndex(key, value)
	}
}
