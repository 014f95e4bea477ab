// "without FEATURES COMMAND..." runs a command as if the kernel lacked landlock,
// mounts or both. A container usually allows no mounts.
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void refuse(int call, int error) {
	struct sock_filter filter[] = {
		BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
		BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
		BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
	};
	struct sock_fprog program = {sizeof filter / sizeof *filter, filter};
	if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
		perror("without");
		exit(125);
	}
}

int main(int argc, char **argv) {
	if (strstr(argv[1], "landlock") != NULL) refuse(SYS_landlock_create_ruleset, ENOSYS);
	if (strstr(argv[1], "mounts") != NULL) refuse(SYS_mount, EPERM);
	execvp(argv[2], argv + 2);
	perror(argv[2]);
	return 127;
}
