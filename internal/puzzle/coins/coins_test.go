package coins

import (
	"slices"
	"testing"

	"printkit/internal/chance"
)

func TestEveryStateReachesEveryKey(t *testing.T) {
	for squares := 2; squares <= MaxSquares; squares *= 2 {
		source := chance.New(1)
		for state := range Square(squares) {
			board := DrawBoard(source, ShapeOf(squares), squares/2, state)
			if board.State() != state {
				t.Fatalf("%d squares: drew state %d, want %d", squares, board.State(), state)
			}
			for key := range Square(squares) {
				if got := board.Flipped(board.Move(key)).State(); got != key {
					t.Fatalf("%d squares, state %d: the move for key %d gives %d", squares, state, key, got)
				}
			}
		}
	}
}

func TestEverySmallBoardIsWon(t *testing.T) {
	for _, squares := range []int{2, 4, 8, 16} {
		states := make([]Square, 1<<squares)
		for coins := range states {
			board := Board{ShapeOf(squares), [4]uint64{uint64(coins)}}
			states[coins] = board.State()
			if board.NimSum() != states[coins] {
				t.Fatalf("board %b: parity gives %d, the nim-sum %d", coins, states[coins], board.NimSum())
			}
		}
		for coins, state := range states {
			for key := range Square(squares) {
				if states[coins^1<<(state^key)] != key {
					t.Fatalf("board %b loses with key %d", coins, key)
				}
			}
		}
	}
}

// The sources are the Faktor Zehn blog's solution, and Brian Hamrick's "The Devil's Chessboard".
func TestPublishedExamples(t *testing.T) {
	chess := ShapeOf(64)
	if flip := NewBoard(chess, 43).Move(7); flip != 44 || chess.Name(flip) != "e3" || chess.Binary(flip) != "101100" {
		t.Errorf("state 43, key 7: flip %d", flip)
	}
	if state := NewBoard(chess, 3, 5, 12, 14, 57).State(); state != 61 {
		t.Errorf("state %d, want 61", state)
	}
}

func TestShapesAndNames(t *testing.T) {
	for squares, want := range map[int]Shape{2: {1, 2}, 8: {2, 4}, 12: {3, 4}, 32: {4, 8}, 36: {6, 6}, 128: {8, 16}} {
		if got := ShapeOf(squares); got != want {
			t.Errorf("%d squares: %v, want %v", squares, got, want)
		}
	}
	for name, want := range map[string]Square{"a8": 0, "H8": 7, "e3": 44, "h1": 63, "63": 63} {
		if got, err := ShapeOf(64).ParseSquare(name); got != want || err != nil {
			t.Errorf("%q: %d, %v", name, got, err)
		}
	}
	for _, name := range []string{"i9", "a0", "64", "-1", "", "3e"} {
		if _, err := ShapeOf(64).ParseSquare(name); err == nil {
			t.Errorf("%q was taken for a square", name)
		}
	}
}

func TestBoardsAsPeopleWriteThem(t *testing.T) {
	for _, text := range []string{"HT\nTH", "h t\n\nt h\n", "1,0\n0,1", "sep=;\n\"H\";\"T\";\n;;\nT;H;", "# mine\nH\tT\nT\tH", "HTTH"} {
		if board, err := ParseBoard("b", text); err != nil || !slices.Equal(board.Heads(), []Square{0, 3}) {
			t.Errorf("%q: heads %v, %v", text, board.Heads(), err)
		}
	}
}
