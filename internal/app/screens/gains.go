package screens

import (
	"fmt"
	"strings"

	"neonbreak/internal/front"
	"neonbreak/internal/game/progress"
	"neonbreak/sound"
)

// announceGains tells the player of what they have just earned. It does so in the bottom row, where no threat can be.
func (p *play) announceGains() {
	gains := p.game.session.Gains()
	var news []string
	for _, name := range gains.Challenges[min(len(p.announced.Challenges), len(gains.Challenges)):] {
		challenge, _ := progress.ChallengeNamed(name)
		line := "★ " + challenge.Label + ": " + challenge.About
		if challenge.Unlocks != "" {
			line = "★ " + challenge.Label + ": " + challenge.Prize() + " unlocked for " + progress.WhereUnlocksCount()
		}
		news = append(news, line)
	}
	if gains.Heat != p.announced.Heat {
		news = append(news, fmt.Sprintf("★ Heat %d is open", gains.Heat))
	}
	p.announced = gains
	if len(news) > 0 {
		p.window.Notify(strings.Join(news, "  "))
		p.window.Play(sound.Star)
	}
}

// Outlook is part of front.Play.
func (p *play) Outlook() front.Outlook {
	gains := p.game.session.Gains()
	next := progress.Suggest(p.routes.loadProgress(), gains, p.Mode())
	outlook := front.Outlook{Next: next, Try: func() { p.routes.follow(next) }}
	if !p.Solo() {
		// Starting another game would take the player out of their room.
		outlook.Try = func() { p.routes.pushCatalog(nil) }
	}
	if p.offersRace() {
		outlook.Race = p.raceRival
	}
	for _, name := range gains.Challenges {
		challenge, _ := progress.ChallengeNamed(name)
		outlook.Met = append(outlook.Met, challenge.Label)
		if challenge.Unlocks != "" {
			outlook.Unlocked = append(outlook.Unlocked, challenge.Prize())
		}
	}
	if gains.Heat > 0 {
		outlook.Unlocked = append(outlook.Unlocked, fmt.Sprintf("heat %d", gains.Heat))
	}
	return outlook
}

// follow leaves the game on screen for the one that has been suggested.
func (r *Router) follow(next progress.Suggestion) {
	r.showTitle()
	r.openModeWith(next.Mode, &next.Choice)
}
