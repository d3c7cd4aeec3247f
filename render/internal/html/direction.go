package html

import (
	"strconv"

	"printkit/internal/doc"
	"printkit/internal/text"
)

// dir is the attribute for an element whose text does not read in the direction that it inherits.
func (w *writer) dir(paragraph doc.Text) string {
	switch text.RightToLeft(paragraph) {
	case w.rightToLeft:
		return ""
	case true:
		return ` dir="rtl"`
	default:
		return ` dir="ltr"`
	}
}

// item writes a list's item. One that reads from the right has its marker there, and needs the room for it.
func (w *writer) item(blocks []doc.Block, marker string) {
	style := when(marker != "", "list-style-type:"+escape(strconv.Quote(marker+" "))+";")
	if !text.StartsRightToLeft(blocks) {
		w.within("<li"+when(style != "", ` style="`+style+`"`)+">", "</li>", blocks)
		return
	}
	w.rightToLeft = true
	w.within(`<li dir="rtl" style="`+style+`margin-right:1.6em">`, "</li>", blocks)
	w.rightToLeft = false
}

// inOwnDirection writes a block. Only text may inherit an item's direction, which would turn a board or a table round.
func (w *writer) inOwnDirection(block doc.Block) {
	_, isParagraph := block.(*doc.Paragraph)
	if !w.rightToLeft || isParagraph {
		w.block(block)
		return
	}
	w.rightToLeft = false
	w.within(`<div dir="ltr">`, "</div>", []doc.Block{block})
	w.rightToLeft = true
}
