// Package sshclient runs the user's own ssh, so that their config, agent and known hosts all apply.
package sshclient

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"neonbreak/term/plain"
)

const (
	// What ssh writes to stderr may be the server's. Only this many lines are shown, of this many characters.
	mostLines, longestLine = 60, 300
	// exitGrace is how long ssh has to end by itself once its input is closed.
	exitGrace = 300 * time.Millisecond
)

// Server is a place to log in to.
type Server struct {
	// Program is ssh, and any options of the user's.
	Program []string
	// Host may begin with a user name and an @.
	Host string
	// Port is zero to leave the choice to ssh.
	Port uint16
	// overrides is the options that OverrideConfig has chosen.
	overrides []string
}

// command puts the user's own options first, since ssh takes the first value that it is given.
func (s Server) command(flags []string, words ...string) *exec.Cmd {
	args := slices.Concat(s.Program[1:], s.overrides, flags)
	if s.Port != 0 {
		args = append(args, "-p", strconv.Itoa(int(s.Port)))
	}
	return exec.Command(s.Program[0], slices.Concat(args, []string{s.Host}, words)...)
}

// Interactive is ssh with a terminal, ready to be run.
func (s Server) Interactive(words []string) *exec.Cmd { return s.command([]string{"-t"}, words...) }

// ExitError is what a Stream's last Read returns.
type ExitError struct {
	Status int
	// LoginRefused is set if the server did not accept the user.
	LoginRefused bool
	// HostKeyRefused is set if ssh did not accept the server's key, because that is new or has changed.
	HostKeyRefused bool
	// said is the last line on stderr, unless the user has seen it.
	said string
}

func (e *ExitError) Error() string {
	return cmp.Or(e.said, fmt.Sprintf("ssh has ended with status %d", e.Status))
}

// Stream is the input and output of a command on a server.
type Stream struct {
	process       *os.Process
	input, output *os.File
	// answered is set by the command's first byte.
	answered atomic.Bool
	// exit is set before exited is closed.
	exit   ExitError
	exited chan struct{}
}

// Open starts a command. Until that answers, ssh's messages go to messages, as plain text.
// If messages is nil, ssh is kept from the terminal, and so fails where it would ask a question.
func (s Server) Open(command string, messages io.Writer) (*Stream, error) {
	flags := []string{"-T"}
	if messages == nil && len(s.overrides) > 0 {
		// Why ssh has failed is read from its errors, which a config may have silenced.
		flags = append(flags, "-oLogLevel=ERROR")
	}
	ssh := s.command(flags, command)
	if messages == nil {
		detach(ssh)
	}
	// These pipes are not exec's own, which it would close before the last of the output had been read.
	stdin, input, inputErr := os.Pipe()
	output, stdout, outputErr := os.Pipe()
	said, stderr, saidErr := os.Pipe()
	defer closeAll(stdin, stdout, stderr)
	ssh.Stdin = stdin
	ssh.Stdout = stdout
	ssh.Stderr = stderr
	err := errors.Join(inputErr, outputErr, saidErr)
	if err == nil {
		err = ssh.Start()
	}
	if err != nil {
		closeAll(input, output, said)
		return nil, err
	}
	stream := &Stream{process: ssh.Process, input: input, output: output, exited: make(chan struct{})}
	go stream.watch(ssh, said, messages)
	return stream, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // Nothing is lost with a pipe.
	}
}

func (s *Stream) watch(ssh *exec.Cmd, said *os.File, messages io.Writer) {
	relayed := make(chan ExitError, 1)
	go func() { relayed <- s.relay(said, messages) }()
	_ = ssh.Wait() // The status says all that there is to know.
	// A jump host's master connection, which ssh leaves running, may keep stderr open.
	select {
	case s.exit = <-relayed:
	case <-time.After(exitGrace):
	}
	closeAll(said)
	s.exit.Status = ssh.ProcessState.ExitCode()
	close(s.exited)
}

// relay reads stderr to its end.
func (s *Stream) relay(said io.Reader, messages io.Writer) (exit ExitError) {
	lines := bufio.NewScanner(said)
	for count := 0; lines.Scan(); count++ {
		line := plain.Text(lines.Text(), longestLine)
		exit.LoginRefused = exit.LoginRefused || strings.Contains(line, "Permission denied (")
		exit.HostKeyRefused = exit.HostKeyRefused || strings.Contains(line, "Host key verification failed")
		if messages != nil && count < mostLines && !s.answered.Load() {
			fmt.Fprintln(messages, line)
		} else if line != "" {
			exit.said = line
		}
	}
	_, _ = io.Copy(io.Discard, said)
	return exit
}

func (s *Stream) Read(into []byte) (int, error) {
	n, err := s.output.Read(into)
	if n > 0 {
		s.answered.Store(true)
	}
	if errors.Is(err, io.EOF) {
		<-s.exited
		return n, &s.exit
	}
	return n, err
}

func (s *Stream) Write(data []byte) (int, error) { return s.input.Write(data) }

// Close returns once ssh has ended.
func (s *Stream) Close() error {
	closeAll(s.input)
	// An ssh that is asked to end puts back a terminal that it was reading a password from.
	_ = interrupt(s.process)
	select {
	case <-s.exited:
	case <-time.After(exitGrace):
		_ = s.process.Kill() // It fails only if ssh has ended already.
		<-s.exited
	}
	return s.output.Close()
}
