//go:build linux

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A measure is the cost of one run. The zero value is a run that failed.
type measure struct {
	wall, cpu time.Duration
	peak      int64 // resident memory, in KiB
}

// median repeats a quick run, and returns the one whose wall time is in the middle.
func median(once func() (measure, error)) (measure, error) {
	const mostRuns, enough = 7, time.Second / 2
	var runs []measure
	for spent := time.Duration(0); len(runs) < mostRuns && spent < enough; {
		m, err := once()
		if err != nil {
			return measure{}, err
		}
		runs, spent = append(runs, m), spent+m.wall
	}
	slices.SortFunc(runs, func(a, b measure) int { return cmp.Compare(a.wall, b.wall) })
	return runs[len(runs)/2], nil
}

// measureProcess runs a program, whose standard output is discarded.
func measureProcess(cmd *exec.Cmd) (measure, error) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	if err := resetPeak(); err != nil {
		return measure{}, err
	}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		lines := strings.Split(strings.TrimSpace(complaints.String()), "\n")
		return measure{}, fmt.Errorf("%w: %s", err, lines[len(lines)-1])
	}
	usage := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	return measure{time.Since(start), cpuTime(usage), int64(usage.Maxrss)}, nil //nolint:unconvert // It has 32 bits on some processors.
}

// measureCall runs a function in this process. Its peak includes what earlier calls left in use.
func measureCall(call func() error) (measure, error) {
	var before, after syscall.Rusage
	if err := errors.Join(resetPeak(), syscall.Getrusage(syscall.RUSAGE_SELF, &before)); err != nil {
		return measure{}, err
	}
	start := time.Now()
	failure := call()
	m := measure{wall: time.Since(start)}
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &after)
	m.cpu = cpuTime(&after) - cpuTime(&before)
	_, errPeak := fmt.Sscan(procField("/proc/self/status", "VmHWM"), &m.peak)
	return m, errors.Join(failure, err, errPeak)
}

func cpuTime(usage *syscall.Rusage) time.Duration {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// resetPeak brings this process's peak memory down to what it now needs. See proc_pid_clear_refs(5).
func resetPeak() error {
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// procField returns the value on a file's first line of the form "name: value", or nothing.
func procField(path, name string) string {
	content, _ := os.ReadFile(path)
	for line := range strings.Lines(string(content)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}
