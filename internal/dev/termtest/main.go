package termtest

import (
	"flag"
	"os"
	"testing"

	"neonbreak/term"
)

// Main is a TestMain that makes a package's tests the same on every run: it
// seeds the property tests, unless -rapid.seed does, and hides the environment.
//
// It also stops the fuzzer from shrinking inputs, unless -fuzzminimizetime is given. Go would shrink every input that
// reaches new code, by trying to cut out each run of its bytes. For a level or a link that is a million games, so it
// would use up its limit of a minute each time, and hardly fuzz at all.
func Main(m *testing.M) {
	_ = flag.Set("test.fuzzminimizetime", "0x") // Every test binary has that flag.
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
