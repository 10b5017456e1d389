package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"neonbreak/input/gamepad"
	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// ownUpgrades is one card of each class, and two that they lead to.
const ownUpgrades = `
upgrade.sparks = {about = 'Hits arc to one more enemy', limit = 3, add.chain = 1}
upgrade.salvo.about = 'Every third kill launches missiles'
upgrade.salvo.class = 'rare'
upgrade.salvo.limit = 2
upgrade.salvo.on = [{event = 'kill', every = 3, effect = 'missiles', count = 2, attack = 30}]
upgrade.gamble = {about = 'Hit harder, with less HP', class = 'cursed', add.hp = -1, times.multiplier = 1.5}
upgrade.barrage = {about = 'More bullets', class = 'evolution', needs = ['sparks', 'gamble'], add.bullets = 2}
upgrade.embers = {about = 'Hits burn', needs = ['gamble'], add.burn = 5}
`

// journey is a campaign of five short arenas that pays some scrap. It has only its own upgrades and prices, so that
// retuning the game changes none of these tests.
func journey(t *testing.T, scrap int) string {
	t.Helper()
	spec, err := levels.FromText("plain", []byte(quickWin)).Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf(`format = 2
name = 'x'
kit = ['sparks', 'salvo']
ship = {hp = 5, critical = 0, luck = 0, magnet = 2000}
enemy.target.scrap = %d
enemy.chief = {boss = true, hp = 1000000, speed = 600}
[rules]
routes = true
outro = 2
upgrade_cost = 100
reroll_cost = 10
repair_cost = 50
elite_toughness = 0.2
`, scrap)
	text = strings.Replace(text, "[rules]", ownUpgrades+"[rules]", 1)
	for _, upgrade := range spec.Upgrades {
		text += fmt.Sprintf("[upgrade.%s]\nlimit = 0\n", upgrade.Name)
	}
	for i, enemy := range []string{"target", "target", "chief", "target", "chief"} {
		text += fmt.Sprintf("[[stage]]\nname = 'Room %d'\nwave = {interval = 0, spawn = {enemy = '%s', count = 2}}\n",
			i+1, enemy)
	}
	return text
}

// take clicks a card, and waits for as long as a person would look at the next ones.
func (s *session) take(text string) {
	s.Helper()
	s.click(text)
	s.wait(300 * ms)
}

func (s *session) stacks(name string) int {
	return int(s.me().Upgrades[s.world().Spec.UpgradeNamed(name)])
}

func (s *session) awaitsTheCards() {
	s.Helper()
	s.awaits("UPGRADE")
	s.settle()
}

func TestScreensBetweenFights(t *testing.T) {
	for _, window := range []struct {
		suffix     string
		cols, rows int
		ascii      settings.ASCII
	}{
		{"", 80, 24, settings.ASCIIOff}, {"-ascii", 80, 24, settings.ASCIIOn},
		{"-large", 150, 40, settings.ASCIIOff}, {"-phone", 46, 19, settings.ASCIIOff},
	} {
		with := setup{launch: custom(journey(t, 50)), terminal: termtest.Options{Cols: 60, Rows: 16}}
		with.settings = func(s *settings.Settings) {
			assisted(s)
			fewFrames(s)
			s.ASCII = window.ascii
			s.Shake = 0
		}
		play(t, with, func(s *session) {
			s.awaitsTheCards()
			s.Resize(window.cols, window.rows)
			s.wait(3 * time.Second)
			s.matches("upgrade" + window.suffix)
			s.take("GAMBLE")
			s.wait(3 * time.Second)
			s.matches("route" + window.suffix)
			s.press("3")
			s.wait(3 * time.Second)
			s.matches("shop" + window.suffix)
			s.press("p")
			s.wait(3 * time.Second)
			s.matches("pause-build" + window.suffix)
		})
	}
}

func TestAShopSellsWhatCanBePaidForUntilItIsLeft(t *testing.T) {
	play(t, setup{launch: custom(journey(t, 60)), settings: selfPlaying}, func(s *session) {
		s.awaitsTheCards()
		s.sees("extra enemies hit", "1→2", "missiles", "2→4", "100→150%", "5→4")
		s.sees("unlocks BARRAGE", "with GAMBLE, unlocks")
		s.expect(!strings.Contains(s.Text(), "Heal"), "HP is for sale outside a shop")
		s.take("SPARKS")
		s.sees("CHOOSE A ROUTE", "SECTOR 1/2", "●─[○]─◆  ○─◆", "skips a fight")
		s.take("3 SHOP")
		s.sees("SCRAP 120", "100 scrap", "150 scrap", "HP is full")
		s.lacks("Heal")
		s.take("SALVO")
		s.sees("you need 30 more")
		s.take("SPARKS")
		s.expect(s.stacks("sparks") == 3 && s.stacks("salvo") == 1, "the wrong card was bought")
		s.sees("SCRAP 20")
		s.press("h")
		s.sees("Your HP is full")
		s.press("r")
		s.settle()
		s.sees("SCRAP 10", "Reroll: 20")
		s.press("l")
		w := s.world()
		s.expect(w.StageIndex == 2 && w.Phase == arena.Playing, "leaving led to arena %d, %v", w.StageIndex, w.Phase)
	})
}

