package screen

import (
	"cmp"
	"context"
	"slices"

	"github.com/gdamore/tcell/v2"

	"parlor/internal/game"
	"parlor/internal/play/commands"
	"parlor/internal/play/session"
	"parlor/internal/text"
	"parlor/internal/ui/screen/draw"
	"parlor/internal/ui/screen/input"
	"parlor/prompt"
	"parlor/render"
	"parlor/rules"
)

// A Home is the menu in full screen. Each thing on it stands for a line of the typed menu.
// It keeps the player's place from one visit to the next.
type Home struct {
	Color bool
	// FromMenu says that q goes back to the typed menu.
	FromMenu bool
	// Failure, if set, says why the last choice could not be opened. It is shown once.
	Failure error

	args   commands.Args
	screen tcell.Screen
	view   draw.Home
	layout draw.HomeLayout
	page   *page
	down   bool             // the left button is
	choice *commands.Choice // ends the visit
}

// Ask shows the home screen until the player chooses a game or leaves, or ctx is cancelled.
// The caller initialises and finalises the screen.
func (h *Home) Ask(ctx context.Context, screen tcell.Screen, args commands.Args) commands.Choice {
	h.screen, h.args, h.choice, h.down = screen, args, nil, false
	h.fill()
	stop := context.AfterFunc(ctx, func() { screen.PostEvent(tcell.NewEventError(ctx.Err())) })
	defer stop()
	screen.EnableMouse(tcell.MouseButtonEvents)
	for h.choice == nil && ctx.Err() == nil {
		if !screen.HasPendingEvent() || h.layout.Items == nil {
			h.draw()
		}
		h.handle(screen.PollEvent())
	}
	if h.choice == nil {
		return commands.Choice{Exit: session.Quit}
	}
	return *h.choice
}

// fill reads what there is to choose. What was chosen stays so, if it is still there.
func (h *Home) fill() {
	var last draw.Item
	if h.view.Games != nil {
		last = h.chosen()
	}
	h.view = homeView(h.args.Account)
	h.view.Chosen = max(slices.IndexFunc(h.view.Items(), func(item draw.Item) bool { return item.Line == last.Line }), 0)
	h.layout = draw.HomeLayout{}
}

func (h *Home) chosen() draw.Item { return h.view.Items()[h.view.Chosen] }

func (h *Home) draw() {
	frame := draw.NewFrame(terminalOf(h.screen, h.Color, hasUnicode(h.screen)))
	h.layout = draw.ArrangeHome(&h.view, frame.Size)
	h.view.Message = render.Line{Text: h.chosen().About}
	if h.Failure != nil {
		h.view.Message = render.Line{Text: "Error: " + session.Refuse(h.Failure).Refusal.Message, Style: render.Red}
	}
	if h.page != nil {
		frame.PutHints(pageHints(h.page.put(frame)))
	} else {
		frame.PutHome(&h.view, h.layout)
		frame.PutHints(h.hints(frame.Width))
	}
	frame.Show(h.screen)
}

func (h *Home) hints(width int) string {
	if h.view.Typed != nil {
		return "Enter send  Esc cancel"
	}
	leave := "q quit"
	if h.FromMenu {
		leave = "q menu"
	}
	return fitHints([]string{"arrows choose", "Enter open", ": type"}, []string{"? help", leave}, width)
}

func (h *Home) handle(event tcell.Event) {
	switch event := event.(type) {
	case nil, *tcell.EventError:
		h.leave(session.Quit) // the terminal is gone
	case *tcell.EventKey:
		h.Failure = nil
		h.key(event)
	case *input.Paste:
		h.page = nil
		h.view.Typed = new(extended(*cmp.Or(h.view.Typed, new("")), event.Text))
	case *tcell.EventMouse:
		h.click(event)
	case *tcell.EventResize:
		h.screen.Sync()
	}
}

func (h *Home) leave(exit session.Exit) { h.choice = &commands.Choice{Exit: exit} }

func (h *Home) key(event *tcell.EventKey) {
	switch {
	case event.Key() == tcell.KeyCtrlC, event.Key() == tcell.KeyCtrlD:
		h.leave(session.Quit)
	case event.Key() == tcell.KeyCtrlZ:
		suspend(h.screen)
	case event.Key() == tcell.KeyCtrlL:
		h.fill()
		h.screen.Sync()
	case h.view.Typed != nil && keyOf(event) == keyEnter:
		line := prompt.ParseLine(*h.view.Typed)
		h.view.Typed = nil
		h.sendTyped(line)
	case h.view.Typed != nil:
		h.view.Typed = edited(*h.view.Typed, event)
	case h.page != nil:
		h.page = h.page.afterKey(keyOf(event), h.screen)
	default:
		h.itemKey(keyOf(event))
	}
}

func (h *Home) itemKey(key rune) {
	arrow, isArrow := arrowOf(key)
	number := int(key - '1')
	switch {
	case isArrow:
		h.view.Chosen = h.layout.Beside(h.view.Chosen, arrow.step)
	case key == keyTab:
		h.view.Chosen = (h.view.Chosen + 1) % len(h.layout.Items)
	case key == keyEnter, key == game.Choose:
		h.open(h.view.Chosen)
	case number >= 0 && number < len(h.view.Games):
		h.open(number)
	case key == ':':
		h.view.Typed = new("")
	case key == '?':
		h.page = homeHelp()
	case key == 'q':
		h.leave(session.Back)
	}
}

func (h *Home) click(event *tcell.EventMouse) {
	wasDown := h.down
	h.down = event.Buttons()&tcell.ButtonPrimary != 0
	var at render.Point
	at.X, at.Y = event.Position()
	item, onItem := h.layout.ItemAt(at)
	rows := wheelRows(event.Buttons())
	switch {
	case h.view.Typed != nil:
	case rows != 0 && h.page != nil:
		h.page.top += rows
	case rows != 0:
		h.view.Chosen = h.layout.Beside(h.view.Chosen, rules.Cell{Row: rows})
	case !wasDown || h.down:
		// Only a release acts, so that none is left over for the game or the shell.
	case h.page != nil:
		h.page = nil
	case onItem:
		h.open(item)
	}
}

func (h *Home) open(item int) {
	h.view.Chosen = item
	h.send(h.chosen().Line)
}

func (h *Home) sendTyped(line prompt.Line) {
	switch {
	case line.TooLong:
		h.Failure = session.RefuseLong(prompt.MaxLine).Refusal
	case !line.Skipped():
		h.send(line.Text)
	}
}

// send carries out a line of the menu.
func (h *Home) send(line string) {
	var choice commands.Choice
	choice, h.Failure = commands.ChooseInMenu(h.args, line)
	switch {
	case h.Failure != nil:
	case choice.Request != nil, choice.Exit == session.Quit:
		h.choice = &choice
	case choice.Report != nil:
		h.page = &page{paragraphs: choice.Report.Text(h.args.Account)}
	case choice.Text != nil:
		h.page = &page{paragraphs: choice.Text}
	case choice.Exit == session.ToMenu:
		h.page = homeHelp()
	}
}

func homeHelp() *page {
	return &page{paragraphs: []text.Paragraph{
		text.Prose("A picture starts a game with your last settings. There, q comes back here."),
		text.Line(""),
		keyRow("arrows, wasd, hjkl", "choose; so do Tab and the wheel"),
		keyRow("Enter, space, click", "open"),
		keyRow("1, 2, 3 ...", "start that game"),
		keyRow(":", "type any line of the menu, such as :mines expert"),
		keyRow("Ctrl-L", "look again at what is waiting for you"),
		keyRow("q", "leave"),
	}}
}
