package scores

import (
	"database/sql"
	"sync"
)

// nameCache is the players' names as they were last seen, for when the database is locked.
type nameCache struct {
	mu   sync.Mutex
	byID map[string]string
}

func (c *nameCache) load(db *sql.DB) error {
	type player struct{ id, name string }
	players, err := collect(db, func(p *player) []any { return []any{&p.id, &p.name} }, "SELECT id, name FROM players")
	for _, p := range players {
		c.set(p.id, p.name)
	}
	return err
}

func (c *nameCache) set(id, name string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID == nil {
		c.byID = map[string]string{}
	}
	c.byID[id] = name
}

func (c *nameCache) merge(from, to string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID[from] != "" && c.byID[to] == "" {
		c.byID[to] = c.byID[from]
	}
	delete(c.byID, from)
}

// guess is the name that NameOf would most likely give.
func (c *nameCache) guess(id, preferred string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if name, known := c.byID[id]; known {
		return name
	}
	taken := make(map[string]bool, len(c.byID))
	for _, name := range c.byID {
		taken[foldName(name)] = true
	}
	name := preferred
	for number := len(c.byID) + 1; taken[foldName(name)]; number++ {
		name = numbered(preferred, number)
	}
	return name
}
