package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"text/template"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/input"
	"neonbreak/internal/app"
	"neonbreak/internal/cli"
	"neonbreak/internal/save"
)

// manualPage is a template for manualFacts.
//
//go:embed manual.roff
var manualPage string

// manualFacts is what the man page takes from the program, so that the two cannot disagree.
type manualFacts struct {
	Date, Release    string
	MinCols, MinRows int
	// Keys has a line for each action.
	Keys []string
	// Commands is already in roff.
	Commands                            string
	ConfigFile, LevelFolder, DataFolder string
	Systemd                             bool
}

// manual is one man page for all commands, from the same texts as their --help.
func manual(root *cobra.Command, t target, stamp time.Time) ([]byte, error) {
	page, err := template.New("manual").Funcs(template.FuncMap{"roff": roff}).Parse(manualPage)
	if err != nil {
		return nil, err
	}
	var commands, out bytes.Buffer
	describe(&commands, root)
	folders := usualFolders(t.system())
	err = page.Execute(&out, manualFacts{
		Date: stamp.Format(time.DateOnly), Release: cli.Release,
		MinCols: app.MinCols, MinRows: app.MinRows,
		Keys: usualKeys(), Commands: commands.String(),
		ConfigFile: filepath.ToSlash(folders.ConfigFile()), LevelFolder: filepath.ToSlash(folders.LevelFolder()),
		DataFolder: folders.Data, Systemd: t.system() == "linux",
	})
	return out.Bytes(), err
}

// usualFolders is where a system has a player's files, unless the environment says otherwise.
func usualFolders(system string) save.Folders {
	config, data := "~/.config", "~/.local/share"
	switch system {
	case "darwin":
		config = "~/Library/Application Support"
		data = config
	case "windows":
		config = "%LOCALAPPDATA%"
		data = config
	}
	return save.Folders{Config: path.Join(config, program), Data: path.Join(data, program)}
}

func usualKeys() []string {
	var lines []string
	for action, keys := range input.DefaultBindings().Keys {
		var names []string
		for _, key := range keys {
			if key != 0 {
				names = append(names, key.String())
			}
		}
		lines = append(lines, input.Action(action).String()+"\t"+strings.Join(names, " or "))
	}
	return lines
}

func describe(out *bytes.Buffer, cmd *cobra.Command) {
	switch {
	case cmd.Name() == "help":
		return
	case cmd.Name() == "completion":
		// Cobra's own help for it runs to a page for each shell, so this is a summary.
		fmt.Fprintf(out, ".SS \"%s completion bash|zsh|fish|powershell\"\n", program)
		out.WriteString("Print a completion script for that shell.\n")
		return
	case !cmd.HasParent() || !cmd.HasSubCommands():
		section(out, cmd)
	}
	for _, child := range cmd.Commands() {
		describe(out, child)
	}
}

func section(out *bytes.Buffer, cmd *cobra.Command) {
	fmt.Fprintf(out, ".SS \"%s\"\n%s\n", roff(cmd.UseLine()), roff(cmp.Or(cmd.Long, cmd.Short+".")))
	if cmd.Example != "" {
		fmt.Fprintf(out, ".PP\n.EX\n%s\n.EE\n", roff(cmd.Example))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		if fallback := flag.DefValue; fallback != "" && fallback != "0" && fallback != "false" && fallback != "[]" {
			usage += " (default " + fallback + ")"
		}
		fmt.Fprintf(out, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff("--"+flag.Name), roff(value), roff(usage))
	})
}

// roff escapes text, so that no line is taken for a request and hyphens stay as they are typed.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n", "\n\\&").Replace(text)
}
