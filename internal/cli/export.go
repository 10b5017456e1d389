package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/internal/app"
	"neonbreak/internal/cli/export"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
	"neonbreak/internal/save/settings"
	"neonbreak/term/plain"
	"neonbreak/world"
)

type exportCommand struct {
	flags        *pflag.FlagSet
	output, size string
	from, to     moment
	fps          int
	picture      choice
}

func newReplayExport() *cobra.Command {
	e := exportCommand{to: math.MaxInt32}
	cmd := &cobra.Command{
		Use:   "export FILE OUTPUT",
		Short: "Turn a replay into a film, a still, a GIF, an asciicast or a WAV",
		Long: "Turn a replay into a GIF, an asciicast, a WAV, a still or a film with sound,\nas OUTPUT ends in " +
			strings.Join(export.Extensions(), ", ") + ". A film needs ffmpeg.\n" +
			"A still shows the moment --from, or else --to, or else the middle of the game.",
		Example: "  neonbreak replay export run.replay run.mp4\n" +
			"  neonbreak replay export run.replay boss.png --from 1:32\n" +
			"  neonbreak replay export run.replay boss.gif --from 1:30 --to 1:45 --picture pixels",
		ValidArgsFunction: completeExport,
		Args:              cobra.MatchAll(needs("the FILE of a replay"), cobra.MaximumNArgs(2)),
		RunE:              does(e.run),
	}
	e.flags = cmd.Flags()
	e.flags.StringVarP(&e.output, "output", "o", "", "another way to name the `OUTPUT`")
	e.flags.Var(&e.from, "from", "where to start")
	e.flags.Var(&e.to, "to", "where to stop")
	e.flags.StringVar(&e.size, "size", "120x36", "the window, as `COLSxROWS`")
	e.flags.IntVar(&e.fps, "fps", 0, "`N` frames a second (default 30, or 60 in a film)")
	e.picture.add(e.flags, "picture", settings.PictureChoices(),
		"how to draw; auto is pixels in a still or a film, and half in the rest")
	return cmd
}

// completeExport has shells offer any file as the replay, and those of a known format as the output.
func completeExport(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var extensions []cobra.Completion
	for _, extension := range export.Extensions() {
		extensions = append(extensions, strings.TrimPrefix(extension, "."))
	}
	return extensions, cobra.ShellCompDirectiveFilterFileExt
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

// job checks the flags, and returns a job that lacks only what prepare adds.
func (e *exportCommand) job(kind export.Format) (export.Job, error) {
	const maxCols, maxRows = 400, 120
	job := export.Job{From: int(e.from), To: int(e.to), FPS: kind.FPS, Picture: kind.Picture}
	if e.flags.Changed("fps") {
		job.FPS = e.fps
	}
	if name := e.picture.names[e.picture.index]; e.picture.given && name != settings.AutoPicture {
		job.Picture = raster.Picture(slices.Index(raster.PictureNames(), name))
		if err := kind.Obstacle(job.Picture); err != nil {
			return job, fmt.Errorf("--picture %s cannot work: %w", name, err)
		}
	}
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
	kind, known := export.FormatOf(filepath.Ext(path))
	if !known {
		extensions := strings.Join(export.Extensions(), ", ")
		return usageError{fmt.Errorf("the output's name must end in one of %s", extensions)}
	}
	job, err := e.job(kind)
	if err != nil {
		return usageError{err}
	}
	if err := e.prepare(&job, kind, args[0]); err != nil {
		return err
	}
	if err := writeExport(cmd, job, kind, path); err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), "Wrote", plain.Text(path, longestPath))
	return err
}

// prepare opens the replay, settles the moment of a still, and finds ffmpeg if it is needed.
func (e *exportCommand) prepare(job *export.Job, kind export.Format, replayPath string) error {
	var err error
	job.Replay, err = replay.Open(replayPath)
	if err != nil {
		return err
	}
	ticks := job.Replay.Ticks()
	if job.From >= ticks || kind.Still && e.flags.Changed("to") && job.To >= ticks {
		ticks = export.Length(job.Replay)
	}
	if kind.Still && !e.flags.Changed("from") {
		job.From = ticks / 2
		if e.flags.Changed("to") {
			job.From = max(0, min(job.To, ticks-1))
		}
	}
	if job.From >= ticks {
		return fmt.Errorf("there is nothing to export from %s: the replay ends at %s",
			format.Clock(job.From), format.Clock(ticks))
	}
	if !kind.NeedsFFmpeg {
		return nil
	}
	job.FFmpeg, err = exec.LookPath("ffmpeg")
	if err != nil {
		return fmt.Errorf("%s needs ffmpeg, which is not on the PATH; install it, or export to .gif", kind.Extension)
	}
	return nil
}

// writeExport replaces the file at path only once the new one is whole.
func writeExport(cmd *cobra.Command, job export.Job, kind export.Format, path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errors.New("it is a folder")
	}
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Under nohup, an export goes on when its terminal closes.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), signals...)
	defer stop()
	bar := newProgressBar(cmd.ErrOrStderr())
	defer bar.clear()
	job.Progress = bar.show
	err := save.Replace(path, func(draft *os.File) error { return kind.Write(ctx, job, draft) })
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}

// downloads is where the game saves clips and replays: in the user's downloads folder, or at home if they have none.
func downloads() *export.Folder {
	xdg.Reload()
	if info, err := os.Stat(xdg.UserDirs.Download); err == nil && info.IsDir() {
		return &export.Folder{Path: xdg.UserDirs.Download}
	}
	return &export.Folder{Path: xdg.Home}
}
