// Package tmux follows the pane that the game runs in, and shows images in it.
//
// tmux hands a pane's images on to the terminal outside without reading them. So it neither moves them to the pane,
// nor clips them, nor takes them away when it shows something else. This package does all three.
package tmux

import (
	"context"
	"image"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/term"
	"neonbreak/term/probe"
)

// Options is the options of tmux that bear on play.
type Options struct {
	FocusEvents bool
	// EscapeTime is in milliseconds.
	EscapeTime int
}

// Client is a terminal that is attached to the pane's session, or what several have in common.
type Client struct {
	attached, trueColor, utf8 bool
	// name is what the terminal calls itself, and hint what its TERM suggests.
	name, hint string
	// tty is its device. pid tells one attachment from the next.
	tty, pid string
	// doubt is why it gets no images, or is empty.
	doubt string
}

// place is where the pane is on the client's screen. It is the zero value while the pane cannot show an image.
type place struct {
	cells image.Rectangle
	// cell is in pixels.
	cell image.Point
}

// state is one answer from tmux.
type state struct {
	Options
	client Client
	place  place
	// listening is set if what the terminal sends reaches this pane, and no other.
	listening bool
	// written counts the bytes that tmux has sent to the client.
	written string
	// ttys has the device of every terminal that tmux is drawing on, whatever its session.
	ttys []string
}

// The variables of tmux's formats that are asked for. The terminal's name is last, since it may hold anything.
const (
	paneVariables = "focus-events escape-time allow-passthrough session_id window_id window_zoomed_flag " +
		"pane_active pane_in_mode pane_synchronized pane_input_off pane_left pane_top pane_width pane_height"
	clientVariables = "session_id window_id window_bigger status status-position SSH_CONNECTION " +
		"client_control_mode client_flags client_tty client_pid client_written client_key_table client_utf8 " +
		"client_cell_width client_cell_height client_termfeatures client_termname client_termtype"
	separator = ";"
)

func formatOf(variables string) string {
	return "#{" + strings.ReplaceAll(variables, " ", "}"+separator+"#{") + "}"
}

// values is one line of an answer, by the names of its variables.
type values map[string]string

func valuesOf(variables, line string) values {
	names := strings.Fields(variables)
	v := values{}
	for i, value := range strings.SplitN(strings.TrimRight(line, "\n"), separator, len(names)) {
		v[names[i]] = value
	}
	return v
}

func (v values) flag(name string) bool { return v.number(name) != 0 }

func (v values) number(name string) int {
	number, _ := strconv.Atoi(v[name]) // What this version of tmux lacks is zero.
	return number
}

func (v values) lists(name, item string) bool {
	return slices.Contains(strings.Split(v[name], ","), item)
}

// run gives tmux some commands, and returns what they print.
func run(ctx context.Context, timeout time.Duration, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	command := exec.CommandContext(ctx, "tmux", args...)
	command.WaitDelay = timeout
	out, err := command.Output()
	return string(out), err
}

func ask(ctx context.Context, timeout time.Duration, pane string) (state, error) {
	answer, err := run(ctx, timeout, "display-message", "-p", "-t", pane, formatOf(paneVariables), ";",
		"list-clients", "-F", formatOf(clientVariables))
	if pane == "" {
		// tmux has answered about the active pane, which is somebody else's.
		return parse(answer).doubted("the game is in no pane of tmux, as in a popup"), err
	}
	return parse(answer), err
}

// doubted is the state with a reason to send no images.
func (s state) doubted(why string) state {
	s.client.doubt, s.place, s.listening = why, place{}, false
	return s
}

