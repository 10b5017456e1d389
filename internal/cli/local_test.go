package cli

import (
	"os"
	"testing"
)

func TestTheEnvironmentComesBackForASecondLogin(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	restore := hideEnvironment()
	if _, set := os.LookupEnv("NO_COLOR"); set {
		t.Error("tcell can see NO_COLOR")
	}
	restore()
	if value := os.Getenv("NO_COLOR"); value != "1" {
		t.Errorf("NO_COLOR is %q", value)
	}
}
