package pixels

import (
	"testing"

	"neonbreak/internal/termtest"
)

func TestMain(m *testing.M) { termtest.Main(m) }
