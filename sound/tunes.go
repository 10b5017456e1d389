package sound

var tunes = [...]tune{titleTune, gridTune, foundryTune, voidTune, bossTune, finaleOf(bossTune), pushTune, tanksTune}

// finale names the music of a boss's last phase.
const finale = "finale"

// finaleOf is a tune's own themes, faster and with the whole band.
func finaleOf(t tune) tune {
	const faster = 1.15
	t.name = finale
	t.tempo *= faster
	t.form = finaleForm
	return t
}

// The grid's theme leaps up the chord off the beat, and steps back down.
var gridTune = tune{
	name: "grid", tempo: 122, scale: minor, lead: brass, soft: flute, form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, 0, -2, -1}, bars("7--b--e-d---b-9- b-------..7-9-a- c--b--9-7---9-c- a-------8---6---")},
		answer:  {chords{0, 2, 3, -3}, bars("7--b--e-d---b-9- d-------..9-b-d- e--c--a-c---a-9- b-----------....")},
		variant: {chords{3, 0, -1, 0}, bars("a--c--e-f---e-c- e-------b-9-b-e- f--d--a-d---a-8- 7-----------....")},
		refrain: {chords{-2, -1, 0, 2}, bars("e-----e-e-d-c-e- d-----a-a---8-a- b-----b-b-a-9-a- b-------d---b---")},
		peak:    {chords{-2, -1, 3, -3}, bars("e-----e-e-d-e-g- f-----d-d---a-d- e---c---a---c-e- f-------b-------")},
		bridge:  {chords{3, 2, -2, -3}, bars("a-------..a-9-a- b-------9---6--- 7-------..7-9-c- b-----a-8-------")},
	},
	verse: []layer{
		{voice: bass, notes: "0.0.0.700.0.0.70"},
		{from: Steady, voice: kick, notes: "x...x...x...x..."},
		{from: Steady, voice: hat, notes: "..x...x...x...x.", pan: 0.3},
		{from: Busy, voice: snare, notes: bars("....x.......x... ....x.......x.xx")},
		{from: Frantic, voice: pluck, notes: "0479047904790497", pan: -0.3},
	},
	chorus: []layer{
		{voice: bass, notes: "0.700.700.700.74"},
		{from: Steady, voice: kick, notes: "x...x...x...x..."},
		{from: Steady, voice: snare, notes: "....x.......x..."},
		{from: Steady, voice: openHat, notes: "..x...x...x...x.", pan: 0.3},
		{from: Busy, voice: pluck, notes: "7409740974097479", pan: -0.3},
		{from: Frantic, voice: hat, notes: "xx.xxx.xxx.xxx.x", pan: -0.4},
	},
}

// The foundry's theme is two hammer blows, and a fall on to the note just above its tonic.
var foundryTune = tune{
	name: "foundry", tempo: 132, scale: phrygian, lead: reed, soft: flute, form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, 0, 1, 0}, bars("7-7-..a-b---a-8- 7-------....b-a- c-c-..a-8---a-c- b-------........")},
		answer:  {chords{0, 0, -1, 1}, bars("7-7-..a-b---a-8- b-------....e-d- d---a---8---a--- 8-------c---8---")},
		variant: {chords{3, 3, 1, 0}, bars("a-a-..d-e---d-c- a-------....c-e- f-f-..e-c---a-8- 7-------........")},
		refrain: {chords{3, 1, 0, 0}, bars("e--e--e-c---a--- f--f--e-c---8--- e--e--d-b---9-a- b-------7-8-9-b-")},
		peak:    {chords{3, -2, 1, 1}, bars("e--e--e-c---a--- g--g--f-e---c--- f---e---c---a--- 8-8-..8-a-c-f---")},
		bridge:  {chords{-1, -2, -1, 1}, bars("6-----8-a------- 9-----7-5------- 6-----8-a---d--- c-----a-8-------")},
	},
	verse: []layer{
		{voice: growl, notes: "0.00.0.00.0.7.0."},
		{from: Steady, voice: kick, notes: "x..x..x...x.x..."},
		{from: Steady, voice: anvil, notes: "..x....x..x...x.", pan: -0.4},
		{from: Busy, voice: snare, notes: "....x.......x..x"},
		{from: Busy, voice: hat, notes: "x.xxx.xxx.xxx.xx", pan: 0.3},
		{from: Frantic, voice: pluck, notes: "7..4..7..4..9.7.", pan: 0.4},
	},
	chorus: []layer{
		{voice: growl, notes: "00.00.00.00.7070"},
		{from: Steady, voice: kick, notes: "x..x..x.x..x..x."},
		{from: Steady, voice: snare, notes: "....x.......x..."},
		{from: Steady, voice: anvil, notes: "x..x..x...x.x.x.", pan: -0.4},
		{from: Busy, voice: openHat, notes: "..x...x...x...x.", pan: 0.3},
		{from: Frantic, voice: pluck, notes: "4.74.74.94.74.79", pan: 0.4},
	},
}

