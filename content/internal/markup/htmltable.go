package markup

import (
	"slices"

	"printkit/internal/doc"
	"printkit/internal/fault"
)

// htmlCell is a cell whose content has been read.
type htmlCell struct {
	token
	blocks []doc.Block
}

// table makes a table if its cells hold only lines of text. Otherwise they follow one another, with a warning.
func (f *flow) table(e *element) ([]doc.Block, error) {
	rows, outside, err := f.rows(e)
	if err != nil || len(rows) == 0 {
		return outside, err
	}
	table, isMerged := arranged(rows)
	if table == nil {
		for _, cell := range slices.Concat(rows...) {
			outside = append(outside, cell.blocks...)
		}
		return outside, f.run.warnAt(fault.New("markdown.table-unfolded"), e.line)
	}
	if isMerged {
		err = f.run.warnAt(fault.New("markdown.merged-cells"), e.line)
	}
	return append(outside, table), err
}

// rows reads a table or a part of it. What stands in no cell, such as the caption, is given apart.
func (f *flow) rows(e *element) (rows [][]htmlCell, outside []doc.Block, err error) {
	var cells []htmlCell
	var loose []*element
	for _, child := range e.children {
		switch {
		case child.opens() && (child.name == "td" || child.name == "th"):
			blocks, err := f.apart(child)
			if err != nil {
				return nil, nil, err
			}
			cells = append(cells, htmlCell{child.token, blocks})
		case child.opens() && slices.Contains([]string{"tr", "thead", "tbody", "tfoot"}, child.name):
			inner, blocks, err := f.rows(child)
			if err != nil {
				return nil, nil, err
			}
			rows, outside = append(rows, inner...), append(outside, blocks...)
		default:
			loose = append(loose, child)
		}
	}
	if len(cells) > 0 {
		rows = append(rows, cells)
	}
	blocks, err := f.apart(loose...)
	return rows, append(blocks, outside...), err
}

// arranged gives each cell its place. A merged one takes the first of those that it covers.
// The table is nil if a cell holds more than text and pictures, or if it would be nearly all empty.
func arranged(rows [][]htmlCell) (table *doc.Table, isMerged bool) {
	const mostPerCell = 5 // places for each cell that was written
	room := mostPerCell * len(slices.Concat(rows...))
	table = &doc.Table{AnyWidth: true}
	var takenUntil []int // for each column, the first row that no cell above covers
	for y, row := range rows {
		var texts []doc.Text
		for _, cell := range row {
			for len(texts) < len(takenUntil) && takenUntil[len(texts)] > y {
				texts = append(texts, nil)
			}
			across, down := max(1, cell.number("colspan")), max(1, cell.number("rowspan"))
			words, isText := cell.text()
			if !isText || (len(texts)+across)*len(rows) > room {
				return nil, false
			}
			isMerged = isMerged || across > 1 || down > 1
			for range across {
				if len(texts) == len(takenUntil) {
					takenUntil, table.Columns = append(takenUntil, 0), append(table.Columns, doc.Column{Align: cell.align()})
				}
				takenUntil[len(texts)] = y + down
				texts, words = append(texts, words), nil
			}
		}
		table.Rows = append(table.Rows, doc.Row{Cells: texts})
	}
	for i, row := range table.Rows {
		table.Rows[i].Cells = slices.Concat(row.Cells, make([]doc.Text, len(table.Columns)-len(row.Cells)))
	}
	if !slices.ContainsFunc(rows[0], func(cell htmlCell) bool { return cell.name == "td" && len(cell.blocks) > 0 }) {
		table.Head, table.Rows = table.Rows[0].Cells, table.Rows[1:]
		rows = rows[1:]
	}
	table.RowHeaders = len(rows) > 0 && !slices.ContainsFunc(rows, func(row []htmlCell) bool { return row[0].name == "td" })
	return table, isMerged
}

func (cell htmlCell) text() (words doc.Text, isText bool) {
	blocks := slices.Clone(cell.blocks)
	for i, block := range blocks {
		if image, is := block.(*doc.Image); is && len(image.Caption) == 0 {
			blocks[i] = &doc.Paragraph{Text: doc.Text{doc.InsetSpan(image, image.Alt)}}
		}
	}
	words, others := linesOf(blocks)
	return words, len(others) == 0
}
