package linalg

// A tile of a product fills the registers of one kernel call.
const (
	tileRows = 4
	tileCols = 16
)

// These are the portable twins of the kernels. Rows of b are as long as sum or x, a multiple of tileCols.

// gatherGo adds to sum the named rows of b, each times its weight.
func gatherGo(sum, b []float32, rows []int32, weights []float32) {
	for n, i := range rows {
		weight := weights[n]
		for j, x := range b[int(i)*len(sum):][:len(sum)] {
			sum[j] += weight * x
		}
	}
}

// dotsGo writes to out the product of x with each named row of b.
func dotsGo(out, x, b []float32, rows []int32) {
	for n, i := range rows {
		var sum float32
		for j, y := range b[int(i)*len(x):][:len(x)] {
			sum += x[j] * y
		}
		out[n] = sum
	}
}

// tileGo adds to a tile of c the product of a, whose entry (i, k) is at i·aRow + k·aCol, and b.
func tileGo(c []float32, cRow int, a []float32, aRow, aCol int, b []float32, bRow, depth int) {
	for i := range tileRows {
		sum := (*[tileCols]float32)(c[i*cRow:])
		for k := range depth {
			weight := a[i*aRow+k*aCol]
			for j, x := range (*[tileCols]float32)(b[k*bRow:]) {
				sum[j] += weight * x
			}
		}
	}
}