// The void's theme climbs in long notes, over quick drums.
var voidTune = tune{
	name: "void", tempo: 136, scale: dorian, lead: viol, soft: glass, form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, 0, 3, 3}, bars("4-------7-----8- 9-------b---8--- a-----------5-7- c-------a-------")},
		answer:  {chords{2, 2, -1, -3}, bars("6-------9-----a- b-------d---b--- a-------8---6--- 8-----------....")},
		variant: {chords{2, -1, 3, 0}, bars("9-------b-----d- f-------d---a--- c-------e---c-a- b---------------")},
		refrain: {chords{2, 3, 0, -1}, bars("d-----b-----9-b- c-----a-----7-a- b-----e-----d-b- d-------a-------")},
		peak:    {chords{2, 3, 4, 4}, bars("d-----b-----d-g- e-----c-----a-c- f-----d-----b-d- f---------------")},
		bridge:  {chords{1, -3, -1, 3}, bars("8---c---a---8--- b-------6------- 6---a---8---d--- c-------7-------")},
	},
	verse: []layer{
		{voice: bass, notes: "0--0--0-0--0--7-"},
		{voice: bell, notes: bars("7.....b.....9... ....e.....b....."), pan: 0.5},
		{from: Steady, voice: kick, notes: "x.....x...x....."},
		{from: Steady, voice: hat, notes: "x.x.x.xxx.x.x.x.", pan: -0.3},
		{from: Busy, voice: snare, notes: "....x..x....x..."},
		{from: Frantic, voice: pluck, notes: "024797420479b974", pan: -0.4},
	},
	chorus: []layer{
		{voice: bass, notes: "0-0-7-0-0-7-0-4-"},
		{from: Steady, voice: kick, notes: "x.x.......xx...."},
		{from: Steady, voice: snare, notes: bars("....x..x.x..x... ....x..x....x.x.")},
		{from: Steady, voice: hat, notes: "x.x.x.x.x.x.x.xx", pan: -0.3},
		{from: Busy, voice: pluck, notes: "0479b9740479b974", pan: -0.4},
		{from: Frantic, voice: bell, notes: "e..b..9..b..7...", pan: 0.5},
	},
}

