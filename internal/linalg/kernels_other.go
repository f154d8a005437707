//go:build !amd64

package linalg

func gather(sum, b []float32, rows []int32, weights []float32) { gatherGo(sum, b, rows, weights) }

func dots(out, x, b []float32, rows []int32) { dotsGo(out, x, b, rows) }

func tile(c []float32, cRow int, a []float32, aRow, aCol int, b []float32, bRow, depth int) {
	tileGo(c, cRow, a, aRow, aCol, b, bRow, depth)
}
