package edu.games;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

public class Hexapawn {
    static char[] cells;
    static int width;
    static char side = 'W';

    static String refusal(int from, int to) {
        if (from < 0 || to < 0 || from >= cells.length || to >= cells.length) return "out-of-bounds";
        if (cells[from] != side) return "not-your-pawn";
        int across = Math.abs(from % width - to % width);
        if (to / width - from / width != (side == 'W' ? -1 : 1) || across > 1) return "bad-step";
        if (across == 0 && cells[to] != '.') return cells[to] == side ? "occupied" : "straight-capture";
        if (across == 1 && (cells[to] == '.' || cells[to] == side)) return "diagonal-no-capture";
        return null;
    }

    static boolean canMove() {
        for (int from = 0; from < cells.length; from++)
            for (int to = 0; to < cells.length; to++)
                if (refusal(from, to) == null) return true;
        return false;
    }

    static void show(char who, String status) {
        for (int i = 0; i < cells.length; i += width) System.out.println(new String(cells, i, width));
        System.out.println((who == 'W' ? "White " : "Black ") + status);
    }

    public static void main(String[] args) throws Exception {
        List<String> rows = Files.readAllLines(Path.of("board.txt"));
        cells = String.join("", rows).toCharArray();
        width = rows.get(0).length();
        Scanner input = new Scanner(System.in);
        show(side, "to move");
        while (true) {
            System.out.print("Input [from] [to]: ");
            if (!input.hasNextLine()) {
                System.out.println();
                return;
            }
            String line = input.nextLine();
            if (!line.matches("-?\\d+ -?\\d+")) {
                System.out.println("Error: syntax");
                continue;
            }
            int from = Integer.parseInt(line.split(" ")[0]) - 1;
            int to = Integer.parseInt(line.split(" ")[1]) - 1;
            String code = refusal(from, to);
            if (code != null) {
                System.out.println("Error: " + code);
                continue;
            }
            cells[from] = '.';
            cells[to] = side;
            side = side == 'W' ? 'B' : 'W';
            if (to < width || to >= cells.length - width || !canMove()) {
                show(cells[to], "wins\nGame over");
                return;
            }
            show(side, "to move");
        }
    }
}
