package gradebook

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"testing"

	"parlor/internal/course/class"
	"parlor/internal/testkit/rulestest"
)

const page = "Zoë: 95 of 100 points\n  expected <b> & (\"a\")\\\n"

func unzip(file, name string) []byte {
	archive := rulestest.Must(zip.NewReader(strings.NewReader(file), int64(len(file))))
	return rulestest.Must(fs.ReadFile(archive, name))
}

func untar(file io.Reader) string {
	archive := tar.NewReader(file)
	rulestest.Must(archive.Next())
	return string(rulestest.Must(io.ReadAll(archive)))
}

func TestFeedbackOpensAsTheUploadDoes(t *testing.T) {
	for name, open := range map[string]func(file string) string{
		"Makefile": func(file string) string { return file },
		"hw.zip":   func(file string) string { return string(unzip(file, "feedback.txt")) },
		"hw.tar":   func(file string) string { return untar(strings.NewReader(file)) },
		"hw.tgz":   func(file string) string { return untar(rulestest.Must(gzip.NewReader(strings.NewReader(file)))) },
		"hw.ipynb": func(file string) string {
			var notebook struct{ Cells [1]struct{ Source string } }
			json.Unmarshal([]byte(file), &notebook)
			return notebook.Cells[0].Source
		},
		"hw.docx": func(file string) string {
			var document struct {
				Lines []string `xml:"body>p>r>t"`
			}
			xml.Unmarshal(unzip(file, "word/document.xml"), &document)
			return strings.Join(document.Lines, "\n")
		},
	} {
		if got := open(formatOf(class.Upload{Name: name}).write(page)); got != page {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestAPDFHasItsTextAndFindsItsObjects(t *testing.T) {
	file := inPDF("Zoë 山" + strings.Repeat("\n", 100))
	want := []string{"<5a6feb203f> Tj", "/Count 2", fmt.Sprintf("startxref\n%d\n", strings.Index(file, "xref"))}
	for object := 1; object <= 6; object++ {
		want = append(want, fmt.Sprintf("%010d 00000 n", strings.Index(file, fmt.Sprintf("\n%d 0 obj", object))+1))
	}
	for _, part := range want {
		if !strings.Contains(file, part) {
			t.Errorf("no %q in:\n%s", part, file)
		}
	}
}
