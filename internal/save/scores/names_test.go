package scores_test

import (
	"strings"
	"testing"

	"neonbreak/internal/save/scores"
)

func TestANameKeepsItsMarksAndMustBeVisible(t *testing.T) {
	for typed, want := range map[string]string{
		"สมศักดิ์":                       "สมศักดิ์",
		"प्रिया":                         "प्रिया",
		"ශ්\u200dරී":                     "ශ්\u200dරී",
		" Zoe\u0308 <b>_1\n":             "Zoëb_1",
		"b\ufe0fö\u200db\u034f\u3164":    "böb",
		strings.Repeat("ดี", 20):         strings.Repeat("ดี", scores.LongestName),
		"\u3164\u3164":                   "",
		"\u115f\u1160\uffa0\u2800\u0301": "",
		"🐸\u0301":                        "",
	} {
		if got := scores.CleanName(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
