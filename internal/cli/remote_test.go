package cli

import (
	"strings"
	"testing"

	"neonbreak/internal/game"
	"neonbreak/internal/online/sshserver"
)

func TestTheSSHHelpNamesEveryModeAndThePort(t *testing.T) {
	help := remoteHelpText(sshserver.Address{Host: "example.org", Port: 2222})
	_, modes, _ := strings.Cut(help, "MODE is ")
	modes, _, _ = strings.Cut(modes, ".")
	for _, name := range game.Modes().Names() {
		if !strings.Contains(modes, name) {
			t.Errorf("%s is missing from %q", name, modes)
		}
	}
	if !strings.Contains(help, "ssh -p 2222 -t HOST play") {
		t.Errorf("the examples lack the port:\n%s", help)
	}
}
