// Package source reads the files that models are built from.
package source

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
)

// Read returns the content of a gzipped file.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	data, err := io.ReadAll(reader)
	return string(data), err
}
