package cards

import (
	"math/bits"
	"slices"
)

// powersOf stops short of the highest number: if that is a power itself, it is on no card.
func powersOf(base int) func(highest int) []int {
	return func(highest int) (keys []int) {
		for key := 1; key < highest; key *= base {
			keys = append(keys, key)
		}
		return keys
	}
}

func digitsIn(base int) func(keys []int, n int) []Answer {
	return func(keys []int, n int) []Answer {
		answers := make([]Answer, len(keys))
		for i, key := range keys {
			if key > 0 {
				answers[i] = Answer(n / key % base)
			}
		}
		return answers
	}
}

func fibonacciKeys(highest int) (keys []int) {
	for key, next := 1, 2; key <= highest; key, next = next, key+next {
		keys = append(keys, key)
	}
	return keys
}

// greedyAnswers keeps taking the largest key that fits. With Fibonacci keys that is Zeckendorf's sum.
func greedyAnswers(keys []int, n int) []Answer {
	answers := make([]Answer, len(keys))
	for i, key := range slices.Backward(keys) {
		if key <= n {
			answers[i], n = Yes, n-key
		}
	}
	return answers
}

// hammingKeys puts a check card in every place, counted from 1, that is a power of two.
func hammingKeys(highest int) (keys []int) {
	for _, key := range powersOf(2)(highest) {
		for bits.OnesCount(uint(len(keys)+1)) == 1 {
			keys = append(keys, 0)
		}
		keys = append(keys, key)
	}
	return keys
}

// hammingAnswers sets the check cards so that the places of all the yeses XOR to 0.
func hammingAnswers(keys []int, n int) []Answer {
	answers := digitsIn(2)(keys, n)
	wrong := syndrome(answers)
	for place := 1; place <= len(keys); place *= 2 {
		if wrong&place != 0 {
			answers[place-1] = Yes
		}
	}
	return answers
}

// syndrome is the XOR of the places of the yeses. After one lie it is the place of that lie.
func syndrome(answers []Answer) int {
	sum := 0
	for i, answer := range answers {
		sum ^= int(answer) * (i + 1)
	}
	return sum
}
