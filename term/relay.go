package term

import (
	"bytes"
	"image"
)

// Relay is how a frame with Backdrops gets past a multiplexer. Its text has to go with it, since the multiplexer
// would not write again what the image has wiped.
type Relay struct {
	// Origin is that of the Frame.
	Origin image.Point
	// Append appends a whole frame in the form in which the multiplexer passes it on.
	Append func(out, frame []byte) []byte
}

// appendRelayed is appendInlaid for a frame with a Relay. The multiplexer is first told of the text as usual, for
// when it draws the pane itself. That is not synchronized, or it might draw the pane after the image.
func (e *encoder) appendRelayed(out []byte, frame frameDiff, encoded EncodedFrame, repaint bool) []byte {
	appendText := e.appendUpdate
	if repaint {
		appendText = e.appendRepaint
	}
	scratch := appendText(e.relayed[:0], frame)
	out = append(out, bytes.TrimSuffix(scratch[len(beginSync):], []byte(endSync))...)
	scratch = e.appendInlaid(scratch[:0], frame, encoded, false)
	e.relayed = scratch
	return encoded.Relay.Append(out, scratch)
}
