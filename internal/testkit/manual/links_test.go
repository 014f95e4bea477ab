// Package manual tests the README, the changelog and the pages under docs/.
package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	fenced      = regexp.MustCompile("(?ms)^```.*?^```")
	code        = regexp.MustCompile("(?m)`[^`\n]*`|^    .*")
	link        = regexp.MustCompile(`\]\(([^)]*)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// prose returns a page without its fenced code, where # begins no heading.
func prose(t *testing.T, files fs.FS, page string) string {
	t.Helper()
	content, err := fs.ReadFile(files, page)
	if err != nil {
		t.Fatal(err)
	}
	return fenced.ReplaceAllString(string(content), "")
}

// anchors names a page's headings as GitHub does.
func anchors(text string) []string {
	var names []string
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

// brokenLinks returns a page's relative links that lead to no file, or to no heading in it.
func brokenLinks(t *testing.T, files fs.FS, page string) []string {
	t.Helper()
	var broken []string
	text := code.ReplaceAllString(prose(t, files, page), "")
	for _, match := range link.FindAllStringSubmatch(text, -1) {
		address := match[1]
		if strings.Contains(address, "://") {
			continue
		}
		name, anchor, hasAnchor := strings.Cut(address, "#")
		target := page
		if name != "" {
			target = path.Join(path.Dir(page), name)
		}
		_, err := fs.Stat(files, target)
		if err != nil || hasAnchor && !slices.Contains(anchors(prose(t, files, target)), anchor) {
			broken = append(broken, address)
		}
	}
	return broken
}

func TestEveryLinkResolves(t *testing.T) {
	root := os.DirFS("../../..")
	pages := []string{"README.md", "CHANGELOG.md"}
	err := fs.WalkDir(root, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		for _, address := range brokenLinks(t, root, page) {
			t.Errorf("%s: the link to %s is broken", page, address)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	files := fstest.MapFS{
		"b.md": {Data: []byte("## The `--bare` form\n```\n# A comment\n```\n")},
		"docs/a.md": {Data: []byte(`# Top
[good](#top) [good](../b.md#the---bare-form) [good](https://example.com/x)
[bad](b.md) [bad](#bottom) [bad](../b.md#a-comment)

    code[i](x)
`)},
	}
	want := []string{"b.md", "#bottom", "../b.md#a-comment"}
	if got := brokenLinks(t, files, "docs/a.md"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
