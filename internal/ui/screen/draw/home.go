package draw

import (
	"slices"

	"parlor/internal/game/scene"
	"parlor/internal/text"
	"parlor/render"
	"parlor/rules"
)

// A Home is the home screen: the games as pictures, and under them some lists.
type Home struct {
	Title string
	Games []Item
	Lists []List
	// Chosen is the index among Items of the one that Enter opens.
	Chosen int

	Message render.Line
	// Typed is the ':' line. Unless it is nil, it stands in place of the message.
	Typed *string
}

// A List is a box of items.
type List struct {
	Title string
	Items []Item
}

// An Item is something to choose.
type Item struct {
	Label   string
	State   string        // in a list, stands to the right of the label
	Picture scene.Picture // of a game
	About   string        // is said while it is chosen
	Line    string        // is what choosing it types in the menu
}

// Items returns the games, and then the items of each list.
func (h *Home) Items() []Item {
	items := slices.Clone(h.Games)
	for _, list := range h.Lists {
		items = append(items, list.Items...)
	}
	return items
}

// A HomeLayout is where the parts of the home screen stand.
type HomeLayout struct {
	Items []render.Area // in the order of Home.Items

	title render.Area
	lists []render.Area
	body  render.Area // the part of the window that scrolls
}

const (
	pictureLines  = 6 // at the least. A picture is twice as many columns wide
	narrowestList = 26
	widestList    = 44
	messageLines  = 2
)

// ArrangeHome lays the home screen out with the largest pictures that fit. If not even
// the smallest do, it is scrolled to the chosen item.
func ArrangeHome(h *Home, window rules.Size) HomeLayout {
	body := areaAt(render.Point{}, rules.Size{Width: window.Width, Height: window.Height - messageLines - hintLines})
	var l HomeLayout
	for scale := 2; scale > 0; scale-- {
		var lines int
		l, lines = flowHome(h, body, scale, 0)
		if lines <= height(body) {
			l, _ = flowHome(h, body, scale, (height(body)-lines)/2)
			return l
		}
	}
	const outline = 1
	hidden := max(l.Items[h.Chosen].Max.Y+outline-height(body), 0)
	l, _ = flowHome(h, body, 1, -hidden)
	return l
}

// flowHome sets the parts in centred rows from a top line, and returns how many lines they take.
func flowHome(h *Home, body render.Area, scale, top int) (l HomeLayout, lines int) {
	l.body = body
	l.title = areaAt(render.Point{Y: top}, rules.Size{Width: width(body), Height: 1})
	y := top + 2

	const gap, label = 1, 1
	game := rules.Size{Width: 2 * pictureLines * scale, Height: pictureLines*scale + label}
	for row := range slices.Chunk(h.Games, perRow(len(h.Games), width(body)/(game.Width+gap))) {
		l.Items = append(l.Items, centredRow(len(row), game, gap*scale, width(body), y)...)
		y += game.Height + gap
	}

	across := max(min(width(body)/narrowestList, len(h.Lists)), 1)
	for row := range slices.Chunk(h.Lists, across) {
		box := rules.Size{Width: min(width(body)/across, widestList)}
		for _, list := range row {
			box.Height = max(box.Height, len(list.Items)+2)
		}
		for i, area := range centredRow(len(row), box, 0, width(body), y) {
			l.lists = append(l.lists, area)
			for line := range row[i].Items {
				l.Items = append(l.Items, areaAt(moved(area.Min, 1, 1+line), rules.Size{Width: box.Width - 2, Height: 1}))
			}
		}
		y += box.Height
	}
	return l, y - top
}

// perRow shares things evenly among as few rows as can be, with at most so many in each.
func perRow(count, most int) int {
	rows := (count-1)/max(most, 1) + 1
	return (count-1)/rows + 1
}

