package rtf

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
)

// MaxDepth is the limit on groups within groups.
const MaxDepth = 512

var errCutShort = errors.New("the file is damaged or cut short")

// scan walks the groups, control words and text of a file.
func (r *reader) scan(data []byte) error {
	for len(data) > 0 {
		switch data[0] {
		case '{':
			if data = data[1:]; len(r.outer) >= MaxDepth {
				return fmt.Errorf("its content is nested deeper than the limit of %d levels", MaxDepth)
			}
			r.open()
		case '}':
			if data = data[1:]; len(r.outer) == 0 {
				return errCutShort
			}
			if r.close(); len(r.outer) == 0 && !bytes.Contains(data, []byte(`\par`)) {
				return nil
			} else if len(r.outer) == 0 { // A brace too many must not cost the rest of the text.
				r.open()
				r.reopened = true
			}
		case '\r', '\n':
			data = data[1:]
		case '\\':
			data = r.escape(data[1:])
		default:
			end := 1
			for end < len(data) && !endsText[data[end]] {
				end++
			}
			r.bytes(data[:end])
			data = data[end:]
		}
	}
	if r.reopened && len(r.outer) == 1 {
		return nil
	}
	return errCutShort
}

var endsText = [256]bool{'{': true, '}': true, '\\': true, '\r': true, '\n': true}

// escape reads what follows a backslash, and returns the rest.
func (r *reader) escape(data []byte) []byte {
	length := 0
	for length < len(data) && 'a' <= data[length]|0x20 && data[length]|0x20 <= 'z' {
		length++
	}
	if length == 0 {
		return r.symbol(data)
	}
	word, rest := string(data[:length]), data[length:]
	digits := 0
	for digits < len(rest) && ('0' <= rest[digits] && rest[digits] <= '9' || digits == 0 && rest[0] == '-') {
		digits++
	}
	value := int64(1) // A switch with no number is on.
	if digits > 0 {
		value, _ = strconv.ParseInt(string(rest[:digits]), 10, 32)
	}
	rest = bytes.TrimPrefix(rest[digits:], []byte(" "))
	if word == "bin" {
		return rest[min(max(int(value), 0), len(rest)):]
	}
	r.word(word, int(value))
	return rest
}

func (r *reader) symbol(data []byte) []byte {
	if len(data) == 0 {
		return nil
	}
	switch data[0] {
	case '\'':
		digits := data[1:min(len(data), 3)]
		if code, err := strconv.ParseUint(string(digits), 16, 8); err == nil {
			r.bytes([]byte{byte(code)})
			return data[1+len(digits):]
		}
	case '\\', '{', '}':
		r.bytes(data[:1])
	case '*':
		r.optional = true
	case '\r', '\n':
		r.word("par", 1)
	case '~', '_':
		r.word(string(data[:1]), 1)
	}
	return data[1:]
}