// The bosses' theme circles its leading note.
var bossTune = tune{
	name: "boss", tempo: 148, scale: harmonic, lead: brass, soft: reed, form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, 0, -2, -3}, bars("7-7-6-7-9--7--6- 7---4---7-8-9-8- 9-9-7-9-c--9--7- b---8---6---4---")},
		answer:  {chords{0, 3, -2, -3}, bars("7-7-6-7-b--9--7- a---7---5-7-a-c- c--b--9-7-9-c-9- b-------d---b---")},
		variant: {chords{3, 0, -3, 0}, bars("a-a-9-a-e--c--a- b---9---7-9-b-e- f-f-e-d-b--a--8- 7-------7.7.7...")},
		refrain: {chords{3, 0, -3, 0}, bars("e-----c-a---c-e- e-----b-9---b-e- f-----d-b---d-f- g---f---e---b---")},
		peak:    {chords{-2, 3, 1, -3}, bars("g-----e-c---e-g- e-----c-a---c-e- f--e--c-a--9--8- d-------b-d-f---")},
		bridge:  {chords{-2, -3, -2, -3}, bars("5---7---9---c--- b-----------6--- 7---9---c---e--- d-------f-------")},
	},
	verse: []layer{
		{voice: growl, notes: "0070070070070470"},
		{from: Steady, voice: kick, notes: "x...x...x...x.x."},
		{from: Busy, voice: snare, notes: bars("....x.......x... ....x.....x.xxxx")},
		{from: Busy, voice: hat, notes: ".xxx.xxx.xxx.xxx", pan: 0.3},
		{from: Frantic, voice: pluck, notes: "7424742497479747", pan: -0.4},
	},
	chorus: []layer{
		{voice: growl, notes: "0070007000700747"},
		{from: Steady, voice: kick, notes: "x.x.x.x.x.x.x.xx"},
		{from: Steady, voice: snare, notes: "....x.......x..."},
		{from: Busy, voice: openHat, notes: "..x...x...x...x.", pan: 0.3},
		{from: Frantic, voice: pluck, notes: "b.97.9b.97.9b.e.", pan: -0.4},
	},
}

// The title's theme is the slowest to unfold.
var titleTune = tune{
	name: "title", tempo: 100, scale: minor, lead: octaveUp(viol), soft: glass, form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, -2, 2, -1}, bars("4-----2-4---7--- 5-------4---2--- 4-----2-4---6--- 3-----------....")},
		answer:  {chords{0, -2, 2, -1}, bars("4-----2-4---7--- 9-------7---5--- 6-----4-2---4--- 1-------3---1---")},
		variant: {chords{3, 0, -1, 0}, bars("5-----3-5---7--- 9-------7---4--- 6-----3-1---3--- 0-----------....")},
		refrain: {chords{-2, -1, 2, 0}, bars("7---7-9-7---5--- 6---6-8-6---3--- 4---4-6-9---8--- 7-----------4---")},
		peak:    {chords{-2, -1, 3, -3}, bars("7---7-9-c---9--- a---8-6-8---a--- 7-----5-3---5--- 4-----------....")},
		bridge:  {chords{3, 2, 3, 4}, bars("3-------5---3--- 2-------4---6--- 5-------7---5--- 4-------1-------")},
	},
	verse: []layer{
		{voice: bass, notes: "0-----0-..0---7-"},
		{voice: bell, notes: "0.4.7.4.9.7.4.2.", pan: 0.3},
		{from: Steady, voice: kick, notes: "x.......x.x....."},
		{from: Steady, voice: snare, notes: "....x.......x..."},
		{from: Busy, voice: hat, notes: "..x...x...x...xx", pan: -0.3},
	},
	chorus: []layer{
		{voice: bass, notes: "0-0-0-0-0-0-7-4-"},
		{from: Steady, voice: kick, notes: "x...x...x...x..."},
		{from: Steady, voice: snare, notes: "....x.......x..."},
		{from: Busy, voice: pluck, notes: "0.47.49.0.47.97.", pan: 0.3},
		{from: Busy, voice: openHat, notes: "..x...x...x...x.", pan: -0.3},
	},
}

