package linalg

import "golang.org/x/sys/cpu"

func hasAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasFMA }

func gather(sum, b []float32, rows []int32, weights []float32) {
	if !hasAVX2() {
		gatherGo(sum, b, rows, weights)
	} else if len(rows) > 0 {
		gatherAVX2(sum, b, rows, weights)
	}
}

func dots(out, x, b []float32, rows []int32) {
	if !hasAVX2() {
		dotsGo(out, x, b, rows)
	} else if len(rows) > 0 {
		dotsAVX2(out, x, b, rows)
	}
}

func tile(c []float32, cRow int, a []float32, aRow, aCol int, b []float32, bRow, depth int) {
	if !hasAVX2() {
		tileGo(c, cRow, a, aRow, aCol, b, bRow, depth)
	} else if depth > 0 {
		tileAVX2(c, cRow, a, aRow, aCol, b, bRow, depth)
	}
}

//go:noescape
func gatherAVX2(sum, b []float32, rows []int32, weights []float32)

//go:noescape
func dotsAVX2(out, x, b []float32, rows []int32)

//go:noescape
func tileAVX2(c []float32, cRow int, a []float32, aRow, aCol int, b []float32, bRow, depth int)
