package view

import "strings"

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
		parts: []part{hollow(polygon(8, 1.05)...), {corners: polygon(4, 0.78), edge: artBody, fill: artShade, backwards: true}, solid(artShine, circle(0.24)...)},
	},
	"hive": {
		turns: withTime,
		parts: []part{hollow(star(6, 1.08, 0.72)...), {corners: polygon(6, 0.55), edge: artShade, fill: artFill, backwards: true}, {corners: polygon(3, 0.36), edge: artBody, fill: artShine}},
	},
	"core": {
		turns: withTime,
		parts: []part{solid(artShade, star(8, 1.1, 0.7)...).reversed(), hollow(circle(0.76)...), {corners: polygon(3, 0.62), edge: artBody, fill: artShade}, solid(artShine, circle(0.2)...)},
	},
}
