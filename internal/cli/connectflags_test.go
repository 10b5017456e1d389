package cli

import (
	"strings"
	"testing"
)

func TestConnectRefusesAGamesFlagsWithNoGame(t *testing.T) {
	for line, refused := range map[string]bool{
		"host --difficulty easy": true, "host join K7QM2 --hull ghost": true, "host watch --set wind=on": true,
		"host play daily --difficulty easy": false, "host watch --ascii": false,
	} {
		cmd := newConnect()
		if err := cmd.ParseFlags(strings.Fields(line)); err != nil {
			t.Fatal(err)
		}
		if err := cmd.ValidateArgs(cmd.Flags().Args()); (err != nil) != refused {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestPlainSSHIsGivenTheFlagsOfConnect(t *testing.T) {
	for line, want := range map[string]string{
		"play daily --difficulty easy -p 2222":   "play daily --difficulty=easy",
		"play tanks --set wind=on,craters=on":    "play tanks --set=wind=on,craters=on",
		"play campaign --heat 1 --steer mouse":   "play campaign --heat=1 --steer=mouse",
		"watch --ascii --fps 20 --ssh other-ssh": "watch --ascii=true --fps=20",
	} {
		flags := newConnect().Flags()
		if err := flags.Parse(strings.Fields(line)); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(withFlags(flags.Args(), flags), " "); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}
