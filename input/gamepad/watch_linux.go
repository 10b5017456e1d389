package gamepad

import (
	"context"
	"os"
	"sync"

	"golang.org/x/sys/unix"
)

// watcher has a goroutine that waits for devices to appear, and one for each pad. None of them polls.
type watcher struct {
	folders Folders
	ask     asker
	guard   func(work func())
	reports chan Report
	// reading has the path of each pad that is open.
	reading sync.Map
}

// Watch reports on every gamepad, including those that are plugged in later, until ctx ends.
// Each goroutine's work is run by guard.
func (f Folders) Watch(ctx context.Context, guard func(work func())) <-chan Report {
	return f.watch(ctx, guard, askKernel)
}

func (f Folders) watch(ctx context.Context, guard func(work func()), ask asker) <-chan Report {
	w := &watcher{folders: f, ask: ask, guard: guard, reports: make(chan Report)}
	go guard(func() { w.run(ctx) })
	return w.reports
}

func (w *watcher) run(ctx context.Context) {
	changes, err := watchFolder(w.folders.Devices)
	w.openNewPads(ctx)
	if err != nil {
		// The pads that are already there still work.
		return
	}
	context.AfterFunc(ctx, func() { changes.Close() })
	var buffer [unix.SizeofInotifyEvent + unix.PathMax]byte
	for {
		_, err := changes.Read(buffer[:])
		if err != nil {
			return
		}
		w.openNewPads(ctx)
	}
}

// watchFolder returns a file that can be read whenever a device appears. It also follows
// permissions, since the player is given a device a moment after it is made.
func watchFolder(folder string) (*os.File, error) {
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		return nil, err
	}
	changes := os.NewFile(uintptr(fd), folder)
	_, err = unix.InotifyAddWatch(fd, folder, unix.IN_CREATE|unix.IN_ATTRIB)
	if err != nil {
		changes.Close()
		return nil, err
	}
	return changes, nil
}

func (w *watcher) openNewPads(ctx context.Context) {
	for _, d := range w.folders.find() {
		if _, open := w.reading.Load(d.path); open {
			continue
		}
		file, first, err := d.open(w.ask)
		if err != nil {
			// It is tried again when the folder next changes, and the doctor gives the reason.
			continue
		}
		w.reading.Store(d.path, true)
		go w.guard(func() { w.read(ctx, d, file, first) })
	}
}

// read reports on one pad until it is unplugged.
func (w *watcher) read(ctx context.Context, d device, file *os.File, first snapshot) {
	stop := context.AfterFunc(ctx, func() { file.Close() })
	send := func(r Report) {
		r.Path, r.Name = d.path, d.name
		select {
		case w.reports <- r:
		case <-ctx.Done():
		}
	}
	pad := newDecoder(&d, first)
	send(Report{State: pad.state, Plugged: true})
	ask := func() (snapshot, error) { return w.ask(file) }
	pad.follow(file, ask, func(s State) { send(Report{State: s}) })
	stop()
	file.Close()
	w.reading.Delete(d.path)
	send(Report{Unplugged: true})
}
