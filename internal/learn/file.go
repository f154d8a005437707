package learn

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// A Format is a kind of model file. Such a file is one line that names the kind and its version,
// then gzipped JSON, whose checksum reveals damage.
type Format struct {
	Kind    string // the word after "speclens train"
	Version int    // rises when the features or the layout change
}

// A Checker can say what makes it unusable, once read from a file.
type Checker interface{ Check() error }

const (
	header = "speclens %s model, version %d\n"
	// largestModel bounds the unpacked size of a model, in bytes.
	largestModel = 512 << 20
)

// Write saves a model.
func (f Format) Write(w io.Writer, model any) error {
	if _, err := fmt.Fprintf(w, header, f.Kind, f.Version); err != nil {
		return err
	}
	packer := gzip.NewWriter(w)
	return errors.Join(json.NewEncoder(packer).Encode(model), packer.Close())
}

// Read loads what Write saved.
func (f Format) Read(r io.Reader, model Checker) error {
	in := bufio.NewReader(r)
	line, _ := in.ReadSlice('\n') // Whatever went wrong, the line is then no header.
	var found Format
	switch _, err := fmt.Sscanf(string(line), header, &found.Kind, &found.Version); {
	case err != nil:
		return fmt.Errorf("not a speclens model: make one with 'speclens train %s'", f.Kind)
	case found.Kind != f.Kind:
		return fmt.Errorf("this model is from 'train %s', and one from 'train %s' is needed", found.Kind, f.Kind)
	case found.Version != f.Version:
		return fmt.Errorf("this model has version %d, and this speclens reads version %d", found.Version, f.Version)
	}
	if err := unpack(in, model); err != nil {
		return fmt.Errorf("the model is damaged (%w): copy or train it again", err)
	}
	return nil
}

func unpack(r io.Reader, model Checker) error {
	unpacker, err := gzip.NewReader(r)
	if err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, largestModel))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, model); err != nil {
		return err
	}
	return model.Check()
}
