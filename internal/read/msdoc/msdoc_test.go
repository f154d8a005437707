package msdoc

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"speclens/internal/read/markup"
	"speclens/internal/read/readtest"
)

// sample is the file whose whole reading package read checks against that of the other formats.
func sample(t testing.TB) (data []byte, f *file) {
	data, err := os.ReadFile("../testdata/sample.doc")
	if err == nil {
		f, err = open(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data, f
}

func TestNonBreakingHyphenIsKept(t *testing.T) {
	data, _ := sample(t)
	draft, err := Read(bytes.Replace(data, []byte("e\x00 \x00d\x00a\x00"), []byte("e\x00\x1e\x00d\x00a\x00"), 1))
	if got := readtest.Describe(draft); err != nil || !strings.Contains(got, "due-date") {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	data, f := sample(t)
	if _, err := Read(data[:len(data)/2]); !errors.Is(err, errDamaged) {
		t.Errorf("half a file gave %v", err)
	}
	start := bytes.Index(data, f.main[:32])
	data[start+2], data[start+3] = 0x68, 0
	if _, err := Read(data); err == nil || !strings.Contains(err.Error(), "Word 95") {
		t.Errorf("an old file gave %v", err)
	}
	data[start+flagsAt+1] |= flagEncrypted >> 8
	if _, err := Read(data); !errors.Is(err, markup.ErrPassword) {
		t.Errorf("an encrypted file gave %v", err)
	}
}

func FuzzStreams(f *testing.F) {
	_, streams := sample(f)
	f.Add([]byte(streams.main), []byte(streams.table))
	f.Fuzz(func(t *testing.T, main, table []byte) {
		draft, err := (&file{main: main, table: table, data: table}).read()
		readtest.Sound(t, draft, err)
	})
}

func FuzzRead(f *testing.F) {
	data, _ := sample(f)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		draft, err := Read(data)
		readtest.Sound(t, draft, err)
	})
}
