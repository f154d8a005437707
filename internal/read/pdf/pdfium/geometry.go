package pdfium

// A Rect is a rectangle in points. On a Page, Top is less than Bottom.
type Rect struct{ Left, Top, Right, Bottom float64 }

// Between returns the rectangle with two given opposite corners.
func Between(x0, y0, x1, y1 float64) Rect {
	if x1 < x0 {
		x0, x1 = x1, x0
	}
	if y1 < y0 {
		y0, y1 = y1, y0
	}
	return Rect{x0, y0, x1, y1}
}

// Width is the horizontal extent.
func (r Rect) Width() float64 { return r.Right - r.Left }

// Height is the vertical extent.
func (r Rect) Height() float64 { return r.Bottom - r.Top }

// Centre returns the middle point.
func (r Rect) Centre() (x, y float64) { return (r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2 }

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{min(r.Left, s.Left), min(r.Top, s.Top), max(r.Right, s.Right), max(r.Bottom, s.Bottom)}
}

// Holds reports whether the centre of s lies in r.
func (r Rect) Holds(s Rect) bool {
	x, y := s.Centre()
	return r.Left <= x && x <= r.Right && r.Top <= y && y <= r.Bottom
}

// Near reports whether the rectangles come within a distance of each other.
func (r Rect) Near(s Rect, distance float64) bool {
	return r.Left <= s.Right+distance && s.Left <= r.Right+distance && r.Top <= s.Bottom+distance && s.Top <= r.Bottom+distance
}

// A Matrix is an affine map, in PDF's notation.
type Matrix struct{ A, B, C, D, E, F float64 }

// Point maps a point.
func (m Matrix) Point(x, y float64) (float64, float64) {
	return m.A*x + m.C*y + m.E, m.B*x + m.D*y + m.F
}

// Rect maps a rectangle by two of its corners, which is exact for quarter turns.
func (m Matrix) Rect(r Rect) Rect {
	x0, y0 := m.Point(r.Left, r.Top)
	x1, y1 := m.Point(r.Right, r.Bottom)
	return Between(x0, y0, x1, y1)
}

// Then returns the map that applies m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	e, f := n.Point(m.E, m.F)
	return Matrix{m.A*n.A + m.B*n.C, m.A*n.B + m.B*n.D, m.C*n.A + m.D*n.C, m.C*n.B + m.D*n.D, e, f}
}
