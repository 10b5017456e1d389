package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"time"
)

// tarred is a .tar.gz that holds the files in one folder, and is named after that folder.
func tarred(folder string, files []file, stamp time.Time) (file, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := tar.Header{
			Name:    path.Join(folder, f.name),
			Size:    int64(len(f.data)),
			Mode:    int64(f.mode()),
			ModTime: stamp,
		}
		if err := archive.WriteHeader(&header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return file{name: folder + ".tar.gz", data: out.Bytes()}, err
}

// zipped is like tarred, but makes a .zip.
func zipped(folder string, files []file, stamp time.Time) (file, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode())
		w, err := archive.CreateHeader(&header)
		if err != nil {
			return file{}, err
		}
		if _, err := w.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: folder + ".zip", data: out.Bytes()}, err
}

func gzipped(f file) (file, error) {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // That level is valid, and Debian asks for it.
	_, err := w.Write(f.data)
	err = errors.Join(err, w.Close())
	return file{name: f.name + ".gz", data: out.Bytes()}, err
}
