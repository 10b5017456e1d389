package netplay

import (
	"maps"
	"slices"

	"neonbreak/internal/save/scores"
	"neonbreak/levels"
)

// This file is the server's level files, at both ends of a link. They can be edited while players are connected.

// LevelFiles names the server's level files as they were last listed, and asks for a new list.
// It does not wait for that, since the title screen calls it.
func (c *Client) LevelFiles() ([]string, error) {
	c.send(jsonFrame(queryFrame, query{Ask: askLevels}))
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.welcome.Levels, nil
}

// takeLevelList forgets each fetched file that has changed. The caller must hold c.mu.
func (c *Client) takeLevelList(fingerprints map[string]string) {
	c.welcome.Levels = slices.Sorted(maps.Keys(fingerprints))
	maps.DeleteFunc(c.levels, func(name string, text []byte) bool {
		return scores.Fingerprint(text) != fingerprints[name]
	})
}

// ReadLevel fetches one of the server's level files, unless the client has it already.
func (c *Client) ReadLevel(name string) (levels.Source, error) {
	c.mu.Lock()
	text, fetched := c.levels[name]
	c.mu.Unlock()
	if !fetched {
		r, err := c.ask(query{Ask: askLevel, Name: name}, quickAnswer)
		if err != nil {
			return levels.Source{}, err
		}
		text = r.Data
		c.mu.Lock()
		c.levels[name] = text
		c.mu.Unlock()
	}
	return levels.FromText(name, text), nil
}

// listLevels has the fingerprint of each file, by its name.
func (p *Peer) listLevels() (map[string]string, error) {
	names, err := p.player.Files.LevelFiles()
	fingerprints := map[string]string{}
	for _, name := range names {
		level, _ := p.player.Files.ReadLevel(name) // An unreadable file fails when it is fetched.
		fingerprints[name] = scores.Fingerprint(level.Text)
	}
	return fingerprints, err
}
