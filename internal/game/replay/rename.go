package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
)

// Rename gives the header's players other names, seat by seat. No name is part of the world, so the game plays as
// before.
func (h *Header) Rename(names []string) {
	h.Players = slices.Clone(h.Players)
	for seat := range min(len(h.Players), len(names)) {
		h.Players[seat].Name = names[seat]
	}
}

// Public is the header as anyone may be sent it. It lacks the players' IDs, which would identify their keys.
func (h Header) Public() Header {
	h.Players = slices.Clone(h.Players)
	for seat := range h.Players {
		h.Players[seat].ID = ""
	}
	return h
}

// PublicStart reads the start of a replay file, and returns the bytes to send in place of the first replaced ones.
// They hold the Public header, with the players under the given names.
func PublicStart(file io.Reader, names []string) (start []byte, replaced int, err error) {
	const signatureSize = len(magic) + 1
	in := bufio.NewReader(file)
	lead, err := in.Peek(signatureSize + leadSize)
	if err != nil {
		return nil, 0, ErrNoGame
	}
	if err := checkSignature(bytes.NewReader(lead)); err != nil {
		return nil, 0, err
	}
	bodySize := min(maxHeader, binary.LittleEndian.Uint32(lead[signatureSize+1:]))
	old := make([]byte, len(lead)+int(bodySize)+checksumSize)
	if _, err := io.ReadFull(in, old); err != nil {
		return nil, 0, ErrNoGame
	}
	kind, body, _ := nextRecord(old[signatureSize:])
	stored, err := unpackHeader(body)
	if kind != headerRecord || err != nil {
		return nil, 0, errHeaderDamaged
	}
	header := Header{Players: stored.Players}.Public()
	header.Rename(names)
	stored.Players = header.Players
	packed, err := stored.pack()
	return appendRecord(old[:signatureSize], headerRecord, packed), len(old), err
}
