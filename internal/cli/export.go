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
		Use:   "export FILE OUTPUT",
		Short: "Turn a replay into a GIF, an asciicast or a WAV",
		Long: "Turn a replay into a GIF, an asciicast or a WAV, as OUTPUT ends in " +
			strings.Join(export.Extensions(), ", ") + ".",
		Example: "  neonbreak replay export run.replay boss.gif --from 1:30 --to 1:45",
		Args:    cobra.RangeArgs(1, 2),
		RunE:    does(e.run),
	}
	cmd.Flags().StringVarP(&e.output, "output", "o", "", "another way to name the `OUTPUT`")
	cmd.Flags().Var(&e.from, "from", "where to start")
	cmd.Flags().Var(&e.to, "to", "where to stop")
	cmd.Flags().StringVar(&e.size, "size", "120x36", "the window, as `COLSxROWS`")
	cmd.Flags().IntVar(&e.fps, "fps", 30, "`N` frames a second")
	return cmd
}

// outputPath returns the file named by either the second argument or --output.
func (e *exportCommand) outputPath(args []string) (string, error) {
	switch {
	case len(args) == 2 && e.output == "":
		return args[1], nil
	case len(args) == 1 && e.output != "":
		return e.output, nil
	}
	return "", errors.New("name one output file")
}

// job checks the flags, and returns a job that lacks only its replay.
func (e *exportCommand) job() (export.Job, error) {
	const maxCols, maxRows = 400, 120
	job := export.Job{From: int(e.from), To: int(e.to), FPS: e.fps}
	_, err := fmt.Sscanf(strings.ToLower(e.size), "%dx%d", &job.Cols, &job.Rows)
	switch {
	case err != nil || job.Cols < app.MinCols || job.Rows < app.MinRows || job.Cols > maxCols || job.Rows > maxRows:
		return job, fmt.Errorf("--size must be from %dx%d to %dx%d", app.MinCols, app.MinRows, maxCols, maxRows)
	case job.FPS < 1 || job.FPS > world.TickRate:
		return job, fmt.Errorf("--fps must be from 1 to %d", world.TickRate)
	case job.From >= job.To:
		return job, errors.New("--to must be later than --from")
	}
	return job, nil
}

func (e *exportCommand) run(cmd *cobra.Command, args []string) error {
	path, err := e.outputPath(args)
	if err != nil {
		return usageError{err}
	}
	write := export.FormatOf(filepath.Ext(path))
	if write == nil {
		extensions := strings.Join(export.Extensions(), ", ")
		return usageError{fmt.Errorf("the output's name must end in one of %s", extensions)}
	}
	job, err := e.job()
	if err != nil {
		return usageError{err}
	}
	job.Replay, err = replay.Open(args[0])
	if err != nil {
		return err
	}
	if job.From >= job.Replay.Ticks() {
		return fmt.Errorf("there is nothing to export from %s: the replay ends at %s",
			format.Clock(job.From), format.Clock(job.Replay.Ticks()))
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := progressBar{out: cmd.ErrOrStderr()}
	job.Progress = bar.show
	err = store.Replace(path, func(draft *os.File) error { return write(ctx, job, draft) })
	bar.clear()
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), "Wrote", plain.Text(path, longestPath))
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
	percent := int(100 * done)
	if percent == b.percent || !b.onTerminal() {
		return
	}
	b.percent = percent
	fmt.Fprintf(b.out, "\r[%-*s] %3d%%", progressWidth, strings.Repeat("#", percent*progressWidth/100), percent)
}

func (b *progressBar) clear() {
	if b.onTerminal() {
		fmt.Fprint(b.out, "\r\x1b[K")
	}
}
