package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	xterm "golang.org/x/term"

	"neonbreak/internal/game/format"
	"neonbreak/world"
)

// progressBar draws only on a terminal.
type progressBar struct {
	// terminal is nil if there is none.
	terminal     *os.File
	began, drawn time.Time
}

func newProgressBar(out io.Writer) *progressBar {
	bar := &progressBar{began: time.Now()}
	if file, isFile := out.(*os.File); isFile && xterm.IsTerminal(int(file.Fd())) {
		bar.terminal = file
	}
	return bar
}

func (b *progressBar) show(done float64) {
	const redrawEvery, usualCols = 100 * time.Millisecond, 80
	if b.terminal == nil || time.Since(b.drawn) < redrawEvery {
		return
	}
	b.drawn = time.Now()
	cols, _, err := xterm.GetSize(int(b.terminal.Fd()))
	if err != nil || cols == 0 {
		cols = usualCols
	}
	fmt.Fprintf(b.terminal, "\r%s\x1b[K", progressLine(done, time.Since(b.began), cols))
}

func (b *progressBar) clear() {
	if b.terminal != nil {
		fmt.Fprint(b.terminal, "\r\x1b[K")
	}
}

// progressLine shortens the bar in a narrow window, since a line that wraps cannot be drawn over.
func progressLine(done float64, elapsed time.Duration, cols int) string {
	const longestBar, textCols = 40, len("[] 100%  000:00 left ")
	// An estimate from less than this would jump about.
	const enoughTime, enoughDone = 2 * time.Second, 0.02
	width := max(0, min(longestBar, cols-textCols))
	line := fmt.Sprintf("[%-*s] %3d%%", width, strings.Repeat("#", int(done*float64(width))), int(100*done))
	if elapsed >= enoughTime && done >= enoughDone {
		secondsLeft := elapsed.Seconds() * (1 - done) / done
		line += "  " + format.Clock(int(secondsLeft*world.TickRate)) + " left"
	}
	return line
}
