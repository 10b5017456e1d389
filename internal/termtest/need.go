package termtest

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips a test if a program is missing, or fails it when CI is true.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err == nil {
			continue
		}
		if os.Getenv("CI") == "true" {
			t.Fatalf("%s is not installed", program)
		}
		t.Skipf("needs %s", program)
	}
}
