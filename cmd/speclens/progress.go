package main

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// quietTime spares quick work a flicker.
const quietTime = 300 * time.Millisecond

// progress draws a bar on standard error, when that is a terminal and the work is long.
type progress struct {
	mu      sync.Mutex
	visible bool
	start   time.Time
	stage   string
	bar     *progressbar.ProgressBar
}

func newProgress() *progress {
	return &progress{visible: term.IsTerminal(int(os.Stderr.Fd())), start: time.Now()}
}

// report shows a stage's advance. A total of 0 is a wait of unknown length, shown at once.
func (p *progress) report(stage string, done, total int) {
	if !p.visible || total > 0 && time.Since(p.start) < quietTime {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar == nil || stage != p.stage || done == 0 {
		p.erase()
		if total == 0 {
			total = -1
		}
		p.stage, p.bar = stage, progressbar.NewOptions(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(stage),
			progressbar.OptionThrottle(80*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set(done) // A bar that cannot be drawn is no reason to fail the work.
}

func (p *progress) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
}

func (p *progress) erase() {
	if p.bar != nil {
		_ = p.bar.Finish()
		p.bar = nil
	}
}
