package dice

import (
	"strconv"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/puzzle/coins"
)

// Parse reads rows of faces from 1 to sides. Faces of one digit need no spaces between them.
func Parse(name, text string, sides int) (Board, error) {
	faces, err := coins.ParseRows(name, text, func(cells []string) ([]int, error) {
		if sides < 10 {
			cells = strings.Split(strings.Join(cells, ""), "")
		}
		row := make([]int, len(cells))
		for i, cell := range cells {
			row[i], _ = strconv.Atoi(cell)
			if row[i] < 1 || row[i] > sides { // 0 if it is no number
				return nil, fault.New("board.not-a-face", message.Quote("text", cell), message.Number("sides", sides))
			}
		}
		return row, nil
	})
	if err != nil {
		return Board{}, err
	}
	game, err := NewGame(len(faces), sides)
	return game.Lay(faces), fault.Locate(err, name, 0)
}
