package frames_test

import (
	"testing"

	"neonbreak/internal/draw/raster"
	"neonbreak/term"
)

func TestClassicInMosaics(t *testing.T) {
	checkReplay(t, "classic", []shot{
		{name: "octants-wave-banner", tick: 70, display: large().in(raster.Octants), playing: true},
		{name: "sextants-follows", tick: 3196, display: tiny().in(raster.Sextants), playing: true},
		{name: "sextants-hurt", tick: 6194, display: small().in(raster.Sextants)},
		{name: "sextants-won", tick: 6914, display: small().in(raster.Sextants)},
	})
}

func TestCampaignInMosaics(t *testing.T) {
	checkReplay(t, "campaign", []shot{
		{name: "sextants-pickups-walls", tick: 6259, display: large().in(raster.Sextants)},
		{name: "octants-bomb", tick: 11112, display: small().in(raster.Octants)},
		{name: "sextants-warden-256", tick: 18812, display: small().in(raster.Sextants).at(term.Colors256)},
		{name: "sextants-boss-death", tick: 19491, display: large().in(raster.Sextants)},
		{name: "sextants-hive-16", tick: 39768, display: small().in(raster.Sextants).at(term.Colors16)},
		{name: "octants-hive-colour-blind", tick: 40169, display: small().in(raster.Octants), colourBlind: true},
		{name: "octants-core", tick: 62623, display: large().in(raster.Octants)},
		{name: "sextants-core-mono", tick: 63024, display: small().in(raster.Sextants).at(term.Mono)},
	})
}

func TestTanksInMosaics(t *testing.T) {
	checkReplay(t, "tanks", []shot{
		{name: "sextants-tanks-aiming", tick: 540, display: large().in(raster.Sextants), playing: true},
		{name: "sextants-tanks-blast", tick: 819, display: small().in(raster.Sextants)},
		{name: "sextants-tanks-flight-16", tick: 1040, display: small().in(raster.Sextants).at(term.Colors16)},
		{name: "octants-tanks-cluster", tick: 1468, display: large().in(raster.Octants)},
		{name: "sextants-tanks-destroyed-256", tick: 2030, display: small().in(raster.Sextants).at(term.Colors256)},
	})
}
