package wintty_test

import (
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"neonbreak/term/wintty"
)

// console reads as tcell's Windows console does.
type console struct {
	tcell.Tty
	typed   chan byte
	drained chan struct{}
}

func (c *console) Start() error {
	c.drained = make(chan struct{})
	return nil
}

func (c *console) Drain() error {
	close(c.drained)
	return nil
}

func (c *console) Read(into []byte) (int, error) {
	select {
	case into[0] = <-c.typed:
	case <-c.drained:
		return 0, nil
	}
	for n := 1; n < len(into); n++ {
		select {
		case into[n] = <-c.typed:
		case <-time.After(10 * time.Millisecond):
			return n, nil
		}
	}
	return len(into), nil
}

func TestInputIsNotHeldBackAndDrainEndsIt(t *testing.T) {
	const report = "\x1b[<35;10;9M"
	synctest.Test(t, func(t *testing.T) {
		device := &console{typed: make(chan byte)}
		tty := wintty.New(device)
		buffer := make([]byte, 256)
		for range 2 {
			if err := tty.Start(); err != nil {
				t.Fatal(err)
			}
			began := time.Now()
			for _, b := range []byte(report) {
				device.typed <- b
			}
			synctest.Wait()
			n, err := tty.Read(buffer)
			if string(buffer[:n]) != report || err != nil || time.Since(began) > 0 {
				t.Errorf("read %q, %v after %v", buffer[:n], err, time.Since(began))
			}
			if err := tty.Drain(); err != nil {
				t.Fatal(err)
			}
			if _, err := tty.Read(buffer); !errors.Is(err, io.EOF) {
				t.Errorf("after Drain: %v", err)
			}
		}
	})
}
