package child

import (
	"io/fs"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// A program may write a quarter of what is free, within these bounds.
	mostDisk  = 1 << 30
	leastDisk = 8 << 20
	// fileCost is the least that a file counts as, since a disk holds only so many.
	fileCost = 4096
	// countEvery is how many looks may pass before a family's open files are counted.
	countEvery = 10
)

// A diskMeter tells whether a program has written too much. Adding up its files
// is slow, so that waits until the disk has lost some room, to whomever.
type diskMeter struct {
	limit   int64
	folders []string // where the program is expected to write
	own     []string // those of them that outlast the run
	since   time.Time

	room    []room // of each folder's disk: the most that it has had since the last count
	looks   int
	counted bool
}

// A room is what is free on a disk.
type room struct{ bytes, files int64 }

func roomAt(folder string) room {
	var disk unix.Statfs_t
	if err := unix.Statfs(folder, &disk); err != nil || disk.Blocks == 0 {
		return room{bytes: 4 * mostDisk}
	}
	return room{bytes: int64(disk.Bavail) * int64(disk.Bsize), files: int64(disk.Ffree)}
}

func newDiskMeter(j job, since time.Time) *diskMeter {
	m := &diskMeter{limit: mostDisk, own: j.Own, since: since}
	for _, folder := range slices.Concat([]string{j.Dir, j.Temp}, j.Own) {
		if !withinAny(folder, m.folders) {
			m.folders = append(m.folders, folder)
			m.room = append(m.room, roomAt(folder))
		}
	}
	// An own folder may be on a disk that cannot be written, and so has no room.
	quarter := m.room[0].bytes / 4
	for _, r := range m.room {
		if r.bytes > 0 {
			quarter = min(quarter, r.bytes/4)
		}
	}
	const megabyte = 1 << 20
	m.limit = max(leastDisk, min(mostDisk, quarter/megabyte*megabyte))
	return m
}

// lostRoom reports whether a disk has filled enough to be worth a count.
func (m *diskMeter) lostRoom() bool {
	lost := false
	for i, folder := range m.folders {
		was := m.room[i]
		now := roomAt(folder)
		if max(was.bytes-now.bytes, (was.files-now.files)*fileCost) >= m.limit/16 {
			lost = true
			m.room[i] = now
		} else {
			m.room[i] = room{bytes: max(was.bytes, now.bytes), files: max(was.files, now.files)}
		}
	}
	return lost
}

// exceeded looks at a family that is running.
func (m *diskMeter) exceeded(processes []int) bool {
	m.looks++
	lost := m.lostRoom()
	if !lost && m.looks%countEvery != 0 {
		return false
	}
	files := fileSizes{}
	var sent int64
	for _, pid := range processes {
		files.addOpen(pid, m.since)
		sent += bytesSentToDisk(pid)
	}
	if lost {
		m.counted = true
		files.addChanged(m.folders, m.since)
	}
	return max(sent, files.total()) >= m.limit
}

// exceededInTheEnd looks at what a program has left.
func (m *diskMeter) exceededInTheEnd() bool {
	if !m.counted && !m.lostRoom() {
		return false
	}
	files := fileSizes{}
	files.addChanged(m.folders, m.since)
	return files.total() >= m.limit
}

// littered reports whether much of what was written will stay after the run.
func (m *diskMeter) littered() bool {
	files := fileSizes{}
	files.addChanged(m.own, m.since)
	return files.total() >= m.limit/2
}

// bytesSentToDisk finds what a process wrote outside its folders too. It does not
// see a disk that is kept in memory.
func bytesSentToDisk(pid int) int64 {
	written, _ := readNumber(procPath(pid)+"/io", "write_bytes")
	takenBack, _ := readNumber(procPath(pid)+"/io", "cancelled_write_bytes")
	return written - takenBack
}

// fileSizes counts each file once, by whichever names it is found.
type fileSizes map[fileID]int64

type fileID struct{ device, inode uint64 }

func (f fileSizes) add(info *syscall.Stat_t, since time.Time) {
	const blockSize = 512
	const clockSlack = 20 * time.Millisecond // files are dated by a coarser clock
	if time.Unix(info.Ctim.Unix()).Add(clockSlack).After(since) {
		id := fileID{device: uint64(info.Dev), inode: info.Ino}
		f[id] = max(fileCost, info.Blocks*blockSize)
	}
}

// addChanged adds the files in some folders that have changed since a time.
func (f fileSizes) addChanged(folders []string, since time.Time) {
	for _, folder := range folders {
		// The slash follows a folder that is a link.
		filepath.WalkDir(folder+"/", func(path string, _ fs.DirEntry, _ error) error {
			var info syscall.Stat_t
			if err := syscall.Lstat(path, &info); err == nil {
				f.add(&info, since)
			}
			return nil
		})
	}
}

// addOpen adds the files that a process holds open and that no folder lists.
func (f fileSizes) addOpen(pid int, since time.Time) {
	folder := procPath(pid) + "/fd/"
	for _, name := range namesIn(folder) {
		var info syscall.Stat_t
		err := syscall.Stat(folder+name, &info)
		if err == nil && info.Mode&syscall.S_IFMT == syscall.S_IFREG && info.Nlink == 0 {
			f.add(&info, since)
		}
	}
}

func (f fileSizes) total() int64 {
	var total int64
	for _, size := range f {
		total += size
	}
	return total
}
