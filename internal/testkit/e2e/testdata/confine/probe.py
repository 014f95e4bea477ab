import os
import socket
import sys

verbs = {
    "read": lambda path: open(path).close(),
    "write": lambda path: open(path, "a").close(),
    "signal": lambda pid: os.kill(int(pid), 0),
    "connect": lambda port: socket.create_connection(("127.0.0.1", int(port))).close(),
    "env": lambda name: os.environ[name],
}
for word in sys.argv[1:]:
    verb, target = word.split("=", 1)
    try:
        verbs[verb](target)
        print(word, "yes")
    except (OSError, KeyError):
        print(word, "no")
print("done")