// parse reads a line about the pane, and then a line for each client of the server.
func parse(answer string) state {
	first, clients, _ := strings.Cut(answer, "\n")
	pane := valuesOf(paneVariables, first)
	s := state{Options: Options{FocusEvents: pane.flag("focus-events"), EscapeTime: pane.number("escape-time")}}
	var ours []values
	for line := range strings.Lines(clients) {
		client := valuesOf(clientVariables, line)
		if client.flag("client_control_mode") || client.lists("client_flags", "suspended") {
			continue
		}
		s.ttys = append(s.ttys, client["client_tty"])
		// Another session may have the same window.
		if client["session_id"] == pane["session_id"] || client["window_id"] == pane["window_id"] {
			ours = append(ours, client)
			s.client = s.client.inCommonWith(clientOf(pane, client))
		}
	}
	if len(ours) == 1 && s.client.doubt == "" {
		s.written = ours[0]["client_written"]
		s.place = placeOf(pane, ours[0])
		s.listening = s.place != place{} && pane.flag("pane_active") && !pane.flag("pane_synchronized") &&
			!pane.flag("pane_input_off") && ours[0]["client_key_table"] == "root"
	}
	return s
}

func clientOf(pane, client values) Client {
	outerEnv := map[string]string{"TERM": client["client_termname"]}
	outer, _ := probe.Detect(func(name string) string { return outerEnv[name] }) // A dumb terminal has no true colour.
	c := Client{
		attached: true, utf8: client["client_utf8"] != "0", name: client["client_termtype"], hint: outer.Hint,
		tty: client["client_tty"], pid: client["client_pid"],
		// tmux leaves RGB out of the features when the terminfo entry already has it.
		trueColor: outer.Depth == term.TrueColor || client.lists("client_termfeatures", "RGB"),
	}
	switch {
	case pane["allow-passthrough"] == "":
		c.doubt = "tmux passes images on from version 3.3"
	case outer.Multiplexer != "" || probe.MultiplexerNamed(c.name) != "":
		c.doubt = "this tmux runs inside another multiplexer"
	case client["SSH_CONNECTION"] != "":
		c.doubt = "tmux hides how far behind a terminal is over SSH"
	case client.flag("window_bigger"):
		c.doubt = "tmux shows only a part of this window"
	case c.name == "" && !client.lists("client_termfeatures", "sixel") || !knowsCell(client):
		c.doubt = "tmux knows too little about the terminal outside it"
	}
	return c
}

func knowsCell(client values) bool {
	const smallest, largest = 2, 999
	width, height := client.number("client_cell_width"), client.number("client_cell_height")
	return min(width, height) >= smallest && max(width, height) <= largest
}

func placeOf(pane, client values) place {
	covered := pane.flag("window_zoomed_flag") && !pane.flag("pane_active")
	if client["window_id"] != pane["window_id"] || pane.flag("pane_in_mode") || covered {
		return place{}
	}
	corner := image.Pt(pane.number("pane_left"), pane.number("pane_top"))
	if client["status-position"] == "top" && client["status"] != "off" {
		// The status is "on", or a number of lines.
		corner.Y += max(1, client.number("status"))
	}
	return place{
		cells: image.Rect(0, 0, pane.number("pane_width"), pane.number("pane_height")).Add(corner),
		cell:  image.Pt(client.number("client_cell_width"), client.number("client_cell_height")),
	}
}

// inCommonWith is what two terminals that show the same pane can both do.
func (c Client) inCommonWith(other Client) Client {
	if !c.attached {
		return other
	}
	common := Client{
		attached: true, trueColor: c.trueColor && other.trueColor, utf8: c.utf8 && other.utf8,
		doubt: "several terminals are attached to tmux",
	}
	if c.name == other.name && c.hint == other.hint {
		common.name, common.hint = c.name, c.hint
	}
	return common
}

// Correct fixes what probe.Detect found. Under tmux the environment describes the terminal that tmux was started in,
// and not the one attached now. It matters because tmux rounds true colour badly for a terminal that lacks it.
func (c Client) Correct(terminal probe.Terminal) probe.Terminal {
	if !c.attached {
		return terminal
	}
	terminal.Outer = probe.Outer{Name: c.name, Hint: c.hint, GetsImages: c.doubt == "", Doubt: c.doubt}
	if !c.utf8 {
		terminal.ASCII = true
	}
	if terminal.DepthIsFinal {
		return terminal
	}
	terminal.DepthIsFinal = true
	terminal.Depth = term.Colors256
	if c.trueColor {
		terminal.Depth = term.TrueColor
	}
	return terminal
}
