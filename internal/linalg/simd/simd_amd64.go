package simd

import "golang.org/x/sys/cpu"

// active is the family of kernels in use. Tests lower it.
var active = supported()

func supported() instructionSet {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return portable
	case cpu.X86.HasAVX512VNNI:
		return vnni
	}
	return avx2
}

//go:noescape
func mulAVX2(p *product)

//go:noescape
func mulVNNI(p *product)

//go:noescape
func quantiseAVX2(levels *uint8, values *float32, n int, scale, offset float32)

//go:noescape
func addAVX2(sum, values *float32, n int)

//go:noescape
func addScaledAVX2(sum *float32, multiples *int8, n int, unit float32)

//go:noescape
func cellAVX2(gates, memory, state *float32, n int)

//go:noescape
func tileFMA(t *tile)
