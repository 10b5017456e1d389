package scores_test

import (
	"testing"

	"neonbreak/internal/save/scores"
)

func TestAStoredNameThatCannotBeSeenIsReplaced(t *testing.T) {
	store := scores.New(t.TempDir())
	defer store.Close()
	if err := store.Rename("key", "\u3164\u3164"); err != nil {
		t.Fatal(err)
	}
	if name, err := store.NameOf("key", "guest"); name != "guest" || err != nil {
		t.Errorf("got %q, %v", name, err)
	}
}
