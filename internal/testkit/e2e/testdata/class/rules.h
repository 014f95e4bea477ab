/* The rules of Hexapawn. This is also valid C++. */
#ifndef RULES_H
#define RULES_H

typedef struct {
    char cells[65];
    int width, size;
    char side;
} Game;

const char *refusal(const Game *g, long from, long to);
int can_move(const Game *g);

#endif
