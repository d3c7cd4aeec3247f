package sheet

import (
	"math/bits"
	"slices"
)

// format2 is for every sheet that format 1 has no room for. It holds up to 12 topics, 16 tasks and 4 levels.
//
// The topics are a set, a bit each, so that a quiz can mix them. Two more fields are 0 for a worksheet as it
// is drawn today: one marks a quiz, and the edition counts changes in how problems are chosen.
var format2 = format{number: 2, serials: 1 << 18, lengths: []int{12, 15}, groups: 3, pack: packFormat2, unpack: unpackFormat2}

func packFormat2(s Spec, f *fields) {
	const quiz, edition = false, 0
	putSize(s, f)
	f.put(1<<slices.Index(topics, s.Topic), 12)
	f.putFlag(quiz)
	f.put(edition, 2)
	f.put(slices.Index(tasks, s.Task), 4)
	f.put(s.Level.rank(), 2)
	f.put(s.Problems, 7)
	f.putFlag(s.Decoder)
	f.put(s.Serial, 18)
}

func unpackFormat2(f *fields) (s Spec, ok bool) {
	s.Serial = f.take(18)
	s.Decoder = f.take(1) == 1
	s.Problems = f.take(7)
	level := f.take(2)
	task := f.take(4)
	edition := f.take(2)
	quiz := f.take(1) == 1
	set := uint(f.take(12))
	topic := bits.TrailingZeros(set)
	if level >= len(levels) || task >= len(tasks) || edition > 0 || quiz || bits.OnesCount(set) != 1 || topic >= len(topics) {
		return Spec{}, false
	}
	s.Level, s.Task, s.Topic = levels[level], tasks[task], topics[topic]
	return takeSize(s, f)
}
