package lobby

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"neonbreak/internal/online/wire"
	"neonbreak/levels/tomlfile"
	"neonbreak/term/plain"
)

// longestWelcomeLine bounds the characters in each line of a welcome.
const longestWelcomeLine = 200

// DefaultWelcome greets the players of a server whose host has written nothing.
func DefaultWelcome() []string {
	return []string{"Welcome! Play with anyone here, or invite a friend."}
}

// ReadWelcome makes a text file into lines that are safe to show. An empty file is no welcome.
func ReadWelcome(file io.Reader) ([]string, error) {
	const largest = 16 << 10
	data, err := io.ReadAll(io.LimitReader(file, largest+1))
	if err != nil {
		return nil, err
	}
	if len(data) > largest {
		return nil, fmt.Errorf("it is larger than %d kB", largest>>10)
	}
	text := strings.TrimSpace(string(tomlfile.Text(data)))
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("it is not a text file")
	}
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.Join(strings.Fields(line), " ")
		if plain.Length(line) > longestWelcomeLine {
			return nil, fmt.Errorf("line %d is longer than %d characters", len(lines)+1, longestWelcomeLine)
		}
		lines = append(lines, plain.Visible(line, longestWelcomeLine))
	}
	if len(lines) > wire.MostWelcomeLines {
		return nil, fmt.Errorf("it has %d lines, and %d are allowed", len(lines), wire.MostWelcomeLines)
	}
	return lines, nil
}
