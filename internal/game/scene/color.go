package scene

// A Color is one of the palette. A board is painted all over, so it looks the same on
// a dark terminal and a light one.
type Color uint8

// The palette. None leaves the terminal's own colour.
const (
	None Color = iota
	Black
	Soot
	Charcoal
	DarkGrey
	Grey
	LightGrey
	Silver
	White
	DarkRed
	Red
	Rose
	Pink
	DarkOrange
	Orange
	DarkBrown
	Rust
	Brown
	Tan
	Straw
	Cream
	DarkYellow
	Yellow
	DarkGreen
	MidGreen
	Green
	Lime
	Teal
	Cyan
	PaleCyan
	Navy
	DeepBlue
	Blue
	GreyBlue
	SkyBlue
	LightBlue
	PaleBlue
	Lavender
	Purple
	Violet
)

// The eight colours that every colour terminal has.
const (
	basicBlack = iota
	basicRed
	basicGreen
	basicYellow
	basicBlue
	basicMagenta
	basicCyan
	basicWhite
)

// palette has each colour's number among 256, and its stand-in among eight.
var palette = [...]struct {
	number, basic int
	light         bool
}{
	Black:      {233, basicBlack, false},
	Soot:       {234, basicBlack, false},
	Charcoal:   {235, basicBlack, false},
	DarkGrey:   {238, basicBlack, false},
	Grey:       {244, basicWhite, false},
	LightGrey:  {251, basicWhite, true},
	Silver:     {254, basicWhite, true},
	White:      {231, basicWhite, true},
	DarkRed:    {124, basicRed, false},
	Red:        {196, basicRed, false},
	Rose:       {211, basicRed, true},
	Pink:       {217, basicRed, true},
	DarkOrange: {166, basicRed, false},
	Orange:     {208, basicYellow, true},
	DarkBrown:  {94, basicYellow, false},
	Rust:       {130, basicYellow, false},
	Brown:      {137, basicGreen, false},
	Tan:        {180, basicYellow, true},
	Straw:      {185, basicYellow, true},
	Cream:      {229, basicYellow, true},
	DarkYellow: {178, basicYellow, true},
	Yellow:     {220, basicYellow, true},
	DarkGreen:  {28, basicGreen, false},
	MidGreen:   {34, basicGreen, true},
	Green:      {40, basicGreen, true},
	Lime:       {118, basicMagenta, true},
	Teal:       {31, basicBlack, false},
	Cyan:       {45, basicCyan, true},
	PaleCyan:   {195, basicWhite, true},
	Navy:       {24, basicBlue, false},
	DeepBlue:   {25, basicBlue, false},
	Blue:       {33, basicBlue, false},
	GreyBlue:   {110, basicBlue, true},
	SkyBlue:    {74, basicBlue, true},
	LightBlue:  {117, basicCyan, true},
	Lavender:   {141, basicMagenta, true},
	PaleBlue:   {153, basicWhite, true},
	Purple:     {91, basicMagenta, false},
	Violet:     {135, basicMagenta, false},
}

// Number returns the colour's number on a terminal of 256 colours.
func (c Color) Number() int { return palette[c].number }

// Basic returns its number on a terminal of eight.
func (c Color) Basic() int { return palette[c].basic }

// IsLight reports whether black reads better on the colour than white does.
func (c Color) IsLight() bool { return palette[c].light }

// BasicIsLight reports the same of its stand-in.
func (c Color) BasicIsLight() bool {
	basic := c.Basic()
	return basic == basicGreen || basic == basicYellow || basic == basicCyan || basic == basicWhite
}
