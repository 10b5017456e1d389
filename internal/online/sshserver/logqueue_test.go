package sshserver

import (
	"bytes"
	"fmt"
	"io"
	"testing"
	"testing/synctest"
)

func TestALogThatNobodyReadsHoldsNobodyUpAndCountsWhatItLoses(t *testing.T) {
	const lines = 5000
	synctest.Test(t, func(t *testing.T) {
		reader, writer := io.Pipe()
		log, flush := NewLog(writer, false)
		for range lines {
			log.Info("line")
		}
		go func() {
			flush()
			_ = writer.Close()
		}()
		text, _ := io.ReadAll(reader)
		lost := lines - bytes.Count(text, []byte("msg=line"))
		if !bytes.Contains(text, fmt.Append(nil, "dropped=", lost)) {
			t.Errorf("%d lines were lost, and the log ends %s", lost, text[len(text)-200:])
		}
	})
}
