package scene_test

import (
	"strings"
	"testing"

	"neonbreak/internal/draw/scene"
)

func TestABadDrawingIsNamed(t *testing.T) {
	for row, want := range map[string]string{
		`sextants = [[]]`:         "shape x: sextants: a drawing needs a frame",
		`sextants = [["## #"]]`:   `shape x: sextants: the frame "## #" needs rows of one length`,
		`octants = [["### ###"]]`: "shape x: octants: the drawing [\"### ###\"] must be square",
		`art = [[""]]`:            `shape x: art: the frame "" needs rows of one length`,
	} {
		_, err := scene.ParseShapes([]byte("[enemy.x]\noutline = [{sides = 3, radius = 1}]\n" + row))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
}
