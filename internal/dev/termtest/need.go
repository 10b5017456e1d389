package termtest

import (
	"flag"
	"os"
	"os/exec"
	"runtime"
	"strconv"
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

// Overlap lets more parallel tests run at once than there are cores, for a package whose tests mostly wait.
// Call it in TestMain. The flag -parallel still overrules it.
func Overlap() {
	const atLeast = 4
	_ = flag.Set("test.parallel", strconv.Itoa(max(atLeast, runtime.GOMAXPROCS(0)))) // Every test binary has that flag.
}
