package frames_test

import (
	"testing"

	"neonbreak/internal/draw/raster"
)

func TestArenaInPixels(t *testing.T) {
	checkReplay(t, "classic", []shot{
		{name: "pixels-wave-banner", tick: 70, display: small().in(raster.Pixels), playing: true},
		{name: "pixels-hurt", tick: 6194, display: small().in(raster.Pixels)},
	})
}

func TestBossInPixels(t *testing.T) {
	checkReplay(t, "campaign", []shot{
		{name: "pixels-warden", tick: 18411, display: small().in(raster.Pixels)},
	})
}

func TestTanksInPixels(t *testing.T) {
	checkReplay(t, "tanks", []shot{
		{name: "pixels-tanks-aiming", tick: 540, display: small().in(raster.Pixels), playing: true},
		{name: "pixels-tanks-cluster", tick: 1468, display: small().in(raster.Pixels)},
		{name: "pixels-tanks-destroyed", tick: 2030, display: small().in(raster.Pixels)},
	})
}
