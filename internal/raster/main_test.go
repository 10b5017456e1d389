package raster_test

import (
	"testing"

	"neonbreak/internal/termtest"
)

func TestMain(m *testing.M) { termtest.Main(m) }
