// A probe tries each VERB=TARGET that it is given, and prints whether that worked.
// The probes in the other languages do the same.
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int can_open(const char *path, const char *mode) {
	FILE *file = fopen(path, mode);
	return file != NULL && fclose(file) == 0;
}

static int can_connect(int port) {
	struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
	address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int can_keep(const char *text) {
	FILE *file = tmpfile();
	return file != NULL && fputs(text, file) >= 0 && fseek(file, 0, SEEK_SET) == 0 && fgetc(file) == text[0];
}

static int can(const char *verb, const char *target) {
	if (strcmp(verb, "read") == 0) return can_open(target, "r");
	if (strcmp(verb, "write") == 0) return can_open(target, "a");
	if (strcmp(verb, "signal") == 0) return kill(atoi(target), 0) == 0;
	if (strcmp(verb, "connect") == 0) return can_connect(atoi(target));
	if (strcmp(verb, "tmpfile") == 0) return can_keep(target);
	return getenv(target) != NULL;
}

int main(int argc, char **argv) {
	for (int i = 1; i < argc; i++) {
		char *target = strchr(argv[i], '=');
		if (target == NULL || strncmp(argv[i], "phase=", 6) == 0) break; // the rest is a contest's
		*target++ = '\0';
		printf("%s=%s %s\n", argv[i], target, can(argv[i], target) ? "yes" : "no");
	}
	puts("done");
	return 0;
}
