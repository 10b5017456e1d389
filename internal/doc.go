// Package internal has no code. This comment describes how the packages below it run together.
//
// # Goroutines
//
//   - A match steps its world at fixed times, records it, and saves its score and campaign.
//   - An app handles one player's input, copies the newest state and draws it. It sleeps while the picture is still.
//   - A terminal has a writer, which makes one write for each frame, and a reader.
//   - A screen does slow work, such as reading scores or indexing a replay, on a goroutine of its own. Progress is
//     saved on one too.
//   - Sound, the questions to tmux, the search for gamepads and each gamepad have one goroutine each.
//   - A link has a reader at each end. The server's end also has a writer, and a goroutine that answers questions
//     from the disk.
//   - A server has one goroutine that writes the log, and one that writes rooms.json if the rooms have changed.
//     Another waits for the end of each room's game.
//
// A seat copies the world under the match's lock and draws from its copy, so a slow terminal skips frames but misses
// no events. An empty seat's command is Away, so joining and leaving replay like anything else.
//
// Waking up costs a server more than running the rules does. All matches therefore tick at the same moments, and a
// solo game over a link is stepped in bursts as its commands arrive, unless somebody is watching it.
//
// After a restart, each game is rebuilt by playing its replay through, and then goes on recording to the same file.
// A continued campaign is rebuilt in the same way. No replay is pruned while a server stops or starts.
//
// Each of these goroutines, and each callback from a sound library, runs inside a guard that turns a panic into an
// orderly exit. On a server that ends only the session or the game. A panic on a library's own goroutine cannot be
// caught.
//
// # Locks
//
// A server takes its locks in the order sshserver.Server, lobby.Lobby, match.Match. A client takes netplay.Client
// before netplay.Session. No lock is held while waiting for a player, and the lobby's is not held while reading the
// disk.
package internal
