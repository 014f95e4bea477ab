package class

// An Origin is what the download's names say of a hand-in, for giving its marks back.
type Origin struct {
	System  System
	Name    string   // of the student or the group, though another may have it too
	InDoubt bool     // either of two numbers could be the ID, so the student has none
	Uploads []Upload // in the order in which they were handed in
}

// An Upload is a file or a folder at the top of the download.
type Upload struct {
	Name     string // as the student gave it; empty for a folder
	Prefix   string // what the system wants before the name of a file that it takes back
	IsSource bool
	Typed    bool // into Canvas, as a text or a link
}

// Origin returns where the hand-in came from.
func (s Student) Origin() Origin {
	first := s.parts[0]
	o := Origin{System: first.system, Name: first.student, InDoubt: first.inDoubt}
	for _, p := range s.parts {
		o.Uploads = append(o.Uploads, Upload{
			Name:     p.file,
			Prefix:   p.prefix,
			IsSource: languageOf(p.file) != nil,
			Typed:    p.system == Canvas && p.upload == 0,
		})
	}
	return o
}
