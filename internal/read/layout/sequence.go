package layout

import "slices"

// precedes reports whether next is the marker after m in the same list.
func (m marker) precedes(next marker) bool {
	n := len(m.parts)
	if n == 0 || n != len(next.parts) {
		return false
	}
	if len(m.number) == 1 && len(next.number) == 1 && m.kind != decimal && next.number[0] == m.number[0]+1 {
		return true // letters, of which i, v and x were taken for numerals
	}
	return m.shape == next.shape && slices.Equal(m.parts[:n-1], next.parts[:n-1]) && m.parts[n-1]+1 == next.parts[n-1]
}

// skipsTo reports whether one number is missing between m and next.
func (m marker) skipsTo(next marker) bool {
	return m.kind == decimal && len(m.parts) == 1 && m.shape == next.shape && next.parts[0] == m.parts[0]+2
}

// isParentOf reports whether child's number extends m's.
func (m marker) isParentOf(child marker) bool {
	return len(m.parts) > 0 && len(child.parts) > len(m.parts) && slices.Equal(m.parts, child.parts[:len(m.parts)])
}

// follows reports whether a section number can come after another, allowing for a few missing ones.
func follows(previous, next []int) bool {
	const mostSkipped = 3
	shared := 0
	for shared < min(len(previous), len(next)) && previous[shared] == next[shared] {
		shared++
	}
	if shared == len(next) {
		return false
	}
	step := next[shared]
	if shared < len(previous) {
		step -= previous[shared]
	} else if len(next) > shared+1 && shared > 0 {
		return false // A level is missing, as where "3.1.1.1" numbers a clause of section 3.1.
	}
	restarts := !slices.ContainsFunc(next[shared+1:], func(n int) bool { return n > 1 })
	return restarts && (1 <= step && step <= mostSkipped || next[shared] == annexBase || shared >= len(previous) && step == 0)
}
