package acceptance

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var cardText = regexp.MustCompile(`Is your number here\?((?: \d+)+)( mm)?`)

// printedNumbers lists what each card shows.
func printedNumbers(m made) (cards [][]int) {
	for _, match := range cardText.FindAllStringSubmatch(m.text("cards.pdf"), -1) {
		var numbers []int
		for _, text := range strings.Fields(match[1]) {
			n, _ := strconv.Atoi(text) // digits, by the pattern
			numbers = append(numbers, n)
		}
		if match[2] != "" { // the last number was the ruler's
			numbers = numbers[:len(numbers)-1]
		}
		cards = append(cards, numbers)
	}
	return cards
}

func TestPrintedCardsNameEveryNumber(t *testing.T) {
	t.Parallel()
	for highest, count := range map[int]int{2: 1, 3: 2, 31: 5, 100: 7, 128: 7, 129: 8, 500: 9, 1024: 10} {
		m := makeFiles(t, fmt.Sprint("cards --max=", highest))
		cards := printedNumbers(m)
		if len(cards) != count {
			t.Fatalf("1 to %d: %d cards, want %d", highest, len(cards), count)
		}
		for n := 1; n <= highest; n++ {
			sum := 0
			for _, card := range cards {
				if slices.Contains(card, n) {
					sum += card[0]
				}
			}
			if sum != n%(1<<count) {
				t.Errorf("1 to %d: the cards of %d add up to %d", highest, n, sum)
			}
		}
		if says := strings.Contains(m.text("cards-guide.pdf"), fmt.Sprint("On no card means ", highest)); says != (highest == 1<<count) {
			t.Errorf("1 to %d: the guide speaks of the number on no card: %v", highest, says)
		}
	}
}
