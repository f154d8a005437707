package web

import (
	"context"

	"speclens/internal/report"
)

// french gives the page the words of the exports, so that both say the same.
func french(context.Context, *call) (any, error) { return report.French(), nil }

// translations hold the French of the sentences in an answer that are put together from parts.
type translations map[string]string

func (t translations) add(english string) {
	if _, known := t[english]; !known && english != "" {
		t[english] = report.Translate("fr", english)
	}
}
