#!/bin/busybox sh
# The first process of a virtual machine. It tests confinement as root and as a
# user, with namespaces allowed and refused, and prints a line for each case.
/bin/busybox --install -s /bin
export PATH=/bin

# Nothing can be mounted from the kernel's first root, so move to a real one.
if [ ! -e /moved ]; then
	mkdir /new
	mount -t tmpfs -o mode=755 root /new
	cp -a /bin /course /init /new
	touch /new/moved
	exec switch_root /new /init
fi

mkdir -p /proc /dev /etc /tmp /var/tmp
mount -t proc proc /proc
mount -t devtmpfs dev /dev
ln -s /proc/self/fd/2 /dev/stderr
chmod 1777 /tmp /var/tmp
printf 'root:x:0:0::/tmp:/bin/sh\nteacher:x:1000:1000::/tmp:/bin/sh\n' >/etc/passwd
ip link set lo up
uname -r

cd /course
for namespaces in allowed refused; do
	if [ $namespaces = refused ]; then
		echo 0 >/proc/sys/user/max_user_namespaces
		echo 0 >/proc/sys/user/max_mnt_namespaces
	fi
	for user in root teacher; do
		echo "== $user, namespaces $namespaces"
		su $user -c "child.test -test.v -test.short -test.run '$(cat tests)' && sh mark" >/log 2>&1 &&
			echo "held: $user, namespaces $namespaces, $(grep -o 'Landlock .*' /log | sort -u)" ||
			cat /log
	done
done
poweroff -f
