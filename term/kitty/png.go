package kitty

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"

	"neonbreak/term/indexed"
)

// pngEncoder writes paletted PNG files. The standard library's allocates for each colour of each frame.
type pngEncoder struct {
	file, compressed bytes.Buffer
	compressor       *zlib.Writer
	scratch          []byte
}

// encode returns a file that is valid until the next call.
func (e *pngEncoder) encode(picture *indexed.Image) ([]byte, error) {
	const signature, bitDepth, paletted = "\x89PNG\r\n\x1a\n", 8, 3
	if err := e.compress(picture); err != nil {
		return nil, err
	}
	e.file.Reset()
	e.file.WriteString(signature)
	e.scratch = binary.BigEndian.AppendUint32(e.scratch[:0], uint32(picture.Size.X))
	e.scratch = binary.BigEndian.AppendUint32(e.scratch, uint32(picture.Size.Y))
	// The zeros are the only compression and filtering that there are, and no interlacing.
	e.writeChunk("IHDR", append(e.scratch, bitDepth, paletted, 0, 0, 0))
	e.scratch = e.scratch[:0]
	for _, c := range picture.Colors {
		e.scratch = append(e.scratch, c.R, c.G, c.B)
	}
	e.writeChunk("PLTE", e.scratch)
	e.writeChunk("IDAT", e.compressed.Bytes())
	e.writeChunk("IEND", nil)
	return e.file.Bytes(), nil
}

func (e *pngEncoder) compress(picture *indexed.Image) error {
	const unfiltered = 0
	if e.compressor == nil {
		e.compressor, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed) // Only a wrong level is an error.
	}
	e.compressed.Reset()
	e.compressor.Reset(&e.compressed)
	for y := range picture.Size.Y {
		e.scratch = append(append(e.scratch[:0], unfiltered), picture.Row(y)...)
		if _, err := e.compressor.Write(e.scratch); err != nil {
			return err
		}
	}
	return e.compressor.Close()
}

func (e *pngEncoder) writeChunk(kind string, data []byte) {
	e.writeNumber(uint32(len(data)))
	start := e.file.Len()
	e.file.WriteString(kind)
	e.file.Write(data)
	e.writeNumber(crc32.ChecksumIEEE(e.file.Bytes()[start:]))
}

func (e *pngEncoder) writeNumber(n uint32) {
	e.file.Write(binary.BigEndian.AppendUint32(e.file.AvailableBuffer(), n))
}
