package push_test

import (
	"testing"

	"neonbreak/world"
	. "neonbreak/world/push"
)

const botSeat = Seats - 1

// withABot is a round just begun between some people and a bot.
func withABot(t *testing.T, people int, botsYield bool) *table {
	t.Helper()
	r := waiting(t, people, 1)
	equal(t, "bots_yield in the tuning", r.Spec.BotsYield, true)
	r.Spec.BotsYield = botsYield
	r.commands = append(r.commands, make([]world.Command, Seats-people)...)
	for seat := people; seat < Seats; seat++ {
		r.commands[seat].Buttons = world.Away
	}
	r.choose(0, ChooseAddBot)
	r.commands[botSeat] = world.Command{}
	r.choose(0, ChooseStart)
	r.run(3 * second)
	return r
}

func (r *table) eliminate(seats ...int) {
	for _, seat := range seats {
		r.Players[seat].State = Ghost
	}
	r.run(1)
}

func (r *table) scores() [3]int {
	return [3]int{r.Players[0].Score, r.Players[1].Score, r.Players[botSeat].Score}
}

func TestTheLastPersonAliveTakesTheRoundFromABot(t *testing.T) {
	r := withABot(t, 2, true)
	r.eliminate(0)
	equal(t, "the phase", r.Phase, Result)
	equal(t, "the scores", r.scores(), [3]int{0, 2, 0})
}

func TestABotThatOutlivesSeveralPeopleScoresNothing(t *testing.T) {
	r := withABot(t, 2, true)
	r.eliminate(0, 1)
	equal(t, "the phase", r.Phase, Result)
	equal(t, "the scores", r.scores(), [3]int{})
}

func TestOnlyPeopleScoreForPuttingOutTheFire(t *testing.T) {
	r := withABot(t, 2, true)
	for c := range Cells {
		r.SetHeat(c, Cold)
	}
	r.run(1)
	equal(t, "the scores", r.scores(), [3]int{1, 1, 0})
}

func TestABotScoresAgainstOnePerson(t *testing.T) {
	r := withABot(t, 1, true)
	r.eliminate(0)
	equal(t, "the scores", r.scores(), [3]int{0, 0, 1})
}

func TestWithoutTheKeyABotScoresAgainstSeveralPeople(t *testing.T) {
	r := withABot(t, 2, false)
	r.eliminate(0)
	equal(t, "the phase", r.Phase, Playing)
	r.eliminate(1)
	equal(t, "the scores", r.scores(), [3]int{0, 0, 2})
}

func TestOnlyTheHostEndsAnOpenMatchAndOnlyBetweenRounds(t *testing.T) {
	r := waiting(t, 2, 1)
	r.Spec.Rounds = 0
	r.choose(0, ChooseEnd)
	equal(t, "the phase before any round", r.Phase, Waiting)
	for range 60 {
		r.choose(0, ChooseStart)
		r.run(3 * second)
		r.choose(0, ChooseEnd)
		equal(t, "the phase in a round", r.Phase, Playing)
		r.eliminate(1)
		r.run(3 * second)
	}
	r.choose(1, ChooseEnd)
	equal(t, "the phase after a guest's try", r.Phase, Waiting)
	r.Spec.Rounds = 100
	r.choose(0, ChooseEnd)
	equal(t, "the phase of a match of set length", r.Phase, Waiting)
	r.Spec.Rounds = 0
	r.choose(0, ChooseEnd)
	equal(t, "the status", r.Status(), world.Status{Outcome: world.Won, Score: 60, Wave: 60, Tick: r.Tick})
}
