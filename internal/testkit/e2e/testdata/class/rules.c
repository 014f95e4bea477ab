#include <stdlib.h>

#include "rules.h"

/* Returns the code that refuses a move, or NULL. Cells count from 0. */
const char *refusal(const Game *g, long from, long to) {
    if (from < 0 || to < 0 || from >= g->size || to >= g->size) return "out-of-bounds";
    if (g->cells[from] != g->side) return "not-your-pawn";
    long across = labs(from % g->width - to % g->width);
    long ahead = g->side == 'W' ? -1 : 1;
    if (to / g->width - from / g->width != ahead || across > 1) return "bad-step";
    char target = g->cells[to];
    if (across == 0 && target == g->side) return "occupied";
    if (across == 0 && target != '.') return "straight-capture";
    if (across == 1 && (target == '.' || target == g->side)) return "diagonal-no-capture";
    return NULL;
}

int can_move(const Game *g) {
    for (int from = 0; from < g->size; from++)
        for (int to = 0; to < g->size; to++)
            if (!refusal(g, from, to)) return 1;
    return 0;
}