// centredRow returns areas of one size, side by side in the middle of a width.
func centredRow(count int, size rules.Size, gap, room, y int) (areas []render.Area) {
	gap = min(gap, (room-count*size.Width)/count)
	left := (room - count*(size.Width+gap) + gap) / 2
	for i := range count {
		areas = append(areas, areaAt(render.Point{X: left + i*(size.Width+gap), Y: y}, size))
	}
	return areas
}

// ItemAt returns the index of the item at a point, if there is one.
func (l HomeLayout) ItemAt(at render.Point) (index int, ok bool) {
	index = slices.IndexFunc(l.Items, func(area render.Area) bool { return area.Contains(at) })
	return index, index >= 0 && l.body.Contains(at)
}

// Beside returns the item that an arrow leads to from another: the nearest that lies wholly that way.
func (l HomeLayout) Beside(from int, step rules.Cell) int {
	here := l.Items[from]
	best, least := from, 0
	for i, area := range l.Items {
		ahead, aside := area.Min.Y-here.Max.Y, centre(area).X-centre(here).X
		switch {
		case step.Row < 0:
			ahead = here.Min.Y - area.Max.Y
		case step.Col > 0:
			ahead, aside = area.Min.X-here.Max.X, centre(area).Y-centre(here).Y
		case step.Col < 0:
			ahead, aside = here.Min.X-area.Max.X, centre(area).Y-centre(here).Y
		}
		distance := ahead + 4*max(aside, -aside)
		if ahead >= 0 && (best == from || distance < least) {
			best, least = i, distance
		}
	}
	return best
}

// PutHome paints the home screen where its layout says.
func (f *Frame) PutHome(h *Home, l HomeLayout) {
	f.putCentred(l.title, []render.Line{{Text: h.Title, Style: render.Bold}})
	for i, list := range h.Lists {
		f.putBox(l.lists[i], list.Title, render.Bold)
	}
	for i, item := range h.Items() {
		area := l.Items[i]
		if i < len(h.Games) {
			area.Min.Y = area.Max.Y - 1
			f.putGamePicture(render.Area{Min: l.Items[i].Min, Max: moved(area.Max, 0, -1)}, item.Picture)
			area.Min.X += max(width(area)-textWidth(item.Label)-2, 0) / 2
			area.Max.X = area.Min.X + textWidth(item.Label) + 2
		}
		f.putItem(area, item, i == h.Chosen)
	}

	foot := render.Area{Min: render.Point{Y: l.body.Max.Y}, Max: render.Point{X: f.Width, Y: f.Height}}
	f.fill(foot, style{})
	foot.Max.Y -= hintLines
	if h.Typed != nil {
		f.putTyped(moved(foot.Min, l.Items[0].Min.X, 0), *h.Typed)
		return
	}
	f.putCentred(foot, styled(text.Wrap(h.Message.Text, f.Width-1), h.Message.Style))
}

func (f *Frame) putGamePicture(area render.Area, picture scene.Picture) {
	side := len(picture)
	for cell := range (rules.Size{Width: side, Height: side}).Cells() {
		size := rules.Size{Width: width(area) / side, Height: height(area) / side}
		at := moved(area.Min, cell.Col*size.Width, cell.Row*size.Height)
		f.putTile(areaAt(at, size), scene.Tile{Look: picture[cell.Row][cell.Col]}, (cell.Row+cell.Col)%2 == 1)
	}
}

// putItem writes an item's label and state on one line, with a column to spare at each end.
func (f *Frame) putItem(line render.Area, item Item, chosen bool) {
	label, state := render.Plain, render.Faint
	if chosen {
		label, state = render.Bold|render.Reverse, render.Reverse
		f.fill(line, style{text: render.Reverse})
		f.Put(line.Min, f.pointer(), label)
		f.Cursor = &line.Min
	}
	room := width(line) - 2
	f.Put(moved(line.Min, 1, 0), cut(item.Label, room), label)
	if room -= textWidth(item.Label) + 1; room > 0 {
		shown := cut(item.State, room)
		f.Put(moved(line.Max, -1-textWidth(shown), -1), shown, state)
	}
}
