package arena

import (
	"math"
	"strings"

	"neonbreak/internal/scene"
)

// rows splits pixel art at its spaces.
func rows(picture string) []string { return strings.Fields(picture) }

// art returns pixel art that faces east and south-east. The second may be empty.
func art(east, southEast string) scene.Drawing {
	if southEast == "" {
		return scene.Drawing{East: rows(east)}
	}
	return scene.Drawing{East: rows(east), SouthEast: rows(southEast)}
}

// frames returns one text form. Each picture is a frame, with line breaks between its rows.
func frames(pictures ...string) [][]string {
	all := make([][]string, len(pictures))
	for i, picture := range pictures {
		all[i] = strings.Split(picture, "\n")
	}
	return all
}

// forms returns a shape's text forms, the smallest first.
func forms(sizes ...[][]string) [][][]string { return sizes }

var shipShape = scene.Shape{
	Rotation: scene.FacesHeading,
	Art: []scene.Drawing{
		art("##... .###. .#@@# .###. ##...", "..#.. ..##. ##@#. .##@. ....o"),
		art("##..... .###... .=####. ..#@@@# .=####. .###... ##.....",
			"...#... ...##.. ..=##.. ###@##. .###@#. ...###. ......o"),
	},
	Parts: []scene.Part{
		scene.Solid(scene.ArtBody, scene.Mirrored(scene.Pt(1.05, 0), scene.Pt(-0.75, 0.8), scene.Pt(-0.4, 0))...),
		scene.Solid(scene.ArtCore, scene.Mirrored(scene.Pt(0.6, 0), scene.Pt(-0.2, 0.24))...),
	},
	Text: forms(frames("=@>", "\\@_", "\\@/", "_@/", "<@=", "\"@\\", "/@\\", "/@\"")),
}

var droneShape = scene.Shape{
	Art:   []scene.Drawing{art("o# #=", "")},
	Parts: []scene.Part{scene.Hollow(scene.Polygon(4, 1.2)...)},
	Text:  forms(frames("o")),
}

var enemyBulletShape = scene.Shape{
	Art:   []scene.Drawing{art(".=. =o= .=.", "")},
	Parts: []scene.Part{{Corners: scene.Circle(1), Edge: scene.ArtBody, Fill: scene.ArtHighlight}},
	Text:  forms(frames("O")),
}

// smallBulletShape is an enemy bullet of about two pixels.
var smallBulletShape = scene.Shape{Art: []scene.Drawing{art("o# ##", "")}, Text: forms(frames("O"))}

