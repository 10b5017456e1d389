package arena

import (
	"slices"

	"neonbreak/world"
)

// Spec is everything that defines a game besides its seed and commands. The
// levels package builds and checks it; a World only reads it.
//
// Unless a field says otherwise, lengths are world units, speeds are units a
// tick, and times are ticks. Rows refer to each other by index.
type Spec struct {
	// RulesVersion is the version of the rules that the game is played by. It is
	// the package's RulesVersion, except when an older replay is played.
	RulesVersion int

	Name     string
	Ship     Ship
	Rules    Rules
	Enemies  []EnemyKind
	Patterns []Pattern
	PowerUps []PowerUp
	Upgrades []Upgrade
	Triggers []Trigger
	Stages   []Stage
	// Endless, if set, invents more waves once the last stage runs out.
	Endless *Endless
	// Director, if set, sends crowds once the last stage runs out.
	Director *Director
	// GunSteps are in the order in which they are reached.
	GunSteps []GunStep
	// Resume, if set, starts the game from a checkpoint.
	Resume *Checkpoint
	// SpareSeats is how many of the last seats have no ship until a latecomer takes them.
	SpareSeats int
	// Kit names the upgrades that every ship starts a new game with. Kits adds each seat's own, such as its hull.
	Kit  []string
	Kits [][]string
}

