package main

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

var (
	// markdownBreak is what comes before a heading, an item of a list or a paragraph.
	markdownBreak = regexp.MustCompile(`\n\s*- |\n\n`)
	markdownLink  = regexp.MustCompile(`\[([^]]*)]\([^)]*\)`)
)

// debianChangelog is one version's part of CHANGELOG.md, in Debian's format.
func debianChangelog(markdown, version string, stamp time.Time) ([]byte, error) {
	heading := regexp.MustCompile(`(?m)^## ` + regexp.QuoteMeta(version) + `( .*)?$`).FindStringIndex(markdown)
	if heading == nil {
		return nil, fmt.Errorf("%s has no heading for %s", changelogName, version)
	}
	changes, _, _ := strings.Cut(markdown[heading[1]:], "\n## ")
	changes = strings.ReplaceAll(markdownLink.ReplaceAllString(changes, "$1"), "**", "")

	var out bytes.Buffer
	fmt.Fprintf(&out, "%s (%s) unstable; urgency=medium\n\n", program, version)
	bullet := "  * "
	for _, block := range markdownBreak.Split(changes, -1) {
		text := strings.Join(strings.Fields(block), " ")
		title, isHeading := strings.CutPrefix(text, "### ")
		if isHeading {
			writeItem(&out, "  * ", title+":")
			bullet = "    - "
		} else if text != "" {
			writeItem(&out, bullet, text)
		}
	}
	fmt.Fprintf(&out, "\n -- %s  %s\n", maintainer, stamp.Format(time.RFC1123Z))
	return out.Bytes(), nil
}

func writeItem(out *bytes.Buffer, bullet, text string) {
	const width = 76
	newLine := "\n" + strings.Repeat(" ", len(bullet))
	fmt.Fprintln(out, bullet+strings.ReplaceAll(ansi.Wrap(text, width-len(bullet), ""), "\n", newLine))
}
