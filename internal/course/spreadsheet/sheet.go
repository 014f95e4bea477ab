package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"parlor/internal/lists"
	"parlor/internal/textfile"
)

// A Sheet is somebody else's CSV file, whose cells can be changed with no change to any other byte.
type Sheet struct {
	Rows [][]Cell // the headings first

	content string
	comma   rune
	marked  bool // it began with a byte-order mark
}

// A Cell is a value, and where it stands in its file.
type Cell struct {
	Value      string
	start, end int
}

// ReadSheet reads a file whose cells are parted by commas, semicolons or tabs. An error begins with its name.
func ReadSheet(path string) (*Sheet, error) {
	data, err := textfile.ReadBytes(path)
	if err != nil {
		return nil, err
	}
	decoded, _ := io.ReadAll(textfile.NewReader(strings.NewReader(string(data)))) // no input makes it fail
	s := &Sheet{content: string(decoded), marked: !slices.Equal(decoded, data)}
	if !strings.Contains(s.content, "\n") {
		s.content = strings.ReplaceAll(s.content, "\r", "\n")
	}
	if err := s.readRows(); err != nil {
		return nil, textfile.Error(path, err)
	}
	if len(s.Rows) == 0 {
		return nil, textfile.Error(path, errors.New("the file is empty"))
	}
	return s, nil
}

func (s *Sheet) readRows() error {
	reader := csv.NewReader(strings.NewReader(s.content))
	reader.FieldsPerRecord = -1
	if i := strings.IndexAny(s.content, ",;\t"); i >= 0 {
		reader.Comma = rune(s.content[i]) // the one that ends the first heading
	}
	s.comma = reader.Comma
	lineStarts := []int{0}
	for line := range strings.Lines(s.content) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	for {
		values, err := reader.Read()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		row := make([]Cell, len(values))
		end := len(strings.TrimRight(s.content[:reader.InputOffset()], "\r\n"))
		for i, value := range slices.Backward(values) {
			line, column := reader.FieldPos(i)
			row[i] = Cell{Value: value, start: lineStarts[line-1] + column - 1, end: end}
			end = row[i].start - 1
		}
		s.Rows = append(s.Rows, row)
	}
}

// Column returns the index of the first column with a heading, in either case, or -1.
func (s *Sheet) Column(heading string) int {
	isIt := func(c Cell) bool { return strings.EqualFold(strings.TrimSpace(c.Value), heading) }
	return slices.IndexFunc(s.Rows[0], isIt)
}

// With returns the file, in UTF-8, with new values in some of its cells.
func (s *Sheet) With(values map[Cell]string) string {
	var file strings.Builder
	if s.marked {
		file.WriteString(byteOrderMark)
	}
	copied := 0
	for _, cell := range slices.Concat(s.Rows...) {
		if value, ok := values[cell]; ok {
			file.WriteString(s.content[copied:cell.start])
			file.WriteString(quote(value))
			copied = cell.end
		}
	}
	file.WriteString(s.content[copied:])
	return file.String()
}

// WithRows returns the file, in UTF-8, with more rows at its end. They have its own separator and line end.
func (s *Sheet) WithRows(rows [][]string) string {
	lineEnd := "\n"
	if headings, _, _ := strings.Cut(s.content, "\n"); strings.HasSuffix(headings, "\r") {
		lineEnd = "\r\n"
	}
	content := s.content
	if !strings.HasSuffix(content, "\n") {
		content += lineEnd
	}
	for _, row := range rows {
		content += strings.Join(lists.Map(row, quote), string(s.comma)) + lineEnd
	}
	if s.marked || isASCII(s.content) && !isASCII(content) {
		return byteOrderMark + content
	}
	return content
}
