package main

import (
	"bufio"
	"fmt"
	"os"
	"regexp"
	"strings"
)

var (
	cells []byte
	width int
	side  = byte('W')

	names = map[byte]string{'W': "White", 'B': "Black"}
	other = map[byte]byte{'W': 'B', 'B': 'W'}
	ahead = map[byte]int{'W': -1, 'B': 1}
	move  = regexp.MustCompile(`^-?\d+ -?\d+$`)
)

func refusal(from, to int) string {
	across := from%width - to%width
	switch {
	case from < 0 || to < 0 || from >= len(cells) || to >= len(cells):
		return "out-of-bounds"
	case cells[from] != side:
		return "not-your-pawn"
	case to/width-from/width != ahead[side] || across*across > 1:
		return "bad-step"
	case across == 0 && cells[to] == side:
		return "occupied"
	case across == 0 && cells[to] == other[side]:
		return "straight-capture"
	case across != 0 && cells[to] != other[side]:
		return "diagonal-no-capture"
	}
	return ""
}

func canMove() bool {
	for from := range cells {
		for to := range cells {
			if refusal(from, to) == "" {
				return true
			}
		}
	}
	return false
}

func show(who byte, status string) {
	for i := 0; i < len(cells); i += width {
		fmt.Println(string(cells[i : i+width]))
	}
	fmt.Println(names[who], status)
}

func main() {
	board, _ := os.ReadFile("board.txt")
	rows := strings.Fields(string(board))
	cells = []byte(strings.Join(rows, ""))
	width = len(rows[0])
	input := bufio.NewScanner(os.Stdin)
	show(side, "to move")
	for {
		fmt.Print("Input [from] [to]: ")
		if !input.Scan() {
			fmt.Println()
			return
		}
		var from, to int
		fmt.Sscan(input.Text(), &from, &to)
		from--
		to--
		code := "syntax"
		if move.MatchString(input.Text()) {
			code = refusal(from, to)
		}
		if code != "" {
			fmt.Println("Error:", code)
			continue
		}
		cells[from] = '.'
		cells[to] = side
		side = other[side]
		if to < width || to >= len(cells)-width || !canMove() {
			show(cells[to], "wins\nGame over")
			return
		}
		show(side, "to move")
	}
}