// KindsSent lists the kinds of enemy that a level's waves and crowds have, once each.
func (s *Spec) KindsSent() []int {
	var kinds []int
	add := func(groups ...Group) {
		for _, group := range groups {
			kinds = append(kinds, group.Kind)
			if group.Either {
				kinds = append(kinds, group.Other)
			}
		}
	}
	for _, stage := range s.Arenas() {
		add(stage.Elite...)
		for _, wave := range stage.Waves {
			add(wave.Groups...)
		}
	}
	if s.Director != nil {
		for _, crowd := range s.Director.Crowds {
			add(crowd.Group)
		}
	}
	if s.Endless != nil {
		kinds = append(kinds, s.Endless.Bosses...)
		for _, recruit := range s.Endless.Roster {
			kinds = append(kinds, recruit.Kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Limits on a Spec, which keep a player's state a plain value. Raising one changes
// no game and no hash. Each must leave room for the built-in rows and all that a level may add,
// or a stored level could stop loading.
const (
	MaxPowerUps = 16
	MaxUpgrades = 160
	MaxGroups   = 256
)

// Ship is the player's ship before upgrades.
type Ship struct {
	Radius world.Fixed
	// Core is the part of the ship that enemy bullets can hurt, and Graze is
	// how near one must pass to feed the combo.
	Core, Graze  world.Fixed
	BulletRadius world.Fixed
	// Mercy is how long the ship is invulnerable after a hit.
	Mercy     int
	DashSpeed world.Fixed
	DashTicks int
	// DashBuffer is how early a dash may be asked for and still happen.
	DashBuffer int
	// Fan is the angle between the bullets of one shot.
	Fan   world.Angle
	Stats Stats
	// Bombs is how many it starts with.
	Bombs int
}

// Rules is the tuning that belongs to no ship or enemy.
type Rules struct {
	// Warning is how long a spawn is announced, and SafeDistance is how far
	// from every player.
	Warning      int
	SafeDistance world.Fixed
	// LeadIn is the wait before a stage's first wave, Rest the wait between
	// waves, and Outro the wait after the last.
	LeadIn, Rest, Outro int
	// Repeat starts the waves again after the last.
	Repeat bool

	// A kill adds KillChain to the combo's chain and a graze adds one. Every
	// ComboStep of chain raises the multiplier, up to ComboMax.
	KillChain, ComboStep, ComboMax int
	// The world stands still for this long after a heavy kill and after a hurt.
	HeavyFreeze, HurtFreeze int
	// A hurt throws enemies within ShoveRadius back at ShoveSpeed.
	ShoveRadius, ShoveSpeed world.Fixed

	// ChainRange, BlastRadius and StatusTicks shape the chain, blast, burn and
	// slow stats.
	ChainRange, BlastRadius world.Fixed
	StatusTicks             int

	// Drops turns on scrap and power-ups, which lie for PickupLife.
	Drops                  bool
	PickupLife             int
	RerollCost, RepairCost int
	// If LimitSummons is set, only the first PaidSummons enemies to be summoned in
	// a wave give points, combo and drops, so that a fight is not worth dragging out.
	LimitSummons bool
	PaidSummons  int
	// FirstStar is the score that earns the first star. At zero, every game has it.
	FirstStar int64
	// Stars are the scores that earn the second and the third star.
	Stars [2]int64

	// Each player past the first adds PartyGrowth to the size of every wave. A
	// partner within ReviveRadius for ReviveTicks revives a fallen ship. A party
	// has ChoiceTicks to pick its upgrades.
	PartyGrowth, ReviveRadius world.Fixed
	ReviveTicks, ChoiceTicks  int

	// If ReviveGrowth is set, a ship that has been revived in this wave takes that much longer each time, and
	// comes back with one HP.
	ReviveGrowth int
	// If CampTicks is set, a ship that stays within CampRadius of one place for that long draws a strike.
	CampTicks  int
	CampRadius world.Fixed

	MaxEnemies, MaxBullets, MaxEnemyBullets, MaxPickups int
	// If MaxPulling is set, only that many wells pull at once, the oldest first.
	MaxPulling int

	// If ShardLife is set, kills drop shards that lie for that long, and each that is taken adds one to
	// the multiplier. A hurt loses the share ShardsLost of them.
	ShardLife  int
	ShardsLost world.Fixed
	// A hurt destroys the enemies within HurtBlast.
	HurtBlast world.Fixed
	// An enemy that is due waits while a ship is within SpawnRoom of its edge.
	SpawnRoom world.Fixed
	// FirstLife and FirstBomb are the scores that earn one. Each next one takes MilestoneGrowth times as much.
	FirstLife, FirstBomb int64
	MilestoneGrowth      int
	// If TimeLimit is set, the game is won by lasting that long.
	TimeLimit int
	// With EndlessLives a hurt takes no HP. With ShareLives a revival passes one HP from the partner.
	EndlessLives, ShareLives bool
	// Unarmed ships have no gun.
	Unarmed bool
	// There are always this many Zones. One starts at ZoneRadius, and lasts for ZoneLife once it is entered.
	Zones, ZoneLife int
	ZoneRadius      world.Fixed

	// With Rarities an upgrade's class weighs on how often it is offered.
	Rarities bool
	// RareWeight is how many times as often as a common card a rare one is drawn in a shop or after an elite wave.
	RareWeight int
	// A boss's Bounty is BossBounty times its score. Its bonus for speed is gone once it has lived for BossPar.
	BossBounty, BossPar int
	// With PickEachWave every written wave ends in a pick, and not only a stage's last.
	PickEachWave bool
	// With Routes the players choose their way after each stage. A shop sells a common upgrade for UpgradeCost,
	// a repair restores the share RepairShare of the HP, and an elite arena adds EliteToughness to the enemies'.
	Routes                      bool
	UpgradeCost                 int
	RepairShare, EliteToughness world.Fixed
	// With Branches a route leads to an arena of its own, two are open at a time, and none skips a fight.
	Branches bool
	// Each stage adds the share PriceGrowth to what cards and HP cost.
	PriceGrowth world.Fixed
}

// EnemyKind is one row of the enemy table.
type EnemyKind struct {
	Name, About string
	// Shape and Colour name its look, and mean nothing to the rules.
	Shape, Colour string
	HP, Armour    int
	Radius        world.Fixed
	Score, Scrap  int
	Shards        int
	// Knockback is the speed that a bullet gives it.
	Knockback world.Fixed
	Harmless  bool
	// Heavy kinds freeze the world for a moment when they die.
	Heavy bool
	// A Boss takes every other enemy with it.
	Boss bool
	// When it dies, SplitCount enemies of kind SplitInto take its place.
	SplitInto, SplitCount int
	// Phases each take an equal share of its HP. There is at least one.
	Phases []EnemyPhase

	// It leads TailLength enemies of kind Tail. A kind with a Link comes as a pair instead.
	Tail, TailLength int
	Link             Link
	// Mirror is the arc, centred on its heading and in 65,536ths of a turn, that reflects bullets.
	Mirror int
	// When it is killed, it strikes every enemy within Blast with BlastAttack.
	Blast       world.Fixed
	BlastAttack int
	// Once it has swallowed Appetite enemies it bursts, and only then leaves its pieces.
	Appetite int
	// If Life is set, it vanishes at that age.
	Life int
	// A kind that Overlaps neither pushes other enemies nor is pushed by them.
	Overlaps bool
	// An Optional kind need not die for its wave to end.
	Optional bool
	// A Solitary kind comes in no greater numbers for a party or a hardship.
	Solitary bool
	// As a part, it gives its owner the share Mends of its HP in each second, and takes the share Toll when broken.
	Mends, Toll world.Fixed
}

// EnemyPhase is how an enemy moves and attacks for part of its life.
type EnemyPhase struct {
	Move  Behaviour
	Speed world.Fixed
	// Turn is the most it can turn in a tick, Range the distance it works at,
	// and Period the length of its cycle, where the behaviour has such things.
	Turn   int
	Range  world.Fixed
	Period int
	// Guns fire at the same time, each going round its own list of patterns.
	Guns  [gunCount][]int
	Parts Parts
	// Gravity is the speed at which it draws every ship towards itself.
	Gravity world.Fixed
	// If Wake is set, its lunges leave pools that hurt for that long.
	Wake int
}

// Pattern is one attack: a tell, some volleys, and a rest.
type Pattern struct {
	Name            string
	Tell, Gap, Rest int
	Volleys, Count  int
	// A volley's bullets are spread over Arc, in 65,536ths of a turn.
	Arc int
	// Aimed volleys point at the player. Spin turns each one further.
	Aimed bool
	Spin  int
	// Each volley is faster than the last by SpeedStep.
	Speed, SpeedStep world.Fixed
	// Curve bends each bullet by this angle every tick.
	Curve  int
	Radius world.Fixed
	Life   int
	// If Summons is set, a volley is of enemies of kind Summon.
	Summons bool
	Summon  int
	// If Hazard is set, a volley is of those, and each is marked for Warning before it comes alive.
	// docs/reference/levels.md says what Size and Opening mean to each form.
	Hazard        HazardForm
	Warning       int
	Size, Opening world.Fixed
}

// PowerUp is something an enemy can drop.
type PowerUp struct {
	Name, Colour string
	// Weight is its share of the drops.
	Weight int
	// Modifiers apply for Ticks.
	Ticks     int
	Modifiers []Modifier
	// Heal and Bomb, the damage to every enemy, happen at once.
	Heal, Bomb int
}

// Stage is one arena and its waves.
type Stage struct {
	Name, About string
	// Colour and Music name its look and sound, and mean nothing to the rules.
	Colour, Music string
	Size          world.Vec
	Walls         []world.Rect
	Waves         []Wave
	// Elite is added to each wave if the stage was entered by the elite route.
	Elite []Group
	// Others are the arenas that may be played in its place.
	Others []Stage
}

// variant is the stage itself for zero, and then each of its Others. Past the last it starts again.
func (s *Stage) variant(n int) *Stage {
	n %= 1 + len(s.Others)
	if n == 0 {
		return s
	}
	return &s.Others[n-1]
}

// Arenas lists every stage, each followed by its Others.
func (s *Spec) Arenas() []*Stage {
	var arenas []*Stage
	for i := range s.Stages {
		for n := range 1 + len(s.Stages[i].Others) {
			arenas = append(arenas, s.Stages[i].variant(n))
		}
	}
	return arenas
}

// Bounds is the stage's floor.
func (s *Stage) Bounds() world.Rect { return world.Rect{Max: s.Size} }

// Wave is a schedule of spawns. It ends when all have come and died.
type Wave struct {
	// Speed and Toughness multiply its enemies' speed and HP.
	Speed, Toughness world.Fixed
	Groups           []Group
}

// Group is Count enemies of one kind, the first at Time and the rest one each
// Interval.
type Group struct {
	Time, Interval int
	Kind, Count    int
	Formation      Formation
	// If Either is set, half of all seeds bring the kind Other in place of Kind.
	Either bool
	Other  int
}

// Endless says how to invent waves.
type Endless struct {
	Roster []Recruit
	// The first wave spends Budget on enemies, and each later one Growth more.
	Budget, Growth int
	// Length is the time over which a wave's groups arrive.
	Length int
	// Each wave adds SpeedGrowth to the speed multiplier. Toughness compounds,
	// as a ship's upgrades do, so that it wins in the end.
	SpeedGrowth, ToughnessGrowth world.Fixed
	MaxSpeed                     world.Fixed
	// Every UpgradeEvery waves brings an upgrade, and every BossEvery the next
	// of Bosses. Zero is never.
	UpgradeEvery, BossEvery int
	Bosses                  []int
	// Bosses is read in sets of BossChoices, and the seed picks one of each. Zero is as one.
	BossChoices int
	// If LimitBosses is set, the HP of bosses compounds by BossToughnessGrowth instead.
	LimitBosses         bool
	BossToughnessGrowth world.Fixed
	// From wave EscortFrom a boss brings the share EscortShare of a usual wave, and from SecondBossFrom it brings
	// one of the set before its own. Zero is never.
	EscortFrom, SecondBossFrom int
	EscortShare                world.Fixed
}

// Recruit is an enemy kind that invented waves may use from wave From on.
type Recruit struct {
	Kind, From, Cost int
	// If Formed is set it always comes in Formation. Otherwise one is drawn.
	Formed    bool
	Formation Formation
}
