package gametest

import (
	"neonbreak/internal/game/bot"
	"neonbreak/world"
)

// Play has a bot play a solo game at full speed, for at most the given ticks.
func Play(w world.World, pilot *bot.Bot, ticks int) {
	commands := make([]world.Command, 1)
	for ; ticks > 0 && !w.Status().Over(); ticks-- {
		commands[0] = pilot.Command(w)
		w.Step(commands)
	}
}
