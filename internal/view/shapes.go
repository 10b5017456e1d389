package view

import (
	"math"
	"strings"
)

func rows(picture string) []string { return strings.Fields(picture) }

func art(east, southEast string) drawing {
	if southEast == "" {
		return drawing{east: rows(east)}
	}
	return drawing{rows(east), rows(southEast)}
}

// frames takes one string a frame, with its rows parted by line breaks.
func frames(pictures ...string) [][]string {
	all := make([][]string, len(pictures))
	for i, picture := range pictures {
		all[i] = strings.Split(picture, "\n")
	}
	return all
}

func forms(sizes ...[][]string) [][][]string { return sizes }

var shipShape = shape{
	turns: withHeading,
	art: []drawing{
		art("##... .###. .#@@# .###. ##...", "..#.. ..##. ##@#. .##@. ....o"),
		art("##..... .###... .=####. ..#@@@# .=####. .###... ##.....",
			"...#... ...##.. ..=##.. ###@##. .###@#. ...###. ......o"),
	},
	parts: []part{
		solid(artBody, mirrored(point{1.05, 0}, point{-0.75, 0.8}, point{-0.4, 0})...),
		solid(artCore, mirrored(point{0.6, 0}, point{-0.2, 0.24})...),
	},
	text: forms(frames("=@>", "\\@_", "\\@/", "_@/", "<@=", "\"@\\", "/@\\", "/@\"")),
}

var droneShape = shape{art: []drawing{art("o# #=", "")}, parts: []part{hollow(polygon(4, 1.2)...)}, text: forms(frames("o"))}

var enemyBulletShape = shape{
	art:   []drawing{art(".=. =o= .=.", "")},
	parts: []part{{corners: circle(1), edge: artBody, fill: artShine}},
	text:  forms(frames("O")),
}

// smallBulletShape is an enemy bullet of about two pixels.
var smallBulletShape = shape{art: []drawing{art("o# ##", "")}, text: forms(frames("O"))}

