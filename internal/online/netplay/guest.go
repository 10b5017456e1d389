package netplay

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"slices"

	"neonbreak/internal/game/progress"
)

// This file is how a guest's progress outlasts a link. A server stores nothing for a guest, so it gives their client
// a signed copy, and takes that back with the next hello. A restart of the server then loses nothing either.

// signedRecord is a signature and then the record as JSON. It is nil for a player with a key.
func (p *Peer) signedRecord(record progress.Record) []byte {
	if p.player.Member.Player().ID != "" {
		return nil
	}
	text, _ := json.Marshal(record) // A record is plain data.
	return slices.Concat(p.sign(text), text)
}

// sign covers the token, so that a record is of use only to the client that earned it.
func (p *Peer) sign(text []byte) []byte {
	signature := hmac.New(sha256.New, p.player.Secret)
	signature.Write([]byte("guest " + p.hello.Token + "\n"))
	signature.Write(text)
	return signature.Sum(nil)
}

// restoreGuest ignores a record that this server has not signed.
func (p *Peer) restoreGuest() error {
	signed := p.hello.Record
	if len(signed) < sha256.Size || p.player.Member.Player().ID != "" {
		return nil
	}
	signature, text := signed[:sha256.Size], signed[sha256.Size:]
	if !hmac.Equal(signature, p.sign(text)) {
		return nil
	}
	var record progress.Record
	if err := json.Unmarshal(text, &record); err != nil {
		return err
	}
	return p.player.Files.AddProgress(record)
}
