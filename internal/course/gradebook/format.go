package gradebook

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"encoding/json"
	"encoding/xml"
	"io"
	"path"
	"strings"
	"time"

	"parlor/internal/course/class"
)

// A format is a kind of file that can hold a text. It is written to memory, where no write fails.
type format struct {
	ending string
	write  func(text string) string
	rank   int // the lower, the easier to read
}

var (
	plainText = format{ending: ".txt", write: func(text string) string { return text }}
	unknown   = format{ending: ".txt", write: plainText.write, rank: 3}
)

// formatOf returns the format that opens under an upload's name.
func formatOf(upload class.Upload) format {
	if upload.Typed {
		return unknown // Canvas takes back only what answers a file
	}
	switch ending := strings.ToLower(path.Ext(upload.Name)); ending {
	case "", ".txt", ".md", ".h", ".hpp":
		return plainText
	case ".zip", ".jar", ".rar", ".7z": // what opens the last two goes by the content, and opens a zip too
		return format{ending: ".zip", write: inZip, rank: 1}
	case ".tar":
		return format{ending: ending, write: inTar, rank: 1}
	case ".gz", ".tgz":
		return format{ending: ".tar.gz", write: inTarGz, rank: 1}
	case ".pdf":
		return format{ending: ending, write: inPDF, rank: 2}
	case ".docx":
		return format{ending: ending, write: inDocx, rank: 2}
	case ".ipynb":
		return format{ending: ending, write: inNotebook, rank: 2}
	}
	if upload.IsSource {
		return plainText
	}
	return unknown
}

const nameInArchive = "feedback.txt"

// archiveDate is fixed, so that the same marks give the same files.
var archiveDate = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

type zipEntry struct{ name, content string }

func zipOf(entries ...zipEntry) string {
	var file strings.Builder
	archive := zip.NewWriter(&file)
	for _, e := range entries {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: archiveDate})
		io.WriteString(w, e.content)
	}
	archive.Close()
	return file.String()
}

func inZip(text string) string { return zipOf(zipEntry{name: nameInArchive, content: text}) }

func inTar(text string) string {
	var file strings.Builder
	archive := tar.NewWriter(&file)
	archive.WriteHeader(&tar.Header{Name: nameInArchive, Mode: 0o644, Size: int64(len(text)), ModTime: archiveDate})
	io.WriteString(archive, text)
	archive.Close()
	return file.String()
}

func inTarGz(text string) string {
	var file strings.Builder
	compressed := gzip.NewWriter(&file)
	io.WriteString(compressed, inTar(text))
	compressed.Close()
	return file.String()
}

func inNotebook(text string) string {
	source, _ := json.Marshal(text)
	cell := `{"cell_type": "raw", "metadata": {}, "source": ` + string(source) + `}`
	return `{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [` + cell + "]}\n"
}

// The two parts that tell a word processor where a document's text is.
const (
	openXML   = "http://schemas.openxmlformats.org/"
	docxTypes = `<Types xmlns="` + openXML + `package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Override PartName="/word/document.xml" ` +
		`ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`
	docxRelations = `<Relationships xmlns="` + openXML + `package/2006/relationships">` +
		`<Relationship Id="r1" Target="word/document.xml" ` +
		`Type="` + openXML + `officeDocument/2006/relationships/officeDocument"/></Relationships>`
)

func inDocx(text string) string {
	const font = `<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="16"/></w:rPr>`
	var document strings.Builder
	document.WriteString(`<w:document xmlns:w="` + openXML + `wordprocessingml/2006/main"><w:body>`)
	for line := range strings.SplitSeq(text, "\n") {
		document.WriteString(`<w:p><w:r>` + font + `<w:t xml:space="preserve">`)
		xml.EscapeText(&document, []byte(line))
		document.WriteString(`</w:t></w:r></w:p>`)
	}
	document.WriteString(`</w:body></w:document>`)
	return zipOf(
		zipEntry{name: "[Content_Types].xml", content: xml.Header + docxTypes},
		zipEntry{name: "_rels/.rels", content: xml.Header + docxRelations},
		zipEntry{name: "word/document.xml", content: xml.Header + document.String()},
	)
}
