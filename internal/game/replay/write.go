package replay

import (
	"io"

	"neonbreak/world"
)

// Write writes the replay as a file that anyone may be given. It has the Public header.
func (r *Replay) Write(out io.Writer) error {
	recorder := NewRecorder(out, r.Public())
	recorder.Copy(r, r.Ticks())
	if r.Ticks()%world.TickRate != 0 {
		recorder.flush(r.hashes[len(r.hashes)-1])
	}
	if r.Whole {
		var flags byte
		if r.Assisted {
			flags = endingAssisted
		}
		recorder.write(appendRecord(nil, endRecord, []byte{flags}))
	}
	return recorder.Err()
}
