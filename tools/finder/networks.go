package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"speclens/internal/size/finder"
)

// memoryFile keeps the taggers' work from one stage to the next.
const memoryFile = "windows.gob"

// networks are those fitted so far.
type networks struct {
	finders map[int]finder.Finder // by the fold that each has not seen
	memory  *finder.Memory
}

// load reads the networks that a stage's examples come from.
func (n *networks) load(work, stage string) error {
	n.finders, n.memory = map[int]finder.Finder{}, &finder.Memory{}
	if stage == "words" {
		return nil
	}
	remembered, _ := os.ReadFile(filepath.Join(work, memoryFile)) // The first stage has none.
	n.memory.Load(remembered)
	var failures []error
	read := func(name string, fold int) []byte {
		if fold != noFold {
			name += fmt.Sprint("-", fold)
		}
		data, err := os.ReadFile(filepath.Join(work, name+".bin"))
		failures = append(failures, err)
		return data
	}
	for fold := noFold; fold < folds; fold++ {
		var f finder.Finder
		var taggerErr, judgeErr, chooserErr error
		f.Tagger, taggerErr = finder.NewTagger(read("pieces", noFold), read("tagger", fold))
		if stage != "sections" && stage != "mentions" {
			f.Judge, judgeErr = finder.NewJudge(read("judge", fold))
		}
		if stage == "counts" {
			f.Chooser, chooserErr = finder.NewChooser(read("chooser", fold))
		}
		n.finders[fold], failures = f, append(failures, taggerErr, judgeErr, chooserErr)
	}
	return errors.Join(failures...)
}

func (n *networks) save(work string) error {
	return os.WriteFile(filepath.Join(work, memoryFile), n.memory.Bytes(), 0o644)
}