func TestOnePressAnswersOnlyOneQuestion(t *testing.T) {
	play(t, setup{launch: custom(journey(t, 0)), settings: selfPlaying}, func(s *session) {
		s.awaitsTheCards()
		s.keepPressing(3*time.Second, 40*ms, enter)
		s.sees("CHOOSE A ROUTE")
		s.wait(300 * ms)
		s.press(right, enter)
		s.expect(s.world().Elite, "the elite route was not taken")
		s.awaits("ELITE ROOM 2")
		s.awaits("1 MORE TO COME")
	})
}

func TestAPadPicksVotesAndShops(t *testing.T) {
	playWithPad(t, custom(journey(t, 60)), func(s padSession) {
		s.awaitsTheCards()
		s.push(gamepad.Right)
		s.settle()
		s.sees("A pick", "X Reroll")
		ways := [][]gamepad.Buttons{{gamepad.A}, {gamepad.Right, gamepad.Right, gamepad.A}, {gamepad.X}}
		for _, buttons := range ways {
			s.push(buttons...)
			s.settle()
		}
		s.sees("SHOP", "SCRAP 110", "B Leave")
		s.push(gamepad.Start)
		s.settle()
		s.sees("PAUSED")
		s.push(gamepad.Start, gamepad.B)
		s.expect(s.world().StageIndex == 2, "B did not leave the shop")
	}, selfPlaying)
}

func TestResultsAndReplaysShowTheBuild(t *testing.T) {
	play(t, setup{launch: custom(journey(t, 0)), settings: selfPlaying}, func(s *session) {
		s.awaitsTheCards()
		s.wait(20 * time.Second)
		s.take("GAMBLE")
		s.take("REPAIR")
		s.sees("Repaired to 4 HP")
		s.awaits("Retry")
		s.wait(3 * time.Second)
		s.seesWhole("KILLED BY CHIEF", "DAMAGE", "gun", "gamble, salvo, sparks")
		s.click("Watch replay")
		s.press("5")
		s.settle()
		s.seesWhole("CHOOSE AN UPGRADE", "GAMBLE", "100→150%")
		s.press(esc, esc)
	})
}

func TestThePauseMenuExplainsEachUpgrade(t *testing.T) {
	play(t, setup{launch: custom(journey(t, 0)), terminal: termtest.Options{Cols: 60, Rows: 16}}, func(s *session) {
		s.press("p")
		s.click("Build")
		s.seesWhole("salvo", "rare", "Every third kill launches missiles")
		s.press(esc)
		s.sees("PAUSED")
	})
}

func TestASpectatorSeesTheCardsAndCannotChoose(t *testing.T) {
	level := strings.Replace(journey(t, 0), "ship = {", "ship = {drones = 6, homing = 720, bullets = 15, ", 1)
	playOnline(t, setup{settings: selfPlaying}, arriveAsMe, func(s *session, srv *server) {
		friend := srv.enter("friend")
		launch := live.LaunchOf(gametest.Level(level))
		seat, err := friend.StartSolo(launch, nil)
		s.must(err)
		s.must(srv.me.Watch(friend.Place().Code))
		seat.Send(world.Command{Buttons: world.Fire})
		s.awaitsTheCards()
		s.press("1")
		s.awaits("me: Help!")
		s.awaits("WATCHING friend")
		s.seesWhole("WATCHING friend", "GAMBLE")
		seat.Send(world.Command{Choice: arena.ChoosePick})
		s.awaits("CHOOSE A ROUTE")
	})
}

func TestAGameOpensByNamingItsMutatorsAndHardships(t *testing.T) {
	heated := gametest.Setup("campaign")
	heated.Heat = 2
	for _, game := range []game.Setup{gametest.Setup("daily"), heated} {
		play(t, setup{launch: new(live.LaunchOf(game)), settings: selfPlaying}, func(s *session) {
			s.wait(300 * ms)
			opening, named := strings.ToLower(s.Text()), 0
			for row, upgrade := range s.world().Spec.Upgrades {
				if s.me().Upgrades[row] == 0 || game.Heat > 0 && upgrade.Class != arena.Hardship {
					continue
				}
				named++
				name := strings.ReplaceAll(upgrade.Name, "_", " ")
				s.expect(strings.Contains(opening, name), "%s is not named:\n%s", name, opening)
			}
			s.expect(named == 4-game.Heat, "%d upgrades were looked for", named)
		})
	}
}
