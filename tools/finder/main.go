// Command finder turns counted documents into examples for each stage of the function finder.
// train.py calls it: the networks are fitted in PyTorch, and all that is done to text is done here,
// by the product's own code.
//
//	finder [-work FOLDER] words|sections|mentions|links|groups|counts FOLDER...
package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// levels are numbers in 16 bits each, since so many would be slow to read as text.
type levels []byte

func appendLevels(l levels, values []float32) levels {
	const unit = 1.0 / 4096
	for _, value := range values {
		l = binary.LittleEndian.AppendUint16(l, uint16(int16(value/unit)))
	}
	return l
}

func main() {
	log.SetFlags(0)
	work := flag.String("work", "build/finder", "the `folder` of the examples and of the networks fitted so far")
	flag.Parse()
	if flag.NArg() < 2 {
		log.Fatal("usage: finder [-work FOLDER] words|sections|mentions|links|groups|counts FOLDER...")
	}
	if err := run(context.Background(), *work, flag.Arg(0), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, work, stage string, folders []string) error {
	n := &networks{}
	examplesOf, known := map[string]func(context.Context, *document, *rand.Rand) ([]any, error){
		"words": wordExamples, "sections": n.sectionExamples, "mentions": n.mentionExamples,
		"links": n.linkExamples, "groups": n.groupExamples, "counts": n.countExamples,
	}[stage]
	if !known {
		return fmt.Errorf("%q is not a stage", stage)
	}
	if err := n.load(work, stage); err != nil {
		return err
	}
	documents, err := readCorpus(ctx, folders)
	if err != nil {
		return err
	}
	lines := make([]bytes.Buffer, len(documents))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, d := range documents {
		group.Go(func() error {
			examples, err := examplesOf(ctx, d, rand.New(rand.NewPCG(1, uint64(i))))
			for _, example := range examples {
				err = errors.Join(err, json.NewEncoder(&lines[i]).Encode(example))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var all bytes.Buffer
	for _, some := range lines {
		all.Write(some.Bytes())
	}
	if stage == "sections" || stage == "mentions" { // The later stages read no other window.
		err = n.save(work)
	}
	return errors.Join(err, os.WriteFile(filepath.Join(work, stage+".jsonl"), all.Bytes(), 0o644))
}
