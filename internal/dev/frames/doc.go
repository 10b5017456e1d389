// Package frames has only tests: the golden frames of each game, drawn from released
// replays and staged worlds. Renew them with "go test ./internal/dev/frames -update".
package frames
