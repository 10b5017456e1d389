package arena

import "neonbreak/world"

// The events of the shooter. Where one concerns an enemy, Subject is its kind.
const (
	EventShot world.EventKind = iota
	// EventSpark is a player's bullet meeting a wall.
	EventSpark
	// EventHit and EventCritical have the damage as Value.
	EventHit
	EventCritical
	// EventKill has the points scored as Value.
	EventKill
	// EventArc is chain lightning from Pos to To.
	EventArc
	// EventBlast has its radius as Value.
	EventBlast
	// EventDash has To only for a blink.
	EventDash
	EventDashReady
	// EventHurt, EventShielded and EventDeath have the kind of enemy that did it as Subject.
	EventHurt
	EventShielded
	EventDeath
	EventGraze
	// EventCombo has the new, higher multiplier as Value.
	EventCombo
	EventWarning
	EventSpawn
	EventTell
	EventVolley
	// EventFizzle is an enemy bullet being wiped away.
	EventFizzle
	EventBossPhase
	EventScrap
	// EventPowerUp and EventUpgrade have the row taken as Subject.
	EventPowerUp
	EventUpgrade
	EventBomb
	EventStage
	// EventWave has the wave's number within its stage as Value.
	EventWave
	EventCleared
	// EventOffer begins a choice, and has the Question as Value.
	EventOffer
	EventWon
	EventLost
	EventRevive
	// EventShard has the new multiplier as Value.
	EventShard
	// EventGunStep has the new GunLevel as Value.
	EventGunStep
	EventExtraLife
	EventExtraBomb
	// EventSurge is the director announcing the height of a round.
	EventSurge
	EventZoneEntered
	EventZoneClosed
	// EventReflect is a player's bullet leaving a mirror along Dir.
	EventReflect
	// EventSwallow has the prey as Subject, and how many the well has had as Value. EventBurst is that well's end.
	EventSwallow
	EventBurst
	// EventEnemyBlast is the blast of a gate or a mine, and has its radius as Value.
	EventEnemyBlast
	// EventEffect has the trigger that has gone off as Subject, and its radius as Value.
	EventEffect
	// EventRay goes from Pos to To. It has its Source as Subject, and half its width as Value.
	EventRay
	// EventSplash has its Source as Subject, and its radius as Value.
	EventSplash
	// EventRoute has the Route that was chosen as Value.
	EventRoute
	// EventExecute is an enemy being finished off, and EventDeflect an enemy bullet being turned along Dir.
	EventExecute
	EventDeflect
	// EventHazard is the marking of a hazard. It and EventHazardLive have the HazardForm as Subject, and the
	// radius as Value.
	EventHazard
	EventHazardLive
	// EventCamping is the marking of a strike under a ship that has stayed in one place.
	EventCamping
	// EventPartsGrown and EventPartsBroken concern the owner of the parts.
	EventPartsGrown
	EventPartsBroken
	// EventDazed is an enemy stopping at the end of a rampage.
	EventDazed
)

func (w *World) emit(e world.Event) { w.events = append(w.events, e) }

func (w *World) emitFor(p *Player, kind world.EventKind) {
	w.emit(world.Event{Kind: kind, Seat: p.seat, Pos: p.Pos, Dir: p.Aim})
}

func (w *World) emitAbout(e *Enemy, kind world.EventKind) {
	w.emit(world.Event{Kind: kind, Subject: int32(e.Kind), Pos: e.Pos, Dir: e.Heading})
}

// announce reports something that happened to the whole arena.
func (w *World) announce(kind world.EventKind, value int) {
	w.emit(world.Event{Kind: kind, Value: int32(value), Pos: w.Stage().Bounds().Centre()})
}