// Push's theme skips.
var pushTune = tune{
	name: "push", tempo: 138, scale: dorian, lead: octaveUp(reed), soft: glass, form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, 3, 0, 4}, bars("7.7.4.7.9-7.4... a.a.7.a.c-a.7... b-9-7-4.7.9.b--- 8-b-8-6.4---....")},
		answer:  {chords{2, 3, -1, 4}, bars("9.9.6.9.b-9.6... a.a.7.a.c-a.c-e- d-a-8-6.8.a.d--- b-------8-6-4---")},
		variant: {chords{3, 2, -1, 0}, bars("a.a.7.a.c-a.7... 9.9.6.9.b-9.6... 8-6-3.6.8.a.8--- 7-..4.7.7---....")},
		refrain: {chords{2, 3, 0, 0}, bars("b--b--9-6-9-b--- c--c--a-7-a-c--- b-9-7-9.b.b.9-7- 4---7---9.8.7...")},
		peak:    {chords{2, 3, -1, 4}, bars("b--b--9-6-9-b--- c--c--a-7-a-e--- d-a-8-a.d.d.a-8- b---8---b.b.b...")},
		bridge:  {chords{1, 4, 1, 3}, bars("5.8.5...3.5.8--- 4.6.4...1.4.6--- 5.8.5...8.a.c--- a---7---5---3---")},
	},
	verse: []layer{
		{voice: bass, notes: "0..7.0..4..7.4.2"},
		{from: Steady, voice: kick, notes: "x..x....x..x...."},
		{from: Steady, voice: pluck, notes: "..4...7...4..79.", pan: 0.4},
		{from: Busy, voice: snare, notes: bars("....x.......x... ....x..x....x.x.")},
		{from: Busy, voice: hat, notes: "x.xx..x.x.xx..x.", pan: -0.3},
		{from: Frantic, voice: bell, notes: "7.9.b..9.7..4...", pan: -0.4},
	},
	chorus: []layer{
		{voice: bass, notes: "0.7.0.7.0.7.4.7."},
		{from: Steady, voice: kick, notes: "x...x...x...x..."},
		{from: Steady, voice: pluck, notes: "..4...4...7...7.", pan: 0.4},
		{from: Busy, voice: snare, notes: "....x.......x..x"},
		{from: Busy, voice: openHat, notes: "..x...x...x...x.", pan: -0.3},
		{from: Frantic, voice: bell, notes: "b..9..7.b..9..4.", pan: -0.4},
	},
}

// Tanks' theme is a march.
var tanksTune = tune{
	name: "tanks", tempo: 92, scale: minor, lead: octaveUp(brass), soft: octaveUp(flute), form: songForm,
	phrases: [phraseCount]phrase{
		call:    {chords{0, 0, 3, 0}, bars("0--04---4---2--4 7-------4------- 5--57---5---3--- 4-----------....")},
		answer:  {chords{-2, 2, 3, 4}, bars("5--57---9---7--- 6--46---9------- a--97---5---7--- 8-------4-------")},
		variant: {chords{3, 0, 4, 0}, bars("3--37---7---5--7 9-------7------- 8--86---4---6--8 7-----------....")},
		refrain: {chords{2, -1, 0, 4}, bars("9---9--9b---9--- 8---8--8a---6--- 7---7--79---7--- 6---4---4-------")},
		peak:    {chords{2, -1, 3, 4}, bars("9---9--9b---d--- a---8--8a---d--- c---a--97---5--- 4---6---8-------")},
		bridge:  {chords{-2, 3, -2, 4}, bars("2-------0--02--- 3-------5------- 2-------5--57--- 8-------4-------")},
	},
	verse: []layer{
		{voice: growl, notes: "0...4...0...4.4."},
		{from: Steady, voice: kick, notes: "x.......x......."},
		{from: Steady, voice: snare, notes: bars("....x.xx....x... ....x.xx..xxx.x.")},
		{from: Busy, voice: hat, notes: "..x...x...x...x.", pan: 0.3},
		{from: Frantic, voice: bell, notes: "0..24...7...4...", pan: -0.4},
	},
	chorus: []layer{
		{voice: growl, notes: "0.0.4.4.7.7.4.4."},
		{from: Steady, voice: kick, notes: "x...x...x...x..."},
		{from: Steady, voice: snare, notes: "x.xxx.x.x.xxx.x."},
		{from: Busy, voice: openHat, notes: "....x.......x...", pan: 0.3},
		{from: Frantic, voice: bell, notes: "7..79...b...9...", pan: -0.4},
	},
}
