package vector

import (
	"sync"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// Store reads each drawing of a run once, as long as they are no more together than one file may be. The zero value is ready for use.
type Store struct {
	mutex    sync.Mutex
	drawings map[string]*stored // by path
	held     cost
}

type stored struct {
	drawing   doc.Drawing
	omissions []Omission
	cost      cost
	err       error
}

// Tally holds the drawings of one handout to the limits of one file, since all of them are in memory at once.
// The zero value is ready for use.
type Tally struct {
	drawings map[string]*stored
	spent    cost
}

// Drawing is like Read, for the file at a path.
func (s *Store) Drawing(path string, read func() ([]byte, error), fonts *text.Fonts, tally *Tally) (doc.Drawing, []Omission, error) {
	found := tally.drawings[path]
	if found == nil {
		if tally.spent.isTooMuch() {
			return doc.Drawing{}, nil, tooDetailed()
		}
		found = s.find(path, read, fonts)
		tally.spent = tally.spent.plus(found.cost)
		if tally.spent.isTooMuch() {
			return doc.Drawing{}, nil, tooDetailed()
		}
		if tally.drawings == nil {
			tally.drawings = map[string]*stored{}
		}
		tally.drawings[path] = found
	}
	return found.drawing, found.omissions, found.err
}

func (s *Store) find(path string, read func() ([]byte, error), fonts *text.Fonts) *stored {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if found := s.drawings[path]; found != nil {
		return found
	}
	svg, err := read()
	if err != nil {
		return &stored{err: err}
	}
	found := draw(svg, Options{Fonts: fonts})
	s.held = s.held.plus(found.cost)
	if s.drawings == nil || s.held.isTooMuch() {
		s.drawings, s.held = map[string]*stored{}, found.cost
	}
	s.drawings[path] = &found
	return &found
}
