package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"neonbreak/levels/tomlfile"
)

// Format is one kind of JSON file. Each has a field "format", with the version of its layout.
type Format struct {
	// Newest is the latest version that this code reads.
	Newest int
	// IfNewer and IfDamaged end an error, and say what can be done about such a file.
	IfNewer, IfDamaged string
}

// Document is the contents of a JSON file.
type Document interface {
	// Check returns an error for contents that no version of the game would have written.
	Check() error
}

// Read fills a document from a file as any editor may have saved it. It leaves the document alone if there is no file.
func (f Format) Read(path string, into Document) (found bool, err error) {
	var data []byte
	err = retryWhileBusy(func() (err error) {
		data, err = os.ReadFile(path)
		return err
	})
	if IsAbsent(err) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	data = tomlfile.Clean(data)
	// The version is read by itself, since the rest of a newer file could be anything.
	var version struct {
		Format int `json:"format"`
	}
	err = json.Unmarshal(data, &version)
	switch {
	case version.Format > f.Newest:
		return false, fmt.Errorf("%s is from a newer neonbreak; %s", path, f.IfNewer)
	case err == nil && version.Format < 1:
		err = errors.New(`it lacks its "format"`)
	case err == nil:
		err = json.Unmarshal(data, into)
	}
	if err == nil {
		err = into.Check()
	}
	if err != nil {
		return false, fmt.Errorf("%s is damaged (%w); %s", path, err, f.IfDamaged)
	}
	return true, nil
}

// Encode lays a document out for people to read.
func Encode(document Document) []byte {
	data, _ := json.MarshalIndent(document, "", "  ") // Every document is plain data.
	return append(data, '\n')
}
