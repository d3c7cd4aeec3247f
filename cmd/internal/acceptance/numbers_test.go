package acceptance

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestNumberSheetsSolvedFromTheirPages(t *testing.T) {
	t.Parallel()
	checkSums(makeFiles(t, "worksheet --topic=xor --task=mixed --level=challenge --problems=12 --squares=256"))
	checkCardQuestions(makeFiles(t, "worksheet --topic=cards --problems=24"), 64)
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits) // one that is too large reads as the largest
		numbers = append(numbers, n)
	}
	return numbers
}

func checkSums(m made) {
	sums := regexp.MustCompile(`\d+ (\d+ (?:⊕ [\d?]+ )+= [\d?]+) Row`).FindAllStringSubmatch(m.text("worksheet.pdf"), -1)
	sums = slices.DeleteFunc(sums, func(sum []string) bool { return !strings.Contains(sum[1], "?") })
	for i, row := range m.answers() {
		missing := 0
		for _, n := range numbersIn(sums[i][1]) {
			missing ^= n
		}
		if row.number("answer") != missing {
			m.Errorf("%s: the key says %s", sums[i][0], row["answer"])
		}
	}
}

func checkCardQuestions(m made, choices int) {
	var want []string
	text := m.text("worksheet.pdf")
	question := regexp.MustCompile(`\d (?:Which number.*?On it\?((?: yes| no)+)|Which cards show (\d+)\?|` +
		`Write the next three numbers on card (\d+)\..*?… \d+ \d+ (\d+)|How many.*?numbers 1 to (\d+)\?)`)
	for _, q := range question.FindAllStringSubmatch(text, -1) {
		number := func(i int) int { n, _ := strconv.Atoi(q[i]); return n }
		var list []int
		if q[1] != "" {
			n, _ := strconv.ParseInt(strings.NewReplacer(" yes", "1", " no", "0").Replace(q[1]), 2, 0)
			list = append(list, int(n))
		}
		for key := choices / 2; key > 0; key /= 2 {
			if number(2)&key != 0 {
				list = append(list, key)
			}
		}
		for n := number(4) + 1; q[3] != "" && len(list) < 3; n++ {
			if n&number(3) != 0 {
				list = append(list, n)
			}
		}
		if q[5] != "" {
			list = append(list, len(strconv.FormatInt(int64(number(5)), 2)))
		}
		want = append(want, strings.Trim(fmt.Sprint(list), "[]"))
	}
	var got []string
	for _, row := range m.answers() {
		got = append(got, row["answer"])
	}
	if !slices.Equal(got, want) {
		m.Errorf("the key says %q\nthe pages give %q", got, want)
	}
}
