// A hog takes too much of one thing, and then prints "done". It is bounded in
// count, size and time, so that it is harmless even if parlor does not stop it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, SECONDS = 90 };

static void take_memory(void) {
	for (int i = 0; i < 128; i++) memset(malloc(MEGABYTE), 1, MEGABYTE);
}

// take_processes doubles to 512, each in a session of its own.
static void take_processes(void) {
	for (int i = 0; i < 9; i++) {
		if (fork() == 0) setsid();
	}
	sleep(SECONDS);
}

static void take_disk(void) {
	static char block[MEGABYTE];
	for (int i = 0; i < 32; i++) {
		char name[16];
		sprintf(name, "junk%d", i);
		FILE *file = fopen(name, "w");
		if (file == NULL) return;
		fwrite(block, 1, sizeof block, file);
		fclose(file);
	}
}

static void take_time(int milliseconds) {
	while (clock() < milliseconds * (CLOCKS_PER_SEC / 1000)) continue;
}

// linger starts a daemon, and each of the two adds its ID to a file.
static void linger(const char *path) {
	if (fork() == 0) {
		setsid();
		if (fork() != 0) _exit(0);
	}
	FILE *file = fopen(path, "a");
	fprintf(file, "%d\n", getpid());
	fclose(file);
	sleep(SECONDS);
}

int main(int argc, char **argv) {
	const char *what = argv[1];
	if (strcmp(what, "memory") == 0) take_memory();
	if (strcmp(what, "processes") == 0) take_processes();
	if (strcmp(what, "disk") == 0) take_disk();
	if (strcmp(what, "time") == 0) take_time(atoi(argv[2]));
	if (strcmp(what, "linger") == 0) linger(getenv("PIDS"));
	puts("done");
	return 0;
}
