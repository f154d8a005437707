// Package pdfium runs the PDFium engine as WebAssembly, where it sees no file system
// and no network, and reports what each page prints and draws.
package pdfium

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"sync"

	gopdfium "github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	wasmPage    = 64 << 10
	memoryLimit = 1 << 30  // of one instance
	reuseBelow  = 96 << 20 // An instance's memory never shrinks, so one that has grown is not kept.
	maxIdle     = 4
	scratchSize = 256
)

// engine compiles PDFium once in a process. That takes seconds, unless the cache holds the result.
var engine = sync.OnceValues(func() (gopdfium.Pool, error) {
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(memoryLimit / wasmPage).
		WithDebugInfoEnabled(false)
	if pool, err := compileCached(config); err == nil {
		return pool, nil
	}
	return compile(config) // A cache that is missing, read-only or damaged only costs time.
})

func compileCached(config wazero.RuntimeConfig) (gopdfium.Pool, error) {
	folder, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	folder = filepath.Join(folder, "speclens", "pdfium")
	cache, err := wazero.NewCompilationCacheWithDir(folder)
	if err != nil {
		return nil, err
	}
	pool, err := compile(config.WithCompilationCache(cache))
	if err != nil {
		os.RemoveAll(folder) // so that the next run fills it anew
	}
	return pool, err
}

func compile(config wazero.RuntimeConfig) (gopdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		Context:       experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)),
		MaxTotal:      -1,
		RuntimeConfig: config,
		FSConfig:      wazero.NewFSConfig(), // The default mounts the whole disk.
		Stdout:        io.Discard,
		Stderr:        io.Discard,
	})
}

// Start makes the engine ready. It is optional, and lets a caller tell this wait from reading.
func Start() error {
	_, err := engine()
	return err
}

// An instance is one running copy of PDFium, for one goroutine at a time.
//
// It calls PDFium's C functions directly: go-pdfium's wrappers lock, allocate and make a
// UUID for each handle, which costs more than the work when there are calls for every character.
type instance struct {
	owner     gopdfium.Pdfium
	module    reflect.Value // go-pdfium's handle, whose type is internal
	memory    api.Memory
	functions map[string]function
	stack     [12]uint64
	scratch   uint64 // address of a buffer for results
	err       error  // of the first call that failed; all later calls return 0
}

type function interface {
	CallWithStack(ctx context.Context, stack []uint64) error
}

var idle struct {
	sync.Mutex
	instances []*instance
}

func acquire() (*instance, error) {
	idle.Lock()
	if n := len(idle.instances); n > 0 {
		defer idle.Unlock()
		in := idle.instances[n-1]
		idle.instances = idle.instances[:n-1]
		return in, nil
	}
	idle.Unlock()

	pool, err := engine()
	if err != nil {
		return nil, fmt.Errorf("cannot start the PDF engine: %w", err)
	}
	owner, err := pool.GetInstanceWithContext(context.Background())
	if err != nil {
		return nil, fmt.Errorf("cannot start the PDF engine: %w", err)
	}
	in := &instance{owner: owner, functions: map[string]function{}}
	in.module = reflect.ValueOf(owner.GetImplementation()).Elem().FieldByName("Module")
	in.memory = in.module.MethodByName("Memory").Call(nil)[0].Interface().(api.Memory)
	in.scratch = in.call("malloc", scratchSize)
	return in, nil
}

func (in *instance) release() {
	idle.Lock()
	defer idle.Unlock()
	if in.err == nil && in.memory.Size() < reuseBelow && len(idle.instances) < maxIdle {
		idle.instances = append(idle.instances, in)
		return
	}
	in.owner.Close()
}

func (in *instance) function(name string) function {
	f, ok := in.functions[name]
	if !ok {
		f = in.module.MethodByName("ExportedFunction").Call([]reflect.Value{reflect.ValueOf(name)})[0].Interface().(function)
		in.functions[name] = f
	}
	return f
}

// call runs a C function that returns a pointer, a flag or nothing.
func (in *instance) call(name string, args ...uint64) uint64 {
	return uint64(uint32(in.invoke(in.function(name), args...)))
}

// count runs a C function that returns a count, or -1 for none.
func (in *instance) count(name string, args ...uint64) uint64 {
	return uint64(max(0, int32(in.call(name, args...))))
}

func (in *instance) invoke(f function, args ...uint64) uint64 {
	if in.err != nil {
		return 0
	}
	copy(in.stack[:], args)
	if in.err = f.CallWithStack(context.Background(), in.stack[:]); in.err != nil {
		return 0
	}
	return in.stack[0]
}

// slot returns the address of the scratch buffer's nth 32-bit word.
func (in *instance) slot(n uint64) uint64 { return in.scratch + 4*n }

func (in *instance) results() []byte {
	b, _ := in.memory.Read(uint32(in.scratch), scratchSize)
	return b
}

func (in *instance) integer(slot int) int32 {
	return int32(binary.LittleEndian.Uint32(in.results()[4*slot:]))
}

func (in *instance) float(slot int) float64 {
	return float64(math.Float32frombits(uint32(in.integer(slot))))
}

func (in *instance) double(slot int) float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(in.results()[4*slot:]))
}

func (in *instance) matrix() Matrix {
	return Matrix{in.float(0), in.float(1), in.float(2), in.float(3), in.float(4), in.float(5)}
}

// rect reads four floats: two opposite corners.
func (in *instance) rect() Rect {
	return Between(in.float(0), in.float(1), in.float(2), in.float(3))
}
