#include <stdio.h>
#include <string.h>

#include "rules.h"

static void show(const Game *g, char side, const char *status) {
    for (int i = 0; i < g->size; i += g->width) printf("%.*s\n", g->width, g->cells + i);
    printf("%s %s\n", side == 'W' ? "White" : "Black", status);
}

int main(void) {
    Game g = {"", 0, 0, 'W'};
    char line[256];
    FILE *board = fopen("board.txt", "r");
    while (fscanf(board, "%8s", line) == 1) {
        strcat(g.cells, line);
        g.width = strlen(line);
        g.size += g.width;
    }
    show(&g, g.side, "to move");
    while (printf("Input [from] [to]: ") && fgets(line, sizeof line, stdin)) {
        long from, to;
        char extra;
        const char *code = "syntax";
        if (sscanf(line, "%ld%*[ ]%ld %c", &from, &to, &extra) == 2) code = refusal(&g, --from, --to);
        if (code) {
            printf("Error: %s\n", code);
            continue;
        }
        char mover = g.side;
        g.cells[to] = mover;
        g.cells[from] = '.';
        g.side = mover == 'W' ? 'B' : 'W';
        if (to < g.width || to >= g.size - g.width || !can_move(&g)) {
            show(&g, mover, "wins\nGame over");
            return 0;
        }
        show(&g, g.side, "to move");
    }
    printf("\n");
    return 0;
}
