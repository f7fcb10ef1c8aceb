package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// checkWritable says why a file could not be saved, before the work that fills it.
func checkWritable(name string) error {
	_, _, err := destination(name)
	return cannotWrite(name, err)
}

// save replaces a file, unless the command has been stopped.
func (con *console) save(ctx context.Context, name string, data []byte) error {
	con.saving.Lock()
	defer con.saving.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	return cannotWrite(name, replaceFile(name, data))
}

// cannotWrite names the user's file, where err may name a temporary one. It returns nil if err is nil.
func cannotWrite(name string, err error) error {
	return about("cannot write "+name, cmp.Or(errors.Unwrap(err), err))
}

// destination returns the file that writing to name would change or create, and what is there now, if anything.
// It refuses a file that may not be written, since a rename would replace even that.
func destination(name string) (target string, old fs.FileInfo, err error) {
	old, err = os.Stat(name) // this finds a cycle of links, so that the walk below ends
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", nil, err
	}
	for {
		link, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(link) {
			link = beside(name, link)
		}
		name = link
	}
	switch {
	case old == nil:
		_, err = os.Stat(beside(name, "."))
		return name, nil, err
	case !old.Mode().IsRegular():
		return "", nil, errors.New("it is not a regular file")
	case old.Mode().Perm()&0o222 == 0: // the superuser could open it all the same
		return "", nil, errors.New("it is read-only")
	}
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return "", nil, err
	}
	return name, old, file.Close()
}

// beside returns the path of other from the folder of name. Join would get .. wrong after a linked folder.
func beside(name, other string) string {
	folder, _ := filepath.Split(name)
	return folder + other
}

// replaceFile writes the whole of data, or leaves the file as it was.
// Like os.WriteFile, it follows a link, even to a file that does not exist yet, and keeps the file's permissions.
func replaceFile(name string, data []byte) error {
	name, old, err := destination(name)
	if err != nil {
		return err
	}
	temp, err := os.OpenFile(beside(name, ".knightstour-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if old != nil {
		err = temp.Chmod(old.Mode().Perm())
	}
	_, writeErr := temp.Write(data)
	if err := cmp.Or(err, writeErr, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), name)
}