// shapes are the looks that a level can give an enemy.
var shapes = map[string]*scene.Shape{
	"square": {
		Parts: []scene.Part{
			scene.Hollow(scene.Box(-1, -1, 1, 1)...),
			scene.Solid(scene.ArtShade, scene.Box(-0.15, -0.15, 0.15, 0.15)...),
		},
		Text: forms(frames("[#]"), frames("[===]\n[===]")),
	},
	"chevron": {
		Rotation: scene.FacesHeading,
		Art: []scene.Drawing{
			art(".#... .=#.. ..=o# .=#.. .#...", "...#. ...#. ..=#. ###o. ....."),
			art(
				".#..... .###... ..=##.. ...=#o# ..=##.. .###... .#.....",
				"....#.. ....#.. ....##. ...=##. ####o#. ..####. .......",
			),
		},
		Parts: []scene.Part{
			scene.Solid(scene.ArtBody, scene.Mirrored(scene.Pt(1, 0), scene.Pt(-0.7, 0.85), scene.Pt(0, 0))...),
		},
		Text: forms(frames(">>>", `\\>`, `\V/`, "<//", "<<<", `<\\`, `/A\`, "//>")),
	},
	"orb": {
		Art: []scene.Drawing{art("..###.. .#+++#. #++#++# #+#o#+# #++#++# .#+++#. ..###..", "")},
		Parts: []scene.Part{
			scene.Hollow(scene.Circle(1.02)...),
			{Corners: scene.Circle(0.42), Edge: scene.ArtBody, Fill: scene.ArtHighlight},
		},
		Text: forms(
			frames(" .---. \n(  O  )\n `---' "),
			frames("  .-----.  \n /  .-.  \\ \n(  ( O )  )\n \\  `-'  / \n  `-----'  "),
		),
	},
	"cross": {
		Art: []scene.Drawing{
			art("#...# .#+#. .+o+. .#+#. #...#", ""),
			art("##...## ###.### .##=##. ..=o=.. .##=##. ###.### ##...##", ""),
		},
		Parts: []scene.Part{
			scene.Solid(scene.ArtBody, scene.Pt(-1, -0.65), scene.Pt(-0.65, -1), scene.Pt(1, 0.65), scene.Pt(0.65, 1)),
			scene.Solid(scene.ArtBody, scene.Pt(-1, 0.65), scene.Pt(-0.65, 1), scene.Pt(1, -0.65), scene.Pt(0.65, -1)),
			scene.Solid(scene.ArtHighlight, scene.Circle(0.25)...),
		},
		Text: forms(frames(">X<"), frames(`\\ //`+"\n"+`// \\`)),
	},
	"wave": {
		Rotation: scene.Spins,
		Art: []scene.Drawing{
			art("..... ##..# #.o.# #..## .....", ".##.. .#... ..o.. ...#. ..##."),
			art(
				"....... .##.... #..#..# #..o..# #..#..# ....##. .......",
				"..###.. .#..... .#..... ..#o#.. .....#. .....#. ..###..",
			),
		},
		Parts: []scene.Part{scene.Solid(scene.ArtBody,
			scene.Pt(-1, 0.3), scene.Pt(-0.45, -0.75), scene.Pt(0.45, 0.2), scene.Pt(1, -0.8),
			scene.Pt(1, -0.3), scene.Pt(0.45, 0.75), scene.Pt(-0.45, -0.2), scene.Pt(-1, 0.8))},
		Text: forms(frames("~S~", "-s-")),
	},
	"dart": {
		Rotation: scene.FacesHeading,
		Art: []scene.Drawing{
			art("..... ..... =##oo ..... .....", "=.... .#... ..#.. ...o. ....."),
			art(
				"....... ....... .##.... =###ooo .##.... ....... .......",
				"....... .=#.... .###... ..##... ....o.. .....o. .......",
			),
		},
		Parts: []scene.Part{
			scene.Solid(scene.ArtBody, scene.Mirrored(scene.Pt(1.05, 0), scene.Pt(-1, 0.36), scene.Pt(-0.7, 0))...),
			scene.Solid(scene.ArtHighlight, scene.Mirrored(scene.Pt(1.05, 0), scene.Pt(0.2, 0.16))...),
		},
		Text: forms(frames("-->", "`-.", " ! ", ".-'", "<--", "`-.", " i ", ".-'")),
	},
	"turret": {
		Rotation: scene.FacesHeading,
		Art: []scene.Drawing{
			art(".###. #++.. #+ooo #++.. .###.", ".###. #+++# #+o.# #+.o. .##.o"),
			art(
				"..####. .#++##. #+++... #++oooo #+++... .#++##. ..####.",
				"..###.. .#+++#. #+++++# #++o.## #++.o.. .#+#.o. ..##..o",
			),
		},
		Parts: []scene.Part{
			scene.Hollow(
				scene.Mirrored(
					scene.Pt(-1, 0.4),
					scene.Pt(-0.4, 1),
					scene.Pt(0.65, 0.9),
					scene.Pt(0.65, 0.45),
					scene.Pt(0, 0.35),
				)...,
			),
			scene.Solid(scene.ArtHighlight, scene.Box(-0.2, -0.14, 1.05, 0.14)...),
		},
		Text: forms(frames("(O=", `(O\`, "(O)", "/O)", "=O)", `\O)`, "(O)", "(O/")),
	},
	"star": {
		Rotation: scene.Spins,
		Art: []scene.Drawing{
			art(
				"...#... .=.#.=. ..###.. ###o### ..###.. .=.#.=. ...#...",
				"...=... .#.=.#. ..###.. ==#o#== ..###.. .#.=.#. ...=...",
			),
		},
		Parts: []scene.Part{
			scene.Solid(scene.ArtShade, scene.Star(8, 1.15, 0.7)...),
			scene.Solid(scene.ArtBody, scene.Star(4, 1.2, 0.45)...),
			scene.Solid(scene.ArtHighlight, scene.Circle(0.3)...),
		},
		Text: forms(frames("  |  \n--*--\n  |  ", " \\ / \n  *  \n / \\ ")),
	},
	"cluster": {
		Art: []scene.Drawing{
			art("##.## ##+## .+o+. ##+## ##.##", ""),
			art("###.### #+#.#+# ###=### ..=o=.. ###=### #+#.#+# ###.###", ""),
		},
		Parts: []scene.Part{
			scene.Hollow(scene.Box(-1, -1, -0.12, -0.12)...), scene.Hollow(scene.Box(0.12, -1, 1, -0.12)...),
			scene.Hollow(scene.Box(-1, 0.12, -0.12, 1)...),
			scene.Hollow(scene.Box(0.12, 0.12, 1, 1)...),
			scene.Solid(scene.ArtHighlight, scene.Circle(0.2)...),
		},
		Text: forms(frames("{}{}\n{}{}")),
	},
	"mite": {
		Rotation: scene.FacesHeading,
		Art:      []scene.Drawing{art("#=. .## #=.", ".#. #=# .##"), art("##.. .### .### ##..", "..#. .=## ###. .#..")},
		Parts: []scene.Part{
			scene.Solid(scene.ArtBody, scene.Mirrored(scene.Pt(1, 0.2), scene.Pt(-1, 0.9), scene.Pt(-0.4, 0))...),
		},
		Text: forms(frames("{}")),
	},
	"diamond": {
		Art: []scene.Drawing{
			art("..#.. .#+#. #+++# .#+#. ..#..", ""),
			art("...#... ..#+#.. .#+++#. #++o++# .#+++#. ..#+#.. ...#...", ""),
		},
		Parts: []scene.Part{
			scene.Hollow(scene.Polygon(4, 1.15)...),
			scene.Solid(scene.ArtHighlight, scene.Polygon(4, 0.25)...),
		},
		Text: forms(frames("< >"), frames(` /\ `+"\n"+` \/ `)),
	},
	"lance": {
		Rotation: scene.FacesHeading,
		Art: []scene.Drawing{
			art("##... #+##. #+++o #+##. ##...", "..#.. .#+#. #++#. .##+# ...#o"),
			art(
				"##..... #+##... #+++##. #++++oo #+++##. #+##... ##.....",
				"...#... ..#+#.. .#++#.. #++++#. .##++#. ...##o# .....#o",
			),
		},
		Parts: []scene.Part{
			scene.Hollow(scene.Mirrored(scene.Pt(1.05, 0), scene.Pt(-0.7, 0.8))...),
			scene.Solid(scene.ArtHighlight, scene.Mirrored(scene.Pt(1.05, 0), scene.Pt(0.5, 0.25))...),
		},
		Text: forms(frames("|==>", "|=\\.", "\\==/", "./=|", "<==|", "`\\=|", "/==\\", "|=/'")),
	},
	"target": {
		Art: []scene.Drawing{
			art(".###. #+++# #+o+# #+++# .###.", ""),
			art("..###.. .#+++#. #+++++# #++o++# #+++++# .#+++#. ..###..", ""),
		},
		Parts: []scene.Part{scene.Hollow(scene.Circle(1)...), scene.Solid(scene.ArtHighlight, scene.Circle(0.25)...)},
		Text:  forms(frames("(o)"), frames("( o )")),
	},
	"warden": {
		Rotation: scene.Spins,
		Parts: []scene.Part{
			scene.Solid(scene.ArtShade, scene.Box(-1, -0.16, 1, 0.16)...),
			scene.Solid(scene.ArtShade, scene.Box(-0.16, -1, 0.16, 1)...),
			scene.Hollow(scene.Box(-0.68, -0.68, 0.68, 0.68)...),
			{Corners: scene.Polygon(4, 0.5), Edge: scene.ArtBody, Fill: scene.ArtHighlight, Backwards: true},
		},
	},
	"hive": {
		Rotation: scene.Spins,
		Parts: []scene.Part{
			scene.Hollow(lobe(0)...),
			scene.Hollow(lobe(1)...),
			scene.Hollow(lobe(2)...),
			{Corners: scene.Polygon(6, 0.34), Edge: scene.ArtBody, Fill: scene.ArtHighlight},
		},
	},
	"core": {
		Rotation: scene.Spins,
		Parts: []scene.Part{
			scene.Solid(scene.ArtShade, scene.Star(5, 1.1, 0.4)...).Reversed(),
			scene.Solid(scene.ArtBody, scene.Star(5, 1.1, 0.5)...),
			scene.Hollow(scene.Circle(0.5)...), scene.Solid(scene.ArtHighlight, scene.Circle(0.2)...),
		},
	},
}

// lobe returns the nth of the three hexagons round the middle of the hive.
func lobe(n int) []scene.Point {
	const radius = 0.5
	corners := scene.Polygon(6, radius)
	for i := range corners {
		corners[i] = corners[i].Plus(scene.Polar(float64(n)*2*math.Pi/3, 1.04-radius))
	}
	return corners
}
