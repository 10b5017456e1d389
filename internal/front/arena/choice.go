package arena

import (
	"fmt"
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/input/gamepad"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/front/arena/cards"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const (
	rerollKey, repairKey, leaveKey = 'r', 'h', 'l'
	// doubleTap is how long new cards cannot be taken for, so that one press does not answer two questions.
	doubleTap = 250 * time.Millisecond
)

// choiceScreen is the pick, the route and the shop. It only sends choices: the world
// decides what they do. Its cursor and its zones are values of Command.Choice.
type choiceScreen struct {
	*controller
	cursor int
	panel  ui.Panel
	signs  cards.Signs
	shown  cards.Stamp
	// deafUntil is when a card can next be taken.
	deafUntil time.Time
}

func newChoiceScreen(c *controller) *choiceScreen {
	c.Reflexes.Interrupt()
	s := &choiceScreen{controller: c, shown: cards.StampOf(c.world, c.Seat())}
	s.resetCursor()
	return s
}

func (s *choiceScreen) Traits() ui.Traits { return ui.Traits{GameRuns: true, Help: true} }

func (s *choiceScreen) choices() (onCards, onButtons []int) { return cards.Choices(s.world, s.ship()) }

func (s *choiceScreen) allChoices() []int { return slices.Concat(s.choices()) }

// resetCursor goes to the first card or, in a shop that has sold out, to the way out.
func (s *choiceScreen) resetCursor() {
	s.cursor = arena.ChooseLeave
	if onCards, _ := s.choices(); len(onCards) > 0 {
		s.cursor = onCards[0]
	}
}

func (s *choiceScreen) Update() bool {
	if s.world.Phase != arena.Choosing {
		s.Window.Pop()
		return false
	}
	stamp := cards.StampOf(s.world, s.Seat())
	if stamp == s.shown {
		return false
	}
	if stamp.Deal != s.shown.Deal {
		s.deafUntil = s.Window.Now.Add(doubleTap)
	}
	lost := s.world.Deciding(s.ship()) && !slices.Contains(s.allChoices(), s.cursor)
	if lost || !stamp.SameQuestion(s.shown.Deal) {
		s.resetCursor()
	}
	s.shown = stamp
	s.Window.Relayout()
	return false
}

func (s *choiceScreen) Draw(c *term.Canvas) {
	// The world may have moved on since Update, if another screen has closed in between.
	if s.world.Phase != arena.Choosing {
		return
	}
	s.panel.Draw(s.Window, c, 0, func(cols, rows int) string {
		board := cards.Board{
			Theme: &s.Window.Theme, World: s.world, Seat: s.Seat(), NameOf: s.view.NameOf,
			Cursor: s.cursor, Hints: s.hints(), Pad: s.Window.Pad.InHand, ASCII: c.ASCII,
			Neon: s.Window.Surface.Capabilities().Signs,
		}
		text := board.Compose(cols, rows)
		s.signs = board.Signs
		return text
	})
	s.signs.Draw(s.Window.Surface, &s.panel, s.panel.Bounds().Min)
}

// hints are the ways to write the last line, longest first.
func (s *choiceScreen) hints() []string {
	t := &s.Window.Theme
	onCards, _ := s.choices()
	verb := [...]string{arena.AskUpgrade: "pick", arena.AskRoute: "go", arena.AskShop: "buy"}[s.world.Question]
	take, escape := t.Hint("enter", verb), "esc"
	switch {
	case s.Window.Pad.InHand:
		take, escape = t.Hint("A", verb), "start"
	case len(onCards) > 1:
		take = t.Hint(fmt.Sprintf("1-%d", len(onCards)), verb)
	}
	take += "  "
	switch {
	case !s.Solo():
		return []string{take + t.Hint(escape, "menu")}
	case s.Session.CampaignSaved():
		return []string{take + t.Hint(escape, "pause or leave (run saved)"), take + t.Hint(escape, "pause (run saved)")}
	}
	return []string{take + t.Hint(escape, "pause")}
}

func (s *choiceScreen) Handle(e input.Event, at time.Time) {
	if ui.Escapes(e) || s.Window.Keys.Pressed(e, input.Pause) {
		s.OpenPause()
		return
	}
	if s.Reflexes.Blocks(e, at) {
		return
	}
	zone, onZone := s.panel.ZoneAt(e)
	switch {
	case e.Kind == input.MouseMove && onZone:
		s.moveTo(zone)
	case ui.Clicked(e) && onZone:
		s.choose(zone, at)
	case e.Kind == input.KeyDown:
		s.handleKey(e, at)
	}
}

// HandlePad is part of ui.PadScreen. The d-pad and A become keys.
func (s *choiceScreen) HandlePad(presses []gamepad.Press, at time.Time) bool {
	pressed := func(button gamepad.Buttons) bool { return slices.Contains(presses, gamepad.Press{Button: button}) }
	switch {
	case pressed(gamepad.Start):
		s.OpenPause()
	case pressed(gamepad.X):
		s.choose(arena.ChooseReroll, at)
	case pressed(gamepad.Y):
		s.choose(arena.ChooseRepair, at)
	case pressed(gamepad.B) && s.ship().Offer.Shopping:
		s.choose(arena.ChooseLeave, at)
	default:
		return false
	}
	return true
}

func (s *choiceScreen) handleKey(e input.Event, at time.Time) {
	action := s.Window.Keys.MenuAction(e)
	onCards, _ := s.choices()
	switch {
	case ui.Confirms(e):
		s.choose(s.cursor, at)
	case e.Key >= '1' && int(e.Key-'1') < len(onCards):
		s.choose(onCards[e.Key-'1'], at)
	case e.Is(rerollKey):
		s.choose(arena.ChooseReroll, at)
	case e.Is(repairKey):
		s.choose(arena.ChooseRepair, at)
	case e.Is(leaveKey):
		s.choose(arena.ChooseLeave, at)
	case ui.Sideways(action) != 0:
		s.moveBy(ui.Sideways(action))
	case action == input.MoveUp:
		s.moveVertically(-1)
	case action == input.MoveDown:
		s.moveVertically(1)
	default:
		s.Window.Shortcut(e)
	}
}

func (s *choiceScreen) moveBy(step int) {
	if all := s.allChoices(); len(all) > 0 {
		s.moveTo(all[ui.Cycle(slices.Index(all, s.cursor), step, len(all))])
	}
}

// moveVertically goes between the cards and the buttons, or along the cards where they are a list.
func (s *choiceScreen) moveVertically(step int) {
	onCards, onButtons := s.choices()
	switch {
	case len(onCards) == 0 || len(onButtons) == 0 || cards.Listed(len(onCards), s.Window.Cols):
		s.moveBy(step)
	case step < 0:
		s.moveTo(onCards[0])
	default:
		s.moveTo(onButtons[0])
	}
}

func (s *choiceScreen) moveTo(choice int) {
	if choice == s.cursor || !slices.Contains(s.allChoices(), choice) {
		return
	}
	s.cursor = choice
	s.Window.Play(sound.MenuMove)
	s.Window.Relayout()
}

// refusal says why a choice that is on the screen cannot be had, or is empty if it can.
func (s *choiceScreen) refusal(choice int) string {
	w, ship := s.world, s.ship()
	cost := 0
	switch {
	case choice == arena.ChooseRepair && ship.HP == ship.Stats.Count(arena.StatHP):
		return "Your HP is full"
	case choice == arena.ChooseRepair:
		cost = w.RepairCost(ship)
	case choice == arena.ChooseReroll:
		cost = w.RerollCost(ship)
	case choice < arena.ChooseReroll && ship.Offer.Shopping:
		cost = w.Price(ship, ship.Offer.Upgrades[choice-arena.ChoosePick])
	}
	if cost > ship.Scrap {
		return fmt.Sprintf("Not enough scrap: you need %d more", cost-ship.Scrap)
	}
	return ""
}

func (s *choiceScreen) choose(choice int, at time.Time) {
	if !slices.Contains(s.allChoices(), choice) {
		return
	}
	if at.Before(s.deafUntil) && choice != arena.ChooseReroll && choice != arena.ChooseRepair {
		// A key that repeats stays unheard until it is let go.
		s.deafUntil = at.Add(doubleTap)
		return
	}
	if refusal := s.refusal(choice); refusal != "" {
		s.Window.Play(sound.Refuse)
		s.Window.Notify(refusal)
		return
	}
	s.moveTo(choice)
	s.Window.Play(sound.MenuPick)
	s.Session.Send(world.Command{Choice: uint8(choice)})
}
