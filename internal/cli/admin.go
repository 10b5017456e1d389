package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/game/format"
	"neonbreak/internal/online/sshserver"
	"neonbreak/term/plain"
)

// adminVerb is one of the commands under admin.
type adminVerb struct {
	name, operands, about string
	run                   func(c adminCommand, args []string) error
}

// The operands that do not stand for one word each.
const (
	jsonOperand = "[--json]"
	textOperand = "TEXT"
)

func adminVerbs() []adminVerb {
	return []adminVerb{
		{"status", jsonOperand, "the load, and each player's key and address", adminCommand.status},
		{"kick", "NAME", "disconnect them; they may come back", adminCommand.kick},
		{"ban", "NAME", "keep out their key, or a guest's address", imposing(sshserver.Banned)},
		{"unban", "NAME", "let them in again", lifting(sshserver.Banned)},
		{"mute", "NAME", "stop their chat and their changes of name", imposing(sshserver.Muted)},
		{"unmute", "NAME", "allow those again", lifting(sshserver.Muted)},
		{"bans", jsonOperand, "list the bans and mutes", adminCommand.bans},
		{"rename", "NAME NEW", "in the lobby, on the boards and in replays", adminCommand.rename},
		{"erase", "ID", "remove a score and its replay", adminCommand.erase},
		{"say", textOperand, "show a line to everyone", adminCommand.say},
	}
}

func (v adminVerb) usage() string { return "ssh HOST admin " + v.name + " " + v.operands }

func (v adminVerb) takes(args []string) bool {
	switch v.operands {
	case jsonOperand:
		return len(args) == 0 || slices.Equal(args, []string{"--json"})
	case textOperand:
		return len(args) > 0
	}
	return len(args) == len(strings.Fields(v.operands))
}

const adminOperands = `NAME may also be a key's fingerprint, or a guest's address or network.
Put a guest's name in quotes: '~guest'. ID is a score's id in scores --json.`

// adminUsages is also part of the help of serve, and so of the man page.
func adminUsages() string {
	var lines []string
	for _, verb := range adminVerbs() {
		lines = append(lines, fmt.Sprintf("  %-32s %s", verb.usage(), verb.about))
	}
	return strings.Join(lines, "\n")
}

// remoteAdmin has no flags for cobra to find, since a name or a line of text may begin with a dash.
func remoteAdmin(s *sshserver.Channel) *cobra.Command {
	cmd := &cobra.Command{Use: "admin", DisableFlagParsing: true}
	cmd.RunE = does(func(_ *cobra.Command, args []string) error {
		admin, err := s.Admin()
		if err != nil {
			return err
		}
		err = adminCommand{Command: cmd, admin: admin}.dispatch(args)
		if err != nil {
			admin.LogFailure(args, err)
		}
		return err
	})
	return cmd
}

type adminCommand struct {
	*cobra.Command
	admin *sshserver.Admin
}

func (c adminCommand) dispatch(args []string) error {
	if len(args) == 0 || slices.Contains([]string{"help", "--help", "-h"}, args[0]) {
		c.Println(adminUsages() + "\n\n" + adminOperands)
		return nil
	}
	var names []string
	for _, verb := range adminVerbs() {
		names = append(names, verb.name)
		if verb.name != args[0] {
			continue
		}
		if !verb.takes(args[1:]) {
			return usageError{errors.New("write that as: " + verb.usage())}
		}
		return verb.run(c, args[1:])
	}
	return usageError{errors.New("unknown admin command " + plain.Unknown(args[0], names))}
}

func (c adminCommand) kick(args []string) error {
	person, err := c.admin.Kick(args[0])
	if err == nil {
		c.Printf("Kicked %s.\n", person)
	}
	return err
}

func imposing(penalty sshserver.Penalty) func(adminCommand, []string) error {
	return func(c adminCommand, args []string) error {
		person, err := c.admin.Impose(penalty, args[0])
		if err != nil {
			return err
		}
		c.Printf("%s is %s.\n", person, penalty)
		if person.ID == "" {
			c.Println("That holds for every guest there, and for nobody with a key.")
		}
		return nil
	}
}

func lifting(penalty sshserver.Penalty) func(adminCommand, []string) error {
	return func(c adminCommand, args []string) error {
		people, err := c.admin.Lift(penalty, args[0])
		for _, person := range people {
			c.Printf("%s is no longer %s.\n", person, penalty)
		}
		return err
	}
}

func (c adminCommand) rename(args []string) error {
	old, name, err := c.admin.Rename(args[0], args[1])
	if err == nil {
		c.Printf("%s is now %s.\n", old, name)
	}
	return err
}

func (c adminCommand) erase(args []string) error {
	id, err := strconv.ParseInt(args[0], 10, 64)
	if err != nil {
		return usageError{errors.New("give an ID from scores, as in: ssh HOST admin erase 12")}
	}
	entry, err := c.admin.Erase(id)
	if err == nil {
		what := fmt.Sprintf("%s by %s on %s", format.Count(entry.Score), entry.Player, entry.Title())
		c.Printf("Erased %d: %s.\n", id, plain.Text(what, longestPath))
	}
	return err
}

func (c adminCommand) say(args []string) error {
	told, err := c.admin.Say(strings.Join(args, " "))
	if err == nil {
		c.Printf("Told %s.\n", counted(told, "player"))
	}
	return err
}

func (c adminCommand) bans(args []string) error {
	sanctions := c.admin.Sanctions()
	if len(args) > 0 {
		return printJSON(c.Command, struct {
			Sanctions []sshserver.Sanction `json:"sanctions"`
		}{sanctions})
	}
	if len(sanctions) == 0 {
		c.Println("Nobody is banned or muted.")
		return nil
	}
	var rows [][]string
	for _, one := range sanctions {
		since := one.Since.Local().Format(time.DateOnly)
		rows = append(rows, []string{cmp.Or(one.Name, "-"), string(one.Penalty), since, one.Handle()})
	}
	printTable(c.Command, []string{"NAME", "IS", "SINCE", "KEY OR NETWORK"}, rows)
	return nil
}

func (c adminCommand) status(args []string) error {
	const megabyte = 1e6
	s := c.admin.Status()
	if len(args) > 0 {
		return printJSON(c.Command, s)
	}
	megabytes := func(bytes uint64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/megabyte) }
	age := func(since time.Time) string { return time.Since(since).Truncate(time.Second).String() }
	printTable(c.Command, nil, [][]string{
		{"Version", version() + ", up for " + age(s.Started)},
		{"Players", fmt.Sprintf("%d of %d, with %s", s.Players, s.MaxPlayers, counted(s.Connections, "connection"))},
		{"Rooms", fmt.Sprintf("%d, and %s running", s.Rooms, counted(s.Games, "game"))},
		{"Late ticks", fmt.Sprintf("%d of %d", s.LateTicks, s.Ticks)},
		{"Dropped frames", fmt.Sprint(s.DroppedFrames)},
		{"Traffic", megabytes(s.BytesSent) + " out, " + megabytes(s.BytesReceived) + " in"},
		{"Save failures", fmt.Sprint(s.SaveFailures)},
		{"Refused logins", fmt.Sprint(s.RefusedLogins)},
	})
	var rows [][]string
	for _, client := range s.Clients {
		rows = append(rows, []string{
			client.Name, cmp.Or(client.Room, "-"), age(client.Since), client.From.String(), cmp.Or(client.Key, "-"),
		})
	}
	if len(rows) > 0 {
		c.Println()
		printTable(c.Command, []string{"NAME", "ROOM", "FOR", "FROM", "KEY"}, rows)
	}
	return nil
}
