package termtest

import (
	"flag"
	"os"
	"testing"

	"neonbreak/term"
)

// Main is a TestMain that makes a package's tests the same on every run: it
// seeds the property tests, unless -rapid.seed does, and hides the environment.
func Main(m *testing.M) {
	if seed := flag.Lookup("rapid.seed"); seed != nil {
		// Neither call can fail, since both values are valid.
		_ = seed.Value.Set("1")
		_ = flag.Set("rapid.nofailfile", "true")
	}
	for _, name := range term.ProcessWide() {
		_ = os.Unsetenv(name) // It fails only for a malformed name.
	}
	os.Exit(m.Run())
}
