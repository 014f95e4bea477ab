/* A player for parlor. Make it better by changing choose. */
#include <stdio.h>
#include <string.h>

#define MAX_LINES 10000
#define MAX_LENGTH 1024

/* The lines of this turn, without their newlines. README.md says what they hold. */
char position[MAX_LINES][MAX_LENGTH];
char moves[MAX_LINES][MAX_LENGTH];
int position_count, move_count;

/* Returns the index of the move to play, from 0 to move_count - 1. */
int choose(void) {
    /* To see something while you work, print it to stderr, as here:
       fprintf(stderr, "%s\n", position[0]); */
    return 0;
}

/* Reads a heading such as "moves 3" and its lines. Returns how many, or 0 at the end of the game. */
int read_list(char lines[][MAX_LENGTH]) {
    char heading[MAX_LENGTH];
    int count;
    if (fgets(heading, MAX_LENGTH, stdin) == NULL)
        return 0;
    if (sscanf(heading, "%*s %d", &count) != 1 || count > MAX_LINES)
        return 0;
    for (int i = 0; i < count; i++) {
        if (fgets(lines[i], MAX_LENGTH, stdin) == NULL)
            return 0;
        lines[i][strcspn(lines[i], "\n")] = '\0';
    }
    return count;
}

int main(void) {
    char greeting[MAX_LENGTH]; /* game NAME seat K of N */
    if (fgets(greeting, MAX_LENGTH, stdin) == NULL)
        return 0;
    for (;;) {
        position_count = read_list(position);
        move_count = read_list(moves);
        if (move_count == 0)
            return 0;
        printf("%s\n", moves[choose()]);
        /* Without this, the answer would wait in a buffer and parlor would never see it. */
        fflush(stdout);
    }
}
