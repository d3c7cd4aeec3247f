package coins

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// ParseHeads reads a list of the squares that show heads, such as "3,7,e3".
func ParseHeads(shape Shape, list string) (Board, error) {
	board := NewBoard(shape)
	for _, word := range strings.FieldsFunc(list, isSeparator) {
		q, err := shape.ParseSquare(word)
		if err != nil {
			return Board{}, err
		}
		if board.IsHeads(q) {
			return Board{}, fault.New("board.listed-twice", message.Number("square", q), message.Text("name", shape.Name(q)))
		}
		board = board.Flipped(q)
	}
	return board, nil
}

// ParseBoard reads rows of 1 and 0, or of one pair of letters: the first that fits, or H and T if none is given.
// The name is for messages.
func ParseBoard(name, text string, pairs ...Letters) (Board, error) {
	if len(pairs) == 0 {
		pairs = []Letters{English}
	}
	spelt := spelling{known: pairs, fitting: slices.Clone(pairs)}
	faces, err := ParseRows(name, text, spelt.row)
	if err != nil {
		return Board{}, err
	}
	shape, err := NewShape(len(faces))
	if err != nil {
		return Board{}, fault.Locate(err, name, 0)
	}
	board := NewBoard(shape)
	for q, face := range faces {
		if spelt.fitting[0].isHeads(rune(face)) {
			board = board.Flipped(Square(q))
		}
	}
	return board, nil
}

// ParseRows reads a rectangle of faces, in the order of the squares.
func ParseRows(name, text string, parseRow func(cells []string) ([]int, error)) ([]int, error) {
	var faces []int
	var width, firstLine, number int
	for line := range strings.Lines(text) {
		number++
		cells := strings.FieldsFunc(line, isSeparator)
		if len(cells) == 0 || isRemark(cells[0]) {
			continue
		}
		row, err := parseRow(cells)
		if err != nil {
			return nil, fault.Locate(err, name, number)
		}
		if width == 0 {
			width, firstLine = len(row), number
		}
		if len(row) != width {
			return nil, fault.New(
				"board.uneven-rows",
				message.Number("length", len(row)),
				message.Number("line", firstLine),
				message.Number("width", width),
			).At(
				name,
				number,
			)
		}
		faces = append(faces, row...)
		if len(faces) > MaxSquares {
			return nil, fault.New("board.too-large", message.Number("most", MaxSquares)).At(name, number)
		}
	}
	if len(faces) == 0 {
		return nil, fault.New("board.empty").At(name, 0)
	}
	return faces, nil
}

// isSeparator includes the quotes and bars that spreadsheets put around cells.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"`, r) }

var spreadsheetError = regexp.MustCompile(`^#([A-Z/0]+[!?]|N/A)`)

// isRemark reports whether a line that starts so is to be skipped. A spreadsheet's #DIV/0! is a fault, not a remark.
func isRemark(start string) bool {
	return strings.HasPrefix(start, "#") && !spreadsheetError.MatchString(start) || strings.EqualFold(start, "sep=")
}
