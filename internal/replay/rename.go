package replay

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"slices"
)

// Rename gives the header's players other names, seat by seat, and reports whether any has changed. No name is part
// of the world, so the game plays as before.
func (h *Header) Rename(names []string) bool {
	renamed := slices.Clone(h.Players)
	for seat := range min(len(renamed), len(names)) {
		renamed[seat].Name = names[seat]
	}
	changed := !slices.Equal(renamed, h.Players)
	h.Players = renamed
	return changed
}

// RenamedStart is Header.Rename for a file. It returns the bytes that take the place of the first replaced ones.
// Those are none if the names are the same, or if the header cannot be read.
func RenamedStart(file io.Reader, names []string) (start []byte, replaced int) {
	const signatureSize = len(magic) + 1
	in := bufio.NewReader(file)
	lead, err := in.Peek(signatureSize + leadSize)
	if err != nil || checkSignature(bytes.NewReader(lead)) != nil {
		return nil, 0
	}
	bodySize := min(maxHeader, binary.LittleEndian.Uint32(lead[signatureSize+1:]))
	old := make([]byte, len(lead)+int(bodySize)+checksumSize)
	if _, err := io.ReadFull(in, old); err != nil {
		return nil, 0
	}
	kind, body, _ := nextRecord(old[signatureSize:])
	stored, err := unpackHeader(body)
	if kind != headerRecord || err != nil {
		return nil, 0
	}
	header := Header{Players: stored.Players}
	changed := header.Rename(names)
	stored.Players = header.Players
	packed, err := stored.pack()
	if !changed || err != nil {
		return nil, 0
	}
	return appendRecord(old[:signatureSize], headerRecord, packed), len(old)
}
