// Package finder holds the learned stages that find a specification's functions.
//
//  1. The [Tagger] reads the text a window at a time, and marks the words that may ask for a function: its mentions.
//  2. [Text.Screen] leaves out the sections on another subject.
//  3. The [Judge] weighs each mention in the light of all the others.
//  4. [Judge.Merge] gathers the mentions of one function into a [Group], links it to its files and fields,
//     and ties it to the groups that bear on it.
//  5. The [Chooser] gives each group the probability that a counter lists it.
//
// tools/finder trains the three networks, and fits the constants of fitted.go. The same text gives the same bits on every machine.
package finder

import (
	"context"
	_ "embed"
	"errors"
	"sync"
)

var (
	//go:embed model/pieces.bin
	piecesFile []byte
	//go:embed model/tagger.bin
	taggerFile []byte
	//go:embed model/judge.bin
	judgeFile []byte
	//go:embed model/chooser.bin
	chooserFile []byte
)

// A Finder is the three networks. It is safe for concurrent use.
type Finder struct {
	*Tagger
	*Judge
	*Chooser
}

// BuiltIn returns the finder that is embedded in the program.
var BuiltIn = sync.OnceValues(func() (Finder, error) {
	tagger, taggerErr := NewTagger(piecesFile, taggerFile)
	judge, judgeErr := NewJudge(judgeFile)
	chooser, chooserErr := NewChooser(chooserFile)
	return Finder{tagger, judge, chooser}, errors.Join(taggerErr, judgeErr, chooserErr)
})

// Find returns the functions that a text may ask for, the likeliest first. Memory may be nil.
func (f Finder) Find(ctx context.Context, t *Text, memory *Memory) ([]*Group, error) {
	mentions, err := f.Mentions(ctx, t, t.Windows(0), memory)
	if err != nil {
		return nil, err
	}
	sections, specifies := t.Screen(t.Sections(t.Candidates(mentions)))
	candidates := f.Describe(t, sections)
	if err := f.Weigh(ctx, t, candidates); err != nil {
		return nil, err
	}
	groups := f.Merge(t, candidates)
	f.Choose(groups)
	if specifies < leastSpecification { // What is found in a law or a handbook is only suggested.
		for _, g := range groups {
			g.Probability *= min(specifies, Cut)
		}
	}
	return groups, ctx.Err()
}
