package grade

import (
	"fmt"
	"os"
	"strings"
)

// A homework is a student's SIRTET for the example in docs/grading. It shares no
// code with parlor, does not echo, and words its errors in its own way.
type homework struct {
	board [3][4]bool
	hand  [3][]string
	deal  []string
	fault string
}

func (h *homework) play() {
	deal, _ := os.ReadFile("deal.txt")
	h.deal = strings.Split(strings.TrimSpace(strings.ReplaceAll(string(deal), ".", " ")), "\n\n")
	for h.refill(); h.draw(); h.refill() {
		for {
			fmt.Print("Input [piece #] [row #] [col #]: ")
			piece, row, col := -1, 0, 0
			if _, err := fmt.Scan(&piece, &row, &col); err != nil && h.fault != "misses the end of input" {
				return
			}
			if piece >= 0 && piece < len(h.hand) && h.fits(piece, row, col) {
				h.place(piece, row, col)
				break
			}
			fmt.Println("Error: bad move")
		}
	}
	fmt.Println("Game over")
}

func (h *homework) refill() {
	if h.hand[0] == nil && h.hand[1] == nil && h.hand[2] == nil {
		for i := range h.hand {
			h.hand[i], h.deal = strings.Split(h.deal[0], "\n"), h.deal[1:]
		}
	}
}

// draw prints the position, and reports whether any piece fits.
func (h *homework) draw() (playable bool) {
	fmt.Println(" ----")
	for _, row := range h.board {
		line := []byte("|    |")
		for col, filled := range row {
			if filled {
				line[col+1] = '+'
			}
		}
		fmt.Printf("%s\n", line)
	}
	fmt.Println(" ----")
	for piece, rows := range h.hand {
		if rows != nil {
			fmt.Printf("Piece %d\n%s\n\n", piece, strings.Join(rows, "\n"))
		}
		for cell := range 12 {
			playable = playable || h.fits(piece, cell/4, cell%4)
		}
	}
	return playable
}

func (h *homework) fits(piece, top, left int) bool {
	for row, line := range h.hand[piece] {
		for col := range line {
			if r, c := top+row, left+col; line[col] == '+' && (r < 0 || r >= 3 || c < 0 || c >= 4 || h.board[r][c]) {
				return false
			}
		}
	}
	return h.hand[piece] != nil
}

func (h *homework) place(piece, top, left int) {
	for row, line := range h.hand[piece] {
		for col := range line {
			if line[col] == '+' {
				h.board[top+row][left+col] = true
			}
		}
	}
	h.hand[piece] = nil
	before := h.board
	for cell := range 12 {
		row, col := cell/4, cell%4
		fullColumn := before[0][col] && before[1][col] && before[2][col] && h.fault != "forgets columns"
		if fullColumn || before[row] == [4]bool{true, true, true, true} {
			h.board[row][col] = false
		}
	}
}
