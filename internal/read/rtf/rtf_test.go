package rtf

import (
	"strings"
	"testing"

	"speclens/internal/read/readtest"
)

var files = map[string]struct {
	source string
	want   []string
}{
	"characters": {
		`{\rtf1\ansi\ansicpg1252{\info{\title No}}{\*\unknown no}caf\'e9 \u339?uf {\uc2\u8364\'80\'80} \u-10179?\u-8704? R3\_13 \{a\}{\pict\bin2 }}}\par}`,
		[]string{"café œuf € 😀 R3-13 {a}"},
	},
	"no heading styles": {`{\rtf1{\b\fs28 1.1\tab Scope}\par Text}`, []string{"bold 1.1 Scope", "Text"}},
	"old lists": {
		`{\rtf1{\fonttbl{\f1\fcharset2 Symbol;}}{\pntext\f1\'b7\tab}{\*\pn\pnlvlblt{\pntxtb\'b7}}One\par{\pntext 2.\tab}Two\par}`,
		[]string{"item1 One", "item1 (2.) Two"},
	},
	"cells merged across, defined after the row": {
		`{\rtf1\intbl A\cell\cell B\cell\trowd\clmgf\cellx1000\clmrg\cellx2000\cellx3000\row\pard After\par}`,
		[]string{"t0r0c0 1x2 A", "t0r0c2 B", "After"},
	},
	"text in a contents style": {
		`{\rtf1{\stylesheet{\s9 toc 1;}}\s9 Loans\tab 3\par\s9 Sales point\par}`,
		[]string{"Sales point"},
	},
	"a brace too many": {`{\rtf1 One\par}Two\par}`, []string{"One", "Two"}},
}

func TestRead(t *testing.T) {
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			draft, err := Read([]byte(file.source))
			readtest.Want(t, draft, err, file.want...)
		})
	}
}

func TestRefusals(t *testing.T) {
	for source, cause := range map[string]string{`{\rtf1 One\par Tw`: "cut short", strings.Repeat("{", 5000): "nested"} {
		if _, err := Read([]byte(source)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range files {
		f.Add([]byte(file.source))
	}
	f.Add([]byte(`{\rtf1\itap2 a\nestcell{\*\nesttableprops\trowd\clvmrg\cellx9\nestrow}\cell\row{\footnote b}{\shp{\shptxt c\cell d\cell\row}}{\field{\*\fldinst TOC}{\fldrslt e}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		draft, err := Read(data)
		readtest.Sound(t, draft, err)
	})
}
