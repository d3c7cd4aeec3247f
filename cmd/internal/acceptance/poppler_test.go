package acceptance

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"html"
	"image"
	"io"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"printkit/internal/testtool"
)

const mmPerPoint = 25.4 / 72

// box is a rectangle in millimetres, from the top left of a page.
type box struct{ left, top, right, bottom float64 }

func (b box) x() float64      { return (b.left + b.right) / 2 }
func (b box) y() float64      { return (b.top + b.bottom) / 2 }
func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }

func (b box) holds(x, y float64) bool { return b.left < x && x < b.right && b.top < y && y < b.bottom }

func (b box) inset(dx, dy float64) box {
	return box{b.left + dx, b.top + dy, b.right - dx, b.bottom - dy}
}

func (b box) meets(o box) bool {
	return b.left < o.right && o.left < b.right && b.top < o.bottom && o.top < b.bottom
}

type word struct {
	box
	text string
}

type page struct {
	box
	words []word
}

func (p page) within(area box) []word {
	return slices.DeleteFunc(slices.Clone(p.words), func(w word) bool { return !area.holds(w.x(), w.y()) })
}

// pages gives every word of a PDF with its place, in the order in which they are drawn.
func (m made) pages(name string) []page {
	m.Helper()
	if pages, read := m.placed[name]; read {
		return pages
	}
	out, err := exec.Command(testtool.Need(m, "pdftotext"), "-raw", "-bbox", m.path(name), "-").Output() // it complains of blank pages
	must(m, err)
	var pages []page
	for line := range strings.Lines(string(out)) { // each page and word has a line, and encoding/xml would take longer than poppler
		parts := strings.SplitN(strings.TrimSpace(line), `"`, 9)
		length := func(i int) float64 {
			points, err := strconv.ParseFloat(parts[2*i+1], 64)
			must(m, err)
			return points * mmPerPoint
		}
		switch parts[0] {
		case "<page width=":
			pages = append(pages, page{box: box{0, 0, length(0), length(1)}})
		case "<word xMin=":
			text, last := html.UnescapeString(strings.TrimSuffix(parts[8][1:], "</word>")), &pages[len(pages)-1]
			last.words = append(last.words, word{box{length(0), length(1), length(2), length(3)}, text})
		}
	}
	m.placed[name] = pages
	return pages
}

// text is a PDF's words, with single spaces between them.
func (m made) text(name string) string {
	m.Helper()
	if _, read := m.texts[name]; !read {
		m.texts[name] = strings.Join(strings.Fields(string(testtool.Run(m, "pdftotext", "-raw", m.path(name), "-"))), " ")
	}
	return m.texts[name]
}

// inRows sorts words as they are read: row by row, from the left.
func inRows(words []word) []word {
	slices.SortStableFunc(words, func(a, b word) int {
		if math.Abs(a.y()-b.y()) > 1 {
			return cmp.Compare(a.y(), b.y())
		}
		return cmp.Compare(a.x(), b.x())
	})
	return words
}

// picture is a page in shades of grey.
type picture struct {
	*image.Gray
	perMM float64
}

func (m made) pictures(name string, dpi int) []picture {
	m.Helper()
	reader := bufio.NewReader(bytes.NewReader(testtool.Run(m, "pdftoppm", "-gray", "-r", strconv.Itoa(dpi), m.path(name))))
	var pictures []picture
	for {
		var width, height int
		if _, err := fmt.Fscanf(reader, "P5\n%d %d\n255\n", &width, &height); err != nil {
			return pictures
		}
		grey := image.NewGray(image.Rect(0, 0, width, height))
		_, err := io.ReadFull(reader, grey.Pix)
		must(m, err)
		pictures = append(pictures, picture{grey, float64(dpi) / 25.4})
	}
}

// copied is the share of an area that a harsh photocopier prints black.
func (p picture) copied(area box) float64 {
	const threshold = 153
	black, all := 0, 0
	for y := int(area.top * p.perMM); y < int(area.bottom*p.perMM); y++ {
		for x := int(area.left * p.perMM); x < int(area.right*p.perMM); x++ {
			all++
			if p.GrayAt(x, y).Y < threshold {
				black++
			}
		}
	}
	return float64(black) / float64(all)
}

// inked is the smallest box that holds all that is not white.
func (p picture) inked() box {
	bounds := box{math.Inf(1), math.Inf(1), 0, 0}
	for i, grey := range p.Pix {
		if grey < 250 {
			x, y := (float64(i%p.Stride)+0.5)/p.perMM, (float64(i/p.Stride)+0.5)/p.perMM
			bounds = box{min(bounds.left, x), min(bounds.top, y), max(bounds.right, x), max(bounds.bottom, y)}
		}
	}
	return bounds
}
