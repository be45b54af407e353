package door

import "bbs.example/master/internal/line/art"

func (d *Door) loadPictures() {
	contents := d.board.Contents()
	pictures, err := art.ReadHeaders(contents.Files, contents.Dir)
	if err != nil {
		d.log.Warn("a header cannot be read", "cause", err)
	}
	d.pictures.Store(&pictures)
}

// picture is the first of the sysop's headers that fits a screen, or nil.
func (d *Door) picture(columns int) art.Picture {
	for _, picture := range d.pictures.Load().Pictures {
		if picture.Width() <= columns {
			return picture
		}
	}
	return nil
}

// ownPicture is the sysop's header in an 8-bit machine's own codes, or nil.
func (d *Door) ownPicture(charset Charset) []byte {
	switch charset {
	case PETSCII:
		return d.pictures.Load().PETSCII
	case ATASCII:
		return d.pictures.Load().ATASCII
	}
	return nil
}
