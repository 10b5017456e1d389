package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"neonbreak/internal/app"
	"neonbreak/internal/export"
	"neonbreak/internal/format"
	"neonbreak/internal/plain"
	"neonbreak/internal/replay"
	"neonbreak/internal/store"
	"neonbreak/world"
)

type exportCommand struct {
	output, size string
	from, to     moment
	fps          int
}

func newReplayExport() *cobra.Command {
	e := exportCommand{to: math.MaxInt32}
	cmd := &cobra.Command{
		Use: "export FILE OUTPUT", Short: "Turn a replay into a GIF, an asciicast or a WAV",
		Long:    "Turn a replay into a GIF, an asciicast or a WAV, as OUTPUT ends in " + strings.Join(export.Extensions(), ", ") + ".",
		Example: "  neonbreak replay export run.replay boss.gif --from 1:30 --to 1:45",
		Args:    cobra.RangeArgs(1, 2), RunE: does(e.run),
	}
	cmd.Flags().StringVarP(&e.output, "output", "o", "", "another way to name the `OUTPUT`")
	cmd.Flags().Var(&e.from, "from", "where to start")
	cmd.Flags().Var(&e.to, "to", "where to stop")
	cmd.Flags().StringVar(&e.size, "size", "120x36", "the window, as `COLSxROWS`")
	cmd.Flags().IntVar(&e.fps, "fps", 30, "`N` frames a second")
	return cmd
}

func (e *exportCommand) job(args []string) (job export.Job, err error) {
	const maxCols, maxRows = 400, 120
	job = export.Job{From: int(e.from), To: int(e.to), FPS: e.fps}
	_, sizeErr := fmt.Sscanf(strings.ToLower(e.size), "%dx%d", &job.Cols, &job.Rows)
	if (len(args) == 2) == (e.output != "") {
		return job, errors.New("name one output file")
	} else if len(args) == 2 {
		e.output = args[1]
	}
	switch {
	case export.FormatOf(filepath.Ext(e.output)) == nil:
		err = fmt.Errorf("the output's name must end in one of %s", strings.Join(export.Extensions(), ", "))
	case sizeErr != nil || job.Cols < app.MinCols || job.Rows < app.MinRows || job.Cols > maxCols || job.Rows > maxRows:
		err = fmt.Errorf("--size must be from %dx%d to %dx%d", app.MinCols, app.MinRows, maxCols, maxRows)
	case job.FPS < 1 || job.FPS > world.TickRate:
		err = fmt.Errorf("--fps must be from 1 to %d", world.TickRate)
	case job.From >= job.To:
		err = errors.New("--to must be later than --from")
	}
	return job, err
}

func (e *exportCommand) run(cmd *cobra.Command, args []string) error {
	job, err := e.job(args)
	if err != nil {
		return usageError{err}
	}
	if job.Replay, err = replay.Open(args[0]); err != nil {
		return err
	}
	if job.From >= job.Replay.Ticks() {
		return fmt.Errorf("there is nothing to export from %s: the replay ends at %s", format.Clock(job.From), format.Clock(job.Replay.Ticks()))
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := progressBar{out: cmd.ErrOrStderr()}
	job.Progress = bar.show
	err = store.Replace(e.output, func(draft *os.File) error { return export.FormatOf(filepath.Ext(e.output))(ctx, job, draft) })
	bar.clear()
	if err != nil {
		return fmt.Errorf("%s was not written: %w", e.output, err)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), "Wrote", plain.Text(e.output, longestPath))
	return err
}

// progressBar draws only on a terminal.
type progressBar struct {
	out     io.Writer
	percent int
}

func (b *progressBar) onTerminal() bool {
	file, isFile := b.out.(*os.File)
	return isFile && xterm.IsTerminal(int(file.Fd()))
}

const progressWidth = 40

func (b *progressBar) show(done float64) {
	if percent := int(100 * done); percent != b.percent && b.onTerminal() {
		b.percent = percent
		fmt.Fprintf(b.out, "\r[%-*s] %3d%%", progressWidth, strings.Repeat("#", percent*progressWidth/100), percent)
	}
}

func (b *progressBar) clear() {
	if b.onTerminal() {
		fmt.Fprint(b.out, "\r\x1b[K")
	}
}
