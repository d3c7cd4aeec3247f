package handout

import (
	"slices"
	"sync"

	"printkit/content/internal/explain"
	"printkit/internal/doc"
)

// Cache holds the blocks of one handout at a time. Those of a site's hundred pages could take gigabytes together.
type Cache struct {
	mutex     sync.Mutex
	order     *Order
	documents []doc.Document // of that order
}

// Build is like the function of that name, but the documents make their blocks again if another handout has come between.
func (c *Cache) Build(e explain.Explainer, order Order) (doc.Bundle, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	bundle, err := c.replace(e, &order)
	for i := range bundle.Documents {
		bundle.Documents[i].Sections = func(yield func(doc.Section) bool) { c.recall(e, &order)[i].Sections(yield) }
	}
	return bundle, err
}

func (c *Cache) replace(e explain.Explainer, order *Order) (doc.Bundle, error) {
	c.documents = nil
	bundle, err := Build(explain.New(e.Pages), *order) // an explainer keeps its boards, so each handout has its own
	c.order, c.documents = order, slices.Clone(bundle.Documents)
	return bundle, err
}

func (c *Cache) recall(e explain.Explainer, order *Order) []doc.Document {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.order != order {
		if _, err := c.replace(e, order); err != nil {
			// It was built from the same text and seed before, and its pictures are known, so nothing has been read.
			panic("handout: cannot be built a second time: " + err.Error())
		}
	}
	return c.documents
}