// shapes are the looks that a level can give an enemy.
var shapes = map[string]*shape{
	"square": {
		parts: []part{hollow(box(-1, -1, 1, 1)...), solid(artShade, box(-0.15, -0.15, 0.15, 0.15)...)},
		text:  forms(frames("[#]"), frames("[===]\n[===]")),
	},
	"chevron": {
		turns: withHeading,
		art: []drawing{
			art(".#... .=#.. ..=o# .=#.. .#...", "...#. ...#. ..=#. ###o. ....."),
			art(".#..... .###... ..=##.. ...=#o# ..=##.. .###... .#.....", "....#.. ....#.. ....##. ...=##. ####o#. ..####. ......."),
		},
		parts: []part{solid(artBody, mirrored(point{1, 0}, point{-0.7, 0.85}, point{0, 0})...)},
		text:  forms(frames(">>>", `\\>`, `\V/`, "<//", "<<<", `<\\`, `/A\`, "//>")),
	},
	"orb": {
		art:   []drawing{art("..###.. .#+++#. #++#++# #+#o#+# #++#++# .#+++#. ..###..", "")},
		parts: []part{hollow(circle(1.02)...), {corners: circle(0.42), edge: artBody, fill: artShine}},
		text:  forms(frames(" .---. \n(  O  )\n `---' "), frames("  .-----.  \n /  .-.  \\ \n(  ( O )  )\n \\  `-'  / \n  `-----'  ")),
	},
	"cross": {
		art: []drawing{art("#...# .#+#. .+o+. .#+#. #...#", ""), art("##...## ###.### .##=##. ..=o=.. .##=##. ###.### ##...##", "")},
		parts: []part{
			solid(artBody, point{-1, -0.65}, point{-0.65, -1}, point{1, 0.65}, point{0.65, 1}),
			solid(artBody, point{-1, 0.65}, point{-0.65, 1}, point{1, -0.65}, point{0.65, -1}), solid(artShine, circle(0.25)...),
		},
		text: forms(frames(">X<"), frames(`\\ //`+"\n"+`// \\`)),
	},
	"wave": {
		turns: withTime,
		art:   []drawing{art("..... ##..# #.o.# #..## .....", ".##.. .#... ..o.. ...#. ..##."), art("....... .##.... #..#..# #..o..# #..#..# ....##. .......", "..###.. .#..... .#..... ..#o#.. .....#. .....#. ..###..")},
		parts: []part{solid(artBody,
			point{-1, 0.3}, point{-0.45, -0.75}, point{0.45, 0.2}, point{1, -0.8}, point{1, -0.3}, point{0.45, 0.75}, point{-0.45, -0.2}, point{-1, 0.8})},
		text: forms(frames("~S~", "-s-")),
	},
	"dart": {
		turns: withHeading,
		art:   []drawing{art("..... ..... =##oo ..... .....", "=.... .#... ..#.. ...o. ....."), art("....... ....... .##.... =###ooo .##.... ....... .......", "....... .=#.... .###... ..##... ....o.. .....o. .......")},
		parts: []part{solid(artBody, mirrored(point{1.05, 0}, point{-1, 0.36}, point{-0.7, 0})...), solid(artShine, mirrored(point{1.05, 0}, point{0.2, 0.16})...)},
		text:  forms(frames("-->", "`-.", " ! ", ".-'", "<--", "`-.", " i ", ".-'")),
	},
	"turret": {
		turns: withHeading,
		art: []drawing{
			art(".###. #++.. #+ooo #++.. .###.", ".###. #+++# #+o.# #+.o. .##.o"),
			art("..####. .#++##. #+++... #++oooo #+++... .#++##. ..####.", "..###.. .#+++#. #+++++# #++o.## #++.o.. .#+#.o. ..##..o"),
		},
		parts: []part{
			hollow(mirrored(point{-1, 0.4}, point{-0.4, 1}, point{0.65, 0.9}, point{0.65, 0.45}, point{0, 0.35})...),
			solid(artShine, box(-0.2, -0.14, 1.05, 0.14)...),
		},
		text: forms(frames("(O=", `(O\`, "(O)", "/O)", "=O)", `\O)`, "(O)", "(O/")),
	},
	"star": {
		turns: withTime,
		art:   []drawing{art("...#... .=.#.=. ..###.. ###o### ..###.. .=.#.=. ...#...", "...=... .#.=.#. ..###.. ==#o#== ..###.. .#.=.#. ...=...")},
		parts: []part{solid(artShade, star(8, 1.15, 0.7)...), solid(artBody, star(4, 1.2, 0.45)...), solid(artShine, circle(0.3)...)},
		text:  forms(frames("  |  \n--*--\n  |  ", " \\ / \n  *  \n / \\ ")),
	},
	"cluster": {
		art: []drawing{art("##.## ##+## .+o+. ##+## ##.##", ""), art("###.### #+#.#+# ###=### ..=o=.. ###=### #+#.#+# ###.###", "")},
		parts: []part{
			hollow(box(-1, -1, -0.12, -0.12)...), hollow(box(0.12, -1, 1, -0.12)...),
			hollow(box(-1, 0.12, -0.12, 1)...), hollow(box(0.12, 0.12, 1, 1)...), solid(artShine, circle(0.2)...),
		},
		text: forms(frames("{}{}\n{}{}")),
	},
	"mite": {
		turns: withHeading,
		art:   []drawing{art("#=. .## #=.", ".#. #=# .##"), art("##.. .### .### ##..", "..#. .=## ###. .#..")},
		parts: []part{solid(artBody, mirrored(point{1, 0.2}, point{-1, 0.9}, point{-0.4, 0})...)},
		text:  forms(frames("{}")),
	},
	"diamond": {
		art:   []drawing{art("..#.. .#+#. #+++# .#+#. ..#..", ""), art("...#... ..#+#.. .#+++#. #++o++# .#+++#. ..#+#.. ...#...", "")},
		parts: []part{hollow(polygon(4, 1.15)...), solid(artShine, polygon(4, 0.25)...)},
		text:  forms(frames("< >"), frames(` /\ `+"\n"+` \/ `)),
	},
	"lance": {
		turns: withHeading,
		art: []drawing{
			art("##... #+##. #+++o #+##. ##...", "..#.. .#+#. #++#. .##+# ...#o"),
			art("##..... #+##... #+++##. #++++oo #+++##. #+##... ##.....", "...#... ..#+#.. .#++#.. #++++#. .##++#. ...##o# .....#o"),
		},
		parts: []part{hollow(mirrored(point{1.05, 0}, point{-0.7, 0.8})...), solid(artShine, mirrored(point{1.05, 0}, point{0.5, 0.25})...)},
		text:  forms(frames("|==>", "|=\\.", "\\==/", "./=|", "<==|", "`\\=|", "/==\\", "|=/'")),
	},
	"target": {
		art:   []drawing{art(".###. #+++# #+o+# #+++# .###.", ""), art("..###.. .#+++#. #+++++# #++o++# #+++++# .#+++#. ..###..", "")},
		parts: []part{hollow(circle(1)...), solid(artShine, circle(0.25)...)},
		text:  forms(frames("(o)"), frames("( o )")),
	},
	"warden": {
		turns: withTime,
		parts: []part{
			solid(artShade, box(-1, -0.16, 1, 0.16)...), solid(artShade, box(-0.16, -1, 0.16, 1)...),
			hollow(box(-0.68, -0.68, 0.68, 0.68)...), {corners: polygon(4, 0.5), edge: artBody, fill: artShine, backwards: true},
		},
	},
	"hive": {
		turns: withTime,
		parts: []part{
			hollow(lobe(0)...), hollow(lobe(1)...), hollow(lobe(2)...), {corners: polygon(6, 0.34), edge: artBody, fill: artShine},
		},
	},
	"core": {
		turns: withTime,
		parts: []part{
			solid(artShade, star(5, 1.1, 0.4)...).reversed(), solid(artBody, star(5, 1.1, 0.5)...),
			hollow(circle(0.5)...), solid(artShine, circle(0.2)...),
		},
	},
}

// lobe is one of three cells set round the middle.
func lobe(n int) []point {
	const radius = 0.5
	corners := polygon(6, radius)
	for i := range corners {
		corners[i] = corners[i].plus(polar(float64(n)*2*math.Pi/3, 1.04-radius))
	}
	return corners
}
