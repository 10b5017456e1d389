package sshserver

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/save/scores"
	"neonbreak/sound"
)

// Channel is an SSH session channel: one command from one client.
type Channel struct {
	// Args is the command's words. It is empty for a plain login.
	Args []string

	server     *Server
	connection *connection
	conn       *ssh.ServerConn
	stream     ssh.Channel
	ctx        context.Context
	end        context.CancelCauseFunc
	log        *slog.Logger
	// guard runs work, and ends the session if it panics.
	guard func(work func())
	// Args, env and hasPty do not change once started is closed. closed is closed
	// when the client has gone.
	started, closed chan struct{}
	env             map[string]string
	hasPty          bool

	// soundCode is set before the session has a player, unless their client makes its own sound.
	soundCode string
	// listeners is how a sound stream reaches this session's app.
	listeners chan *sound.Mixer
	// The server's lock guards these. member is nil until the session has joined the lobby.
	hasListener bool
	member      *lobby.Member
	joined      time.Time

	// pingedAt is when the ping that is not answered yet was sent, or nil.
	pingedAt atomic.Pointer[time.Time]

	// mu guards the window.
	mu         sync.Mutex
	cols, rows int
	resized    func()
}

// The limits, in bytes, on a client's command and on each of its environment variables.
const (
	longestCommand = 256
	longestValue   = 64
)

// handleRequests answers the client's requests until it has gone. It refuses all that it does not know, which includes
// forwarding, subsystems and signals.
func (s *Channel) handleRequests(requests <-chan *ssh.Request) {
	defer close(s.closed)
	for request := range requests {
		granted := s.handleSetup(request)
		_ = request.Reply(granted, nil) // A client that has gone needs no answer.
		if granted && (request.Type == "shell" || request.Type == "exec") {
			// The command starts only now, since the reply must go before any output.
			close(s.started)
			break
		}
	}
	// Once the command has started, only the window can change.
	for request := range requests {
		granted := false
		if request.Type == "window-change" {
			granted = s.handleWindowChange(request.Payload)
		}
		_ = request.Reply(granted, nil)
	}
}

// handleSetup handles a request that comes before the command has started.
func (s *Channel) handleSetup(request *ssh.Request) (granted bool) {
	switch request.Type {
	case "pty-req":
		return s.handlePty(request.Payload)
	case "env":
		return s.handleEnv(request.Payload)
	case "window-change":
		return s.handleWindowChange(request.Payload)
	case "exec":
		return s.handleExec(request.Payload)
	case "shell":
		return true
	}
	return false
}

func (s *Channel) handlePty(payload []byte) (granted bool) {
	var pty struct {
		Term                      string
		Cols, Rows, Width, Height uint32
		Modes                     string
	}
	if err := ssh.Unmarshal(payload, &pty); err != nil {
		return false
	}
	s.hasPty = true
	s.setEnv("TERM", pty.Term)
	s.resize(pty.Cols, pty.Rows)
	return true
}

// handleEnv accepts only the variables that describe a terminal.
func (s *Channel) handleEnv(payload []byte) (granted bool) {
	var variable struct{ Name, Value string }
	if err := ssh.Unmarshal(payload, &variable); err != nil {
		return false
	}
	switch variable.Name {
	case "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE":
		s.setEnv(variable.Name, variable.Value)
		return true
	}
	return false
}

// setEnv keeps a copy of the start of a value, so that the rest of a long one can be freed.
func (s *Channel) setEnv(name, value string) {
	s.env[name] = strings.Clone(value[:min(len(value), longestValue)])
}

func (s *Channel) handleWindowChange(payload []byte) (granted bool) {
	var window struct{ Cols, Rows, Width, Height uint32 }
	if err := ssh.Unmarshal(payload, &window); err != nil {
		return false
	}
	s.resize(window.Cols, window.Rows)
	return true
}

func (s *Channel) handleExec(payload []byte) (granted bool) {
	var exec struct{ Command string }
	if err := ssh.Unmarshal(payload, &exec); err != nil || len(exec.Command) > longestCommand {
		return false
	}
	s.Args = strings.Fields(exec.Command)
	return true
}

// resize sets the window's size, within the limits. A client that does not know its size sends zero.
func (s *Channel) resize(cols, rows uint32) {
	const usualCols, usualRows = 80, 24
	limits := &s.server.Limits
	s.mu.Lock()
	defer s.mu.Unlock()
	if cols == 0 || rows == 0 {
		cols, rows = usualCols, usualRows
	}
	s.cols = int(min(cols, uint32(limits.Cols)))
	s.rows = int(min(rows, uint32(limits.Rows)))
	if s.resized != nil {
		s.resized()
	}
}

// HasTerminal reports whether the client asked for one.
func (s *Channel) HasTerminal() bool { return s.hasPty }

// Scores is the server's scores, as the session's player may see them.
func (s *Channel) Scores() scores.View {
	return scores.View{Store: s.server.scores, PlayerID: s.ID(), Owner: s.owner()}
}

// ID identifies the player by their key. It is empty for a guest.
func (s *Channel) ID() string { return s.conn.Permissions.Extensions[idExtension] }

// key is the fingerprint of the player's key. It is empty for a guest.
func (s *Channel) key() string { return s.conn.Permissions.Extensions[keyExtension] }

// Stdout is for text and, with no terminal, for any bytes.
func (s *Channel) Stdout() io.Writer { return s.forText(s.stream) }

// Stderr is for messages.
func (s *Channel) Stderr() io.Writer { return s.forText(s.stream.Stderr()) }

func (s *Channel) forText(out io.Writer) io.Writer {
	if s.hasPty {
		return crlfWriter{out}
	}
	return out
}

// crlfWriter ends lines as a terminal in raw mode needs them.
type crlfWriter struct{ out io.Writer }

func (w crlfWriter) Write(text []byte) (int, error) {
	_, err := w.out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	return len(text), err
}
