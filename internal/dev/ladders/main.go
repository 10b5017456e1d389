// Command ladders has the bots fly every ladder, and writes the table to the file that it is given.
// Run it with: go generate ./internal/game/race
package main

import (
	"log"
	"os"

	"neonbreak/internal/game/race"
	"neonbreak/internal/save"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: ladders FILE")
	}
	if err := save.WriteFile(os.Args[1], []byte(race.GenerateTable())); err != nil {
		log.Fatal(err)
	}
}
