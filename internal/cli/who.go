package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
)

// personJSON is one of "who --json". Mode and Room are left out for someone in a private room, or in none.
type personJSON struct {
	Name     string        `json:"name"`
	Guest    bool          `json:"guest"`
	Activity wire.Activity `json:"activity"`
	Private  bool          `json:"private"`
	Mode     string        `json:"mode,omitempty"`
	Room     string        `json:"room,omitempty"`
}

// roomJSON is one of "rooms --json".
type roomJSON struct {
	Code       string   `json:"code"`
	Mode       string   `json:"mode"`
	Difficulty string   `json:"difficulty"`
	Playing    bool     `json:"playing"`
	HasSpace   bool     `json:"has_space"`
	Players    []string `json:"players"`
}

// censusCommand makes a command that shows a part of a lobby.
func censusCommand(
	use string, take func() lobby.Census, show func(cmd *cobra.Command, census lobby.Census, asJSON bool) error,
) *cobra.Command {
	cmd := &cobra.Command{Use: use, Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = does(func(*cobra.Command, []string) error { return show(cmd, take(), *asJSON) })
	return cmd
}

func printPeople(cmd *cobra.Command, census lobby.Census, asJSON bool) error {
	people := []personJSON{}
	var rows [][]string
	for _, p := range census.People {
		person := personJSON{
			Name: p.Player.Name, Guest: p.Player.ID == "", Activity: p.Activity, Private: p.Room.Private,
			Room: p.Room.Code,
		}
		if person.Room != "" {
			person.Mode = p.Room.Mode.Name
		}
		people = append(people, person)
		rows = append(rows, []string{person.Name, person.doing(), person.Room})
	}
	if asJSON {
		return printJSON(cmd, struct {
			People []personJSON `json:"people"`
		}{people})
	}
	if len(rows) == 0 {
		cmd.Println("Nobody is here.")
		return nil
	}
	printTable(cmd, []string{"NAME", "IS", "ROOM"}, rows)
	return nil
}

func (p personJSON) doing() string {
	switch {
	case p.Activity == wire.InMenus:
		return "in the menus"
	case p.Private:
		return fmt.Sprint(p.Activity, " in a private room")
	case p.Activity == wire.Waiting:
		return "waiting for " + p.Mode
	}
	return fmt.Sprint(p.Activity, " ", p.Mode)
}

func printRooms(cmd *cobra.Command, census lobby.Census, asJSON bool) error {
	rooms := []roomJSON{}
	var rows [][]string
	for _, listing := range census.Open {
		r := roomJSON{
			Code: listing.Code, Mode: listing.Mode.Name, Difficulty: listing.Difficulty.String(),
			Playing: listing.GameID != 0, HasSpace: listing.HasSpace, Players: append([]string{}, listing.People...),
		}
		rooms = append(rooms, r)
		rows = append(rows, []string{r.Code, r.Mode + ", " + r.Difficulty, r.state(), strings.Join(r.Players, ", ")})
	}
	if asJSON {
		return printJSON(cmd, struct {
			Rooms []roomJSON `json:"rooms"`
		}{rooms})
	}
	if len(rows) == 0 {
		cmd.Println("No room is open.")
		return nil
	}
	printTable(cmd, []string{"CODE", "GAME", "STATE", "PLAYERS"}, rows)
	return nil
}

func (r roomJSON) state() string {
	state := "waiting"
	if r.Playing {
		state = "playing"
	}
	if r.HasSpace {
		return state + ", seat free"
	}
	return state
}
