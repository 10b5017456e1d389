package term_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/lipgloss"
	"pgregory.net/rapid"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

const family = "👨\u200d👩\u200d👧\u200d👦"

var clusterSamples = []struct {
	text  string
	cells []string
	width int
}{
	{"สวัสดี", []string{"ส", "วั", "ส", "ดี"}, 4},
	{"สมศักดิ์", []string{"ส", "ม", "ศั", "ก", "ดิ์"}, 5},
	{"हिन्दी", []string{"हि", "न्", "दी"}, 5},
	{"रामाः", []string{"रा", "मा", "ः"}, 5},
	{"\u1112\u1161\u11ab", []string{"\u1112\u1161\u11ab"}, 2},
	{family + "❤\ufe0f🇹🇭", []string{family, "❤\ufe0f", "🇹🇭"}, 6},
	{"1\ufe0f\u20e3", []string{"1"}, 1},
	{"x\u0301y", []string{"x\u0301", "y"}, 2},
	{"z" + strings.Repeat("\u0301", 500) + "a", []string{"z" + strings.Repeat("\u0301", 9), "a"}, 2},
}

// cellTexts is the text of each cell of a row that shows any.
func cellTexts(c *term.Canvas, row int) []string {
	var texts []string
	cols, _ := c.Size()
	for col := range cols {
		if cell := c.At(col, row); cell.Glyph > ' ' {
			texts = append(texts, cell.Text())
		}
	}
	return texts
}

func TestACellHoldsAWholeCluster(t *testing.T) {
	frame := term.NewRenderer().NewStyle().Width(12).Border(lipgloss.NormalBorder())
	for _, sample := range clusterSamples {
		var c term.Canvas
		c.Resize(20, 4)
		end := c.Text(0, 3, sample.text, 1)
		if got := cellTexts(&c, 3); !slices.Equal(got, sample.cells) || end != sample.width {
			t.Errorf("%q is written as %q in %d columns", sample.text, got, end)
		}
		block := term.NewBlock(frame.Render(sample.text), 1)
		c.Draw(0, 0, &block)
		want := slices.Concat([]string{"│"}, sample.cells, []string{"│"})
		if got := cellTexts(&c, 1); !slices.Equal(got, want) || c.At(13, 1).Glyph != '│' {
			t.Errorf("%q in a frame is %q, with %q at the border", sample.text, got, c.At(13, 1).Text())
		}
	}
}

func TestClipCutsBetweenCells(t *testing.T) {
	const text = "ดีकि🇹🇭" + family
	for width, want := range []string{"", "ดี", "ดี", "ดีकि", "ดีकि", "ดีकि🇹🇭", "ดีकि🇹🇭", text} {
		if got := term.Clip(text, width); got != want {
			t.Errorf("%d columns hold %q, want %q", width, got, want)
		}
	}
}

func TestAnyTextIsMeasuredAsDrawnAndHasNoControls(t *testing.T) {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\u0301", "\u200d", "\ufe0f", "\u0d4e", "\x9b", "\x1b", "\u202e", "ा", "क", "🇹", "👩", "\u1112", "\u1161", " ",
	}))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		var c term.Canvas
		c.Resize(term.Width(text)+1, 1)
		if end := c.Text(0, 0, text, 1); end != term.Width(text) || c.At(end, 0) != (term.Cell{}) {
			t.Fatalf("it ends at %d, and measures %d", end, term.Width(text))
		}
		for _, cell := range cellTexts(&c, 0) {
			hasControl := strings.ContainsFunc(cell, func(r rune) bool {
				return unicode.In(r, unicode.Cc, unicode.Bidi_Control)
			})
			if hasControl || !utf8.ValidString(cell) || utf8.RuneCountInString(cell) > 10 {
				t.Fatalf("a cell holds %q", cell)
			}
		}
	})
}

func TestPaintersSendWholeClustersAndThenPlaceTheCursor(t *testing.T) {
	jumpThenText := regexp.MustCompile(`\x1b\[1;\dH.*#`)
	for _, env := range [][]string{localEnv, remoteEnv} {
		synctest.Test(t, func(t *testing.T) {
			screen := open(t, env, termtest.Options{Cols: 20, Rows: 2}, term.Colors256)
			defer screen.closeAndUnplug()
			// The second frame differs only in a mark, and must still paint the cell after it.
			for _, cluster := range []string{"ดี", "ดู"} {
				screen.Canvas().Text(0, 0, cluster+"#", neon.Cyan.At(neon.Full))
				var sent string
				for _, write := range screen.show() {
					sent += string(write.Data)
				}
				_, after, _ := strings.Cut(sent, cluster)
				if !jumpThenText.MatchString(after) {
					t.Errorf("%q: after %s came %q", env, cluster, after)
				}
				if got := screen.terminal.Cell(0, 0).Content; got != cluster {
					t.Errorf("%q: the terminal shows %q for %q", env, got, cluster)
				}
			}
		})
	}
}

func TestSteadyFramesOfClustersAllocateNothing(t *testing.T) {
	stream := term.NewStream(neon.Palette(term.Colors256, false))
	var c term.Canvas
	c.Resize(30, 2)
	col := 0
	var sent []byte
	frame := func() {
		col = 1 - col
		c.Clear()
		end := c.Text(col, 0, "สมศักดิ์"+family, 1)
		digits := [...]byte{'0', byte('0' + col)}
		c.Text(end, 0, string(digits[:]), 1)
		sent = stream.Frame(&c)
	}
	if allocations := testing.AllocsPerRun(20, frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
	if !strings.Contains(string(sent), family) {
		t.Errorf("the stream has %q", sent)
	}
}
