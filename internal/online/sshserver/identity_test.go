package sshserver

import (
	"crypto/ed25519"
	"crypto/rand"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
)

// certify returns a key with a new certificate, which has long expired.
func certify(t *testing.T, key, authority ssh.Signer) ssh.Signer {
	t.Helper()
	cert := &ssh.Certificate{
		Key:             key.PublicKey(),
		CertType:        ssh.UserCert,
		ValidPrincipals: []string{"anyone"},
		ValidBefore:     1,
	}
	if err := cert.SignCert(rand.Reader, authority); err != nil {
		t.Fatal(err)
	}
	signer, err := ssh.NewCertSigner(cert, key)
	if err != nil {
		t.Fatal(err)
	}
	return signer
}

// storePlayer stores a name, a run and some files under the hash of a key or a certificate, as version 0.1.0 did.
func (r *rig) storePlayer(key ssh.Signer, name string, files ...string) {
	r.Helper()
	id := keyHash(key.PublicKey())
	if _, err := r.scores.NameOf(id, name); err != nil {
		r.Fatal(err)
	}
	setup := gametest.Setup("classic")
	w, err := setup.NewWorld(1)
	if err != nil {
		r.Fatal(err)
	}
	run := r.scores.Begin(replay.Header{Setup: setup, Seats: 1, Players: []replay.Player{{ID: id, Name: name}}})
	match.Simulate(w, []match.Bot{setup.Game().NewBot(0, 0, 1)}, 600, run.Observe)
	if _, err := run.Finish(w, false); err != nil {
		r.Fatal(err)
	}
	for _, file := range files {
		writeFile(r.T, filepath.Join(r.playerFolder(id), file), name)
	}
}

func (r *rig) hasRuns(key ssh.Signer, want int) {
	r.Helper()
	if stats, err := r.scores.Stats(keyHash(key.PublicKey())); err != nil || stats.Runs != want {
		r.Errorf("the player has %d runs, want %d: %v", stats.Runs, want, err)
	}
}

func (r *rig) hasFile(key ssh.Signer, file, want string) {
	r.Helper()
	text, err := os.ReadFile(filepath.Join(r.playerFolder(keyHash(key.PublicKey())), file))
	if string(text) != want {
		r.Errorf("%s holds %q, want %q: %v", file, text, want, err)
	}
}

func TestAKeysIDNeverChanges(t *testing.T) {
	key, err := ssh.NewPublicKey(make(ed25519.PublicKey, ed25519.PublicKeySize))
	if err != nil {
		t.Fatal(err)
	}
	if got := playerID(key); got != "92661cbdd8b61a43de5b107a5cb8eb64" {
		t.Errorf("got %s, so every player would lose their data", got)
	}
}

func TestACertificateFollowsItsKeyAndKeepsWhatItHad(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	key, authority := newKey(t), newKey(t)
	earlier, current := certify(t, key, authority), certify(t, key, authority)
	r.storePlayer(earlier, "rookie", "settings", "campaign")
	r.storePlayer(current, "veteran", "settings")

	r.knowsAs("veteran", "current", current)
	r.knowsAs("veteran", "renewed", certify(t, key, authority))
	r.knowsAs("veteran", "bare", key)
	r.hasRuns(key, 1)
	r.hasFile(key, "settings", "veteran")

	// An earlier certificate is found once it is presented, and overwrites nothing.
	r.knowsAs("veteran", "earlier", earlier)
	r.hasRuns(key, 2)
	r.hasFile(key, "campaign", "rookie")
	r.hasFile(key, "settings", "veteran")
	r.hasFile(earlier, "settings", "rookie")
}

func TestACertificateThatIsOnlyOfferedMovesNothing(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	cert := certify(t, newKey(t), newKey(t))
	r.storePlayer(cert, "veteran", "settings")
	if got := r.output("whoami", "thief", impostor{cert}, newKey(t)); got != "thief" {
		t.Errorf("the thief is known as %q", got)
	}
	r.hasRuns(cert, 1)
	r.hasFile(cert, "settings", "veteran")
}

func TestOnAPrivateServerACertificateIsWorthOnlyItsKey(t *testing.T) {
	t.Parallel()
	friend, authority, certified := newKey(t), newKey(t), newKey(t)
	listed := certify(t, certified, authority)
	r := servePrivately(t, lineOf(friend)+"cert-authority "+lineOf(authority)+lineOf(listed))
	r.storePlayer(listed, "veteran", "settings")

	r.knowsAs("friend", "friend", certify(t, friend, newKey(t)))
	r.refuses("a stranger whom a friend certified", certify(t, newKey(t), friend))
	r.refuses("a stranger whom the authority certified", certify(t, newKey(t), authority))

	// The file has the old certificate, so the player need not.
	r.knowsAs("veteran", "renewed", certify(t, certified, authority))
	r.hasFile(certified, "settings", "veteran")
}

func TestACertificateCannotWaiveAHardwareKeysTouch(t *testing.T) {
	hardware, err := ssh.ParsePublicKey(ssh.Marshal(struct{ Type, Key, Application string }{
		Type:        ssh.KeyAlgoSKED25519,
		Key:         string(make([]byte, ed25519.PublicKeySize)),
		Application: "ssh:",
	}))
	if err != nil {
		t.Fatal(err)
	}
	cert := &ssh.Certificate{Key: hardware, SignatureKey: newKey(t).PublicKey()}
	if playerID(cert) != playerID(hardware) {
		t.Error("an ordinary certificate does not follow its hardware key")
	}
	cert.Extensions = map[string]string{"no-touch-required": ""}
	if playerID(cert) != keyHash(cert) {
		t.Error("a certificate that waives the touch is not a player of its own")
	}
}
