package progress

import (
	"fmt"
	"sync"
)

// Store keeps one player's record. Its methods may be called from any goroutine.
type Store interface {
	LoadProgress() (Record, error)
	// AddProgress merges a record into the one that is kept.
	AddProgress(Record) error
}

// Memory is a Store that lasts only as long as itself. Its zero value has a newcomer's record.
type Memory struct {
	mu     sync.Mutex
	record Record
}

// LoadProgress is part of Store.
func (m *Memory) LoadProgress() (Record, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.record.Merged(Record{}), nil
}

// AddProgress is part of Store.
func (m *Memory) AddProgress(added Record) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.record = m.record.Merged(added)
	return nil
}

// CheckChoice is Record.Check for the record in a store. It does not read that if anyone may make the choice.
func CheckChoice(player Store, choice Choice) error {
	var newcomer Record
	if newcomer.Check(choice) == nil {
		return nil
	}
	record, err := player.LoadProgress()
	if err != nil {
		return fmt.Errorf("cannot tell what you have unlocked: %w", err)
	}
	return record.Check(choice)
}
