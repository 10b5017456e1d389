package sshserver

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"syscall"
	"testing"
	"time"
)

func socketPair(t *testing.T) (quiet net.Conn, other *net.TCPConn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	dialled, dialErr := net.Dial("tcp", listener.Addr().String())
	accepted, acceptErr := listener.Accept()
	if err := errors.Join(dialErr, acceptErr); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = errors.Join(dialled.Close(), accepted.Close()) })
	return cheapened(accepted).(quietSocket), dialled.(*net.TCPConn)
}

func TestAQuietSocketCarriesMoreThanItsBuffersHold(t *testing.T) {
	quiet, other := socketPair(t)
	sent := make([]byte, 16<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
	go func() {
		_, _ = io.CopyN(other, other, int64(len(sent)))
		_ = other.Close()
	}()
	written := make(chan int, 1)
	go func() {
		n, _ := quiet.Write(sent)
		written <- n
	}()
	echoed, err := io.ReadAll(quiet)
	if err != nil || !bytes.Equal(echoed, sent) || <-written != len(sent) {
		t.Errorf("%d bytes of %d came back, with the error %v", len(echoed), len(sent), err)
	}
}

func TestAQuietSocketFailsAsAnOrdinaryOneDoes(t *testing.T) {
	for want, cause := range map[error]func(quiet net.Conn, other *net.TCPConn) error{
		net.ErrClosed:          func(quiet net.Conn, _ *net.TCPConn) error { return quiet.Close() },
		os.ErrDeadlineExceeded: func(quiet net.Conn, _ *net.TCPConn) error { return quiet.SetDeadline(time.Now()) },
		syscall.ECONNRESET: func(_ net.Conn, other *net.TCPConn) error {
			return errors.Join(other.SetLinger(0), other.Close())
		},
	} {
		quiet, other := socketPair(t)
		failed := make(chan error)
		go func() {
			_, err := quiet.Read(make([]byte, 1))
			failed <- err
		}()
		if err := cause(quiet, other); err != nil {
			t.Fatal(err)
		}
		readErr := <-failed
		_, writeErr := quiet.Write([]byte("x"))
		if !errors.Is(readErr, want) || writeErr == nil {
			t.Errorf("after %v, a read gave %v and a write %v", want, readErr, writeErr)
		}
	}
}
