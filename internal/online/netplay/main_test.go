package netplay

import (
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestMain(m *testing.M) { termtest.Main(m) }
