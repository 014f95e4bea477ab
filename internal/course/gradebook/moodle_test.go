package gradebook

import (
	"fmt"
	"testing"
)

func TestMoodleNeedsItsWorksheet(t *testing.T) {
	c := newCourse(t, "", "Bo Old_12_assignsubmission_file_/a.c")
	if c.TakesMarks() {
		t.Error("the number could be a group's")
	}
	c.wantLetters(t, "Bo Old_12_assignsubmission_file_feedback.txt")
	c.WarnOfLetters(c.students)
	c.wantWarnings(t, "give --worksheet")
}

func TestMoodleWorksheetIsFilledIn(t *testing.T) {
	const worksheet = "\ufeff" + `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)","Feedback comments"
"Participant 11","Ada O'Neil",%s,100.00,-,
"Participant 12","Li Wei",%s,100.00,"Monday, 4 January 2027, 9:00 AM","Good,
so far"
"Participant 13","Li Wei",40.00,100.00,-,
"Participant 14","Zoë Ng",,100.00,-,
`
	c := newCourse(t, fmt.Sprintf(worksheet, "", "10.00"), "Ada ONeil_11_assignsubmission_file_a.c",
		"Li Wei_12_assignsubmission_file/a.c", "Li Wei_13_assignsubmission_file/a.c", "Other_14_assignsubmission_file/a.c")
	c.wantCSV(t, map[string]int{"Ada ONeil": 95, "Li Wei (12)": 0, "Other": 5}, fmt.Sprintf(worksheet, "95", "0"))
	c.wantLetters(t, "Ada ONeil_11_assignsubmission_file_feedback.txt", "Li Wei_12_assignsubmission_file_feedback.txt",
		"Li Wei_13_assignsubmission_file_feedback.txt", "Other.txt")
	c.WarnOfLetters(c.students)
	c.wantWarnings(t, "surely that of Other", "opens for Other", "marks before the feedback")
}

func TestBlindMarkingInMoodle(t *testing.T) {
	c := newCourse(t, "Identifier,Grade\nParticipant 14,\n", "Participant_14_assignsubmission_file/a.c")
	c.wantCSV(t, map[string]int{"Participant 14": 95}, "Identifier,Grade\nParticipant 14,95\n")
	c.wantLetters(t, "Participant_14_assignsubmission_file_feedback.txt")
}

const groupWorksheet = `Identifier,Full name,Group,Grade
Participant 1,Ada,Pair B,%[2]v
Participant 2,Bo,Owls,%[1]v
Participant 3,Cy,Owls,%[1]v
Participant 4,Dee,R&D_1: <x>,%[3]v
Participant 5,Ed,Default group,%[4]v
Participant 6,Fay,Idle,
`

var emptyGroupWorksheet = fmt.Sprintf(groupWorksheet, "", "", "", "")

func TestEachMemberOfAMoodleGroupGetsItsMark(t *testing.T) {
	c := newCourse(t, emptyGroupWorksheet, "Owls_1_assignsubmission_file/a.c", "Pair B_2_assignsubmission_file/a.c",
		"Ramp;D 1 lt;xgt;_3_assignsubmission_file/a.c", "Default group_assignsubmission_file/a.c",
		"Renamed_6_assignsubmission_file/a.c")
	c.wantCSV(t, map[string]int{"Owls": 90, "Pair B": 40, "Ramp;D 1 lt;xgt;": 70, "Default group": 10, "Renamed": 5},
		fmt.Sprintf(groupWorksheet, 90, 40, 70, 10))
	c.wantWarnings(t, "surely that of Renamed")
	const end = "_assignsubmission_file_feedback.txt"
	c.wantLetters(t, "Default group_5"+end, "Owls_2"+end, "Owls_3"+end, "Pair B_1"+end, "Ramp;D 1 lt;xgt;_4"+end, "Renamed.txt")
}

func TestGroupsBeforeMoodle41HaveAFolderForEachMember(t *testing.T) {
	c := newCourse(t, emptyGroupWorksheet, "Owls-Bo_2_assignsubmission_file_/a.c", "Owls-Cy_3_assignsubmission_file_/a.c")
	c.wantCSV(t, map[string]int{"Owls-Bo": 90, "Owls-Cy": 90}, fmt.Sprintf(groupWorksheet, 90, "", "", ""))
}

func TestGroupsThatCannotBeToldApartGetNoMark(t *testing.T) {
	const worksheet = "Identifier,Group,Grade\nParticipant 1,A/B,\nParticipant 2,AB,\nParticipant 3,C,\nParticipant 4,D,%v\n"
	c := newCourse(t, fmt.Sprintf(worksheet, ""), "AB_1_assignsubmission_file/a.c",
		"C_2_assignsubmission_file/a.c", "C_3_assignsubmission_file/a.c", "D_4_assignsubmission_file/a.c")
	c.wantCSV(t, map[string]int{"AB": 1, "C (2)": 2, "C (3)": 3, "D": 4}, fmt.Sprintf(worksheet, 4))
	c.wantWarnings(t, "AB, C (2) and C (3)")
}
