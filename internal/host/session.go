package host

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/scores"
	"neonbreak/sound"
)

// Session is one command from one client.
type Session struct {
	// Args is the command's words. It is empty for a plain login.
	Args []string

	server  *Server
	conn    *ssh.ServerConn
	channel ssh.Channel
	ctx     context.Context
	log     *slog.Logger
	guard   func(work func())
	// Args, env and hasPty do not change once started is closed. closed is closed
	// when the client has gone.
	started, closed chan struct{}
	env             map[string]string
	hasPty          bool

	// listeners is how a sound stream reaches this session's app.
	listeners chan *sound.Mixer
	listened  bool

	mu         sync.Mutex
	cols, rows int
	resized    func()
}

// The limits on what a client may say about itself.
const longestCommand, longestValue = 256, 64

var acceptedEnv = []string{"COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"}

// takeRequests refuses all it does not know: forwarding, subsystems and signals.
func (s *Session) takeRequests(requests <-chan *ssh.Request) {
	defer close(s.closed)
	begun := false
	for request := range requests {
		granted := false
		switch {
		case request.Type == "window-change":
			var window struct{ Cols, Rows, Width, Height uint32 }
			if granted = ssh.Unmarshal(request.Payload, &window) == nil; granted {
				s.resize(window.Cols, window.Rows)
			}
		case begun:
		case request.Type == "shell" || request.Type == "exec":
			granted = s.takeCommand(request)
			if begun = granted; begun {
				// The reply must go before any output.
				_ = request.Reply(true, nil)
				close(s.started)
				continue
			}
		default:
			granted = s.takeSetting(request)
		}
		_ = request.Reply(granted, nil) // A client that has gone needs no answer.
	}
}

func (s *Session) takeCommand(request *ssh.Request) bool {
	var exec struct{ Command string }
	if request.Type == "exec" && (ssh.Unmarshal(request.Payload, &exec) != nil || len(exec.Command) > longestCommand) {
		return false
	}
	s.Args = strings.Fields(exec.Command)
	return true
}

func (s *Session) takeSetting(request *ssh.Request) bool {
	var variable struct{ Name, Value string }
	var pty struct {
		Term                      string
		Cols, Rows, Width, Height uint32
		Modes                     string
	}
	switch {
	case request.Type == "pty-req" && ssh.Unmarshal(request.Payload, &pty) == nil:
		s.hasPty, variable.Name, variable.Value = true, "TERM", pty.Term
		s.resize(pty.Cols, pty.Rows)
	case request.Type != "env" || ssh.Unmarshal(request.Payload, &variable) != nil || !slices.Contains(acceptedEnv, variable.Name):
		return false
	}
	s.env[variable.Name] = strings.Clone(variable.Value[:min(len(variable.Value), longestValue)])
	return true
}

func (s *Session) resize(cols, rows uint32) {
	const usualCols, usualRows = 80, 24
	limits := &s.server.Limits
	s.mu.Lock()
	defer s.mu.Unlock()
	if cols == 0 || rows == 0 {
		cols, rows = usualCols, usualRows
	}
	s.cols, s.rows = int(min(cols, uint32(limits.Cols))), int(min(rows, uint32(limits.Rows)))
	if s.resized != nil {
		s.resized()
	}
}

// HasTerminal reports whether the client asked for one.
func (s *Session) HasTerminal() bool { return s.hasPty }

// SSH is the start of a command that reaches this server, with its port.
func (s *Session) SSH() string {
	if _, port, err := net.SplitHostPort(s.conn.LocalAddr().String()); err == nil && port != "22" {
		return "ssh -p " + port
	}
	return "ssh"
}

// Scores is the server's.
func (s *Session) Scores() *scores.Store { return s.server.scores }

// ID is the player's key, or empty for a guest.
func (s *Session) ID() string { return s.conn.Permissions.Extensions[idExtension] }

// Stdout is for text and, with no terminal, for any bytes.
func (s *Session) Stdout() io.Writer { return s.forText(s.channel) }

// Stderr is for messages.
func (s *Session) Stderr() io.Writer { return s.forText(s.channel.Stderr()) }

func (s *Session) forText(out io.Writer) io.Writer {
	if s.hasPty {
		return rawLines{out}
	}
	return out
}

// rawLines ends lines as a terminal in raw mode needs them.
type rawLines struct{ out io.Writer }

func (r rawLines) Write(text []byte) (int, error) {
	_, err := r.out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	return len(text), err
}
