package dice

import (
	"math/big"
	"testing"

	"printkit/internal/chance"
	"printkit/internal/puzzle/coins"
)

// Every board that can be won with so few dice is tried, with every key.
func TestEveryLayOfSmallBoardsReachesEveryKey(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {2, 6}, {3, 3}, {3, 6}, {4, 2}, {4, 4}, {4, 6}, {5, 5}, {6, 6}, {8, 2}, {8, 4}, {9, 3}} {
		game, err := NewGame(size[0], size[1])
		if err != nil {
			t.Fatal(err)
		}
		faces := make([]int, game.Shape.Squares())
		for index := range power(game.Sides, game.Shape.Squares()).Int64() {
			for q := range faces {
				faces[q], index = 1+int(index)%game.Sides, index/int64(game.Sides)
			}
			checkEveryKey(t, game.Lay(faces))
		}
	}
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

func checkEveryKey(t *testing.T, board Board) {
	t.Helper()
	for key := range coins.Square(board.Shape.Squares()) {
		if got := board.Advanced(board.Move(key)).State(); got != key {
			t.Fatalf("%+v: the move for key %d gives %d", board, key, got)
		}
	}
}

func TestDiceWinExactlyWhenTheBoardsShareOutEvenly(t *testing.T) {
	for squares := 2; squares <= coins.MaxSquares; squares++ {
		for _, sides := range []int{2, 3, 4, 6, 10, 12, 20, 30} {
			even := new(big.Int).Mod(power(sides, squares), big.NewInt(int64(squares))).Sign() == 0
			game, err := NewGame(squares, sides)
			if even != (err == nil) {
				t.Fatalf("%d squares, %d sides: %v", squares, sides, err)
			}
			if even {
				checkEveryKey(t, game.Roll(chance.New(1), sides, 1))
			}
		}
	}
}

// A plan gives each board a class. None of the 3^8 plans for three coins wins.
func TestNoPlanWinsOnThreeCoins(t *testing.T) {
	for plan := range int(power(3, 8).Int64()) {
		var class [8]int
		for board := range class {
			class[board], plan = plan%3, plan/3
		}
		wins := true
		for board := range class {
			wins = wins && 1<<class[board^1]|1<<class[board^2]|1<<class[board^4] == 0b111
		}
		if wins {
			t.Fatalf("%v wins", class)
		}
	}
	for squares, winnable := range map[int]bool{2: true, 3: false, 4: true} {
		stuck := false
		for _, corner := range coins.Colouring(squares) {
			stuck = stuck || corner.Stuck
		}
		if stuck == winnable {
			t.Errorf("the cube of %d coins: stuck is %v", squares, stuck)
		}
	}
}

func TestSixBySixIsRowAndColumnSums(t *testing.T) {
	for seed := range chance.Seed(50) {
		board := Game{coins.ShapeOf(36), 6}.Roll(chance.New(seed), 6, coins.Square(seed%36))
		row, column := 0, 0
		for q := range 36 {
			row, column = row+board.Face(coins.Square(q))*(q/6), column+board.Face(coins.Square(q))*(q%6)
		}
		if want := coins.Square(row%6*6 + column%6); board.State() != want || want != coins.Square(seed%36) {
			t.Fatalf("seed %d: state %d, want %d", seed, board.State(), want)
		}
	}
}
